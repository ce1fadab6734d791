//! What plays a seat in an arena, and how it can fail.

use std::error::Error;

use rules::{Ending, Order, SeatId, Seed, View};

use crate::{Bot, Strength};

/// Why a contestant could not play on.
pub type Excuse = Box<dyn Error + Send + Sync>;

/// Whatever plays one seat of an arena, game after game.
pub trait Contestant: Send {
    /// A new game begins, in which its own randomness comes from this seed.
    fn begin(&mut self, seed: Seed);

    /// Its order for the round being planned.
    fn order(&mut self, view: &View) -> Result<Order, Excuse>;

    /// The game is over.
    fn finish(&mut self, _view: &View, _ending: &Ending) {}
}

/// A contestant that makes a new [`Bot`] for each game.
pub struct Entrant<Make> {
    make: Make,
    bot: Option<Bot>,
}

impl<Make: FnMut(Seed) -> Bot + Send + 'static> Entrant<Make> {
    /// Enters the bots that `make` makes.
    pub fn boxed(make: Make) -> Box<dyn Contestant> {
        Box::new(Self { make, bot: None })
    }
}

impl<Make: FnMut(Seed) -> Bot + Send> Contestant for Entrant<Make> {
    fn begin(&mut self, seed: Seed) {
        self.bot = Some((self.make)(seed));
    }

    fn order(&mut self, view: &View) -> Result<Order, Excuse> {
        Ok(self.bot.as_mut().ok_or("no game has begun")?.order(view))
    }
}

impl Strength {
    /// The built-in bot of this strength, for an [`Arena`](crate::Arena).
    pub fn contestant(self) -> Box<dyn Contestant> {
        Entrant::boxed(move |seed| Bot::new(self, seed))
    }
}

/// What stopped an arena.
#[derive(Debug, thiserror::Error)]
#[error("seat {seat}: {excuse}")]
#[non_exhaustive]
pub struct Foul {
    /// The seat at fault, as the rules number it.
    pub seat: SeatId,
    /// What it did.
    pub excuse: Excuse,
}
