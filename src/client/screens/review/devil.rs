//! The Devil's swap and illusions, judged.

use ai::Verdict;
use ai::words::devil as said;
use egui::{Align2, Ui, vec2};

use super::study::Study;
use super::words;
use crate::client::theme::serif;
use crate::client::widgets::{Button, Pen, full_row, heading, note, paragraph};

/// The verdicts on the round that is shown, and the reason for each.
pub fn round(ui: &mut Ui, study: &Study) {
    let Some(judged) = study.devils.rounds.get(study.moment) else {
        return note(ui, "Judging…");
    };
    if let Some(swap) = &judged.swap {
        finding(ui, swap.verdict, said::judged_swap(swap, &study.names));
    }
    if let Some(illusion) = &judged.illusion {
        finding(ui, illusion.verdict, said::judged_illusion(illusion));
    }
    if judged.swap.is_none() && judged.illusion.is_none() {
        note(ui, "No swap or illusion was called for in this round.");
    }
}

fn finding(ui: &mut Ui, verdict: Verdict, reason: String) {
    let (row, (title, ink)) = (full_row(ui, 28.0), words::verdict(verdict));
    Pen::new(ui.painter(), serif(23.0), ink).line(row, Align2::LEFT_CENTER, title);
    paragraph(ui, reason);
}

/// The first of his choices, each leading to its round.
pub fn choices(ui: &mut Ui, study: &mut Study) {
    const MOST: usize = 12;
    heading(ui, "Choices");
    let choices: Vec<_> = study.devils.choices().take(MOST).collect();
    for (moment, token, verdict) in choices {
        let (round, title) = (moment + 1, words::verdict(verdict).0);
        let label = match verdict {
            Verdict::Best | Verdict::Sound | Verdict::Slip | Verdict::Mistake => {
                format!("Round {round} · {token}: {title}")
            }
            _ => format!("Round {round} · {title}"),
        };
        let button = Button::new(label).size(vec2(ui.available_width(), 30.0));
        if button.pointer_only().clicked(ui) {
            study.open_round(moment);
        }
    }
}
