//! Why an order is advised, and what sets another apart from it.

use ai::logic::Clue;
use ai::{Cause, Contrast, Explanation, Goal, Obstacle, Reason};
use rules::{Cell, Direction, Move, SeatId};

use super::grammar::{likely, within};
use super::proof::compass;
use crate::language::Phrase;

/// Why an order was judged as it was, as one sentence. `names` has a name for each seat.
pub fn explanation(explanation: Explanation, names: &[Phrase]) -> String {
    match explanation {
        Explanation::Contrast(found) => contrast(found, names),
        Explanation::Reason(found) => reason(found, names),
    }
}

/// A reason as one sentence. `names` has a name for each seat.
pub fn reason(reason: Reason, names: &[Phrase]) -> String {
    match reason {
        Reason::Dodge(rival) => format!(
            "{} may well swap now, and would take the cell where this walk ends, so it stays \
             behind on purpose.",
            name(names, rival)
        ),
        Reason::Swap(rival, from, saved) => {
            let name = name(names, rival);
            let gain = match saved {
                ..0.1 => "pays by setting that rival back".into(),
                _ => format!("saves about {saved:.1} rounds over the best walk"),
            };
            format!(
                "{name} can walk on from {from}, and a swap takes the cell where that ends, \
                 which {gain}."
            )
        }
        Reason::StandForKey => "Standing still picks up the key to the locked door.".into(),
        Reason::NoStepHelps => "No step from here brings the gate nearer.".into(),
        Reason::Walk(why, _, through) if through.chance >= 1.0 => {
            format!(
                "{}, and it crosses only edges that can be proved open.",
                cause(why, names)
            )
        }
        Reason::Walk(why, goal, chance) => {
            let arrive = match goal {
                Goal::Exit => "reach the gate".into(),
                Goal::NextCell => "get through".into(),
                Goal::Cell(end) => format!("get all the way to {end}"),
            };
            format!(
                "{}, and it is {} to {arrive}.",
                cause(why, names),
                likely(chance)
            )
        }
    }
}

/// One sentence on what an order did that the advice does not.
fn contrast(contrast: Contrast, names: &[Phrase]) -> String {
    let avoided = match contrast {
        Contrast::Meets(..) | Contrast::Rim(..) | Contrast::Risks(..) => ". The advice avoids it",
        _ => "",
    };
    format!("The order {}{avoided}.", deed(contrast, names))
}

/// A clause whose subject is the advised walk, so that more can be said of it.
fn cause(cause: Cause, names: &[Phrase]) -> String {
    let does = match cause {
        Cause::Key => "ends on the key to the locked door".into(),
        Cause::Detour => "turns aside, since the straight one looks worse further on".into(),
        Cause::Straight => "heads straight for the gate".into(),
        Cause::Follows(rival, round, Move { from, to, .. }) => {
            let name = named(names, rival);
            format!("follows {name}, who got from {from} to {to} in round {round}")
        }
        Cause::Proved(by, way, cell) => {
            let way = compass(way);
            format!("goes {way} from {cell}, which {} proves open", clue(by))
        }
        Cause::Leaves(end, why) => {
            let deed = deed(why, names);
            format!("turns off the Devil’s trail to {end} (following him {deed})")
        }
        Cause::Avoids(what, way, cell) => format!("avoids {}", obstacle(what, way, cell, names)),
    };
    format!("This way {does}")
}

fn deed(contrast: Contrast, names: &[Phrase]) -> String {
    match contrast {
        Contrast::Meets(what, way, cell) => {
            format!("runs into {}", obstacle(what, way, cell, names))
        }
        Contrast::Rim(way, cell) => format!("runs into the rim {} of {cell}", compass(way)),
        Contrast::Risks(chance, way, cell) => {
            format!(
                "tries the edge {} of {cell}, where a wall is {}",
                compass(way),
                likely(chance)
            )
        }
        Contrast::Stops(cell, end) => format!("stops on {cell}, when it pays to walk on to {end}"),
        Contrast::Passes(cell) => {
            format!("walks on from {cell}, which is the better place to stop")
        }
        Contrast::Turns(cell, way, better) => {
            let (way, better) = (compass(way), compass(better));
            format!(
                "goes {way} from {cell}, where going {better} leaves more ways round the next wall"
            )
        }
        Contrast::DeadEnd(end, what, way, cell) => {
            format!(
                "ends on {end}, which is cut off from the short way by {}",
                obstacle(what, way, cell, names)
            )
        }
        Contrast::Farther([(end, far), (better, near)]) => {
            format!(
                "ends on {end}, at least {far} steps from the gate, when {better} may be only {near}"
            )
        }
        Contrast::Prospects([(end, poor), (better, _)]) if poor.is_rough => {
            format!(
                "ends on {end}, from where the way on is less likely to be clear than from {better}"
            )
        }
        Contrast::Prospects([(end, poor), (better, good)]) => {
            format!(
                "ends on {end}, from where the way on is {} to be clear. From {better} it is {}",
                likely(poor),
                likely(good)
            )
        }
    }
}

fn obstacle(obstacle: Obstacle, way: Direction, cell: Cell, names: &[Phrase]) -> String {
    let place = format!("{} of {cell}", compass(way));
    match obstacle {
        Obstacle::KnownWall => format!("the known wall {place}"),
        Obstacle::DeducedWall => format!("the wall that the corner rule puts {place}"),
        Obstacle::ProvedWall(by) => format!("the wall that {} proves {place}", clue(by)),
        Obstacle::LockedDoor => format!("the locked door {place}"),
        Obstacle::DoubtfulWall => format!("the bump {place}, which was probably a real wall"),
        Obstacle::LikelyWall => format!("a likely wall {place}"),
        Obstacle::ShortStop(rival, round) => {
            let name = named(names, rival);
            format!("a likely wall {place}, where {name} stopped short in round {round}")
        }
    }
}

fn clue(clue: Clue) -> String {
    match clue {
        Clue::Rune(cell, walls) => format!("the {walls} at {cell}"),
        Clue::Corner(_) => "the corner rule".into(),
        Clue::Track(track) => {
            let [from, to] = track.ends();
            format!("the move from {from} to {to}")
        }
    }
}

pub(super) fn name(names: &[Phrase], seat: SeatId) -> Phrase {
    names
        .get(seat.index())
        .map_or(crate::phrase!("name-rival"), Phrase::clone)
}

/// A seat's name in the middle of a sentence.
pub(super) fn named(names: &[Phrase], seat: SeatId) -> String {
    within(name(names, seat))
}
