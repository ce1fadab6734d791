//! The menus.

pub mod game;
mod help;
mod join;
mod learn;
pub mod recipe_form;
pub mod records;
mod resume;
pub mod review;
pub mod rush;
mod settings;
mod setup;
mod title;
pub mod workshop;

use egui::{Color32, Rect, Ui};

pub use help::Help;
pub use join::JoinScreen;
pub use resume::ago;
pub use settings::SettingsScreen;
pub use setup::{SetupScreen, Verdict};
pub use title::Title;

use super::theme::sans;

/// A sentence in a page's footer, on as many lines as it needs.
fn remark(ui: &Ui, room: Rect, words: &str, ink: Color32) {
    let text = ui
        .painter()
        .layout(words.to_owned(), sans(14.0), ink, room.width());
    let place = egui::Align2::LEFT_CENTER.align_size_within_rect(text.size(), room);
    ui.painter().galley(place.min, text, ink);
}
