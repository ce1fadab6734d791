//! What everyone saw of a round, in words.

use ai::logic;
use rules::{Move, Reveal, SeatId};
use serde::Serialize;

use super::race::{Look, Race};
use crate::words::plural;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct LogRound {
    pub title: String,
    pub remark: &'static str,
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
    pub fn new(race: &Race, reveal: &Reveal) -> Self {
        let line = |(seat, moved): (SeatId, &Move)| {
            let (text, remark) = describe(race, seat, moved);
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
            remark: if reveal.illusion {
                "an illusion was cast"
            } else {
                ""
            },
            moves: SeatId::zip(&reveal.moves).map(line).collect(),
        }
    }
}

fn describe(race: &Race, seat: SeatId, moved: &Move) -> (String, String) {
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
    } else if logic::may_have_restarted(briefing, moved) {
        "at the start".into()
    } else if logic::stopped_short(briefing, seat, moved) {
        format!("{apart} of {}", moved.steps.0)
    } else {
        plural(apart, "cell")
    };
    (what, remark)
}
