//! The bots of Devil's Labyrinth.
//!
//! A [`Bot`] turns one seat's [`View`](rules::View) into an order. It is given nothing else, so it
//! cannot peek at the maze.
//!
//! ```
//! use devils_labyrinth_ai::Bot;
//! use rules::{Game, Recipe, Rules, SeatId, Seats, Seed};
//!
//! let seed = Seed::from("any text");
//! let maze = Recipe::default().generate(&mut seed.stream("maze"));
//! let mut bot = Bot::new("a-star".parse()?, seed.child("bot"));
//! let mut game = Game::new(Rules::new(Seats::mortals(1)?), maze, seed);
//! while game.ending().is_none() {
//!     game.resolve(vec![bot.order(&game.view(SeatId::FIRST))])?;
//! }
//! assert!(game.public().briefing.board.is_exit(game.public().turn.pawns[0].cell));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![warn(missing_docs)]

mod advice;
mod arena;
mod belief;
mod bot;
mod devil;
mod difficulty;
mod insight;
pub mod logic;
mod review;
pub mod riddle;
mod route;
mod slider;
mod strategy;
#[cfg(feature = "training")]
#[allow(clippy::disallowed_methods, reason = "no game depends on its draws")]
pub mod training;

pub use advice::contrast::{Contrast, Obstacle};
pub use advice::likelihood::Likelihood;
pub use advice::reason::{Cause, Goal, Reason};
pub use advice::{Advice, wall_chances};
pub use arena::{
    Arena, Contestant, Entrant, Estimate, Excuse, FairPace, Forecast, Foul, Share, Tally,
};
pub use bot::Bot;
pub use devil::{IllusionCost, PredictedWalk, Prediction, Predictor, SnareGain, SwapGain};
pub use difficulty::{MeanRounds, choose_maze, record_maze, rush_ladder};
pub use insight::{Explanation, Insight};
pub use logic::knowledge::{Knowledge, Known};
pub use review::{
    Account, Blunder, Bumped, DevilJudgement, Finding, Judgement, Review, Turning, TurningPoint,
    Verdict,
};
pub use slider::{BadStrength, Rung, Strength};
pub use strategy::Strategy;
