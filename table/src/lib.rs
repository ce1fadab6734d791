//! A table of players, with no I/O, clock, threads or egui: what is to be played, the messages, the
//! host, and one player's side of a game. It builds for WebAssembly too, and promises nothing to
//! other programs.

/// A file of `assets`, as the JSON that `build.rs` made of it.
macro_rules! asset {
    ($name:literal) => {
        include_str!(concat!(env!("OUT_DIR"), "/", $name, ".json"))
    };
}

pub mod challenge;
pub mod codec;
pub mod daily;
pub mod descent;
pub mod drill;
pub mod host;
pub mod language;
mod life;
pub mod local;
pub mod phone;
pub mod player;
pub mod profile;
pub mod protocol;
pub mod rating;
pub mod review;
pub mod riddle;
pub mod setup;
mod soul;
pub mod stored;
pub mod words;
