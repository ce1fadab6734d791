//! Remembering Walls: Weighted Random, but never into a wall that it has hit.

use std::collections::HashSet;

use rules::{Cell, Direction, Order, Stream, View};

use super::weighted_random::wander;
use crate::{Knowledge, Known, Strategy};

#[derive(Default)]
pub(crate) struct RememberingWalls {
    /// It learns even the rim by walking into it.
    bumps: HashSet<(Cell, Direction)>,
    rounds_read: usize,
}

impl Strategy for RememberingWalls {
    fn order(&mut self, view: &View, knowledge: &Knowledge, rng: &mut Stream) -> Order {
        let (size, seat) = (view.board().size, view.seat());
        let rounds = &view.private.witnessed;
        let walks = rounds.iter().skip(self.rounds_read);
        let bumps = walks.filter_map(|round| round.walk_of(seat, seat)?.bump(size));
        self.bumps.extend(bumps);
        self.rounds_read = rounds.len();

        wander(view, rng, |cell, way| match size.edge(cell, way) {
            None => !self.bumps.contains(&(cell, way)),
            Some(edge) => match knowledge.edge(edge) {
                Known::Wall => false,
                Known::Locked => view.pawn().key && !view.board().has_trap,
                _ => true,
            },
        })
    }
}
