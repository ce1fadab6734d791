//! The referee, tested through the crate's public interface.

#![allow(
    clippy::disallowed_methods,
    reason = "random trials may change with `rand`"
)]

mod devil;
mod doors;
mod endings;
mod golden;
mod notation;
mod random_play;
mod runes;
mod scene;
mod secrets;
mod snare;
mod swaps;
mod walks;
