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
    /// The other mortals' walks in each round so far; empty unless it shares a map with them.
    #[serde(default)]
    pub shared: Vec<Vec<(SeatId, Walk)>>,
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
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PrivateUpdate {
    /// Whom it is for.
    pub seat: SeatId,
    /// What the seat saw of the round's walks.
    pub witnessed: Witnessed,
    /// What its lantern shows now, if it has one.
    pub lantern: Option<Lantern>,
    /// The other mortals' walks, if they share a map.
    pub shared: Option<Vec<(SeatId, Walk)>>,
}

impl PrivateView {
    /// Takes in a resolved round.
    pub fn apply(&mut self, update: PrivateUpdate) {
        self.witnessed.push(update.witnessed);
        self.lanterns.extend(update.lantern);
        self.shared.extend(update.shared);
    }

    /// The walk of `mover` in the round at this index, if this seat learnt it.
    pub fn walk(&self, round: usize, mover: SeatId) -> Option<&Walk> {
        let shared = || self.shared.get(round)?.iter().find(|(s, _)| *s == mover);
        let witnessed = self.witnessed.get(round)?.walk_of(mover, self.seat);
        witnessed.or_else(|| shared().map(|(_, walk)| walk))
    }

    /// The walks that the round at this index adds to its map: its own, and any that are shared.
    pub fn mapped_walks(&self, round: usize) -> impl Iterator<Item = &Walk> {
        let shared = self.shared.get(round).into_iter().flatten();
        let own = self.walk(round, self.seat);
        own.into_iter().chain(shared.map(|(_, walk)| walk))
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
