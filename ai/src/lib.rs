//! The bots of Devil's Labyrinth.

#![warn(missing_docs)]

mod knowledge;

pub use knowledge::{Knowledge, Known};
