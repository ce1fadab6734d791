//! Settles a round's swaps.

use std::cmp::Reverse;

use crate::{Move, SeatId, Seats};

/// Exchanges cells, highest roll first and then by lot. A pawn is exchanged once at most.
pub(super) fn exchange(moves: &mut [Move], lots: &[SeatId]) {
    let named = |&seat: &SeatId| Some((seat, moves[seat.index()].swap?.target));
    let mut queue: Vec<_> = lots.iter().filter_map(named).collect();
    tiny_sort::stable::sort_by_key(&mut queue, |(seat, _)| Reverse(moves[seat.index()].roll));

    let mut exchanged = [false; Seats::MOST_SEATS];
    for (seat, target) in queue {
        if exchanged[seat.index()] || exchanged[target.index()] || moves[target.index()].resigned {
            continue;
        }
        for (one, other) in [(seat, target), (target, seat)] {
            exchanged[one.index()] = true;
            moves[one.index()].cell = moves[other.index()].to;
            if let Some(swap) = &mut moves[one.index()].swap {
                swap.happened = swap.target == other;
            }
        }
    }
}
