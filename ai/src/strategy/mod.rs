//! The ways that a mortal bot can choose its order.

mod a_star;
pub(crate) mod a_star_4;
pub(crate) mod bayes_star;
pub(crate) mod foresight;
mod random;
mod remembering_walls;
mod swap;
mod weighted_random;

use rules::{Order, Stream, View};

use crate::bot::Tricks;
use crate::{Knowledge, Rung, Strength};

/// A way of playing. Give one to [`Bot::with_strategy`](crate::Bot::with_strategy).
pub trait Strategy: Send {
    /// The order for the round that `view` is planning. `knowledge` is the seat's map, already up
    /// to date. Draw all randomness from `rng`, so that a seed repeats.
    ///
    /// A strategy is not always asked in every round: one that keeps notes of its own catches up
    /// from the view.
    fn order(&mut self, view: &View, knowledge: &Knowledge, rng: &mut Stream) -> Order;
}

/// Plays one of the two rungs round a strength, drawn afresh each round.
pub(crate) struct Blend {
    strength: Strength,
    tricks: Tricks,
    rungs: [Option<Box<dyn Strategy>>; Rung::ALL.len()],
}

impl Blend {
    pub fn new(strength: Strength, tricks: Tricks) -> Self {
        Self {
            strength,
            tricks,
            rungs: Default::default(),
        }
    }
}

impl Strategy for Blend {
    fn order(&mut self, view: &View, knowledge: &Knowledge, rng: &mut Stream) -> Order {
        let (rung, tricks) = (self.strength.draw(rng), self.tricks);
        let strategy = self.rungs[rung as usize].get_or_insert_with(|| match rung {
            Rung::Random => Box::new(random::Random),
            Rung::WeightedRandom => Box::new(weighted_random::WeightedRandom),
            Rung::RememberingWalls => Box::new(remembering_walls::RememberingWalls::default()),
            Rung::AStar => Box::new(a_star::AStar(tricks)),
            Rung::AStar4 => Box::new(a_star_4::AStar4(tricks)),
            Rung::BayesStar => Box::new(bayes_star::BayesStar::new(tricks)),
            Rung::Foresight => Box::new(foresight::Foresight::new(tricks)),
        });
        strategy.order(view, knowledge, rng)
    }
}
