use serde::{Deserialize, Serialize};

use super::{Cell, Direction};

/// What lies between two cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum EdgeKind {
    /// Nothing.
    Open,
    /// An invisible wall.
    Wall,
    /// A visible shortcut.
    Door,
    /// A visible shortcut that costs a key.
    LockedDoor,
}

impl EdgeKind {
    /// Whether a pawn without a key can cross it.
    #[inline]
    pub fn is_passable(self) -> bool {
        matches!(self, Self::Open | Self::Door)
    }
}

/// The border between two neighbouring cells, the same from either side. Get one from
/// [`Size::edge`](super::Size::edge); edges sort in the reading order of a drawn maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Edge {
    y: u8,
    below: bool,
    x: u8,
}

impl Edge {
    #[inline]
    pub(super) fn east_of(Cell { x, y }: Cell) -> Self {
        Self { y, below: false, x }
    }

    #[inline]
    pub(super) fn south_of(Cell { x, y }: Cell) -> Self {
        Self { y, below: true, x }
    }

    /// The cell to its west or north.
    #[inline]
    pub fn cell(self) -> Cell {
        Cell::new(self.x, self.y)
    }

    /// The side of [`cell`](Self::cell) that it lies on: east or south.
    #[inline]
    pub fn side(self) -> Direction {
        if self.below {
            Direction::South
        } else {
            Direction::East
        }
    }

    /// The two cells that it parts, in reading order.
    #[inline]
    pub fn cells(self) -> [Cell; 2] {
        let x = self.x.saturating_add(u8::from(!self.below));
        let y = self.y.saturating_add(u8::from(self.below));
        [self.cell(), Cell::new(x, y)]
    }
}
