//! Random: each step is any of the four directions.

use rules::{Chance, Direction, Order, Stream, View};

use crate::{Knowledge, Strategy};

pub(crate) struct Random;

impl Strategy for Random {
    fn order(&mut self, view: &View, _: &Knowledge, rng: &mut Stream) -> Order {
        let steps = 0..view.pawn().steps.count();
        Order::walk(steps.map(|_| Direction::ALL[rng.index_below(4)]))
    }
}
