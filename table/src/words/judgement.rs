//! An order's verdict and a game's account.

use ai::{Account, Bumped, Judgement, Turning, Verdict};

use super::grammar::{percent, plural, signed};

/// A walk that ends within this many steps of its odds had no luck to speak of.
const USUAL_LUCK: f32 = 0.75;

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
        _ if judgement.bumped == Some(Bumped::Provable) => {
            "That bump was no bad luck: the wall could have been proved beforehand.".into()
        }
        _ if judgement.bumped == Some(Bumped::Known) => {
            "That bump was no bad luck: the way was known to be shut.".into()
        }
        Some(chance @ 60..) => {
            format!("{odds}. A long shot: that wall was unproved, but {chance}% likely.")
        }
        Some(chance) => {
            format!("{odds}. A fair gamble: nothing proved that wall, and it was {chance}% likely.")
        }
    }
}

/// Why a round mattered to a mortal, or to the Devil.
pub fn turning(turning: Turning, devil: bool) -> String {
    match turning {
        Turning::Error(rounds) => format!("Gave away {rounds:.1} rounds"),
        Turning::MissedSwap => "Missed a swap".into(),
        Turning::ProvableBump => "Hit a provable wall".into(),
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

/// A seat's accuracy, and how many of its bumps it could have foreseen, if it was judged at all.
pub fn accuracy(account: &Account) -> Option<String> {
    let (accuracy, foreseeable) = (account.accuracy()?, account.foreseeable_bumps);
    let bumps = match (foreseeable, account.gambles) {
        (0, 0) => "no bumps".into(),
        (0, gambles) => plural(gambles, "lost gamble"),
        (_, 0) => plural(foreseeable, "avoidable bump"),
        (_, gambles) => {
            let gambles = plural(gambles, "lost gamble");
            format!("{} and {gambles}", plural(foreseeable, "avoidable bump"))
        }
    };
    Some(format!("{accuracy}% accurate, with {bumps}"))
}
