use std::ops::{Index, IndexMut};

use super::{Cell, Direction, Edge, Size};

/// A value for each cell of a board. Index it only with cells of that board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CellMap<T> {
    size: Size,
    values: Vec<T>,
}

impl<T: Clone> CellMap<T> {
    /// The same value everywhere.
    pub fn new(size: Size, value: T) -> Self {
        let values = vec![value; size.area()];
        Self { size, values }
    }

    /// Sets every cell to the same value.
    pub fn fill(&mut self, value: T) {
        self.values.fill(value);
    }
}

impl<T> CellMap<T> {
    /// The value that a function gives each cell, asked in reading order.
    pub fn from_fn(size: Size, mut value: impl FnMut(Cell) -> T) -> Self {
        let mut values = Vec::with_capacity(size.area());
        size.cells().for_each(|cell| values.push(value(cell)));
        Self { size, values }
    }

    /// The board that it covers.
    pub fn size(&self) -> Size {
        self.size
    }

    /// Each cell with its value, in reading order.
    pub fn iter(&self) -> impl Iterator<Item = (Cell, &T)> {
        self.size.cells().zip(&self.values)
    }
}

#[inline]
fn cell_slot(size: Size, cell: Cell) -> usize {
    usize::from(cell.y) * usize::from(size.width()) + usize::from(cell.x)
}

impl<T> Index<Cell> for CellMap<T> {
    type Output = T;

    fn index(&self, cell: Cell) -> &T {
        &self.values[cell_slot(self.size, cell)]
    }
}

impl<T> IndexMut<Cell> for CellMap<T> {
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        &mut self.values[cell_slot(self.size, cell)]
    }
}

/// A value for each inner edge of a board. Index it only with edges of that board.
#[derive(Clone, Debug, Eq)]
pub struct EdgeMap<T>(CellMap<[T; 2]>);

/// The last row and column have spare slots for the rim, which must not count.
impl<T: PartialEq> PartialEq for EdgeMap<T> {
    fn eq(&self, other: &Self) -> bool {
        self.size() == other.size() && self.iter().eq(other.iter())
    }
}

impl<T: Clone> EdgeMap<T> {
    /// The same value everywhere.
    pub fn new(size: Size, value: T) -> Self {
        Self(CellMap::new(size, [value.clone(), value]))
    }

    /// The value that a function gives each edge, asked in reading order.
    pub fn from_fn(size: Size, mut value: impl FnMut(Edge) -> T) -> Self
    where
        T: Default,
    {
        let mut map = Self::new(size, T::default());
        size.edges().for_each(|edge| map[edge] = value(edge));
        map
    }
}

impl<T> EdgeMap<T> {
    /// The board that it covers.
    pub fn size(&self) -> Size {
        self.0.size
    }

    /// Each edge with its value, in reading order.
    pub fn iter(&self) -> impl Iterator<Item = (Edge, &T)> {
        self.size().edges().map(|edge| (edge, &self[edge]))
    }
}

impl<T> Index<Edge> for EdgeMap<T> {
    type Output = T;

    fn index(&self, edge: Edge) -> &T {
        &self.0[edge.cell()][usize::from(edge.side() == Direction::South)]
    }
}

impl<T> IndexMut<Edge> for EdgeMap<T> {
    fn index_mut(&mut self, edge: Edge) -> &mut T {
        &mut self.0[edge.cell()][usize::from(edge.side() == Direction::South)]
    }
}
