//! When a mortal that plans by cheapest routes spends a swap.

use rules::{Edge, SeatId, View};

use crate::route::{Cost, Position, Routes, STEP};

/// An early swap is wasted, as the victim has time to swap back or catch up.
pub(super) const LATE: u32 = 8;

/// The rival whose cell is worth most, if it is near an exit and better than this seat's own.
pub(super) fn worthwhile(view: &View, edge_cost: impl Fn(Edge) -> Option<Cost>) -> Option<SeatId> {
    let (board, own) = (view.board(), Position::of(view.pawn()));
    let cell_of = |seat| view.public.turn.pawn(seat).cell;
    let late =
        |&seat: &SeatId| cell_of(seat) != own.cell && board.distance_to_exit(cell_of(seat)) <= LATE;
    let mut targets = view
        .public
        .swap_targets(view.seat())
        .filter(late)
        .peekable();
    targets.peek()?;

    let routes = Routes::everywhere(board, edge_cost);
    let cost = |position| routes.cost(position).unwrap_or(Cost::MAX);
    let priced = targets.map(|seat| (cost(own.moved_to(cell_of(seat))), seat));
    let (theirs, target) = priced.min()?;
    let can_finish = cost(own) <= STEP * Cost::from(view.pawn().steps.0);
    (!can_finish && theirs.saturating_add(STEP) <= cost(own)).then_some(target)
}
