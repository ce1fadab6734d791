use std::ops::RangeInclusive;
use std::str::FromStr;

use derive_more::Display;
use serde::{Deserialize, Serialize};

use super::{Cell, Direction, Edge};
use crate::BadSetting;

/// A board's width and height, and so its geometry.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, Display)]
#[cfg_attr(
    feature = "typescript",
    derive(ts_rs::TS),
    ts(type = "[width: number, height: number]")
)]
#[display("{width}x{height}")]
#[serde(try_from = "[u8; 2]", into = "[u8; 2]")]
pub struct Size {
    width: u8,
    height: u8,
}

impl Size {
    /// The lengths that a side may have.
    pub const SIDES: RangeInclusive<u8> = 3..=64;
    pub(crate) const LARGEST: Self = Self {
        width: *Self::SIDES.end(),
        height: *Self::SIDES.end(),
    };
    const BAD: BadSetting = BadSetting::Size;

    /// Checks that both sides are within [`SIDES`](Self::SIDES).
    pub fn new(width: u8, height: u8) -> Result<Self, BadSetting> {
        let fits = Self::SIDES.contains(&width) && Self::SIDES.contains(&height);
        fits.then_some(Self { width, height }).ok_or(Self::BAD)
    }

    /// The number of columns.
    #[inline]
    pub fn width(self) -> u8 {
        self.width
    }

    /// The number of rows.
    #[inline]
    pub fn height(self) -> u8 {
        self.height
    }

    /// The number of cells.
    #[inline]
    pub fn area(self) -> usize {
        usize::from(self.width) * usize::from(self.height)
    }

    /// The number of inner edges.
    pub fn edge_count(self) -> usize {
        2 * self.area() - usize::from(self.width) - usize::from(self.height)
    }

    /// Whether the cell is on the board.
    #[inline]
    pub fn contains(self, cell: Cell) -> bool {
        cell.x < self.width && cell.y < self.height
    }

    /// Whether the edge lies between two cells of the board.
    pub fn contains_edge(self, edge: Edge) -> bool {
        self.contains(edge.cells()[1])
    }

    /// The bottom right cell.
    pub fn last_cell(self) -> Cell {
        Cell::new(self.width - 1, self.height - 1)
    }

    /// The cell one step away, or `None` beyond the rim.
    #[inline]
    pub fn neighbour(self, cell: Cell, way: Direction) -> Option<Cell> {
        let (dx, dy) = way.offset();
        let next = Cell::new(
            cell.x.wrapping_add_signed(dx),
            cell.y.wrapping_add_signed(dy),
        );
        self.contains(next).then_some(next)
    }

    /// The inner edge on that side of the cell, or `None` for the rim.
    #[inline]
    pub fn edge(self, cell: Cell, way: Direction) -> Option<Edge> {
        self.crossing(cell, way).map(|(edge, _)| edge)
    }

    /// The edge that a step crosses and the cell that it reaches, or `None` for the rim.
    #[inline]
    pub fn crossing(self, cell: Cell, way: Direction) -> Option<(Edge, Cell)> {
        let next = self.neighbour(cell, way)?;
        let edge = match way {
            Direction::North => Edge::south_of(next),
            Direction::East => Edge::east_of(cell),
            Direction::South => Edge::south_of(cell),
            Direction::West => Edge::east_of(next),
        };
        Some((edge, next))
    }

    /// Each step from the cell that stays on the board: its direction, edge and destination.
    #[inline]
    pub fn crossings(self, cell: Cell) -> impl Iterator<Item = (Direction, Edge, Cell)> {
        Direction::ALL.into_iter().filter_map(move |way| {
            let (edge, next) = self.crossing(cell, way)?;
            Some((way, edge, next))
        })
    }

    /// The cells of a walk, from its first, until it would leave the board.
    pub fn cells_along(self, from: Cell, steps: &[Direction]) -> impl Iterator<Item = Cell> {
        let onward = steps.iter().scan(from, move |cell, &way| {
            *cell = self.neighbour(*cell, way)?;
            Some(*cell)
        });
        [from].into_iter().chain(onward)
    }

    /// Every cell, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.height).flat_map(move |y| (0..self.width).map(move |x| Cell::new(x, y)))
    }

    /// Every inner edge, in reading order.
    pub fn edges(self) -> impl Iterator<Item = Edge> {
        (0..self.height).flat_map(move |y| {
            let beside = (0..self.width - 1).map(move |x| Edge::east_of(Cell::new(x, y)));
            let below_count = if y + 1 < self.height { self.width } else { 0 };
            beside.chain((0..below_count).map(move |x| Edge::south_of(Cell::new(x, y))))
        })
    }

    /// The four edges that meet at each inner corner.
    pub fn corners(self) -> impl Iterator<Item = [Edge; 4]> {
        self.cells().filter_map(move |cell| self.corner(cell))
    }

    /// The inner corners, up to two, at the ends of an edge.
    pub fn corners_of(self, edge: Edge) -> impl Iterator<Item = [Edge; 4]> {
        let back = match edge.side() {
            Direction::East => Direction::North,
            _ => Direction::West,
        };
        [Some(edge.cell()), self.neighbour(edge.cell(), back)]
            .into_iter()
            .filter_map(move |cell| self.corner(cell?))
    }

    /// The corner at the bottom right of a cell.
    fn corner(self, cell: Cell) -> Option<[Edge; 4]> {
        let (top, east) = self.crossing(cell, Direction::East)?;
        let (left, south) = self.crossing(cell, Direction::South)?;
        Some([top, left, Edge::south_of(east), Edge::east_of(south)])
    }
}

impl Default for Size {
    fn default() -> Self {
        Self {
            width: 9,
            height: 9,
        }
    }
}

impl FromStr for Size {
    type Err = BadSetting;

    fn from_str(text: &str) -> Result<Self, BadSetting> {
        let (width, height) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
        let side = |text: &str| text.trim().parse().map_err(|_| Self::BAD);
        Self::new(side(width)?, side(height)?)
    }
}

impl TryFrom<[u8; 2]> for Size {
    type Error = BadSetting;

    fn try_from([width, height]: [u8; 2]) -> Result<Self, BadSetting> {
        Self::new(width, height)
    }
}

impl From<Size> for [u8; 2] {
    fn from(size: Size) -> Self {
        [size.width, size.height]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_edge_is_the_same_from_both_sides() {
        let size = Size::new(3, 5).unwrap();
        for cell in size.cells() {
            for (way, edge, next) in size.crossings(cell) {
                assert_eq!(size.edge(next, way.opposite()), Some(edge));
                assert_eq!(edge.cells(), [cell.min(next), cell.max(next)]);
            }
        }
        assert_eq!(size.edges().count(), size.edge_count());
        assert!(size.edges().is_sorted());
    }

    #[test]
    fn an_edge_knows_exactly_the_corners_that_list_it() {
        let size = Size::new(4, 3).unwrap();
        for edge in size.edges() {
            let mut found: Vec<_> = size.corners_of(edge).collect();
            found.sort();
            let listed: Vec<_> = size.corners().filter(|c| c.contains(&edge)).collect();
            assert_eq!(found, listed);
        }
    }
}
