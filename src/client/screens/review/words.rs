//! A review's findings, in a player's words.

use ai::{Account, Judgement, Turning, Verdict};
use egui::Color32;
use rules::{Edge, Finish, SeatId};

use super::study::Study;
use crate::client::theme::palette;
use crate::client::widgets::plural;

/// A walk that ends within this many steps of its odds had no luck to speak of.
const USUAL_LUCK: f32 = 0.75;
use crate::table::player::scene::board::percent;

pub fn signed(number: f32) -> String {
    match number {
        ..-0.05 => format!("−{:.1}", -number),
        0.05.. => format!("+{number:.1}"),
        _ => "0.0".into(),
    }
}

/// A name as it reads in the middle of a sentence.
pub fn within(name: &str) -> &str {
    if name == "You" { "you" } else { name }
}

/// The line under the board.
pub fn caption(study: &Study) -> String {
    let name = study.name(study.seat);
    if study.shows_beliefs() {
        let name = within(name);
        return format!("The board as {name} knew it. Point at an edge for its odds.");
    } else if !study.is_at_end() {
        return format!("{name}: {}.", deed(study, study.seat));
    }
    let ending = study.review.ending();
    let winners: Vec<_> = ending
        .winners
        .iter()
        .map(|&seat| study.name(seat))
        .collect();
    match (ending.finish, winners.join(" and ")) {
        (Finish::Exit, names) => format!("{names} reached the gate."),
        (Finish::RoundLimit, names) => format!("{names} stood nearest the gate."),
        (Finish::NoMortalLeft, _) => "No mortal was left in the race.".into(),
    }
}

pub fn edge(study: &Study, edge: Edge, chance: f32) -> String {
    let [one, other] = edge.cells();
    let truth = match study.review.game().maze().edges()[edge] {
        rules::EdgeKind::Wall => "It was one",
        _ => "There was none",
    };
    format!(
        "Between {one} and {other}: a {}% chance of a wall. {truth}.",
        percent(chance)
    )
}

/// What became of a seat in the round that is shown, or in the end.
pub fn deed(study: &Study, seat: SeatId) -> String {
    let Some((round, moves)) = study.round() else {
        return match study.review.distance(seat, study.moment) {
            _ if study.review.turn(study.moment).pawn(seat).resigned => "resigned".into(),
            Some(0) => "at the gate".into(),
            Some(steps) => format!("{} from the gate", plural(steps, "step")),
            None => "locked in".into(),
        };
    };
    let (moved, walk) = (&moves[seat.index()], &round.walks[seat.index()]);
    let end = walk.end(study.board().size);
    let bump = walk.bump(study.board().size);
    let obstacle = match bump.and_then(|(cell, way)| study.board().size.edge(cell, way)) {
        None => "the rim",
        Some(edge) if study.board().door(edge).is_some() => "the locked door",
        Some(_) if study.review.hit_illusion(seat, study.moment) => "an illusion",
        Some(_) => "a wall",
    };
    let deed = match (moved.swap, walk.taken, walk.bumped) {
        _ if moved.resigned => return "resigned".into(),
        (Some(swap), ..) if swap.happened => return format!("swapped to {}", moved.cell),
        (Some(_), ..) => "the swap failed".into(),
        (_, 0, false) => format!("stood on {end}"),
        (_, 0, true) => format!("hit {obstacle} on {end}"),
        (_, _, false) => format!("{} to {end}", walk.from),
        (_, _, true) => format!("{} to {end}, hit {obstacle}", walk.from),
    };
    match moved.cell == moved.to {
        true => deed,
        false => format!("{deed}, swapped to {}", moved.cell),
    }
}

pub fn verdict(verdict: Verdict) -> (&'static str, Color32) {
    let colours = palette();
    match verdict {
        Verdict::Best => ("Best", colours.gold),
        Verdict::Slip => ("Slip", colours.ember),
        Verdict::Mistake => ("Mistake", colours.ember),
        Verdict::MissedSwap => ("Missed swap", colours.smoke),
        Verdict::EarlySwap => ("Early swap", colours.smoke),
        _ => ("Sound", colours.bone),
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

/// How the followed seat's walk fared against its odds.
pub fn luck(study: &Study, judgement: &Judgement) -> Option<String> {
    let walk = &study.round()?.0.walks[study.seat.index()];
    walk.plan.first()?;
    let luck = match judgement.luck {
        luck if luck <= -USUAL_LUCK => "Bad luck",
        USUAL_LUCK.. => "Good luck",
        _ => "As expected",
    };
    let (taken, expected) = (plural(walk.taken as u64, "step"), judgement.expected_steps);
    let odds = format!("{luck}: {taken}, where the odds gave {expected:.1}");
    Some(match judgement.hazard.map(percent) {
        None => format!("{odds}."),
        Some(_) if study.review.hit_illusion(study.seat, study.moment) => {
            format!("{odds}. That wall was an illusion.")
        }
        Some(100) => "That bump was no bad luck: the way was known to be shut.".into(),
        Some(chance) => format!("{odds}. That wall had a {chance}% chance."),
    })
}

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
        _ => "A turning point".into(),
    }
}

pub fn account(name: &str, account: &Account) -> String {
    let Account {
        rolled,
        usual,
        loss,
        ..
    } = account;
    let faults = [(account.mistakes, "mistake"), (account.slips, "slip")];
    let [mistakes, slips] = faults.map(|(count, noun)| plural(count, noun));
    format!(
        "{name} rolled {rolled} where {usual:.1} is usual, and in {} made {mistakes} and {slips}. \
         Those orders gave away {loss:.1} rounds.",
        plural(account.orders, "order")
    )
}
