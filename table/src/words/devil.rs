//! What the Devil foresees, and how his choices are judged, in a player's words. `names` has a name
//! for each seat.

use ai::{Finding, Prediction, SwapGain, Verdict};
use rules::{Cell, Edge, SeatId};

use super::reason::name;
use crate::language::Phrase;
use crate::{phrase, say};

/// Fewer steps than this are none to speak of.
const SLIGHT: f32 = 0.1;

/// What an illusion on an edge would probably do.
pub fn illusion(prediction: &Prediction, edge: Edge, names: &[Phrase]) -> String {
    let cost = prediction.illusions.iter().find(|cost| cost.edge == edge);
    let victims = cost.iter().flat_map(|cost| &cost.victims);
    let victims: Vec<_> = victims
        .filter(|(seat, _)| prediction.hinders(edge, **seat))
        .collect();
    let ([one, other], lost) = (edge.cells(), cost.map_or(0.0, |cost| cost.steps));
    let missed: f32 = victims.iter().map(|(_, chance)| 1.0 - **chance).product();
    let each = victims.iter().map(|(seat, _)| name(names, **seat));
    let (who, chance) = match victims[..] {
        [] => return say!("scheme-illusion-unmet", one, other),
        [(&seat, &chance)] => (name(names, seat), chance),
        [_, _] => (Phrase::any(each), 1.0 - missed),
        _ => (phrase!("scheme-some-mortals"), 1.0 - missed),
    };
    let (chance, steps) = (roughly(chance), steps(lost));
    match lost {
        SLIGHT.. => say!("scheme-illusion-costs", one, other, chance, who, steps),
        _ if lost > -SLIGHT => say!("scheme-illusion-costs-nothing", one, other, chance, who),
        _ => say!("scheme-illusion-saves", one, other, chance, who, steps),
    }
}

/// That a mortal's roll is enough to get out.
pub fn finisher(seat: SeatId, chance: f32, names: &[Phrase]) -> String {
    let (who, chance) = (name(names, seat), roughly(chance));
    say!("scheme-finisher", who, chance)
}

/// What a swap would probably bring.
pub fn swap(gain: SwapGain, names: &[Phrase]) -> String {
    let (who, steps) = (name(names, gain.target), steps(gain.steps));
    let [swapped, walked] = [gain.chance, gain.chance_by_walking].map(prospect);
    let outlook = match gain.steps {
        _ if swapped != walked => phrase!("scheme-swap-leaves", who, swapped, walked),
        SLIGHT.. => phrase!("scheme-swap-saves", who, steps),
        saved if saved > -SLIGHT => phrase!("scheme-swap-saves-nothing", who),
        _ => phrase!("scheme-swap-loses", who, steps),
    };
    match gain.chance > gain.chance_by_walking {
        _ if gain.is_ripe() => say!("scheme-swap-ripe", outlook),
        true => say!("scheme-swap-early", outlook),
        false => say!("scheme-swap-poor", outlook),
    }
}

/// What a snare on a cell would probably do.
pub fn snare(prediction: &Prediction, cell: Cell, names: &[Phrase]) -> String {
    let gain = prediction.snares.iter().find(|gain| gain.cell == cell);
    let victims = gain.iter().flat_map(|gain| &gain.victims);
    match victims.max_by(|a, b| a.1.total_cmp(b.1)) {
        Some((&seat, &chance)) => {
            let (who, chance) = (name(names, seat), roughly(chance));
            say!("scheme-snare-catches", cell, chance, who)
        }
        None => say!("scheme-snare-unmet", cell),
    }
}

/// Why a swap, or the lack of one, got its verdict. By walking he had this chance.
pub fn judged_swap(finding: &Finding<SeatId>, by_walking: f32, names: &[Phrase]) -> String {
    let left = |which: &str, (target, chance)| {
        let (who, prospect) = (name(names, target), prospect(chance));
        phrase!("scheme-judged-swap", which, who, prospect)
    };
    let chosen = finding.chosen.map(|chosen| left("chosen", chosen));
    let better = finding
        .best
        .filter(|best| finding.chosen.is_none_or(|chosen| chosen.0 != best.0))
        .filter(|_| finding.verdict != Verdict::Best);
    let is_early = finding.verdict == Verdict::EarlySwap;
    let sentences = [
        chosen.or(Some(phrase!("scheme-passed-up", token = "swap"))),
        better.map(|best| left("best", best)),
        Some(phrase!(
            "scheme-judged-walk",
            prospect = prospect(by_walking)
        )),
        is_early.then(|| phrase!("scheme-too-early", token = "swap")),
    ];
    Phrase::sentences(sentences.into_iter().flatten()).into()
}

/// Why a snare, or the lack of one, got its verdict.
pub fn judged_snare(finding: &Finding<Cell>) -> String {
    judged(finding, "snare", |which, (cell, worth)| match worth {
        SLIGHT.. => phrase!("scheme-judged-snare", which, cell, steps = steps(worth)),
        _ => phrase!("scheme-judged-snare-idle", which, cell),
    })
}

/// The model of the race is too rough for a figure.
fn prospect(chance: f32) -> Phrase {
    match chance {
        0.97.. => phrase!("scheme-prospect-sure"),
        0.65.. => phrase!("scheme-prospect-good"),
        0.35.. => phrase!("scheme-prospect-even"),
        0.08.. => phrase!("scheme-prospect-poor"),
        _ => phrase!("scheme-prospect-lost"),
    }
}

/// Why an illusion, or the lack of one, got its verdict.
pub fn judged_illusion(finding: &Finding<Edge>) -> String {
    judged(finding, "illusion", |which, (edge, worth)| {
        let ([one, other], steps) = (edge.cells(), steps(worth));
        match worth {
            SLIGHT.. => phrase!("scheme-judged-illusion", which, one, other, steps),
            _ if worth > -SLIGHT => phrase!("scheme-judged-illusion-idle", which, one, other),
            _ => phrase!("scheme-judged-illusion-harmful", which, one, other),
        }
    })
}

/// `worth` makes a sentence of the "chosen" one or of the "best".
fn judged<T: Copy>(
    finding: &Finding<T>,
    token: &str,
    worth: impl Fn(&str, (T, f32)) -> Phrase,
) -> String {
    let Some(chosen) = finding.chosen else {
        let best = finding.best.map(|best| worth("best", best));
        let passed_up = phrase!("scheme-passed-up", token);
        return Phrase::sentences([passed_up, best.unwrap_or_default()]).into();
    };
    let better = finding
        .best
        .filter(|best| best.1 >= chosen.1.max(0.0) + SLIGHT);
    let compared = match (finding.verdict, better) {
        (Verdict::EarlySwap | Verdict::EarlyIllusion, _) => phrase!("scheme-too-early", token),
        (Verdict::Best, _) => phrase!("scheme-none-better", token),
        (_, Some(best)) => worth("best", best),
        (_, None) => phrase!("scheme-better-kept", token),
    };
    Phrase::sentences([worth("chosen", chosen), compared]).into()
}

/// A guess about a mortal is too rough for a figure, so it chooses a message's variant.
fn roughly(chance: f32) -> &'static str {
    match chance {
        0.85.. => "sure",
        0.6.. => "probable",
        0.3.. => "possible",
        _ => "unlikely",
    }
}

/// The message says whether they are won or lost.
fn steps(count: f32) -> Phrase {
    Phrase::decimal(count.abs(), 1)
}
