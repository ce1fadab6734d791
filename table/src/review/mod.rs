//! The review of a finished game. Commands and findings go in; a scene and slow work come out.

mod board;
mod command;
mod pages;
mod replay;
mod scene;
mod study;
#[cfg(test)]
mod tests;
mod words;
mod work;

pub use command::ReviewCommand;
pub use pages::{Block, Measure, Praise};
pub use replay::Replay;
pub use scene::{Chart, ProofPanel, ReviewScene, SeatRow, SeatTally};
pub use study::{Claim, ReviewPage, Study};
pub use work::{Discovery, Inquiry};
