//! A Star: the shortest route round the walls that it has hit.

use rules::{Bump, Edge, Order, Stream, View};

use super::swap;
use crate::route::{Cost, Routes, STEP, Stance};
use crate::strategy::Tricks;
use crate::{Knowledge, Known, Strategy};

/// A doubtful wall is tried again when the way round is longer than this.
const DOUBT: Cost = 6 * STEP;

/// When a bump sends it home, a proven route is worth this detour for each untried edge.
const RESTART_RISK: Cost = 4 * STEP;

pub(crate) struct AStar(pub Tricks);

impl Strategy for AStar {
    fn order(&mut self, view: &View, knowledge: &Knowledge, rng: &mut Stream) -> Order {
        let bump = view.rules().bump;
        follow(view, self.0, rng, |edge| toll(knowledge.edge(edge), bump))
    }
}

pub(super) fn toll(known: Known, bump: Bump) -> Option<Cost> {
    let risk = match bump {
        Bump::Stop => 0,
        Bump::Restart => RESTART_RISK,
    };
    match known {
        Known::Open | Known::Locked => Some(STEP),
        Known::Unknown | Known::Deduced => Some(STEP + risk),
        Known::Doubtful => Some(STEP + DOUBT + 2 * risk),
        Known::Wall => None,
    }
}

/// Walks a cheapest route under these tolls, unless they show that a swap pays better.
pub(super) fn follow(
    view: &View,
    tricks: Tricks,
    rng: &mut Stream,
    toll: impl Fn(Edge) -> Option<Cost>,
) -> Order {
    if tricks == Tricks::Spent
        && let Some(target) = swap::worthwhile(view, &toll)
    {
        return Order::swap(target);
    }
    let stance = Stance::of(view.pawn());
    let routes = Routes::from(stance, view.board(), toll);
    Order::walk(routes.walk(stance, view.pawn().steps, rng))
}
