//! What one viewer is shown, as plain data.

pub mod board;
mod game_board;

pub use game_board::{MAX_PATHS, end_board, game_board};
