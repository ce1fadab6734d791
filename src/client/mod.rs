//! The window: a stack of screens. macroquad runs the window, and everything in it is painted
//! through egui, so that any screen can also be drawn and compared in a test with no display.

mod app;
mod art;
mod board;
mod job;
mod keys;
mod preferences;
mod screens;
mod sound;
mod stage;
#[cfg(test)]
mod testing;
#[cfg(test)]
mod tests;
mod theme;
mod toast;
mod widgets;
mod window;

use anyhow::Result;
use rules::Seed;

use crate::driver::Connection;
use crate::net::Destination;
use crate::store::{Home, Save};
use app::{App, AppState};
#[cfg(test)]
pub(crate) use screens::review::Share;
pub use stage::Stage;
pub use window::expect_display;

/// What the window opens on.
pub enum Start {
    Title,
    Table(Box<Connection>),
    Join(Destination),
    Rush(Option<Seed>),
    Review(Box<Save>),
}

/// Opens the window, and returns when it is closed.
pub fn run(start: Start) -> Result<()> {
    let shared = AppState::new(Home::locate());
    window::open(shared.preferences.settings.window, move || {
        App::new(start, shared)
    })
}
