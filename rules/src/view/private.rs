//! What one seat knows and the others do not.

use serde::{Deserialize, Serialize};

use crate::{Cell, Direction, Edge, EdgeKind, Maze, SeatId, Walk};

/// One seat's secrets.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct PrivateView {
    /// Whose they are.
    pub seat: SeatId,
    /// The maze, for the Devil alone.
    pub maze: Option<Maze>,
    /// What it learnt from each round so far.
    pub witnessed: Vec<Witnessed>,
    /// What its lantern showed at the start of each round, this one included; empty without one.
    pub lanterns: Vec<Lantern>,
}

/// What a seat learns of a round besides the public reveal.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Witnessed {
    /// A mortal feels its own walk.
    Own(Walk),
    /// The Devil sees every order.
    All {
        /// A walk per seat.
        walks: Vec<Walk>,
        /// Where he cast an illusion.
        illusion: Option<Edge>,
    },
}

/// The true sides of one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lantern {
    cell: Cell,
    sides: [EdgeKind; 4],
}

/// What a round adds to a [`PrivateView`].
#[doc(hidden)]
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PrivateUpdate {
    pub seat: SeatId,
    pub witnessed: Witnessed,
    pub lantern: Option<Lantern>,
}

impl PrivateView {
    #[doc(hidden)]
    pub fn apply(&mut self, update: PrivateUpdate) {
        self.witnessed.push(update.witnessed);
        self.lanterns.extend(update.lantern);
    }
}

impl Witnessed {
    /// The walk of `mover`, if `witness`, whose memory this is, saw it.
    pub fn walk_of(&self, mover: SeatId, witness: SeatId) -> Option<&Walk> {
        match self {
            Self::Own(walk) => (mover == witness).then_some(walk),
            Self::All { walks, .. } => walks.get(mover.index()),
        }
    }
}

impl Lantern {
    /// What a lantern shows on this cell of the maze.
    pub fn lit(maze: &Maze, cell: Cell) -> Self {
        let sides = Direction::ALL.map(|way| maze.side(cell, way));
        Self { cell, sides }
    }

    /// The cell that it lit.
    pub fn cell(&self) -> Cell {
        self.cell
    }

    /// What lies on that side; the rim is a wall.
    pub fn side(&self, way: Direction) -> EdgeKind {
        self.sides[way as usize]
    }
}
