//! The `devils-labyrinth` program. This library exists so that its tests and benchmarks can get
//! in, and promises nothing: bot authors want `devils-labyrinth-ai` and `devils-labyrinth-rules`.

#[doc(hidden)]
pub mod cli;
#[doc(hidden)]
pub mod client;
#[doc(hidden)]
pub mod codec;
#[doc(hidden)]
pub mod driver;
#[doc(hidden)]
pub mod host;
#[doc(hidden)]
pub mod maze_file;
#[doc(hidden)]
pub mod net;
#[doc(hidden)]
pub mod presets;
#[doc(hidden)]
pub mod protocol;
#[doc(hidden)]
pub mod store;
