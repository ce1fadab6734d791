//! An order's verdict and a game's account.

use ai::{Account, Blunder, Bumped, Judgement, Turning, Verdict};

use super::grammar::{likely, listed, plural, signed};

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
        Verdict::Clever => "Clever",
        Verdict::MissedSnare => "No snare",
        Verdict::MissedIllusion => "Missed illusion",
        Verdict::EarlyIllusion => "Early illusion",
    }
}

/// What an order cost, before any luck.
pub fn worth(judgement: &Judgement) -> String {
    match judgement.verdict {
        Verdict::Best => "nothing known was better".into(),
        Verdict::Clever => "it spoilt a swap".into(),
        Verdict::MissedSwap => "the time was ripe".into(),
        Verdict::EarlySwap => "worth keeping for later".into(),
        _ if judgement.loss < 0.1 => "all but the best".into(),
        _ => format!("gave away {:.1} rounds", judgement.loss),
    }
}

/// How a walk that took these steps fared against its odds, which in some mazes are only rough.
pub fn luck(judgement: &Judgement, taken: usize, is_rough: bool) -> String {
    let luck = match judgement.luck {
        luck if luck <= -USUAL_LUCK => "Bad luck",
        USUAL_LUCK.. => "Good luck",
        _ => "As expected",
    };
    let (taken, expected) = (plural(taken as u32, "step"), judgement.expected_steps);
    let odds = match is_rough {
        true => format!("{luck}: {taken}"),
        false => format!("{luck}: {taken}, where the odds gave {expected:.1}"),
    };
    match judgement.bumped.zip(judgement.hazard) {
        None => format!("{odds}."),
        Some((Bumped::Illusion, _)) => format!("{odds}. That wall was an illusion."),
        Some((Bumped::Provable, _)) => {
            "That bump was no bad luck: the wall could have been proved beforehand.".into()
        }
        Some((Bumped::Known, _)) => {
            "That bump was no bad luck: the way was known to be shut.".into()
        }
        Some((Bumped::Gamble, wall)) if wall.chance >= 0.6 => format!(
            "{odds}. A long shot: that wall was unproved, but {}.",
            likely(wall)
        ),
        Some((Bumped::Gamble, wall)) => format!(
            "{odds}. A fair gamble: nothing proved that wall, and it was {}.",
            likely(wall)
        ),
    }
}

/// A kind of error, and what cures it.
pub fn blunder(blunder: Blunder) -> [&'static str; 2] {
    match blunder {
        Blunder::Wall => [
            "Walking into walls that can be proved",
            "Read the runes beside each step first.",
        ],
        Blunder::Risk => [
            "Trying edges that are probably walls",
            "A 2 or a 3 leaves few sides open.",
        ],
        Blunder::Detour => ["Walking into dead ends", "Look past the end of the walk."],
        Blunder::Stop => [
            "Stopping too soon",
            "A bump costs only the steps that are left.",
        ],
        Blunder::Swap => [
            "Swapping for a worse place",
            "You get the cell where the rival’s walk ends.",
        ],
    }
}

/// What a mistake that is tried again asks for. The order is left out, since most of it may be right.
pub fn second_chance(round: usize, kind: Blunder) -> String {
    let deed = match kind {
        Blunder::Wall => "walked into a wall that could be known",
        Blunder::Risk => "tried an edge that was too likely a wall",
        Blunder::Detour => "took a poor way",
        Blunder::Stop => "stopped too soon",
        Blunder::Swap => "swapped for a worse place",
    };
    format!("This is round {round} as you knew it. You {deed}. Find a better order, and seal it.")
}

/// Why a round mattered to a mortal, or to the Devil.
pub fn turning(turning: Turning, devil: bool) -> String {
    match turning {
        Turning::Error(rounds) => format!("Gave away {rounds:.1} rounds"),
        Turning::MissedSwap => "Missed a swap".into(),
        Turning::ProvableBump => "Hit a provable wall".into(),
        Turning::SpoiltSwap(steps) => format!("Spoilt a swap by {}", plural(steps, "step")),
        Turning::Deduced(steps) => format!("Deduced {steps} safe steps"),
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
    let accuracy = account.accuracy()?;
    let bumps = [
        (account.foreseeable_bumps, "avoidable bump"),
        (account.gambles, "lost gamble"),
        (account.illusions, "illusion"),
    ];
    let bumps = bumps
        .iter()
        .filter(|(count, _)| *count > 0)
        .map(|&(count, noun)| plural(count, noun));
    let bumps = Some(listed(bumps, "and"))
        .filter(|bumps| !bumps.is_empty())
        .unwrap_or("no bumps".into());
    Some(format!("{accuracy}% accurate, with {bumps}"))
}
