//! What the Devil foresees, and how his choices are judged, in a player's words. `names` has a name
//! for each seat.

use ai::{Finding, Prediction, SwapGain, Verdict};
use rules::{Edge, SeatId};

use super::reason::{name, named};

/// Fewer steps than this are none to speak of.
const SLIGHT: f32 = 0.1;

/// What an illusion on an edge would probably do.
pub fn illusion(prediction: &Prediction, edge: Edge, names: &[String]) -> String {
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
pub fn finisher(seat: SeatId, chance: f32, names: &[String]) -> String {
    let name = name(names, seat);
    format!(
        "{name} can reach the gate this round, and {} the way.",
        will(chance, "find")
    )
}

/// What a swap would probably bring.
pub fn swap(gain: SwapGain, names: &[String]) -> String {
    let swap = format!(
        "A swap with {} should {}",
        named(names, gain.target),
        saving(gain.steps)
    );
    match gain.steps {
        _ if gain.is_ripe() => format!("{swap}: the time is ripe."),
        SLIGHT.. => format!("{swap}, but a later one may save more."),
        _ => format!("{swap}."),
    }
}

/// Why a swap, or the lack of one, got its verdict.
pub fn judged_swap(finding: &Finding<SeatId>, names: &[String]) -> String {
    let stood = |(target, gain)| format!("with {} stood to {}", named(names, target), saving(gain));
    judged(finding, "swap", stood)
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
