//! The window: a stack of screens. macroquad runs the window, and everything in it is painted
//! through egui, so that any screen can also be drawn and compared in a test with no display.

mod app;
mod art;
mod backdrop;
mod board;
mod challenge;
mod date;
pub mod harness;
mod job;
mod keys;
mod languages;
mod ledger;
mod open_table;
mod preferences;
mod route;
mod screen;
mod screens;
mod sound;
mod system_fonts;
mod theme;
mod toast;
mod widgets;
mod window;

use anyhow::Result;

use crate::store::Home;
use app::App;
pub use harness::Harness;
pub use job::Jobs;
use screen::{AppState, Network};
pub use screen::{RiddleVisit, Route};
pub use window::expect_display;

/// Opens the window on a screen, and returns when it is closed.
pub fn run(start: Route) -> Result<()> {
    let shared = AppState::new(Home::locate(), Network::Lan, sys_locale::get_locales());
    window::open(shared.preferences.settings.window, move |ctx| {
        App::new(ctx, start, shared)
    })
}
