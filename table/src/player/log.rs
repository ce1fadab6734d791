//! What one sight saw of a round, in words.

use ai::logic;
use rules::{Move, SeatId, Walk};
use serde::Serialize;

use super::catch::Catch;
use super::race::{Look, Race, Seen};
use crate::words::plural;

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
                remark = format!("snared · {remark}");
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
            title: format!("Round {}", reveal.round),
            remark: match reveal.snare {
                Some(cell) => format!("a snare on {cell}"),
                None if reveal.illusion => "an illusion was cast".into(),
                None => String::new(),
            },
            moves: SeatId::zip(&reveal.moves).map(line).collect(),
        }
    }
}

fn describe(race: &Race, seat: SeatId, moved: &Move, walk: Option<&Walk>) -> (String, String) {
    let Move { from, to, cell, .. } = *moved;
    let what = match moved.swap {
        _ if moved.resigned => return ("resigned".into(), String::new()),
        Some(swap) => {
            let verb = if swap.happened {
                "swapped with"
            } else {
                "failed to swap"
            };
            return (format!("{verb} {}", race.named(swap.target)), String::new());
        }
        None if from == to => format!("still on {to}"),
        None => format!("{from} to {to}"),
    };
    let (briefing, apart) = (&race.public.briefing, from.manhattan(to));
    let remark = if cell != to {
        format!("swapped to {cell}")
    } else if moved.key_gained {
        "took a key".into()
    } else if moved.key_spent {
        "spent a key".into()
    } else if let Some(walk) = walk {
        match walk.bumped {
            true => format!("bump at step {}", walk.taken + 1),
            false => plural(walk.taken as u64, "step"),
        }
    } else if logic::may_have_restarted(briefing, moved) {
        "at the start".into()
    } else if logic::stopped_short(briefing, seat, moved) {
        format!("{apart} of {}", moved.steps.0)
    } else {
        plural(apart, "cell")
    };
    (what, remark)
}
