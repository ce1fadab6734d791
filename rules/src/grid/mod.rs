//! Cells, the edges between them, and tables indexed by either.

mod cell;
mod edge;
mod map;
mod size;

pub use cell::{Cell, Direction};
pub use edge::{Edge, EdgeKind};
pub use map::{CellMap, EdgeMap};
pub use size::Size;
