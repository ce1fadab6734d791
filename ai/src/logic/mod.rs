//! What follows for certain, for bots, hints and the board alike.
//!
//! Each rule of inference is a function of one clue and of the edges that are settled so far. It
//! returns the edges that the clue settles and changes nothing, so a caller can also record the
//! step, or try it on a supposition. [`Knowledge`](crate::Knowledge) applies the rules to a map.
//!
//! | Clue | What it proves |
//! |---|---|
//! | A corner with three edges that are no walls | The fourth is a wall |
//! | A [`Track`] | The edges that every fitting path crosses are open |

mod corner;
pub(crate) mod knowledge;
mod track;

pub use track::{Track, may_have_restarted, stopped_short};
