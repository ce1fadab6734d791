//! The one kind of bot: a strategy, with its knowledge and its randomness.

use rules::{Order, Seed, View};

use crate::devil::Devil;
use crate::strategy::Blend;
use crate::{Knowledge, Rung, Strategy, Strength};

/// Plays one seat of one game.
pub struct Bot {
    strategy: Box<dyn Strategy>,
    seed: Seed,
    knowledge: Option<Knowledge>,
}

impl Bot {
    /// A bot from the slider, which plays a mortal or the Devil as its view says.
    pub fn new(strength: Strength, seed: Seed) -> Self {
        Self::with_strategy(BuiltIn::new(strength, Tricks::Spent), seed)
    }

    /// Keeps a seat moving while its player is away, and leaves them their swaps and illusions.
    pub fn stand_in(seed: Seed) -> Self {
        Self::with_strategy(BuiltIn::new(Rung::AStar.spot(), Tricks::Kept), seed)
    }

    /// A bot that plays a strategy of your own.
    pub fn with_strategy(strategy: impl Strategy + 'static, seed: Seed) -> Self {
        Self {
            strategy: Box::new(strategy),
            seed,
            knowledge: None,
        }
    }

    /// Its order for the round being planned. It first reads any rounds that it has not seen, and
    /// each round has its own random stream, so a bot that joins late plays as if it had not.
    pub fn order(&mut self, view: &View) -> Order {
        if view.pawn().resigned {
            return Order::stand();
        }
        let knowledge = self
            .knowledge
            .get_or_insert_with(|| Knowledge::new(view.board()));
        knowledge.update(view);
        let label = format!("bot {} {}", view.seat(), view.public.turn.round);
        let mut rng = self.seed.stream(&label);
        self.strategy.order(view, knowledge, &mut rng)
    }
}

/// What a bot does with its swaps and illusions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tricks {
    Spent,
    Kept,
}

/// The slider, for either role.
struct BuiltIn {
    mortal: Blend,
    devil: Devil,
}

impl BuiltIn {
    fn new(strength: Strength, tricks: Tricks) -> Self {
        Self {
            mortal: Blend::new(strength, tricks),
            devil: Devil::new(strength, tricks),
        }
    }
}

impl Strategy for BuiltIn {
    fn order(&mut self, view: &View, knowledge: &Knowledge, rng: &mut rules::Stream) -> Order {
        match view.maze() {
            Some(maze) => self.devil.order(view, maze, rng),
            None => self.mortal.order(view, knowledge, rng),
        }
    }
}
