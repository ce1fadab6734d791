//! An order's verdict and a game's account.

use ai::{Account, Blunder, Bumped, Judgement, Turning, Verdict};

use super::grammar::likely;
use crate::language::Phrase;
use crate::{phrase, say};

/// A walk that ends within this many steps of its odds had no luck to speak of.
const USUAL_LUCK: f32 = 0.75;

/// A verdict's title.
pub fn verdict(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Best => say!("verdict-best"),
        Verdict::Sound => say!("verdict-sound"),
        Verdict::Slip => say!("verdict-slip"),
        Verdict::Mistake => say!("verdict-mistake"),
        Verdict::MissedSwap => say!("verdict-missed-swap"),
        Verdict::EarlySwap => say!("verdict-early-swap"),
        Verdict::Clever => say!("verdict-clever"),
        Verdict::MissedSnare => say!("verdict-missed-snare"),
        Verdict::MissedIllusion => say!("verdict-missed-illusion"),
        Verdict::EarlyIllusion => say!("verdict-early-illusion"),
    }
}

/// What an order cost, before any luck.
pub fn worth(judgement: &Judgement) -> String {
    match judgement.verdict {
        Verdict::Best => say!("verdict-worth-best").into(),
        Verdict::Clever => say!("verdict-worth-clever").into(),
        Verdict::MissedSwap => say!("verdict-worth-missed-swap").into(),
        Verdict::EarlySwap => say!("verdict-worth-early-swap").into(),
        _ if judgement.loss < 0.1 => say!("verdict-worth-close").into(),
        _ => say!("verdict-worth-loss", rounds = tenths(judgement.loss)),
    }
}

/// How a walk that took these steps fared against its odds, which in some mazes are only rough.
pub fn luck(judgement: &Judgement, taken: usize, is_rough: bool) -> String {
    let luck = match judgement.luck {
        luck if luck <= -USUAL_LUCK => phrase!("verdict-luck-bad"),
        USUAL_LUCK.. => phrase!("verdict-luck-good"),
        _ => phrase!("verdict-luck-usual"),
    };
    let expected = tenths(judgement.expected_steps);
    let odds = match is_rough {
        true => phrase!("verdict-walked", luck, steps = taken),
        false => phrase!("verdict-walked-against-odds", luck, steps = taken, expected),
    };
    let bump = match judgement.bumped.zip(judgement.hazard) {
        None => return odds.into(),
        Some((Bumped::Provable, _)) => return say!("verdict-bump-provable").into(),
        Some((Bumped::Known, _)) => return say!("verdict-bump-known").into(),
        Some((Bumped::Illusion, _)) => phrase!("verdict-bump-illusion"),
        Some((Bumped::Gamble, wall)) if wall.chance >= 0.6 => {
            phrase!("verdict-bump-long-shot", likely = likely(wall))
        }
        Some((Bumped::Gamble, wall)) => phrase!("verdict-bump-gamble", likely = likely(wall)),
    };
    Phrase::sentences([odds, bump]).into()
}

/// A kind of error, and what cures it.
pub fn blunder(blunder: Blunder) -> [&'static str; 2] {
    match blunder {
        Blunder::Wall => [say!("verdict-blunder-wall"), say!("verdict-cure-wall")],
        Blunder::Risk => [say!("verdict-blunder-risk"), say!("verdict-cure-risk")],
        Blunder::Detour => [say!("verdict-blunder-detour"), say!("verdict-cure-detour")],
        Blunder::Stop => [say!("verdict-blunder-stop"), say!("verdict-cure-stop")],
        Blunder::Swap => [say!("verdict-blunder-swap"), say!("verdict-cure-swap")],
    }
}

/// What a mistake that is tried again asks for. The order is left out, since most of it may be right.
pub fn second_chance(round: usize, kind: Blunder) -> String {
    let blunder = match kind {
        Blunder::Wall => "wall",
        Blunder::Risk => "risk",
        Blunder::Detour => "detour",
        Blunder::Stop => "stop",
        Blunder::Swap => "swap",
    };
    say!("drill-task", round, blunder)
}

/// Why a round mattered to a mortal, or to the Devil.
pub fn turning(turning: Turning, who: &Phrase, devil: bool) -> String {
    match turning {
        Turning::Error(rounds) => say!("verdict-turning-error", who, rounds = tenths(rounds)),
        Turning::MissedSwap => say!("verdict-turning-missed-swap", who),
        Turning::ProvableBump => say!("verdict-turning-provable", who),
        Turning::SpoiltSwap(steps) => say!("verdict-turning-spoilt-swap", who, steps),
        Turning::Deduced(steps) => say!("verdict-turning-deduced", who, steps),
        Turning::Swapped(steps @ 0..) => say!("verdict-turning-swap-gain", steps),
        Turning::Swapped(steps) => say!("verdict-turning-swap-cost", steps = -steps),
        Turning::Illusion if devil => say!("verdict-turning-illusion-cast").into(),
        Turning::Illusion => say!("verdict-turning-illusion", who),
        Turning::Luck(steps @ 0.0..) => say!("verdict-turning-good-luck", steps = tenths(steps)),
        Turning::Luck(steps) => say!("verdict-turning-bad-luck", steps = tenths(-steps)),
    }
}

/// A seat's dice and errors over a whole game.
pub fn account(who: &Phrase, account: &Account) -> String {
    say!(
        "verdict-account",
        who,
        rolled = account.rolled,
        usual = tenths(account.usual),
        orders = account.orders,
        mistakes = account.mistakes,
        slips = account.slips,
        rounds = tenths(account.loss),
    )
}

/// A seat's accuracy, and how many of its bumps it could have foreseen, if it was judged at all.
pub fn accuracy(who: &Phrase, account: &Account) -> Option<Phrase> {
    let (percent, bumps) = (account.accuracy()?, bumps(account));
    Some(phrase!("verdict-accuracy", who, percent, bumps))
}

fn bumps(account: &Account) -> Phrase {
    let counts = [
        account.foreseeable_bumps,
        account.gambles,
        account.illusions,
    ];
    let [avoidable, gambles, illusions] = counts.map(|count| (count > 0).then_some(count));
    let bumps = [
        avoidable.map(|count| phrase!("verdict-bumps-avoidable", count)),
        gambles.map(|count| phrase!("verdict-bumps-gambles", count)),
        illusions.map(|count| phrase!("verdict-bumps-illusions", count)),
    ];
    match counts {
        [0, 0, 0] => phrase!("verdict-bumps-none"),
        _ => Phrase::all(bumps.into_iter().flatten()),
    }
}

fn tenths(number: impl Into<f64>) -> Phrase {
    Phrase::decimal(number, 1)
}
