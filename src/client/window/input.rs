//! Feeds the window's events to egui, correcting what the platforms report differently.

use std::collections::{HashMap, HashSet};
use std::time::Instant;

use egui::{Context, Event, OutputCommand};
use egui_miniquad::EguiMq;
use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::miniquad::{self, EventHandler, KeyCode, KeyMods, MouseButton};

use super::clipboard::Clipboard;
use super::desktop::Desktop;
use super::keyboard::{self, Meaning};
use crate::client::keys;

/// How much of the system's scrolling makes one of egui's lines, which are 40 points each.
const LINE: f32 = if cfg!(windows) {
    120.0
} else if cfg!(target_os = "macos") {
    // It scrolls in points.
    40.0
} else {
    1.0
};

pub struct Input {
    pub egui: EguiMq,
    pub last_event: Instant,
    pub focused: bool,
    subscriber: usize,
    clipboard: Clipboard,
    /// Whether keys are passed over just now, because the desktop gives better ones.
    deaf: bool,
    /// Whether a text field has the keyboard.
    typing: bool,
    /// For egui, but with no way through `EguiMq`.
    extra: Vec<Event>,
    /// What is held down, since its release goes elsewhere once the focus is lost. Each key has
    /// what it meant when it went down.
    keys: HashMap<KeyCode, KeyCode>,
    buttons: HashSet<MouseButton>,
}

impl Input {
    pub fn new(egui: EguiMq) -> Self {
        miniquad::window::set_ime_enabled(false);
        Self {
            egui,
            last_event: Instant::now(),
            focused: true,
            subscriber: register_input_subscriber(),
            clipboard: Clipboard::default(),
            deaf: false,
            typing: false,
            extra: Vec::new(),
            keys: HashMap::new(),
            buttons: HashSet::new(),
        }
    }

    /// Takes all that has happened since it was last called.
    pub fn gather(&mut self, desktop: &mut dyn Desktop) {
        let subscriber = self.subscriber;
        self.deaf = desktop.reads_keys();
        repeat_all_miniquad_input(self, subscriber);
        self.deaf = false;
        desktop.replay_keys(self);
        keys::LAYOUT.set(keyboard::layout(|scan_code| desktop.letter(scan_code)));
    }

    /// Runs one frame of `show`. Fails if something that it copied did not reach the clipboard.
    pub fn run(
        &mut self,
        backend: &mut dyn miniquad::RenderingBackend,
        mut show: impl FnMut(&Context),
    ) -> Result<(), arboard::Error> {
        let (mut commands, mut field) = (Vec::new(), None);
        self.egui.run(backend, |_, ctx| {
            ctx.input_mut(|input| {
                input.events.append(&mut self.extra);
                input.focused = self.focused;
            });
            show(ctx);
            ctx.output_mut(|output| {
                commands.append(&mut output.commands);
                field = output.ime;
            });
        });
        // Outside a field, an input method would swallow the keys that play the game.
        if std::mem::replace(&mut self.typing, field.is_some()) != self.typing {
            miniquad::window::set_ime_enabled(self.typing);
        }
        if let Some(field) = field {
            let caret = field.cursor_rect.left_bottom() * self.egui.egui_ctx().pixels_per_point();
            miniquad::window::set_ime_position(caret.x as i32, caret.y as i32);
        }
        commands.iter().try_for_each(|command| match command {
            OutputCommand::CopyText(text) => self.clipboard.copy(text),
            _ => Ok(()),
        })
    }

    fn woken(&mut self) -> &mut EguiMq {
        self.last_event = Instant::now();
        &mut self.egui
    }

    /// Releasing no key is the only way to tell egui the modifiers.
    fn set_modifiers(&mut self, mods: KeyMods) {
        self.woken().key_up_event(KeyCode::Unknown, mods);
    }

    /// It is typed out, which keeps it in order with the keys before and after it.
    fn paste(&mut self) {
        self.set_modifiers(KeyMods::default());
        for character in self.clipboard.paste().chars() {
            self.egui.char_event(character);
        }
    }
}

impl EventHandler for Input {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.woken().mouse_motion_event(x, y);
    }

    fn mouse_wheel_event(&mut self, x: f32, y: f32) {
        self.woken().mouse_wheel_event(x / LINE, y / LINE);
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        self.buttons.insert(button);
        self.woken().mouse_button_down_event(button, x, y);
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, x: f32, y: f32) {
        self.buttons.remove(&button);
        self.woken().mouse_button_up_event(button, x, y);
    }

    fn char_event(&mut self, character: char, mods: KeyMods, _repeat: bool) {
        if !self.deaf {
            self.set_modifiers(keyboard::modifiers(KeyCode::Unknown, true, mods));
            self.egui.char_event(character);
        }
    }

    fn key_down_event(&mut self, key: KeyCode, mods: KeyMods, repeat: bool) {
        if self.deaf {
            return;
        }
        let mods = keyboard::modifiers(key, true, mods);
        match keys::LAYOUT.with_borrow(|layout| keyboard::meaning(key, mods, layout, self.typing)) {
            // A held Enter would run on through the cover and show the next player's map.
            Meaning::Key(KeyCode::Enter | KeyCode::Escape) | Meaning::Event(_) if repeat => {}
            Meaning::Key(meant) => {
                if let Some(before) = self
                    .keys
                    .insert(key, meant)
                    .filter(|&before| before != meant)
                {
                    self.egui.key_up_event(before, mods);
                }
                self.egui.key_down_event(meant, mods);
            }
            Meaning::Event(event) => self.extra.push(event),
            Meaning::Paste => self.paste(),
        }
        self.set_modifiers(mods);
    }

    fn key_up_event(&mut self, key: KeyCode, mods: KeyMods) {
        if !self.deaf {
            let meant = self.keys.remove(&key).unwrap_or(KeyCode::Unknown);
            self.woken()
                .key_up_event(meant, keyboard::modifiers(key, false, mods));
        }
    }

    /// Comes whenever the focus is lost.
    fn window_minimized_event(&mut self) {
        for key in std::mem::take(&mut self.keys).into_values() {
            self.woken().key_up_event(key, KeyMods::default());
        }
        for button in self.buttons.clone() {
            // Outside the window, so that it clicks nothing.
            self.mouse_button_up_event(button, -1.0, -1.0);
        }
        self.focused = false;
    }

    fn window_restored_event(&mut self) {
        self.focused = true;
        self.woken();
    }
}
