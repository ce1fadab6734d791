//! A game's public rules in a few sentences.

use rules::{Board, Bump, Rules, Size, SwapRange};

use crate::language::Phrase;
use crate::setup::presets::Preset;
use crate::{phrase, say};

pub fn board(board: &Board) -> Vec<String> {
    let (width, height) = (board.size.width(), board.size.height());
    let corners = match board.corner_rule {
        true => say!("summary-corners"),
        false => say!("summary-free-corners"),
    };
    let mut lines = vec![
        say!("summary-board", width, height, percent = board.wall_percent),
        corners.into(),
    ];
    if board.key.is_some() {
        lines.push(say!("summary-key").into());
    }
    if board.has_trap {
        lines.push(say!("summary-trap").into());
    }
    lines
}

pub fn race(rules: &Rules, size: Size) -> Vec<String> {
    terms(rules, size).iter().map(Phrase::to_string).collect()
}

/// The same, with one message for each rule whatever it is set to.
pub(super) fn terms(rules: &Rules, size: Size) -> Vec<Phrase> {
    let mut lines = Vec::new();
    if rules.runes.get() > 0 {
        let steps = rules.rune_sight.get().map_or("all".into(), Phrase::from);
        lines.push(phrase!("summary-runes", percent = rules.runes.get(), steps));
    }
    if rules.team {
        lines.push(phrase!("summary-team"));
    }
    if rules.shared_map {
        lines.push(phrase!("summary-shared-map"));
    }
    let faces = Phrase::commas(rules.die.faces().iter().map(|face| face.get()));
    lines.push(phrase!("summary-die", faces));
    let reach = match rules.swap_range {
        SwapRange::Roll if rules.swaps.get() > 0 => "roll",
        _ => "any",
    };
    lines.push(phrase!("summary-swaps", swaps = rules.swaps.get(), reach));
    if rules.bump == Bump::Restart {
        lines.push(phrase!("summary-restart"));
    }
    if rules.seats.devil().is_some() {
        let (pace, illusions) = (rules.pace(), rules.illusions.get());
        let swappable = if rules.swap_devil { "yes" } else { "no" };
        lines.push(phrase!("summary-devil", pace, illusions, swappable));
        if rules.illusion_rest {
            lines.push(phrase!("summary-illusion-rest"));
        }
        if rules.sure_runes && rules.runes.get() > 0 {
            lines.push(phrase!("summary-sure-runes"));
        }
        if rules.snare {
            lines.push(phrase!("summary-snare"));
        }
    }
    lines.push(phrase!(
        "summary-last-round",
        round = rules.last_round(size)
    ));
    lines
}

/// For a lobby: a preset that is open at one screen is not so between devices.
pub fn private_maps(preset: Option<&str>, rules: &Rules) -> Option<String> {
    let words = say!("summary-private-maps");
    (Preset::named(preset?)?.open_table && !rules.shared_map).then(|| words.into())
}
