//! Feeds the window's events to egui, correcting what the platforms report differently.

use std::collections::HashSet;
use std::time::Instant;

use egui_miniquad::EguiMq;
use macroquad::miniquad::{EventHandler, KeyCode, KeyMods, MouseButton};

/// What one notch of the wheel is reported as.
const NOTCH: f32 = if cfg!(windows) {
    120.0
} else if cfg!(target_os = "macos") {
    10.0
} else {
    1.0
};

pub struct Input {
    pub egui: EguiMq,
    pub last_event: Instant,
    /// What is held down, since its release goes elsewhere once the focus is lost.
    keys: HashSet<KeyCode>,
    buttons: HashSet<MouseButton>,
    /// The next frame's events that `egui` has no way to take.
    pub untranslated: Vec<egui::Event>,
}

impl Input {
    pub fn new(egui: EguiMq) -> Self {
        Self {
            egui,
            last_event: Instant::now(),
            keys: HashSet::new(),
            buttons: HashSet::new(),
            untranslated: Vec::new(),
        }
    }

    fn woken(&mut self) -> &mut EguiMq {
        self.last_event = Instant::now();
        &mut self.egui
    }
}

impl EventHandler for Input {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.woken().mouse_motion_event(x, y);
    }

    fn mouse_wheel_event(&mut self, x: f32, y: f32) {
        self.woken().mouse_wheel_event(x / NOTCH, y / NOTCH);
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
        // AltGr is reported as Ctrl with Alt on Windows, and still types.
        let mods = KeyMods {
            ctrl: mods.ctrl && !mods.alt,
            ..mods
        };
        // Releasing no key is the only way to tell egui the modifiers.
        self.woken().key_up_event(KeyCode::Unknown, mods);
        self.egui.char_event(character);
    }

    fn key_down_event(&mut self, key: KeyCode, mods: KeyMods, repeat: bool) {
        self.keys.insert(key);
        let key = plain(key);
        if key == KeyCode::F2 && !repeat {
            self.untranslated.push(egui::Event::Key {
                key: egui::Key::F2,
                physical_key: None,
                pressed: true,
                repeat,
                modifiers: egui::Modifiers::NONE,
            });
        }
        // A held Enter would run on through the cover and show the next player's map.
        if !(repeat && matches!(key, KeyCode::Enter | KeyCode::Escape)) {
            self.woken().key_down_event(key, after(key, true, mods));
        }
    }

    /// Comes whenever the focus is lost.
    fn window_minimized_event(&mut self) {
        for key in self.keys.clone() {
            self.key_up_event(key, KeyMods::default());
        }
        for button in self.buttons.clone() {
            // Outside the window, so that it clicks nothing.
            self.mouse_button_up_event(button, -1.0, -1.0);
        }
    }

    fn key_up_event(&mut self, key: KeyCode, mods: KeyMods) {
        self.keys.remove(&key);
        self.woken()
            .key_up_event(plain(key), after(key, false, mods));
    }
}

fn plain(key: KeyCode) -> KeyCode {
    match key {
        KeyCode::KpEnter => KeyCode::Enter,
        other => other,
    }
}

/// X11 reports the modifiers as they were before the key.
fn after(key: KeyCode, down: bool, mut mods: KeyMods) -> KeyMods {
    match key {
        KeyCode::LeftShift | KeyCode::RightShift => mods.shift = down,
        KeyCode::LeftControl | KeyCode::RightControl => mods.ctrl = down,
        KeyCode::LeftAlt | KeyCode::RightAlt => mods.alt = down,
        KeyCode::LeftSuper | KeyCode::RightSuper => mods.logo = down,
        _ => {}
    }
    mods
}
