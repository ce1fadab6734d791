//! The rating, results by AI strength, and Rush's high scores.

use ai::Rung;
use egui::{Align2, Rect, Ui, vec2};
use table::profile::{Form, Walls};
use table::say;
use table::words::strategy;

use super::rating::RatingCard;
use crate::client::date::today;
use crate::client::ledger::Ledger;
use crate::client::screen::Route;
use crate::client::theme::{bold, palette, sans};
use crate::client::widgets::{Pen, full_row, note, section};
use crate::store::{Records, Results};

pub struct Overview {
    form: Form,
    people: Vec<(String, crate::store::Career)>,
    results: Vec<(Rung, Results)>,
    rating: RatingCard,
    /// By the kind of walls.
    rush: [u32; 2],
}

impl Overview {
    pub fn new(records: &Records, ledger: &Ledger) -> Self {
        let rungs = Rung::ALL.into_iter().rev();
        Self {
            results: rungs.map(|rung| (rung, records.against(rung))).collect(),
            form: ledger.profile().form(today()),
            people: records.people(),
            rating: RatingCard::new(records, ledger),
            rush: ledger.profile().rush,
        }
    }

    /// Gives the practice or the even game, once one is asked for.
    pub fn show(&mut self, ui: &mut Ui) -> Option<Route> {
        let wanted = super::form::show(ui, &self.form).or(self.rating.show(ui));
        super::people::show(ui, &self.people);
        section(ui, say!("records-against-ai"), |ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            for &(rung, results) in &self.results {
                result(ui, rung, results);
            }
            if self.results.iter().any(|(_, results)| results.games > 0) {
                note(ui, say!("records-notch"));
            }
            note(ui, say!("records-what-counts"));
        });
        ui.add_space(4.0);
        section(ui, say!("records-rush"), |ui| self.rush(ui));
        wanted
    }

    fn rush(&self, ui: &mut Ui) {
        ui.spacing_mut().item_spacing.y = 2.0;
        for (label, walls) in [
            (say!("records-invisible"), Walls::Invisible),
            (say!("records-visible"), Walls::Visible),
        ] {
            let best = Some(self.rush[walls as usize]).filter(|&best| best > 0);
            entry(ui, label, best.map(|mazes| say!("records-mazes", mazes)));
        }
    }
}

/// A label and its figure, if it has one. Gives the row.
fn entry(ui: &mut Ui, label: &str, figure: Option<String>) -> Rect {
    let rect = full_row(ui, 24.0);
    let (painter, colours) = (ui.painter(), palette());
    let ink = if figure.is_some() {
        colours.bone
    } else {
        colours.ash
    };
    Pen::new(painter, sans(14.0), ink).fitted(rect, Align2::LEFT_CENTER, label);
    let pen = Pen::new(painter, bold(14.0), ink);
    pen.fitted(rect, Align2::RIGHT_CENTER, figure.as_deref().unwrap_or("–"));
    rect
}

fn result(ui: &mut Ui, rung: Rung, results: Results) {
    let Results { games, wins, .. } = results;
    let label = format!("{} · {}", strategy(rung), rung.spot());
    let figure = (games > 0).then(|| say!("records-wins", wins, games));
    let row = entry(ui, &label, figure);
    if games == 0 {
        return;
    }
    let bar = if row.width() < 320.0 {
        full_row(ui, 9.0).shrink(1.0)
    } else {
        let beside = row.with_min_x(row.left() + 172.0);
        beside
            .with_max_x(row.right() - 78.0)
            .shrink2(vec2(0.0, 8.5))
    };
    let (painter, colours) = (ui.painter(), palette());
    let at = |wins: f32| bar.left() + bar.width() * wins / games as f32;
    painter.rect_filled(bar, 3, colours.line);
    painter.rect_filled(bar.with_max_x(at(wins as f32)), 3, colours.ember);
    let notch = at(results.fair_share);
    painter.vline(notch, bar.y_range().expand(3.0), (1.5, colours.bone));
}
