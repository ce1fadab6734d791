//! Whole games and small scenes, played through the crate's public API.

#![allow(
    clippy::disallowed_methods,
    reason = "random trials may change with `rand`"
)]

mod arena;
mod devil;
mod difficulty;
mod knowledge;
mod play;
mod proofs;
mod race;
mod reading;
mod restart;
mod review;
mod riddles;
mod rune_reading;
mod scenes;
mod tables;
mod tracks;
