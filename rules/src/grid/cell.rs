use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

/// A square of the board. `(0, 0)` is the top left; cells sort in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(
    feature = "typescript",
    derive(ts_rs::TS),
    ts(type = "[x: number, y: number]")
)]
#[serde(from = "[u8; 2]", into = "[u8; 2]")]
pub struct Cell {
    /// The column, growing east.
    pub x: u8,
    /// The row, growing south.
    pub y: u8,
}

impl Cell {
    /// The cell in column `x` and row `y`.
    pub const fn new(x: u8, y: u8) -> Self {
        Self { x, y }
    }

    /// The steps between two cells if there were no walls.
    #[inline]
    pub fn manhattan(self, other: Self) -> u32 {
        u32::from(self.x.abs_diff(other.x)) + u32::from(self.y.abs_diff(other.y))
    }

    /// The letters that head this cell's column: A to Z, then AA onwards.
    pub fn column_name(self) -> String {
        let letter = |index: u8| char::from(b'A' + index);
        let first = (self.x / 26).checked_sub(1).map(letter);
        first.into_iter().chain([letter(self.x % 26)]).collect()
    }
}

impl Ord for Cell {
    fn cmp(&self, other: &Self) -> Ordering {
        (self.y, self.x).cmp(&(other.y, other.x))
    }
}

impl PartialOrd for Cell {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl From<[u8; 2]> for Cell {
    fn from([x, y]: [u8; 2]) -> Self {
        Self { x, y }
    }
}

impl From<Cell> for [u8; 2] {
    fn from(cell: Cell) -> Self {
        [cell.x, cell.y]
    }
}

/// The way that one step goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Direction {
    /// Up the board.
    North,
    /// To the right.
    East,
    /// Down the board.
    South,
    /// To the left.
    West,
}

impl Direction {
    /// Clockwise from north.
    pub const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    /// The step that undoes this one.
    #[inline]
    pub fn opposite(self) -> Self {
        Self::ALL[(self as usize + 2) % 4]
    }

    /// The change in column and row.
    #[inline]
    pub fn offset(self) -> (i8, i8) {
        match self {
            Self::North => (0, -1),
            Self::East => (1, 0),
            Self::South => (0, 1),
            Self::West => (-1, 0),
        }
    }

    /// `N`, `E`, `S` or `W`.
    pub fn letter(self) -> char {
        ['N', 'E', 'S', 'W'][self as usize]
    }

    /// The direction with this letter, in either case.
    pub fn from_letter(letter: char) -> Option<Self> {
        let letter = letter.to_ascii_uppercase();
        Self::ALL.into_iter().find(|way| way.letter() == letter)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn columns_are_lettered_like_a_spreadsheet() {
        let names = [(0, 0), (25, 8), (26, 0), (63, 63)].map(|(x, y)| Cell::new(x, y).to_string());
        assert_eq!(names, ["A1", "Z9", "AA1", "BL64"]);
    }
}
