//! Why an order is advised, and what sets another apart from it.

use ai::logic::Clue;
use ai::{Cause, Contrast, Explanation, Goal, Obstacle, Reason};
use rules::{Cell, Direction, Move, SeatId};

use super::grammar::within;
use super::proof::compass;

/// Why an order was judged as it was, as one sentence. `names` has a name for each seat.
pub fn explanation(explanation: Explanation, names: &[String]) -> String {
    match explanation {
        Explanation::Contrast(found) => contrast(found, names),
        Explanation::Reason(found) => reason(found, names),
    }
}

/// A reason as one sentence. `names` has a name for each seat.
pub fn reason(reason: Reason, names: &[String]) -> String {
    match reason {
        Reason::Dodge(rival) => format!(
            "{} may well swap now, and would take the cell where this walk ends, so it leads \
             backwards on purpose.",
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
        Reason::Walk(why, _, 1.0..) => {
            format!(
                "{}, and it crosses only edges that can be proved open.",
                cause(why, names)
            )
        }
        Reason::Walk(why, goal, chance) => {
            let (cause, percent) = (cause(why, names), (chance * 100.0).clamp(1.0, 99.0));
            let arrives = match goal {
                Goal::Exit => "reaches the gate".into(),
                Goal::NextCell => "gets through".into(),
                Goal::Cell(end) => format!("gets all the way to {end}"),
            };
            format!("{cause}, and {percent:.0}% of the time it {arrives}.")
        }
    }
}

/// One sentence on what an order did that the advice does not.
fn contrast(contrast: Contrast, names: &[String]) -> String {
    let avoided = match contrast {
        Contrast::Meets(..) | Contrast::Rim(..) | Contrast::Risks(..) => ". The advice avoids it",
        _ => "",
    };
    format!("The order {}{avoided}.", deed(contrast, names))
}

/// A clause whose subject is the advised walk, so that more can be said of it.
fn cause(cause: Cause, names: &[String]) -> String {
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

fn deed(contrast: Contrast, names: &[String]) -> String {
    match contrast {
        Contrast::Meets(what, way, cell) => {
            format!("runs into {}", obstacle(what, way, cell, names))
        }
        Contrast::Rim(way, cell) => format!("runs into the rim {} of {cell}", compass(way)),
        Contrast::Risks(chance, way, cell) => {
            let (percent, way) = ((chance * 100.0).clamp(1.0, 99.0), compass(way));
            format!("tries the edge {way} of {cell}, a wall {percent:.0} times in 100")
        }
        Contrast::Stops(cell, end) => format!("stops on {cell}, when it pays to walk on to {end}"),
        Contrast::Passes(cell) => {
            format!("walks on from {cell}, which is the better place to stop")
        }
        Contrast::Turns(cell, way, better) => {
            let (way, better) = (compass(way), compass(better));
            format!("goes {way} from {cell}, where going {better} should reach the gate sooner")
        }
    }
}

fn obstacle(obstacle: Obstacle, way: Direction, cell: Cell, names: &[String]) -> String {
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

pub(super) fn name(names: &[String], seat: SeatId) -> &str {
    names.get(seat.index()).map_or("a rival", String::as_str)
}

/// A seat's name in the middle of a sentence.
pub(super) fn named(names: &[String], seat: SeatId) -> String {
    within(name(names, seat))
}
