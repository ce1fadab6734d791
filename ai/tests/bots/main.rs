//! Whole games and small scenes, played through the crate's public API.

mod arena;
mod devil;
mod knowledge;
mod play;
mod proofs;
mod race;
mod reading;
mod reasons;
mod review;
mod scenes;
mod tables;
mod tracks;
