//! The Devil: he walks a true shortest route, and his skill is in his swap and his illusions.

mod guess;
mod illusion;
mod mind;
mod prediction;
mod situation;
mod swap;

use rand::RngExt;
use rules::{Maze, Order, Stream, View};

use crate::Strength;
use crate::route::Position;
use crate::strategy::Tokens;
pub use guess::Predictor;
pub use prediction::{IllusionCost, PredictedWalk, Prediction};
pub(crate) use situation::Situation;
pub use swap::SwapGain;

/// Below this strength he sometimes forgets to walk: at 0, every other round.
const SKIPS_BELOW: u8 = 40;

pub(crate) struct Devil {
    strength: Strength,
    tokens: Tokens,
    predictor: Predictor,
}

impl Devil {
    pub fn new(strength: Strength, tokens: Tokens) -> Self {
        Self {
            strength,
            tokens,
            predictor: Predictor::default(),
        }
    }

    pub fn order(&mut self, view: &View, maze: &Maze, rng: &mut Stream) -> Order {
        let shortfall = SKIPS_BELOW.saturating_sub(self.strength.get());
        if rng.random_ratio(shortfall.into(), 2 * u32::from(SKIPS_BELOW)) {
            return Order::stand();
        }
        let (truth, pawn) = (situation::true_routes(view, maze), view.pawn());
        let walk = Order::walk(truth.walk(Position::of(pawn), pawn.steps, rng));
        let may_swap = view.public.swap_targets(view.seat()).next().is_some();
        let has_choice = self.tokens == Tokens::Spend && (may_swap || view.public.may_cast());
        let Some(situation) = has_choice.then(|| self.predictor.situation(view)).flatten() else {
            return walk;
        };

        // Squared, since even a little patience goes a long way at a full table.
        let share = f32::from(self.strength.get()) / 100.0;
        let skill = share * share;
        let swap = situation.swaps().into_iter().next();
        let target = swap
            .filter(|swap| swap.satisfies(skill))
            .map(|swap| swap.target);
        let mut order = target.map_or(walk, Order::swap);
        order.illusion = match rng.random::<f32>() < skill {
            true => situation.ripe_illusion(target),
            false => situation.careless_illusion(rng),
        };
        order
    }
}
