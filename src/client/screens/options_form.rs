//! How the people at this screen play, which the set-up and Join both ask.

use egui::Ui;
use table::local::Sharing;

use crate::client::widgets::{choice, note, row, section};

/// Whether the mortals at this screen play from memory.
pub fn own_map(ui: &mut Ui, from_memory: &mut bool) {
    let hint = "Whether walls and footprints are drawn for you";
    let maps = [(false, "Drawn"), (true, "From memory")];
    row(ui, "Your map", hint, |ui| choice(ui, from_memory, &maps));
}

pub fn sharing(ui: &mut Ui, sharing: &mut Sharing) {
    section(ui, "Sharing the screen", |ui| {
        let ways = [
            (Sharing::Pass, "Pass the screen"),
            (Sharing::Sofa, "Sofa"),
            (Sharing::Open, "Open table"),
        ];
        choice(ui, sharing, &ways);
        note(
            ui,
            match sharing {
                Sharing::Pass => "A cover names who is next, and each sees only their own map.",
                Sharing::Sofa => {
                    "All watch one board and type their steps blind. Peek shows your map while the others look away."
                }
                Sharing::Open => {
                    "For small children: the people’s paths and bumps go on one map for all. Only the Devil gets a cover."
                }
            },
        );
    });
}
