//! Results by person, of the games played in company.

use egui::{Align2, Ui};
use table::protocol::Name;
use table::protocol::evening::former_entrant;
use table::{phrase, say};

use crate::client::theme::{bold, palette, sans};
use crate::client::widgets::{Pen, full_row, note, section};
use crate::store::Career;

pub fn show(ui: &mut Ui, people: &[(String, Career)]) {
    if people.is_empty() {
        return;
    }
    section(ui, say!("records-company"), |ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        people
            .iter()
            .for_each(|(name, career)| person(ui, name, career));
        note(ui, say!("records-company-note"));
    });
    ui.add_space(4.0);
}

fn person(ui: &mut Ui, name: &str, career: &Career) {
    let row = full_row(ui, 24.0);
    let (painter, ink) = (ui.painter(), palette().bone);
    let points = phrase!("count-points", count = career.points);
    let figures = say!(
        "records-career",
        wins = career.wins,
        games = career.games,
        points
    );
    let most = row.with_min_x(row.left() + 0.4 * row.width());
    let taken = Pen::new(painter, bold(14.0), ink).fitted(most, Align2::RIGHT_CENTER, &figures);
    let room = row.with_max_x(row.right() - taken - 8.0);
    let name = former_entrant(&Name::new(name)).to_string();
    Pen::new(painter, sans(14.0), ink).fitted(room, Align2::LEFT_CENTER, &name);
}
