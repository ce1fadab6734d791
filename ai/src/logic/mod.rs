//! What follows for certain, for bots, hints, the board and riddles alike.
//!
//! A [`Solver`] holds the edges that are settled and the clues. It takes single steps, chains them,
//! or supposes and refutes, and can list the proof of any edge as [`Step`]s. It needs no game, but
//! [`Solver::of`] reads one seat's view of one.
//!
//! | [`Clue`] | What it proves |
//! |---|---|
//! | A rune that has all its walls | Its other sides are open |
//! | A rune with just enough sides left | They are walls |
//! | A corner with three edges that are no walls | The fourth is a wall |
//! | A [`Track`] | The edges that every fitting path crosses are open |
//!
//! [`Knowledge`](crate::Knowledge) is the plainer map that reads no runes. It also remembers the
//! bumps that may have been illusions, which are never a premise.

mod clue;
pub(crate) mod knowledge;
mod proof;
mod reading;
mod solver;
mod track;

pub use clue::{Clue, Fact, Step};
pub use solver::Solver;
pub use track::{Track, may_have_restarted, stopped_short};
