//! The game's pictures, all drawn in code at any size.

mod die;
mod light;
mod pawn;
mod things;
mod wall;

pub use die::die;
pub use light::{backdrop, glow, noise, smoke};
pub use pawn::Look;
pub use things::{arrow, door, footprints, gate, heading, key, proven_open, stopped_short};
pub use wall::Mark;

/// Slow at both ends, for `t` from 0 to 1.
pub fn ease(t: f32) -> f32 {
    let t = t.clamp(0.0, 1.0);
    t * t * (3.0 - 2.0 * t)
}
