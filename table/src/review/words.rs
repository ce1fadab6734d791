//! The review's captions.

use ai::{Bumped, Judgement, Likelihood};
use rules::{Edge, Finish, SeatId};

use super::study::Study;
use crate::language::Phrase;
use crate::words::{judgement, likely};
use crate::{phrase, say};

/// The line under the board.
pub fn caption(study: &Study) -> String {
    let who = study.name(study.seat);
    if let Some((pointed, insight)) = study
        .pointed
        .zip(study.insight())
        .filter(|_| study.shows_beliefs())
    {
        return edge(study, pointed, insight.chances[pointed]);
    } else if study.shows_beliefs() {
        return say!("review-caption-known", who);
    } else if !study.is_at_end() {
        return say!("review-caption-deed", who, deed = deed(study, study.seat));
    }
    let ending = study.review.ending();
    let who = Phrase::all(ending.foremost().iter().map(|&seat| study.name(seat)));
    match ending.finish {
        Finish::Exit => say!("review-caption-reached", who),
        Finish::RoundLimit => say!("review-caption-nearest", who),
        Finish::NoMortalLeft => say!("review-caption-no-mortal").into(),
    }
}

fn edge(study: &Study, edge: Edge, chance: f32) -> String {
    let [one, other] = edge.cells();
    let likely = likely(Likelihood::on(study.board(), chance));
    match study.review.game().maze().edges()[edge] {
        rules::EdgeKind::Wall => say!("review-caption-wall", one, other, likely),
        _ => say!("review-caption-no-wall", one, other, likely),
    }
}

/// What became of a seat in the round that is shown, or in the end.
pub fn deed(study: &Study, seat: SeatId) -> Phrase {
    let who = study.name(seat);
    let Some((round, moves)) = study.round() else {
        return match study.review.distance(seat, study.moment) {
            _ if study.review.turn(study.moment).pawn(seat).resigned => {
                phrase!("review-deed-resigned", who)
            }
            Some(0) => phrase!("review-deed-at-gate"),
            Some(steps) => phrase!("review-deed-distance", steps),
            None => phrase!("review-deed-locked-in", who),
        };
    };
    let (moved, walk) = (&moves[seat.index()], &round.walks[seat.index()]);
    let (from, cell) = (walk.from, walk.end(study.board().size));
    let bump = walk.bump(study.board().size);
    let provable = study
        .judgement(seat)
        .is_some_and(|j| j.bumped == Some(Bumped::Provable));
    let obstacle = match bump.and_then(|(cell, way)| study.board().size.edge(cell, way)) {
        None => phrase!("review-obstacle-rim"),
        Some(edge) if study.board().door(edge).is_some() => phrase!("review-obstacle-door"),
        Some(_) if study.review.hit_illusion(seat, study.moment) => {
            phrase!("review-obstacle-illusion")
        }
        Some(_) if provable => phrase!("review-obstacle-provable"),
        Some(_) => phrase!("review-obstacle-wall"),
    };
    let deed = match (moved.swap, walk.taken, walk.bumped) {
        _ if moved.resigned => return phrase!("review-deed-resigned", who),
        (Some(swap), ..) if swap.happened => {
            return phrase!("review-deed-swapped", who, cell = moved.cell);
        }
        (Some(_), ..) => phrase!("review-deed-swap-failed"),
        _ if study.timed_out(seat) => phrase!("review-deed-timed-out"),
        (_, 0, false) => phrase!("review-deed-stood", who, cell),
        (_, 0, true) => phrase!("review-deed-hit-at-once", who, obstacle, cell),
        (_, _, false) => phrase!("review-deed-walked", from, cell),
        (_, _, true) => phrase!("review-deed-hit", who, from, cell, obstacle),
    };
    let mut caught =
        study.review.game().public().reveals[study.moment].caught(study.review.game().rules());
    let is_snared = caught.any(|caught| caught == seat);
    let notes = [
        Some(deed),
        is_snared.then(|| phrase!("review-deed-snared", who)),
        (moved.cell != moved.to)
            .then(|| phrase!("review-deed-was-swapped", who, cell = moved.cell)),
    ];
    Phrase::commas(notes.into_iter().flatten())
}

/// How the followed seat's walk fared against its odds.
pub fn luck(study: &Study, judgement: &Judgement) -> Option<String> {
    let walk = &study.round()?.0.walks[study.seat.index()];
    walk.plan.first()?;
    let is_rough = Likelihood::on(study.board(), 0.0).is_rough;
    Some(judgement::luck(judgement, walk.taken, is_rough))
}
