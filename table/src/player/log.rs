//! What one sight saw of a round, in words.

use ai::logic;
use rules::{Move, SeatId, Walk};
use serde::Serialize;

use super::catch::Catch;
use super::race::{Race, Seen};
use crate::say;
use crate::soul::Look;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct LogRound {
    pub title: String,
    pub remark: String,
    /// By seat.
    pub moves: Vec<LogMove>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct LogMove {
    pub look: Look,
    pub roll: Option<u8>,
    pub text: String,
    pub remark: String,
}

impl LogRound {
    /// Of the round at this index.
    pub fn new(race: &Race, seen: &Seen, round: usize) -> Self {
        let (reveal, catch) = (&seen.public.reveals[round], Catch::of(seen.public, round));
        let line = |(seat, moved): (SeatId, &Move)| {
            let (text, mut remark) = describe(race, seat, moved, seen.walk(round, seat));
            if catch.iter().any(|catch| catch.holds(seat)) {
                remark = format!("{} · {remark}", say!("log-snared", who = race.name(seat)));
            }
            let roll = (!moved.resigned).then_some(moved.roll.get());
            LogMove {
                look: race.look(seat),
                roll,
                text,
                remark,
            }
        };
        Self {
            title: say!("log-round", round = reveal.round),
            remark: match reveal.snare {
                Some(cell) => say!("log-snare", cell),
                None if reveal.illusion => say!("log-illusion").into(),
                None => String::new(),
            },
            moves: SeatId::zip(&reveal.moves).map(line).collect(),
        }
    }
}

fn describe(race: &Race, seat: SeatId, moved: &Move, walk: Option<&Walk>) -> (String, String) {
    let Move { from, to, cell, .. } = *moved;
    let who = race.name(seat);
    let what = match moved.swap {
        _ if moved.resigned => return (say!("log-resigned", who), String::new()),
        Some(swap) => {
            let target = race.name(swap.target);
            let what = match swap.happened {
                true => say!("log-swapped", who, target),
                false => say!("log-swap-failed", who, target),
            };
            return (what, String::new());
        }
        None if from == to => say!("log-still", who, cell = to),
        None => say!("log-moved", from, to),
    };
    let (briefing, apart) = (&race.public.briefing, from.manhattan(to));
    let remark = if cell != to {
        say!("log-swapped-to", who, cell)
    } else if moved.key_gained {
        say!("log-key-taken", who)
    } else if moved.key_spent {
        say!("log-key-spent", who)
    } else if let Some(walk) = walk {
        match walk.bumped {
            true => say!("log-bump", step = walk.taken + 1),
            false => say!("count-steps", count = walk.taken),
        }
    } else if logic::may_have_restarted(briefing, moved) {
        say!("log-at-start").into()
    } else if logic::stopped_short(briefing, seat, moved) {
        say!("log-short", apart, steps = moved.steps.0)
    } else {
        say!("log-cells", apart)
    };
    (what, remark)
}
