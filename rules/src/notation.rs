//! How cells, edges and orders are written: `C4`, `B2E`, `EESS`, `swap 1`, `resign`, `ES!B2E`, `E@C4`.

use std::fmt;
use std::str::FromStr;

use crate::{Action, Cell, Direction, Edge, Order, SeatId, Size};

/// Text that is not a cell, an edge or an order. The message says how one is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct BadNotation(pub &'static str);

/// As the board labels it, such as `C4`.
impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.column_name(), u32::from(self.y) + 1)
    }
}

/// A cell of the largest board.
impl FromStr for Cell {
    type Err = BadNotation;

    fn from_str(text: &str) -> Result<Self, BadNotation> {
        let cell = Size::LARGEST.cells().find(|cell| cell.to_string() == text);
        cell.ok_or(BadNotation("a cell is a column and a row, such as C4"))
    }
}

/// The cell to its west or north and the side of that cell, such as `B2E`.
impl fmt::Display for Edge {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.cell(), self.side().letter())
    }
}

/// An inner edge of the largest board, named from either side. Check it against the board in
/// play with [`Size::contains_edge`].
impl FromStr for Edge {
    type Err = BadNotation;

    fn from_str(text: &str) -> Result<Self, BadNotation> {
        let mut cell = text.chars();
        let side = cell.next_back().and_then(Direction::from_letter);
        let edge = side.and_then(|side| Size::LARGEST.edge(cell.as_str().parse().ok()?, side));
        edge.ok_or(BadNotation(
            "an edge is a cell and a side that is not the rim, such as B2E",
        ))
    }
}

impl Action {
    /// Reads a walk and no other action: a letter for each step, in either case.
    pub fn parse_walk(letters: &str) -> Result<Self, BadNotation> {
        let steps: Option<_> = letters.chars().map(Direction::from_letter).collect();
        let bad = BadNotation("a walk has only the letters N, E, S and W");
        steps.map(Self::Walk).ok_or(bad)
    }
}

/// `EESS`, `swap 1` or `resign`. Standing still is the empty text.
impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Walk(steps) => steps.iter().try_for_each(|way| way.letter().fmt(f)),
            Self::Swap(target) => write!(f, "swap {target}"),
            Self::Resign => f.write_str("resign"),
        }
    }
}

impl FromStr for Action {
    type Err = BadNotation;

    fn from_str(text: &str) -> Result<Self, BadNotation> {
        let bad_seat = |_| BadNotation("a swap names a seat by its number, such as swap 1");
        match text.strip_prefix("swap ") {
            Some(target) => Ok(Self::Swap(SeatId(target.parse().map_err(bad_seat)?))),
            None if text == "resign" => Ok(Self::Resign),
            None => Self::parse_walk(text),
        }
    }
}

/// The action, then `!` and the edge of any illusion, such as `ES!B2E`, or `@` and the cell of
/// any snare, such as `E@C4`.
impl fmt::Display for Order {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.action)?;
        self.illusion.map_or(Ok(()), |edge| write!(f, "!{edge}"))?;
        self.snare.map_or(Ok(()), |cell| write!(f, "@{cell}"))
    }
}

impl FromStr for Order {
    type Err = BadNotation;

    fn from_str(text: &str) -> Result<Self, BadNotation> {
        if let Some((rest, cell)) = text.split_once('@') {
            return Ok(rest.parse::<Self>()?.with_snare(cell.parse()?));
        }
        Ok(match text.split_once('!') {
            Some((action, edge)) => {
                Self::from(action.parse::<Action>()?).with_illusion(edge.parse()?)
            }
            None => text.parse::<Action>()?.into(),
        })
    }
}
