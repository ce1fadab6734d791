//! What the Devil foresees, and how his choices are judged, in a player's words. `names` has a name
//! for each seat.

use ai::{Finding, Prediction, SwapGain, Verdict};
use itertools::Itertools;
use rules::{Cell, Edge, SeatId};

use super::reason::{name, named};
use crate::language::Phrase;

/// Fewer steps than this are none to speak of.
const SLIGHT: f32 = 0.1;

/// What an illusion on an edge would probably do.
pub fn illusion(prediction: &Prediction, edge: Edge, names: &[Phrase]) -> String {
    let cost = prediction.illusions.iter().find(|cost| cost.edge == edge);
    let victims = cost.iter().flat_map(|cost| &cost.victims);
    let victims: Vec<_> = victims
        .filter(|(seat, _)| prediction.hinders(edge, **seat))
        .collect();
    let (place, lost) = (between(edge), cost.map_or(0.0, |cost| cost.steps));
    let (whom, chance) = match victims[..] {
        [] => return format!("No mortal is likely to meet an illusion {place}."),
        [(&seat, &chance)] => (named(names, seat), chance),
        _ => {
            let missed: f32 = victims.iter().map(|(_, chance)| 1.0 - **chance).product();
            let each = victims.iter().map(|(seat, _)| named(names, **seat));
            match victims.len() {
                2 => (each.collect::<Vec<_>>().join(" or "), 1.0 - missed),
                _ => ("some of the mortals".into(), 1.0 - missed),
            }
        }
    };
    let effect = match lost {
        SLIGHT.. => format!("and should cost them {}", steps(lost)),
        _ if lost > -SLIGHT => "but should cost them nothing".into(),
        _ => format!("but should save them {} of a wrong turn", steps(-lost)),
    };
    format!(
        "An illusion {place} {} {whom}, {effect}.",
        will(chance, "stop")
    )
}

/// That a mortal's roll is enough to get out.
pub fn finisher(seat: SeatId, chance: f32, names: &[Phrase]) -> String {
    let name = name(names, seat);
    format!(
        "{name} can reach the gate this round, and {} the way.",
        will(chance, "find")
    )
}

/// What a swap would probably bring.
pub fn swap(gain: SwapGain, names: &[Phrase]) -> String {
    let (name, [swapped, walked]) = (
        named(names, gain.target),
        [gain.chance, gain.chance_by_walking].map(prospect),
    );
    let compared = match swapped == walked {
        true => format!("A swap with {name} should {}", saving(gain.steps)),
        false => format!("A swap with {name} leaves you {swapped}, and walking {walked}"),
    };
    match gain.chance > gain.chance_by_walking {
        _ if gain.is_ripe() => format!("{compared}: the time is ripe."),
        true => format!("{compared}, but a later one may do more."),
        false => format!("{compared}."),
    }
}

/// What a snare on a cell would probably do.
pub fn snare(prediction: &Prediction, cell: Cell, names: &[Phrase]) -> String {
    let gain = prediction.snares.iter().find(|gain| gain.cell == cell);
    let victims = gain.iter().flat_map(|gain| &gain.victims);
    match victims.max_by(|a, b| a.1.total_cmp(b.1)) {
        Some((&seat, &chance)) => format!(
            "A snare on {cell} {} {}.",
            will(chance, "catch"),
            named(names, seat)
        ),
        None => format!("No mortal is likely to end a walk on {cell}."),
    }
}

/// Why a swap, or the lack of one, got its verdict. By walking he had this chance.
pub fn judged_swap(finding: &Finding<SeatId>, by_walking: f32, names: &[Phrase]) -> String {
    let left = |(target, chance)| {
        format!(
            "with {} left him {}",
            named(names, target),
            prospect(chance)
        )
    };
    let walking = format!("Walking left him {}.", prospect(by_walking));
    let better = finding
        .best
        .filter(|best| finding.chosen.is_none_or(|chosen| chosen.0 != best.0));
    let better = better.map(|best| format!("One {}.", left(best)));
    let sentences = [
        Some(
            finding
                .chosen
                .map_or("The best swap was passed up.".into(), |chosen| {
                    format!("The swap {}.", left(chosen))
                }),
        ),
        better.filter(|_| finding.verdict != Verdict::Best),
        Some(walking),
        (finding.verdict == Verdict::EarlySwap).then(|| "A later one promised more.".into()),
    ];
    sentences.into_iter().flatten().join(" ")
}

/// Why a snare, or the lack of one, got its verdict.
pub fn judged_snare(finding: &Finding<Cell>) -> String {
    judged(finding, "snare", |(cell, worth)| match worth {
        SLIGHT.. => format!("on {cell} was worth {}", steps(worth)),
        _ => format!("on {cell} was unlikely to catch anybody"),
    })
}

/// The model of the race is too rough for a figure.
fn prospect(chance: f32) -> &'static str {
    match chance {
        0.97.. => "all but sure to win",
        0.65.. => "likely to win",
        0.35.. => "about even",
        0.08.. => "unlikely to win",
        _ => "all but lost",
    }
}

/// Why an illusion, or the lack of one, got its verdict.
pub fn judged_illusion(finding: &Finding<Edge>) -> String {
    judged(finding, "illusion", |(edge, worth)| match worth {
        SLIGHT.. => format!("{} was worth {}", between(edge), steps(worth)),
        _ if worth > -SLIGHT => format!("{} was unlikely to hinder anybody", between(edge)),
        _ => format!(
            "{} stood to do the Devil more harm than good",
            between(edge)
        ),
    })
}

fn judged<T: Copy>(
    finding: &Finding<T>,
    token: &str,
    worth: impl Fn((T, f32)) -> String,
) -> String {
    let Some(chosen) = finding.chosen else {
        let best = finding.best.map(worth).unwrap_or_default();
        return format!("The best {token} was passed up. One {best}.");
    };
    let better = finding
        .best
        .filter(|best| best.1 >= chosen.1.max(0.0) + SLIGHT);
    let compared = match (finding.verdict, better) {
        (Verdict::EarlySwap | Verdict::EarlyIllusion, _) => "A later one promised more.".into(),
        (Verdict::Best, _) => "No other promised more.".into(),
        (_, Some(best)) => format!("One {}.", worth(best)),
        (_, None) => "It was better kept.".into(),
    };
    format!("The {token} {}. {compared}", worth(chosen))
}

/// A guess about a mortal is too rough for a figure.
fn will(chance: f32, verb: &str) -> String {
    match chance {
        0.85.. => format!("will very likely {verb}"),
        0.6.. => format!("will probably {verb}"),
        0.3.. => format!("may well {verb}"),
        _ => format!("is unlikely to {verb}"),
    }
}

fn saving(gain: f32) -> String {
    match gain {
        SLIGHT.. => format!("save {}", steps(gain)),
        _ if gain > -SLIGHT => "save nothing".into(),
        _ => format!("lose {}", steps(-gain)),
    }
}

fn steps(count: f32) -> String {
    format!("{count:.1} steps")
}

fn between(edge: Edge) -> String {
    let [one, other] = edge.cells();
    format!("between {one} and {other}")
}
