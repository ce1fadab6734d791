//! The Devil: he walks a true shortest route, and his skill is in his swap and his illusions.

mod guess;
mod illusion;
mod swap;

use rand::RngExt;
use rules::{EdgeKind, Maze, Order, Stream, View};

use crate::Strength;
use crate::route::{Cost, Routes, STEP, Stance};
use crate::strategy::Tricks;
use guess::Minds;

/// Below this strength he sometimes forgets to walk: at 0, every other round.
const DAWDLES_BELOW: u8 = 40;

pub(crate) struct Devil {
    strength: Strength,
    tricks: Tricks,
    minds: Minds,
}

impl Devil {
    pub fn new(strength: Strength, tricks: Tricks) -> Self {
        Self {
            strength,
            tricks,
            minds: Minds::default(),
        }
    }

    pub fn order(&mut self, view: &View, maze: &Maze, rng: &mut Stream) -> Order {
        let sloth = DAWDLES_BELOW.saturating_sub(self.strength.get());
        if rng.random_ratio(sloth.into(), 2 * u32::from(DAWDLES_BELOW)) {
            return Order::stand();
        }
        let toll = |edge| (maze.edges()[edge] != EdgeKind::Wall).then_some(STEP);
        let truth = Routes::everywhere(view.board(), toll);
        let walk = Order::walk(truth.walk(Stance::of(view.pawn()), view.pawn().steps, rng));
        let may_cast = view.public.turn.illusions.get() > 0;
        let may_swap = view.public.swap_targets(view.seat()).next().is_some();
        if self.tricks == Tricks::Kept || !(may_cast || may_swap) {
            return walk;
        }

        // Squared, since even a little patience goes a long way at a full table.
        let share = f32::from(self.strength.get()) / 100.0;
        let skill = share * share;
        let shut_in = STEP * view.board().size.area() as Cost;
        let distance = |stance| (truth.cost(stance).unwrap_or(shut_in) / STEP) as f32;
        let guesses = self.minds.guess(view, maze, rng);
        let target = swap::target(view, &guesses, &distance, skill);
        let mut order = target.map_or(walk, Order::swap);
        if may_cast {
            order.illusion = illusion::choose(view, &guesses, target, &distance, skill, rng);
        }
        order
    }
}
