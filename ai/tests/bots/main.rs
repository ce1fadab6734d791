//! Whole games and small scenes, played through the crate's public API.

mod knowledge;
mod play;
mod scenes;
mod tables;
