//! A Star: the shortest route round the walls that it has hit.

use rules::{Bump, Edge, Order, Stream, View};

use super::swap;
use crate::route::{Cost, Position, Routes, STEP};
use crate::strategy::Tokens;
use crate::{Knowledge, Known, Strategy};

/// A doubtful wall is tried again when the way round is longer than this.
const DOUBT: Cost = 6 * STEP;

/// When a bump sends it home, a proven route is worth this detour for each untried edge.
const RESTART_RISK: Cost = 4 * STEP;

pub(crate) struct AStar(pub Tokens);

impl Strategy for AStar {
    fn order(&mut self, view: &View, knowledge: &Knowledge, rng: &mut Stream) -> Order {
        let bump = view.rules().bump;
        follow(view, self.0, rng, |edge| {
            edge_cost(knowledge.edge(edge), bump)
        })
    }
}

pub(crate) fn edge_cost(known: Known, bump: Bump) -> Option<Cost> {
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

/// Walks a cheapest route under these costs, unless they show that a swap pays better.
pub(super) fn follow(
    view: &View,
    tokens: Tokens,
    rng: &mut Stream,
    edge_cost: impl Fn(Edge) -> Option<Cost>,
) -> Order {
    let board = view.board();
    let may_trap = |edge| board.has_trap && board.locked_doors.contains(&edge);
    let edge_cost = |edge| edge_cost(edge).filter(|_| !may_trap(edge));
    if tokens == Tokens::Spend
        && let Some(target) = swap::worthwhile(view, edge_cost)
    {
        return Order::swap(target);
    }
    let position = Position::of(view.pawn());
    let routes = Routes::from(position, board, edge_cost);
    Order::walk(routes.walk(position, view.pawn().steps, rng))
}
