//! The findings of `ai` in a player's words, and the small pieces that all sentences share.

pub mod devil;
mod fault;
mod grammar;
pub mod judgement;
mod notice;
mod proof;
mod reason;
mod strategy;

pub use fault::{Why, fault, io_fault};
pub use grammar::{clock, compass, likely, ordinal, percent, sentence, signed, stars};
pub use notice::maze_notice;
pub use proof::{fact, step};
pub use reason::{explanation, reason};
pub use strategy::strategy;
