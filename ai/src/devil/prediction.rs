//! What the Devil can foresee of a round, as data for a person who plays him.

use std::collections::BTreeMap;

use rules::{Cell, Edge, SeatId, View};

use super::guess::Predictor;
use super::situation::Situation;
use super::snare::SnareGain;
use super::swap::SwapGain;
use crate::route::Position;

/// A mortal with less chance than this of meeting an illusion is not hindered by it.
const UNLIKELY: f32 = 0.05;

/// The mortals' next walks, and what he could do about them. It takes every mortal to walk.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Prediction {
    /// By seat, and the likeliest first. Each mortal's chances sum to one.
    pub walks: Vec<PredictedWalk>,
    /// Each edge of those walks on which he may cast now, the costliest first.
    pub illusions: Vec<IllusionCost>,
    /// Each mortal whose roll is enough to reach an exit, and the chance that it finds the way.
    pub finishers: Vec<(SeatId, f32)>,
    /// The swaps that he may order now, the best first.
    pub swaps: Vec<SwapGain>,
    /// The cells where a snare may catch someone, the best first.
    pub snares: Vec<SnareGain>,
    /// The illusion that is worth casting now, if he walks.
    pub ripe_illusion: Option<Edge>,
    /// His chance of winning if he walks, and never swaps.
    pub chance: f32,
}

/// One way that a mortal may walk, as far as the true walls let it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct PredictedWalk {
    /// The mortal.
    pub seat: SeatId,
    /// From the cell where it stands.
    pub cells: Vec<Cell>,
    /// How likely it is.
    pub chance: f32,
}

/// What an illusion on one edge may be expected to do.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct IllusionCost {
    /// Where it would lie.
    pub edge: Edge,
    /// The true steps that the mortals lose in all. It is negative if it saves them a wrong turn.
    pub steps: f32,
    /// The chance that it stops each mortal who may come that way.
    pub victims: BTreeMap<SeatId, f32>,
}

impl Prediction {
    /// Whether an illusion on this edge has a fair chance of stopping this mortal.
    pub fn hinders(&self, edge: Edge, mortal: SeatId) -> bool {
        let cost = self.illusions.iter().find(|cost| cost.edge == edge);
        let chance = cost.and_then(|cost| cost.victims.get(&mortal));
        chance.is_some_and(|&chance| chance >= UNLIKELY)
    }
}

impl Predictor {
    /// What the Devil foresees of the round that his view is planning, or `None` for a mortal's.
    /// It reads only the rounds that are new, and the same view always gives the same answer.
    pub fn predict(&mut self, view: &View) -> Option<Prediction> {
        let situation = self.situation(view)?;
        Some(Prediction {
            walks: walks(&situation),
            illusions: illusions(&situation),
            finishers: finishers(&situation),
            swaps: situation.swaps(),
            snares: situation.snares(),
            ripe_illusion: situation.ripe_illusion(None),
            chance: situation.chance_by_walking(),
        })
    }
}

fn walks(situation: &Situation) -> Vec<PredictedWalk> {
    let mut chances = BTreeMap::new();
    for guess in &situation.guesses {
        let passed = guess.crossings.iter().map(|(_, before)| before.cell);
        let cells: Vec<_> = passed.chain([guess.reached.cell]).collect();
        *chances.entry((guess.seat, cells)).or_insert(0.0) += guess.chance;
    }
    let walk = |((seat, cells), chance)| PredictedWalk {
        seat,
        cells,
        chance,
    };
    let mut walks: Vec<_> = chances.into_iter().map(walk).collect();
    tiny_sort::stable::sort_by(&mut walks, |a, b| {
        a.seat.cmp(&b.seat).then(b.chance.total_cmp(&a.chance))
    });
    walks
}

fn illusions(situation: &Situation) -> Vec<IllusionCost> {
    let mut costs = BTreeMap::new();
    for (guess, edge, loss) in situation.losses() {
        let cost = costs.entry(edge).or_insert_with(|| IllusionCost {
            edge,
            steps: 0.0,
            victims: BTreeMap::new(),
        });
        cost.steps += guess.chance * loss;
        *cost.victims.entry(guess.seat).or_insert(0.0) += guess.chance;
    }
    let mut costs: Vec<_> = costs.into_values().collect();
    tiny_sort::stable::sort_by(&mut costs, |a, b| b.steps.total_cmp(&a.steps));
    costs
}

fn finishers(situation: &Situation) -> Vec<(SeatId, f32)> {
    let view = situation.view;
    let in_reach = view.public.turn.racers().filter(|&(seat, pawn)| {
        seat != view.seat() && situation.distance(Position::of(pawn)) <= f32::from(pawn.steps.0)
    });
    let chance = |seat| {
        let theirs = situation.guesses.iter().filter(|guess| guess.seat == seat);
        let out = theirs.filter(|guess| view.board().is_exit(guess.end.cell));
        out.map(|guess| guess.chance).sum()
    };
    in_reach.map(|(seat, _)| (seat, chance(seat))).collect()
}
