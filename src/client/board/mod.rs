//! Draws a board and what stands on it. It knows nothing of whose eyes it is for: the caller
//! hands it only what may be seen.

mod camera;
mod canvas;
mod floor;
mod masonry;
mod pawns;
mod trails;

pub use crate::table::player::Cursor;
pub use camera::Camera;
pub use canvas::Canvas;
pub use pawns::{Figure, Stance};
