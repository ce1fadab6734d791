//! Bayes Star: the route of least expected cost, with wall chances read from rivals' moves.

use rules::{Bump, Chance, EdgeMap, Order, Stream, View};

use super::a_star;
use crate::belief::{Evidence, Odds};
use crate::route::{Cost, STEP};
use crate::{Knowledge, Strategy};

/// The steps that a risk is worth, when a bump stops the walk and when it sends the pawn home.
const STOP_PRICE: f32 = 4.0;
const RESTART_PRICE: f32 = 12.0;

/// The most that chance adds to the cost of an edge.
const WHIM: Cost = 2 * STEP;

#[derive(Default)]
pub(crate) struct BayesStar {
    evidence: Evidence,
}

impl Strategy for BayesStar {
    fn order(&mut self, view: &View, knowledge: &Knowledge, rng: &mut Stream) -> Order {
        self.evidence.update(&view.public, Some(view.seat()));
        let odds = self.evidence.weigh(view, knowledge);
        let bump = view.rules().bump;
        // A walk that can be foreseen is snared, so it lets chance choose among routes about as good.
        let whims = view
            .rules()
            .has_snare()
            .then(|| EdgeMap::from_fn(odds.size(), |_| rng.below(WHIM)));
        let whim = |edge| whims.as_ref().map_or(0, |whims| whims[edge]);
        a_star::follow(view, rng, |edge| {
            Some(edge_cost(odds[edge], bump)? + whim(edge))
        })
    }
}

/// What Bayes Star takes an edge to cost.
pub(crate) fn edge_cost(odds: Odds, bump: Bump) -> Option<Cost> {
    match bump {
        Bump::Stop => priced(odds, STOP_PRICE),
        Bump::Restart => priced(odds, RESTART_PRICE),
    }
}

/// A step, plus a price in steps on the risk, which adds up along a route as the chances multiply.
pub(crate) fn priced(odds: Odds, price: f32) -> Option<Cost> {
    let risk = || -price * libm::logf(odds.open());
    (odds != Odds::WALL).then(|| STEP + (STEP as f32 * risk()) as Cost)
}
