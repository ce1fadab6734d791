//! The review's captions.

use ai::{Bumped, Judgement, Likelihood};
use rules::{Edge, Finish, SeatId};

use super::study::Study;
use crate::words::{judgement, likely, listed, plural, within};

/// The line under the board.
pub fn caption(study: &Study) -> String {
    let name = study.name(study.seat);
    if let Some((pointed, insight)) = study
        .pointed
        .zip(study.insight())
        .filter(|_| study.shows_beliefs())
    {
        return edge(study, pointed, insight.chances[pointed]);
    } else if study.shows_beliefs() {
        let name = within(name);
        return format!("The board as {name} knew it. Point at an edge for its odds.");
    } else if !study.is_at_end() {
        return format!("{name}: {}.", deed(study, study.seat));
    }
    let ending = study.review.ending();
    let foremost = ending.foremost();
    let names = listed(foremost.iter().map(|&seat| study.name(seat)), "and");
    match ending.finish {
        Finish::Exit => format!("{names} reached the gate."),
        Finish::RoundLimit => format!("{names} stood nearest the gate."),
        Finish::NoMortalLeft => "No mortal was left in the race.".into(),
    }
}

fn edge(study: &Study, edge: Edge, chance: f32) -> String {
    let [one, other] = edge.cells();
    let truth = match study.review.game().maze().edges()[edge] {
        rules::EdgeKind::Wall => "There was one",
        _ => "There was none",
    };
    format!(
        "Between {one} and {other}: a wall was {}. {truth}.",
        likely(Likelihood::on(study.board(), chance))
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
    let provable = study
        .judgement(seat)
        .is_some_and(|j| j.bumped == Some(Bumped::Provable));
    let obstacle = match bump.and_then(|(cell, way)| study.board().size.edge(cell, way)) {
        None => "the rim",
        Some(edge) if study.board().door(edge).is_some() => "the locked door",
        Some(_) if study.review.hit_illusion(seat, study.moment) => "an illusion",
        Some(_) if provable => "a provable wall",
        Some(_) => "a wall",
    };
    let deed = match (moved.swap, walk.taken, walk.bumped) {
        _ if moved.resigned => return "resigned".into(),
        (Some(swap), ..) if swap.happened => return format!("swapped to {}", moved.cell),
        (Some(_), ..) => "the swap failed".into(),
        _ if study.timed_out(seat) => "time ran out".into(),
        (_, 0, false) => format!("stood on {end}"),
        (_, 0, true) => format!("hit {obstacle} on {end}"),
        (_, _, false) => format!("{} to {end}", walk.from),
        (_, _, true) => format!("{} to {end}, hit {obstacle}", walk.from),
    };
    let mut caught =
        study.review.game().public().reveals[study.moment].caught(study.review.game().rules());
    let deed = match caught.any(|caught| caught == seat) {
        true => format!("{deed}, snared"),
        false => deed,
    };
    match moved.cell == moved.to {
        true => deed,
        false => format!("{deed}, swapped to {}", moved.cell),
    }
}

/// How the followed seat's walk fared against its odds.
pub fn luck(study: &Study, judgement: &Judgement) -> Option<String> {
    let walk = &study.round()?.0.walks[study.seat.index()];
    walk.plan.first()?;
    let is_rough = Likelihood::on(study.board(), 0.0).is_rough;
    Some(judgement::luck(judgement, walk.taken, is_rough))
}
