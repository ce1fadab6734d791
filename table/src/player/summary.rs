//! A game's public rules in a few sentences.

use rules::{Board, Bump, Rules, Size, SwapRange};

use crate::setup::presets::Preset;
use crate::words::plural;

pub fn board(board: &Board) -> Vec<String> {
    let (width, height) = (board.size.width(), board.size.height());
    let walls = board.wall_percent;
    let corners = match board.corner_rule {
        true => "Every corner touches",
        false => "A corner need not touch",
    };
    let mut lines = vec![
        format!("{width} × {height} cells; about {walls}% of the edges are walls."),
        format!("{corners} a wall."),
    ];
    if board.key.is_some() {
        lines.push("End a walk on the key to take it. It opens a locked door once.".into());
    }
    if board.has_trap {
        lines.push("Beware: a locked door here is a trap, with no way out.".into());
    }
    lines
}

pub fn race(rules: &Rules, size: Size) -> Vec<String> {
    let mut lines = Vec::new();
    if rules.runes.get() > 0 {
        let waking = match rules.rune_sight.get() {
            None => "All are awake from the beginning".to_owned(),
            Some(0) => "Each wakes when a mortal stands on it".to_owned(),
            Some(far) => format!("Each wakes within {} of a mortal", plural(far, "step")),
        };
        let share = rules.runes.get();
        let runes = format!("Runes on {share}% of the cells count the walls beside them");
        lines.push(format!("{runes}. {waking}."));
    }
    if rules.team {
        lines.push("The mortals are a team: if one wins, all win.".into());
    }
    if rules.shared_map {
        lines.push("The mortals share one map, and see each other’s walks.".into());
    }
    let faces = rules.die.to_string().replace(',', ", ");
    lines.push(format!("The die shows {faces}."));
    let reach = match rules.swap_range {
        _ if rules.swaps.get() == 0 => "",
        SwapRange::Roll => ", as far as its roll",
        SwapRange::Any => ", at any distance",
    };
    let swaps = plural(rules.swaps.get(), "swap");
    lines.push(format!("Each seat has {swaps}{reach}."));
    if rules.bump == Bump::Restart {
        lines.push("A bump sends you back to the start.".into());
    }
    if rules.seats.devil().is_some() {
        let (pace, illusions) = (rules.pace(), plural(rules.illusions.get(), "illusion"));
        let named = if rules.swap_devil { "can" } else { "cannot" };
        let devil = format!("The Devil’s pace is {pace} a round. He has {illusions}");
        lines.push(format!("{devil}, and {named} be named in a swap."));
        if rules.illusion_rest {
            lines.push("He must rest for a round after each illusion.".into());
        }
        if rules.sure_runes && rules.runes.get() > 0 {
            lines.push("No illusion can lie on an edge that the runes prove open.".into());
        }
        if rules.snare {
            lines.push(
                "If his snare lies where a walk ends, he gains steps and the mortal loses one."
                    .into(),
            );
        }
    }
    let last = rules.last_round(size);
    lines.push(format!(
        "After round {last}, the pawn nearest the gate wins."
    ));
    lines
}

/// For a lobby: a preset that is open at one screen is not so between devices.
pub fn private_maps(preset: Option<&str>, rules: &Rules) -> Option<String> {
    let words = "Each device keeps its own map. To share one, play Together.";
    (Preset::named(preset?)?.open_table && !rules.shared_map).then(|| words.into())
}
