//! A Star: the shortest route round the walls that it has hit.

use rules::{Board, Bump, Edge, Order, Stream, View};

use super::swap;
use crate::route::{Cost, Position, Routes, STEP};
use crate::{Knowledge, Known, Strategy};

/// A doubtful wall is tried again when the way round is longer than this.
const DOUBT: Cost = 6 * STEP;

/// When a bump sends it home, a proven route is worth this detour for each untried edge.
const RESTART_RISK: Cost = 4 * STEP;

pub(crate) struct AStar;

impl Strategy for AStar {
    fn order(&mut self, view: &View, knowledge: &Knowledge, rng: &mut Stream) -> Order {
        let bump = view.rules().bump;
        follow(view, rng, |edge| edge_cost(knowledge.edge(edge), bump))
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
pub(super) fn follow(view: &View, rng: &mut Stream, costs: impl Fn(Edge) -> Option<Cost>) -> Order {
    match swap::worthwhile(view, without_traps(view.board(), &costs)) {
        Some(target) => Order::swap(target),
        None => walk(view, rng, costs),
    }
}

/// Walks a cheapest route under these costs.
pub(crate) fn walk(view: &View, rng: &mut Stream, costs: impl Fn(Edge) -> Option<Cost>) -> Order {
    let (board, position) = (view.board(), Position::of(view.pawn()));
    let routes = Routes::from(position, board, without_traps(board, costs));
    Order::walk(routes.walk(position, view.pawn().steps, rng))
}

fn without_traps(
    board: &Board,
    costs: impl Fn(Edge) -> Option<Cost>,
) -> impl Fn(Edge) -> Option<Cost> {
    move |edge| costs(edge).filter(|_| !(board.has_trap && board.locked_doors.contains(&edge)))
}
