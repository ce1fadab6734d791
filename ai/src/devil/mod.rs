//! The Devil: he walks a true shortest route, and his skill is in his swap and his illusions.

mod guess;
mod illusion;
mod swap;

use rand::RngExt;
use rules::{EdgeKind, Maze, Order, Stream, View};

use crate::Strength;
use crate::route::{Cost, Position, Routes, STEP};
use crate::strategy::Tokens;
use guess::MortalMaps;

/// Below this strength he sometimes forgets to walk: at 0, every other round.
const SKIPS_BELOW: u8 = 40;

pub(crate) struct Devil {
    strength: Strength,
    tokens: Tokens,
    mortal_maps: MortalMaps,
}

impl Devil {
    pub fn new(strength: Strength, tokens: Tokens) -> Self {
        Self {
            strength,
            tokens,
            mortal_maps: MortalMaps::default(),
        }
    }

    pub fn order(&mut self, view: &View, maze: &Maze, rng: &mut Stream) -> Order {
        let shortfall = SKIPS_BELOW.saturating_sub(self.strength.get());
        if rng.random_ratio(shortfall.into(), 2 * u32::from(SKIPS_BELOW)) {
            return Order::stand();
        }
        let edge_cost = |edge| (maze.edges()[edge] != EdgeKind::Wall).then_some(STEP);
        let truth = Routes::everywhere(view.board(), edge_cost);
        let walk = Order::walk(truth.walk(Position::of(view.pawn()), view.pawn().steps, rng));
        let may_cast = view.public.may_cast();
        let may_swap = view.public.swap_targets(view.seat()).next().is_some();
        if self.tokens == Tokens::Keep || !(may_cast || may_swap) {
            return walk;
        }

        // Squared, since even a little patience goes a long way at a full table.
        let share = f32::from(self.strength.get()) / 100.0;
        let skill = share * share;
        let shut_in = STEP * view.board().size.area() as Cost;
        let distance = |position| (truth.cost(position).unwrap_or(shut_in) / STEP) as f32;
        let guesses = self.mortal_maps.guess(view, maze, rng);
        let target = swap::target(view, &guesses, &distance, skill);
        let mut order = target.map_or(walk, Order::swap);
        if may_cast {
            order.illusion = illusion::choose(view, &guesses, target, &distance, skill, rng);
        }
        order
    }
}
