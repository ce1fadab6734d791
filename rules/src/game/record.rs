//! The record of a finished game, and playing rounds again.

use serde::{Deserialize, Serialize};

use crate::{Cell, Draw, Ending, Game, Maze, Order, RoundRecord, Rules, Seed, Turn, Unresolved};

/// A finished game, with every secret.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct GameRecord {
    /// How it was played.
    pub rules: Rules,
    /// What it was played in.
    pub maze: Maze,
    /// The seed of its dice.
    pub seed: Seed,
    /// The truth of each round.
    pub rounds: Vec<RoundRecord>,
    /// How it ended.
    pub ending: Ending,
    /// The cells that held a rune.
    #[serde(default)]
    pub rune_cells: Vec<Cell>,
}

impl GameRecord {
    /// Plays the game again, or gives `None` if its orders do not lead to its walks and its ending.
    pub fn replay(&self) -> Option<Game> {
        let (rules, maze, seed) = (self.rules.clone(), self.maze.clone(), self.seed.clone());
        let mut game = Game::with_runes(rules, maze, seed, &self.rune_cells)?;
        game.replay(self.rounds.iter().map(RoundRecord::inputs))
            .ok()?;
        (game.rounds == self.rounds && game.ending() == Some(&self.ending)).then_some(game)
    }
}

impl RoundRecord {
    /// The dice and the orders, as [`Game::replay`] takes them.
    pub fn inputs(&self) -> (Draw, Vec<Order>) {
        (self.draw.clone(), self.orders.clone())
    }
}

impl Game {
    /// The game's record, once it is over.
    pub fn record(&self) -> Option<GameRecord> {
        Some(GameRecord {
            ending: self.ending.clone()?,
            rules: self.rules().clone(),
            maze: self.maze.clone(),
            seed: self.seed.clone(),
            rounds: self.rounds.clone(),
            rune_cells: self.public.briefing.rune_cells.clone(),
        })
    }

    /// Plays rounds with the dice that they had, and returns the turn that each began with. It
    /// stops at the first that cannot be played.
    pub fn replay(
        &mut self,
        rounds: impl IntoIterator<Item = (Draw, Vec<Order>)>,
    ) -> Result<Vec<Turn>, Unresolved> {
        let play = |(draw, orders)| {
            self.set_draw(draw)?;
            let turn = self.public.turn.clone();
            self.resolve(orders).map(|_| turn)
        };
        rounds.into_iter().map(play).collect()
    }
}
