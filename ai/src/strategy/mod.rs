//! The ways that a mortal bot can choose its order.

pub(crate) mod a_star;
pub(crate) mod a_star_4;
pub(crate) mod bayes_star;
pub(crate) mod foresight;
pub(crate) mod random;
pub(crate) mod remembering_walls;
mod swap;
pub(crate) mod weighted_random;

use rules::{Order, Stream, View};

use crate::Knowledge;

/// A way of playing. Give one to [`Bot::with_strategy`](crate::Bot::with_strategy).
pub trait Strategy: Send {
    /// The order for the round that `view` is planning. `knowledge` is the seat's map, already up
    /// to date. Draw all randomness from `rng`, so that a seed repeats.
    ///
    /// A strategy is not always asked in every round: one that keeps notes of its own catches up
    /// from the view.
    fn order(&mut self, view: &View, knowledge: &Knowledge, rng: &mut Stream) -> Order;
}
