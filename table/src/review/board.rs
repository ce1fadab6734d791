//! The board of a review: the truth, or what one seat believed.

use ai::{Insight, Known, Likelihood};
use rules::{Action, Move, SeatId};

use super::study::Study;
use crate::player::scene::board::{
    AdvisedOrder, BoardScene, EdgeMark, Mark, MoveArc, Occasion, Odds, PawnScene, RuneScene,
    SeenWalk, Target,
};
use crate::player::{Catch, Proof, SeatSet};

/// How far from the usual an edge's odds must be to say something.
const TELLING: f32 = 0.12;

pub fn scene(study: &Study) -> BoardScene {
    let game = study.review.game();
    let (at_end, beliefs) = (study.is_at_end(), study.shows_beliefs());
    let pawns = &study.review.turn(study.moment).pawns;
    let shown = match beliefs {
        true => vec![study.seat],
        false => study.followed_last(),
    };
    let trails = study.trodden.iter().map(|(edge, since)| {
        let crossed = |seat: &SeatId| since[seat.index()] <= study.moment;
        let walkers: SeatSet = shown.iter().copied().filter(crossed).collect();
        (edge, walkers)
    });
    let rune_cells = &game.public().briefing.rune_cells;
    let mut scene = BoardScene {
        style: study.past.setup.style(),
        runes: RuneScene::all(rune_cells, study.review.runes(study.moment)),
        trails: trails.filter(|(_, seats)| !seats.is_empty()).collect(),
        walks: shown.iter().filter_map(|&seat| walk(study, seat)).collect(),
        advice: advice(study),
        pawns: PawnScene::all(pawns, &study.looks),
        snares: match at_end {
            true => Catch::all_sprung(game.public()),
            false => Vec::from_iter(Catch::of(game.public(), study.moment)),
        },
        focus: Some(study.seat),
        ..BoardScene::new(study.board(), Occasion::Review { at_end, beliefs })
    };
    if beliefs {
        scene.arcs = latest_moves(study);
        if let Some(insight) = study.insight() {
            scene.pointed = study.pointed.map(Target::Edge);
            match &study.proving {
                None => add_beliefs(&mut scene, study, insight),
                Some((_, proof)) => add_proof(&mut scene, insight, proof),
            }
        }
    } else {
        let cast = study.illusions.iter();
        let cast = cast.filter(|&&(moment, _)| moment == study.moment || at_end);
        scene.illusions = cast.map(|&(_, edge)| edge).collect();
        scene.walls = game.maze().walls().collect();
    }
    scene
}

/// All that the seat could have proved, and the odds of the rest.
fn add_beliefs(scene: &mut BoardScene, study: &Study, insight: &Insight) {
    let (proved, edges) = (&insight.proved, scene.size.edges());
    let mark = |edge| {
        let mark = match (insight.knowledge.edge(edge), proved.edge(edge)) {
            (Known::Wall, _) => Mark::Wall,
            (_, Some(true)) => Mark::Deduced,
            (Known::Doubtful, Some(false)) => Mark::Exposed,
            (Known::Doubtful, None) => Mark::Doubtful,
            _ => return None,
        };
        Some(EdgeMark::new(edge, mark))
    };
    scene.marks = edges.filter_map(mark).collect();
    scene.paved = scene.size.edges().filter(|&e| proved.is_open(e)).collect();
    let untried =
        |edge| proved.edge(edge).is_none() && insight.knowledge.edge(edge) == Known::Unknown;
    let usual = f32::from(study.board().wall_percent) / 100.0;
    // Among runes, a sign on every edge would bury the few that say something.
    let tells = |chance: f32| scene.runes.is_empty() || (chance - usual).abs() >= TELLING;
    let chances = insight.chances.iter().map(|(edge, &chance)| (edge, chance));
    scene.odds = Some(Odds {
        usual,
        is_rough: Likelihood::on(study.board(), usual).is_rough,
        edges: chances
            .filter(|&(edge, chance)| untried(edge) && tells(chance))
            .collect(),
    });
}

/// Only what the seat had seen for itself, with the earlier steps pencilled in.
fn add_proof(scene: &mut BoardScene, insight: &Insight, proof: &Proof) {
    let proved = &insight.proved;
    for fact in proved.facts().iter().filter(|f| !proved.is_deduced(f.edge)) {
        match fact.wall {
            true => scene.marks.push(EdgeMark::new(fact.edge, Mark::Wall)),
            false => scene.paved.push(fact.edge),
        }
    }
    (scene.arcs, scene.walks, scene.advice) = (Vec::new(), Vec::new(), None);
    scene.snares.clear();
    scene.add_proof(proof);
}

/// The swaps and the rivals' walks of the round before, as everyone saw them.
fn latest_moves(study: &Study) -> Vec<MoveArc> {
    let before = study.review.game().public().reveals[..study.moment].last();
    let moves = before.into_iter().flat_map(|r| SeatId::zip(&r.moves));
    let arcs = moves.filter_map(|(seat, moved)| {
        let walk = MoveArc::walk(seat, moved, study.is_devil(seat));
        swap(seat, moved).or(walk.filter(|_| seat != study.seat))
    });
    arcs.collect()
}

fn swap(seat: SeatId, moved: &Move) -> Option<MoveArc> {
    moved.swap?.happened.then(|| MoveArc::swap(seat, moved))
}

/// A seat's order in the round that is shown.
fn walk(study: &Study, seat: SeatId) -> Option<SeenWalk> {
    let (round, moves) = study.round()?;
    Some(SeenWalk {
        seat,
        walk: round.walks[seat.index()].clone(),
        swap: swap(seat, &moves[seat.index()]),
    })
}

/// Foresight's order for the followed seat.
fn advice(study: &Study) -> Option<AdvisedOrder> {
    let (_, moves) = study.round()?;
    Some(match &study.judgement(study.seat)?.advised.action {
        Action::Swap(target) => AdvisedOrder::Swap(moves[target.index()].from),
        action => {
            let (size, from) = (study.board().size, moves[study.seat.index()].from);
            AdvisedOrder::Walk(size.cells_along(from, action.steps()).collect())
        }
    })
}
