//! How the people at this screen play, which the set-up and Join both ask.

use egui::Ui;
use table::local::Sharing;
use table::say;

use crate::client::widgets::{choice, note, row, section};

/// Whether the mortals at this screen play from memory.
pub fn own_map(ui: &mut Ui, from_memory: &mut bool) {
    let hint = say!("setup-map-hint");
    let maps = [
        (false, say!("setup-map-drawn")),
        (true, say!("setup-map-memory")),
    ];
    row(ui, say!("setup-map"), hint, |ui| {
        choice(ui, from_memory, &maps)
    });
}

pub fn sharing(ui: &mut Ui, sharing: &mut Sharing) {
    section(ui, say!("setup-sharing"), |ui| {
        let ways = [
            (Sharing::Pass, say!("setup-sharing-pass")),
            (Sharing::Sofa, say!("setup-sharing-sofa")),
            (Sharing::Open, say!("setup-sharing-open")),
        ];
        choice(ui, sharing, &ways);
        note(
            ui,
            match sharing {
                Sharing::Pass => say!("setup-sharing-pass-note"),
                Sharing::Sofa => {
                    say!("setup-sharing-sofa-note")
                }
                Sharing::Open => {
                    say!("setup-sharing-open-note")
                }
            },
        );
    });
}
