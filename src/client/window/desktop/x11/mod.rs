//! X11, where miniquad names keys by their Latin letters and drops dead keys. A second connection
//! listens to the same window, and hears the keys as they are.

mod compose;
mod keymap;

use std::ffi::c_ulong;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

use anyhow::{Context, Result};
use egui::{Vec2, vec2};
use macroquad::miniquad::{EventHandler, KeyCode, KeyMods};
use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{
    AtomEnum, ChangeWindowAttributesAux, ConnectionExt, EventMask, KeyButMask, KeyPressEvent,
    Window,
};
use x11rb::rust_connection::RustConnection;

use super::Desktop;
use compose::Composer;
use keymap::{Keymap, Letters};

enum Report {
    Down {
        key: KeyCode,
        mods: KeyMods,
        repeat: bool,
        text: String,
    },
    Up(KeyCode, KeyMods),
    FocusLost,
    FocusGained,
    Layout(Letters),
}

pub struct X11 {
    reports: Receiver<Report>,
    /// Set by every event, so that a resting window wakes for the pointer too.
    stirred: Arc<AtomicBool>,
    letters: Letters,
    screen: Vec2,
}

impl X11 {
    pub fn attach() -> Result<Self> {
        let (server, screen) = x11rb::connect(None)?;
        let screen = &server.setup().roots[screen];
        let screen = vec2(
            screen.width_in_pixels.into(),
            screen.height_in_pixels.into(),
        );
        keymap::subscribe(&server)?;
        let letters = Keymap::fetch(&server)?.letters();
        let keys = EventMask::KEY_PRESS | EventMask::KEY_RELEASE | EventMask::FOCUS_CHANGE;
        let stirs = EventMask::POINTER_MOTION | EventMask::BUTTON_RELEASE | EventMask::EXPOSURE;
        let wanted = ChangeWindowAttributesAux::new().event_mask(keys | stirs);
        let window = our_window(&server)?;
        server.change_window_attributes(window, &wanted)?.check()?;

        let ((sender, reports), stirred) = (mpsc::channel(), Arc::default());
        let flag = Arc::clone(&stirred);
        thread::spawn(move || listen(&server, &sender, &flag));
        Ok(Self {
            reports,
            stirred,
            letters,
            screen,
        })
    }
}

impl Desktop for X11 {
    fn letter(&self, scan_code: u8) -> Option<char> {
        self.letters.get(&scan_code).copied()
    }

    fn screen(&self) -> Option<Vec2> {
        Some(self.screen)
    }

    fn has_input(&self) -> bool {
        self.stirred.load(Ordering::Acquire)
    }

    fn reads_keys(&self) -> bool {
        true
    }

    fn replay_keys(&mut self, to: &mut dyn EventHandler) {
        self.stirred.store(false, Ordering::Release);
        for report in self.reports.try_iter() {
            match report {
                Report::Down {
                    key,
                    mods,
                    repeat,
                    text,
                } => {
                    text.chars().for_each(|c| to.char_event(c, mods, repeat));
                    to.key_down_event(key, mods, repeat);
                }
                Report::Up(key, mods) => to.key_up_event(key, mods),
                Report::FocusLost => to.window_minimized_event(),
                Report::FocusGained => to.window_restored_event(),
                Report::Layout(letters) => self.letters = letters,
            }
        }
    }
}

/// miniquad keeps its window's id to itself, but makes it just before the surface that it draws on.
fn our_window(server: &RustConnection) -> Result<Window> {
    #[allow(unsafe_code, reason = "OpenGL is a C library")]
    // SAFETY: miniquad has loaded this library already, and that is the function's signature.
    let surface = unsafe {
        let gl = libloading::Library::new("libGL.so.1")?;
        gl.get::<extern "C" fn() -> c_ulong>(b"glXGetCurrentDrawable")?()
    };
    let surface = Window::try_from(surface)?;
    let has_class = |&id: &Window| {
        let class = server.get_property(false, id, AtomEnum::WM_CLASS, AtomEnum::STRING, 0, 1);
        class.is_ok_and(|class| class.reply().is_ok_and(|class| class.value_len > 0))
    };
    // Ids below this one are other programs'.
    let first = surface & !server.setup().resource_id_mask;
    let mut ours = (first..=surface).rev().take(256);
    ours.find(has_class).context("GLX draws no window")
}

/// Runs until the window or the server has gone.
fn listen(server: &RustConnection, reports: &Sender<Report>, stirred: &AtomicBool) -> Result<()> {
    let mut composer = Composer::for_locale();
    let mut held = [None; 256];
    loop {
        let report = match server.wait_for_event()? {
            Event::KeyPress(press) => {
                // Asked afresh, since on-screen keyboards change a key just to type with it.
                let keymap = Keymap::fetch(server)?;
                let symbol = keymap.symbol(press.detail, press.state.into());
                let key = keymap::key(press.detail, symbol);
                let before = held[usize::from(press.detail)].replace(key);
                Some(Report::Down {
                    key,
                    mods: modifiers(&press),
                    repeat: before.is_some(),
                    text: composer.feed(symbol),
                })
            }
            Event::KeyRelease(release) => {
                let key = held[usize::from(release.detail)].take();
                key.map(|key| Report::Up(key, modifiers(&release)))
            }
            Event::FocusOut(_) => {
                held.fill(None);
                Some(Report::FocusLost)
            }
            Event::FocusIn(_) => Some(Report::FocusGained),
            Event::XkbMapNotify(_) | Event::XkbNewKeyboardNotify(_) | Event::XkbStateNotify(_) => {
                Some(Report::Layout(Keymap::fetch(server)?.letters()))
            }
            _ => None,
        };
        if let Some(report) = report {
            reports.send(report)?;
        }
        stirred.store(true, Ordering::Release);
    }
}

fn modifiers(event: &KeyPressEvent) -> KeyMods {
    KeyMods {
        shift: event.state.contains(KeyButMask::SHIFT),
        ctrl: event.state.contains(KeyButMask::CONTROL),
        alt: event.state.contains(KeyButMask::MOD1),
        logo: event.state.contains(KeyButMask::MOD4),
    }
}
