//! Results by AI strength, the strength to try next, and Rush's high scores.

use std::cmp::Ordering;

use ai::Rung;
use egui::{Align2, Rect, Ui, vec2};

use crate::client::screen::Route;
use crate::client::theme::{bold, palette, sans};
use crate::client::widgets::{Button, card, full_row, heading, line, note, paragraph, plural};
use crate::store::{HighScores, Records, Results, Suggestion, Unreadable, Walls};
use crate::table::words::sentence;

pub struct Standing {
    people: Vec<(String, crate::store::Career)>,
    results: Vec<(Rung, Results)>,
    suggestion: Option<Suggestion>,
    rush: Result<HighScores, Unreadable>,
    /// Whether there is no game to review, so that playing one is the main thing to do.
    empty: bool,
}

impl Standing {
    pub fn new(records: &Records, rush: Result<HighScores, Unreadable>) -> Self {
        let rungs = Rung::ALL.into_iter().rev();
        Self {
            results: rungs.map(|rung| (rung, records.against(rung))).collect(),
            suggestion: records.suggestion(),
            people: records.people(),
            rush,
            empty: records.0.is_empty(),
        }
    }

    /// Gives the set-up, once the suggested game is asked for.
    pub fn show(&self, ui: &mut Ui) -> Option<Route> {
        super::people::show(ui, &self.people);
        heading(ui, "Against the AI");
        let wanted = card(ui, |ui| {
            paragraph(ui, self.advice());
            let label = match &self.suggestion {
                Some(next) => format!("Play at strength {}", next.strength),
                None => "Play against AI".into(),
            };
            let button = Button::new(label).size(vec2(ui.available_width(), 44.0));
            let wanted = if self.empty { button.main() } else { button }.clicked(ui);
            ui.spacing_mut().item_spacing.y = 2.0;
            for &(rung, results) in &self.results {
                result(ui, rung, results);
            }
            if self.results.iter().any(|(_, results)| results.games > 0) {
                note(ui, "The notch is a fair share of the wins.");
            }
            note(
                ui,
                "Only games of one mortal against bots count, and practice does not.",
            );
            wanted
        });
        ui.add_space(4.0);
        heading(ui, "Rush");
        card(ui, |ui| self.rush(ui));
        wanted.then(|| match &self.suggestion {
            Some(next) => Route::Setup("Play against AI", next.setup.clone().into()),
            None => Route::AgainstAi,
        })
    }

    fn advice(&self) -> String {
        let Some(Suggestion {
            strength,
            after,
            form,
            ..
        }) = &self.suggestion
        else {
            return "After a few games, the strength to try next is suggested here.".into();
        };
        let next = match strength.cmp(after) {
            Ordering::Greater => "Time for a stronger rival.",
            Ordering::Less => "Try a gentler rival.",
            Ordering::Equal => "Stay there for now.",
        };
        match (form.games, form.wins) {
            (1, 0) => format!("You lost your last game at strength {after}. {next}"),
            (1, _) => format!("You won your last game at strength {after}. {next}"),
            (games, wins) => {
                format!("You won {wins} of your last {games} at strength {after}. {next}")
            }
        }
    }

    fn rush(&self, ui: &mut Ui) {
        let scores = match &self.rush {
            Ok(scores) => scores,
            Err(why) => {
                return note(
                    ui,
                    sentence(format!("the file of high scores {}", why.flaw)),
                );
            }
        };
        ui.spacing_mut().item_spacing.y = 2.0;
        for (label, walls) in [
            ("Invisible walls", Walls::Invisible),
            ("Visible walls", Walls::Visible),
        ] {
            let best = Some(scores.best(walls)).filter(|&best| best > 0);
            entry(ui, label, best.map(|best| plural(best, "maze")));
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
    line(painter, rect, Align2::LEFT_CENTER, label, sans(14.0), ink);
    line(
        painter,
        rect,
        Align2::RIGHT_CENTER,
        figure.as_deref().unwrap_or("–"),
        bold(14.0),
        ink,
    );
    rect
}

fn result(
    ui: &mut Ui,
    rung: Rung,
    Results {
        games,
        wins,
        fair_share,
    }: Results,
) {
    let label = format!("{} · {}", rung.title(), rung.spot());
    let row = entry(
        ui,
        &label,
        (games > 0).then(|| format!("{wins} of {games}")),
    );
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
    painter.vline(
        at(fair_share),
        bar.y_range().expand(3.0),
        (1.5, colours.bone),
    );
}
