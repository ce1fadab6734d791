//! Draws a board and what stands on it. It knows nothing of whose eyes it is for: the caller
//! hands it only what may be seen.

mod camera;
mod canvas;
mod cursor;
mod floor;
mod masonry;
mod pawns;
mod trails;

pub use camera::Camera;
pub use canvas::Canvas;
pub use cursor::Cursor;
pub use pawns::{Figure, Stance};
