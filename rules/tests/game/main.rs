//! The referee, tested through the crate's public interface.

mod devil;
mod doors;
mod endings;
mod golden;
mod notation;
mod random_play;
mod runes;
mod scene;
mod secrets;
mod swaps;
mod walks;
