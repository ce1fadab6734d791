//! A game's public rules in a few sentences.

use egui::Ui;
use rules::{Briefing, Bump, Rules, Size, SwapRange};

use crate::client::widgets::{note, paragraph, plural};

pub fn briefing(ui: &mut Ui, Briefing { rules, board, .. }: &Briefing) {
    let (width, height) = (board.size.width(), board.size.height());
    let walls = board.wall_percent;
    paragraph(
        ui,
        format!("{width} × {height} cells; about {walls}% of the edges are walls."),
    );
    let corners = if board.corner_rule {
        "Every corner touches"
    } else {
        "A corner need not touch"
    };
    paragraph(ui, format!("{corners} a wall."));
    if board.has_trap {
        paragraph(ui, "Beware: a locked door here is a trap, with no way out.");
    }
    race(ui, rules, board.size);
}

pub fn race(ui: &mut Ui, rules: &Rules, size: Size) {
    if rules.runes.get() > 0 {
        let waking = match rules.rune_sight.get() {
            None => "All are awake from the beginning".to_owned(),
            Some(0) => "Each wakes when a mortal stands on it".to_owned(),
            Some(far) => format!("Each wakes within {} of a mortal", plural(far, "step")),
        };
        let share = rules.runes.get();
        let runes = format!("Runes on {share}% of the cells count the walls beside them");
        paragraph(ui, format!("{runes}. {waking}."));
    }
    paragraph(
        ui,
        format!(
            "The die shows {}.",
            rules.die.to_string().replace(',', ", ")
        ),
    );
    let reach = match rules.swap_range {
        _ if rules.swaps.get() == 0 => "",
        SwapRange::Roll => ", as far as its roll",
        SwapRange::Any => ", at any distance",
    };
    paragraph(
        ui,
        format!(
            "Each seat has {}{reach}.",
            plural(rules.swaps.get(), "swap")
        ),
    );
    if rules.bump == Bump::Restart {
        paragraph(ui, "A bump sends you back to the start.");
    }
    if rules.seats.devil().is_some() {
        let (pace, illusions) = (rules.pace(), plural(rules.illusions.get(), "illusion"));
        let named = if rules.swap_devil { "can" } else { "cannot" };
        let devil = format!("The Devil’s pace is {pace} a round. He has {illusions}");
        paragraph(ui, format!("{devil}, and {named} be named in a swap."));
        if rules.illusion_rest {
            paragraph(ui, "He must rest for a round after each illusion.");
        }
    }
    let last = rules.last_round(size);
    note(
        ui,
        format!("After round {last}, the pawn nearest the gate wins."),
    );
}
