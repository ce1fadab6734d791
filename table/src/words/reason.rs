//! Why an order is advised, and what sets another apart from it.

use ai::logic::Clue;
use ai::{Cause, Contrast, Explanation, Goal, Obstacle, Reason};
use rules::{Cell, Direction, Move, SeatId};

use super::grammar::{compass, likely};
use crate::language::Phrase;
use crate::{phrase, say};

/// Why an order was judged as it was, as one sentence. `names` has a name for each seat.
pub fn explanation(explanation: Explanation, names: &[Phrase]) -> String {
    match explanation {
        Explanation::Contrast(found) => contrast(found, "order", names).into(),
        Explanation::Reason(found) => reason(found, names),
        Explanation::Flaw(found) => contrast(found, "retry", names).into(),
        Explanation::Odds(goal, through) => match (goal, likely(through)) {
            _ if through.chance >= 1.0 => say!("reason-order-proved").into(),
            (Goal::Exit, likely) => say!("reason-order-to-gate", likely),
            (Goal::NextCell, likely) => say!("reason-order-through", likely),
            (Goal::Cell(end), likely) => say!("reason-order-to-cell", likely, end),
        },
        Explanation::VainSwap(rival, from) => {
            say!("reason-swap-vain", who = name(names, rival), from)
        }
    }
}

/// A reason as one sentence. `names` has a name for each seat.
pub fn reason(reason: Reason, names: &[Phrase]) -> String {
    match reason {
        Reason::Dodge(rival) => say!("reason-dodge", who = name(names, rival)),
        Reason::Swap(rival, from, ..0.1) => {
            say!("reason-swap-sets-back", who = name(names, rival), from)
        }
        Reason::Swap(rival, from, saved) => {
            let (who, rounds) = (name(names, rival), Phrase::decimal(saved, 1));
            say!("reason-swap-saves", who, from, rounds)
        }
        Reason::StandForKey => say!("reason-stand-for-key").into(),
        Reason::NoStepHelps => say!("reason-no-step-helps").into(),
        Reason::Walk(why, goal, through) => {
            let (cause, likely) = (cause(why, names), likely(through));
            match goal {
                _ if through.chance >= 1.0 => say!("reason-walk-proved", cause),
                Goal::Exit => say!("reason-walk-to-gate", cause, likely),
                Goal::NextCell => say!("reason-walk-through", cause, likely),
                Goal::Cell(end) => say!("reason-walk-to-cell", cause, likely, end),
            }
        }
    }
}

/// A clause whose subject is the advised walk, so that more can be said of it.
fn cause(cause: Cause, names: &[Phrase]) -> Phrase {
    match cause {
        Cause::Key => phrase!("reason-way-key"),
        Cause::Detour => phrase!("reason-way-detour"),
        Cause::Straight => phrase!("reason-way-straight"),
        Cause::Follows(rival, round, Move { from, to, .. }) => {
            let who = name(names, rival);
            phrase!("reason-way-follows", who, from, to, round)
        }
        Cause::Proved(by, way, cell) => {
            let (way, clue) = (compass(way), clue(by));
            phrase!("reason-way-proved", way, cell, clue)
        }
        Cause::Leaves(end, why) => {
            let why = contrast(why, "trail", names);
            phrase!("reason-way-leaves", end, why)
        }
        Cause::Avoids(what, way, cell) => {
            let obstacle = obstacle(what, way, cell, names);
            phrase!("reason-way-avoids", obstacle)
        }
    }
}

/// What a walk does that the advice does not. `walk` chooses the messages' variant.
fn contrast(contrast: Contrast, walk: &str, names: &[Phrase]) -> Phrase {
    match contrast {
        Contrast::Meets(what, way, cell) => {
            let obstacle = obstacle(what, way, cell, names);
            phrase!("reason-fault-meets", walk, obstacle)
        }
        Contrast::Rim(way, cell) => phrase!("reason-fault-rim", walk, way = compass(way), cell),
        Contrast::Risks(chance, way, cell) => {
            let (way, likely) = (compass(way), likely(chance));
            phrase!("reason-fault-risks", walk, way, cell, likely)
        }
        Contrast::Stops(cell, better) => phrase!("reason-fault-stops", walk, cell, better),
        Contrast::Passes(cell) => phrase!("reason-fault-passes", walk, cell),
        Contrast::Turns(cell, way, other) => {
            let (way, other) = (compass(way), compass(other));
            phrase!("reason-fault-turns", walk, way, cell, other)
        }
        Contrast::DeadEnd(end, what, way, cell) => {
            let obstacle = obstacle(what, way, cell, names);
            phrase!("reason-fault-dead-end", walk, end, obstacle)
        }
        Contrast::Farther([(end, far), (better, near)]) => {
            phrase!("reason-fault-farther", walk, end, far, better, near)
        }
        Contrast::Prospects([(end, poor), (better, _)]) if poor.is_rough => {
            phrase!("reason-fault-prospects", walk, end, better)
        }
        Contrast::Prospects([(end, poor), (better, good)]) => {
            let (poor, good) = (likely(poor), likely(good));
            phrase!("reason-fault-prospects-odds", walk, end, poor, better, good)
        }
    }
}

fn obstacle(obstacle: Obstacle, way: Direction, cell: Cell, names: &[Phrase]) -> Phrase {
    let way = compass(way);
    match obstacle {
        Obstacle::KnownWall => phrase!("reason-obstacle-known", way, cell),
        Obstacle::DeducedWall => phrase!("reason-obstacle-corner", way, cell),
        Obstacle::ProvedWall(by) => phrase!("reason-obstacle-proved", clue = clue(by), way, cell),
        Obstacle::LockedDoor => phrase!("reason-obstacle-door", way, cell),
        Obstacle::DoubtfulWall => phrase!("reason-obstacle-doubtful", way, cell),
        Obstacle::LikelyWall => phrase!("reason-obstacle-likely", way, cell),
        Obstacle::ShortStop(rival, round) => {
            let who = name(names, rival);
            phrase!("reason-obstacle-short-stop", way, cell, who, round)
        }
    }
}

fn clue(clue: Clue) -> Phrase {
    match clue {
        Clue::Rune(cell, walls) => phrase!("reason-clue-rune", walls, cell),
        Clue::Corner(_) => phrase!("reason-clue-corner"),
        Clue::Track(track) => {
            let [from, to] = track.ends();
            phrase!("reason-clue-track", from, to)
        }
    }
}

pub(super) fn name(names: &[Phrase], seat: SeatId) -> Phrase {
    names
        .get(seat.index())
        .map_or(phrase!("name-rival"), Phrase::clone)
}
