//! One player's turn at the screen.

use rules::{Cell, Direction, Edge, SeatId, Size};

use crate::client::game::draft::{Draft, true_route};
use crate::client::game::race::{Race, Sight};
use crate::client::game::tips::Tip;

pub struct Desk {
    pub seat: SeatId,
    pub draft: Draft,
    pub tool: Tool,
    pub peek: Peek,
    /// Whether an empty order has been queried, so that a stray Enter wastes no round.
    pub queried: bool,
    /// This turn's tip, once it has been looked for.
    pub tip: Option<Option<Tip>>,
}

/// What the arrows and clicks do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Walk,
    Swap,
    /// Picks an edge; the keyboard's cursor is on this side of this cell.
    Edge(Cell, Direction),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Peek {
    No,
    /// Until the key is let go.
    Held,
    /// Until the button is pressed again.
    Latched,
}

/// A player's guess about an edge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pencil {
    Wall,
    Open,
}

impl Desk {
    pub fn new(race: &Race, seat: SeatId) -> Self {
        let pawn = race.public.turn.pawn(seat);
        let mut draft = Draft::new(race.board(), pawn);
        if let Some(maze) = race.seen(Sight::Seat(seat)).maze() {
            draft.suggest(true_route(maze, pawn));
        }
        Self {
            seat,
            draft,
            tool: Tool::Walk,
            peek: Peek::No,
            queried: false,
            tip: None,
        }
    }
}

impl Tool {
    /// The edge tool, with its cursor on some inner side of the cell.
    pub fn edge_beside(size: Size, cell: Cell) -> Self {
        let inner = size.edge(cell, Direction::East).map(|_| Direction::East);
        Self::Edge(cell, inner.unwrap_or(Direction::West))
    }

    /// An arrow first turns the cursor to that side of its cell, and then moves it on.
    pub fn moved(self, size: Size, way: Direction) -> Self {
        let Self::Edge(cell, side) = self else {
            return self;
        };
        match size.neighbour(cell, way) {
            None => self,
            Some(_) if side != way => Self::Edge(cell, way),
            Some(next) if size.edge(next, way).is_some() => Self::Edge(next, way),
            Some(next) => Self::Edge(next, way.opposite()),
        }
    }

    pub fn cursor(self, size: Size) -> Option<Edge> {
        match self {
            Self::Edge(cell, side) => size.edge(cell, side),
            Self::Walk | Self::Swap => None,
        }
    }
}
