//! Picks an edge with the arrow keys.

use rules::{Cell, Direction, Edge, Size};

/// An inner side of a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cursor {
    pub cell: Cell,
    pub side: Direction,
}

impl Cursor {
    pub fn beside(size: Size, cell: Cell) -> Self {
        let inner = size.edge(cell, Direction::East).map(|_| Direction::East);
        Self {
            cell,
            side: inner.unwrap_or(Direction::West),
        }
    }

    pub fn on(edge: Edge) -> Self {
        let [cell, beyond] = edge.cells();
        let side = match cell.x < beyond.x {
            true => Direction::East,
            false => Direction::South,
        };
        Self { cell, side }
    }

    /// An arrow first turns it to that side of its cell, and then moves it on.
    pub fn moved(self, size: Size, way: Direction) -> Self {
        let (cell, side) = match size.neighbour(self.cell, way) {
            None => return self,
            Some(_) if self.side != way => (self.cell, way),
            Some(next) if size.edge(next, way).is_some() => (next, way),
            Some(next) => (next, way.opposite()),
        };
        Self { cell, side }
    }

    pub fn edge(self, size: Size) -> Option<Edge> {
        size.edge(self.cell, self.side)
    }
}
