//! Weighted Random: random steps that lean towards the exit.

use rules::{Cell, Chance, Direction, Order, Stream, View};

use crate::{Knowledge, Strategy};

/// How much likelier a step towards the exit is than any other.
const LEAN: u32 = 3;

pub(crate) struct WeightedRandom;

impl Strategy for WeightedRandom {
    fn order(&mut self, view: &View, _: &Knowledge, rng: &mut Stream) -> Order {
        wander(view, rng, |_, _| true)
    }
}

/// A walk of the whole roll, taking only the steps that are `allowed`.
pub(super) fn wander(
    view: &View,
    rng: &mut Stream,
    allowed: impl Fn(Cell, Direction) -> bool,
) -> Order {
    let board = view.board();
    let mut cell = view.pawn().cell;
    let steps = (0..view.pawn().steps.count()).map_while(|_| {
        let weight = |&way: &Direction| match board.size.neighbour(cell, way) {
            _ if !allowed(cell, way) => 0,
            Some(next) if board.distance_to_exit(next) < board.distance_to_exit(cell) => LEAN,
            _ => 1,
        };
        let way = *rng.pick_weighted(&Direction::ALL, weight)?;
        cell = board.size.neighbour(cell, way).unwrap_or(cell);
        Some(way)
    });
    Order::walk(steps)
}
