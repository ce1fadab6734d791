//! A proof, one step at a time. It takes the place of the caption and the chart.

use egui::{Align2, Rect, Ui};
use rules::Direction;

use super::layout::rows;
use super::study::{Claim, Study};
use crate::client::keys::{self, Command};
use crate::client::theme::{palette, serif};
use crate::client::widgets::{Button, Pen, saying};
use crate::store::settings::Shortcut;

/// The button that opens a proof, if the round has one of this kind.
pub fn offer(ui: &mut Ui, study: &mut Study, claim: Claim) {
    if study.proof_of(claim).is_empty() {
        return;
    }
    let label = match claim {
        Claim::Wall => "Prove that wall",
        Claim::Advice => "Prove the advice",
    };
    let open = study.proving.is_some_and(|(shown, _)| shown == claim);
    let button = Button::new(format!("{label} ({})", keys::name(Shortcut::Hint)));
    let button = button.size(egui::vec2(ui.available_width(), 30.0));
    if button.selected(open).pointer_only().clicked(ui) {
        study.prove((!open).then_some(claim));
    }
}

/// Tells whether the key meant something to an open proof.
pub fn press(study: &mut Study, command: Command) -> bool {
    match command {
        _ if study.proving.is_none() => return false,
        Command::Step(Direction::East) | Command::Confirm => study.turn_proof(1),
        Command::Step(Direction::West) | Command::Undo => study.turn_proof(-1),
        _ => return false,
    }
    true
}

pub fn show(ui: &mut Ui, room: Rect, study: &mut Study) {
    let (Some((claim, index)), Some(step)) = (study.proving, study.proof_so_far().last()) else {
        return;
    };
    let (count, painter) = (study.proof_of(claim).len(), ui.painter());
    let (words, buttons) = room.split_left_right_at_x(room.right() - 92.0);
    let (title, scrap) = words.split_top_bottom_at_y(words.top() + 22.0);
    let subject = match claim {
        Claim::Wall => "That wall",
        Claim::Advice => "The advice",
    };
    let title_words = format!("{subject}: step {} of {count}", index + 1);
    Pen::new(painter, serif(17.0), palette().gold).line(title, Align2::LEFT_CENTER, &title_words);
    saying(
        painter,
        scrap.shrink(2.0),
        None,
        &ai::words::step(step),
        20.0,
    );

    let [on, back, close] = rows(buttons.with_min_x(buttons.left() + 8.0));
    for (label, hint, by, slot) in [("Onward", "Right", 1, on), ("Earlier", "Left", -1, back)] {
        let possible = index.checked_add_signed(by).is_some_and(|to| to < count);
        let button = Button::new(label).hint(hint).enabled(possible);
        if button.pointer_only().at(ui, slot).clicked() {
            study.turn_proof(by);
        }
    }
    let button = Button::new("Close").hint("Escape").pointer_only();
    if button.at(ui, close).clicked() {
        study.prove(None);
    }
}
