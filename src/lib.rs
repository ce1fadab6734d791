//! The `devils-labyrinth` program. This library exists so that its tests and benchmarks can get
//! in, and promises nothing: bot authors want `devils-labyrinth-ai` and `devils-labyrinth-rules`.

pub mod cli;
pub mod client;
pub mod driver;
pub mod maze_file;
pub mod net;
pub mod store;

/// The manual's Rust example, as a test.
#[cfg(doctest)]
#[doc = include_str!("../docs/bots.md")]
struct WritingABot;
