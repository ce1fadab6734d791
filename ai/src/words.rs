//! Every reason, judgement and account in a player's words. Nothing else in the crate words them.

pub mod devil;
mod proof;

use rules::{Move, SeatId};

pub use proof::{fact, step};

use crate::{Account, Advice, Cause, Goal, Judgement, Obstacle, Reason, Turning, Verdict};

/// A walk that ends within this many steps of its odds had no luck to speak of.
const USUAL_LUCK: f32 = 0.75;

impl Advice<'_> {
    /// One sentence on why [`order`](Self::order) is the best. `names` has a name for each seat.
    pub fn reason(&self, names: &[String]) -> String {
        reason(self.why(), names)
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
            format!("{}, and every step is known to be open.", cause(why, names))
        }
        Reason::Walk(why, goal, chance) => {
            let (cause, percent) = (cause(why, names), (chance * 100.0).clamp(1.0, 99.0));
            let arrives = match goal {
                Goal::Exit => "reaches the gate".into(),
                Goal::NextCell => "gets through".into(),
                Goal::Cell(end) => format!("gets all the way to {end}"),
            };
            format!("{cause}; the walk {arrives} {percent:.0}% of the time.")
        }
    }
}

fn cause(cause: Cause, names: &[String]) -> String {
    match cause {
        Cause::Key => "This way ends on the key to the locked door".into(),
        Cause::Detour => "The straight way looks worse further on".into(),
        Cause::Straight => "This way heads straight for the gate".into(),
        Cause::Follows(rival, round, Move { from, to, .. }) => {
            let name = name(names, rival);
            format!("{name} got from {from} to {to} in round {round}, which speaks for this way")
        }
        Cause::Avoids(obstacle, way, cell) => {
            let side = proof::compass(way);
            let place = format!("{side} of {cell}");
            match obstacle {
                Obstacle::KnownWall => format!("This way avoids the known wall {place}"),
                Obstacle::DeducedWall => format!("The corner rule puts a wall {place}"),
                Obstacle::LockedDoor => format!("The door {place} is locked"),
                Obstacle::DoubtfulWall => format!("The bump {place} was probably a real wall"),
                Obstacle::LikelyWall => format!("A wall probably lies {place}"),
                Obstacle::ShortStop(rival, round) => format!(
                    "{} stopped short on {cell} in round {round}, so a wall probably lies {side} \
                     of it",
                    name(names, rival)
                ),
            }
        }
    }
}

/// A verdict's title.
pub fn verdict(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Best => "Best",
        Verdict::Sound => "Sound",
        Verdict::Slip => "Slip",
        Verdict::Mistake => "Mistake",
        Verdict::MissedSwap => "Missed swap",
        Verdict::EarlySwap => "Early swap",
        Verdict::MissedIllusion => "Missed illusion",
        Verdict::EarlyIllusion => "Early illusion",
    }
}

/// What an order cost, before any luck.
pub fn worth(judgement: &Judgement) -> String {
    match judgement.verdict {
        Verdict::Best => "nothing known was better".into(),
        Verdict::MissedSwap => "the time was ripe".into(),
        Verdict::EarlySwap => "worth keeping for later".into(),
        _ if judgement.loss < 0.1 => "all but the best".into(),
        _ => format!("gave away {:.1} rounds", judgement.loss),
    }
}

/// How a walk that took these steps fared against its odds, and whether it hit an illusion.
pub fn luck(judgement: &Judgement, taken: usize, illusion: bool) -> String {
    let luck = match judgement.luck {
        luck if luck <= -USUAL_LUCK => "Bad luck",
        USUAL_LUCK.. => "Good luck",
        _ => "As expected",
    };
    let (taken, expected) = (plural(taken as u32, "step"), judgement.expected_steps);
    let odds = format!("{luck}: {taken}, where the odds gave {expected:.1}");
    match judgement.hazard.map(percent) {
        None => format!("{odds}."),
        Some(_) if illusion => format!("{odds}. That wall was an illusion."),
        Some(100) => "That bump was no bad luck: the way was known to be shut.".into(),
        Some(chance) => format!("{odds}. That wall had a {chance}% chance."),
    }
}

/// Why a round mattered to a mortal, or to the Devil.
pub fn turning(turning: Turning, devil: bool) -> String {
    match turning {
        Turning::Error(rounds) => format!("Gave away {rounds:.1} rounds"),
        Turning::MissedSwap => "Missed a swap".into(),
        Turning::Swapped(steps @ 0..) => {
            format!("A swap gained {}", plural(steps.unsigned_abs(), "step"))
        }
        Turning::Swapped(steps) => format!("A swap cost {}", plural(steps.unsigned_abs(), "step")),
        Turning::Illusion if devil => "An illusion was hit".into(),
        Turning::Illusion => "Hit an illusion".into(),
        Turning::Luck(steps @ 0.0..) => format!("Good luck: {} steps", signed(steps)),
        Turning::Luck(steps) => format!("Bad luck: {} steps", signed(steps)),
    }
}

/// A seat's dice and errors over a whole game.
pub fn account(name: &str, account: &Account) -> String {
    let (rolled, usual, loss) = (account.rolled, account.usual, account.loss);
    let faults = [(account.mistakes, "mistake"), (account.slips, "slip")];
    let [mistakes, slips] = faults.map(|(count, noun)| plural(count, noun));
    format!(
        "{name} rolled {rolled} where {usual:.1} is usual, and in {} made {mistakes} and {slips}. \
         Those orders gave away {loss:.1} rounds.",
        plural(account.orders, "order")
    )
}

/// A chance in percent, which is 0 or 100 only for a certainty.
pub fn percent(chance: f32) -> u32 {
    match chance {
        ..=0.0 => 0,
        1.0.. => 100,
        _ => (chance * 100.0).round().clamp(1.0, 99.0) as u32,
    }
}

/// A number to one decimal, with its sign unless it rounds to zero.
pub fn signed(number: f32) -> String {
    match number {
        ..-0.05 => format!("−{:.1}", -number),
        0.05.. => format!("+{number:.1}"),
        _ => "0.0".into(),
    }
}

fn plural(count: u32, noun: &str) -> String {
    match count {
        0 => format!("no {noun}s"),
        1 => format!("1 {noun}"),
        _ => format!("{count} {noun}s"),
    }
}

fn name(names: &[String], seat: SeatId) -> &str {
    names.get(seat.index()).map_or("a rival", String::as_str)
}
