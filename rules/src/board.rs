use serde::{Deserialize, Serialize};

use crate::{Cell, Edge, EdgeKind, Size};

/// What everyone is told about the maze before the race. It has no room for a wall.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Board {
    /// The board's size.
    pub size: Size,
    /// Where every pawn begins.
    pub start: Cell,
    /// The cells that win the game.
    pub exits: Vec<Cell>,
    /// The doors that need no key.
    pub doors: Vec<Edge>,
    /// The doors that cost a key.
    pub locked_doors: Vec<Edge>,
    /// Where keys are found.
    pub key: Option<Cell>,
    /// The share of inner edges that are walls, to the nearest 5%.
    pub wall_percent: u8,
    /// Whether every inner corner touches a wall.
    pub corner_rule: bool,
    /// Whether some locked door leads where there is no way out. Only a drawn maze can have one.
    #[serde(default)]
    pub has_trap: bool,
}

impl Board {
    /// Illusions are kept this far from an exit: beside it they would decide nearly every game.
    pub const SANCTUARY_RADIUS: u32 = 2;

    /// Whether the cell is an exit.
    #[inline]
    pub fn is_exit(&self, cell: Cell) -> bool {
        self.exits.contains(&cell)
    }

    /// The Manhattan distance to the nearest exit.
    pub fn distance_to_exit(&self, cell: Cell) -> u32 {
        let distances = self.exits.iter().map(|&exit| exit.manhattan(cell));
        distances.min().unwrap_or(0)
    }

    /// The kind of door on this edge, if any.
    pub fn door(&self, edge: Edge) -> Option<EdgeKind> {
        if self.doors.contains(&edge) {
            Some(EdgeKind::Door)
        } else {
            let locked = self.locked_doors.contains(&edge);
            locked.then_some(EdgeKind::LockedDoor)
        }
    }

    /// Whether the cell is too near an exit for an illusion to touch it.
    pub fn is_sanctuary(&self, cell: Cell) -> bool {
        self.distance_to_exit(cell) <= Self::SANCTUARY_RADIUS
    }

    /// Whether the Devil may cast an illusion here.
    pub fn may_hold_illusion(&self, edge: Edge) -> bool {
        self.size.contains_edge(edge)
            && self.door(edge).is_none()
            && !edge.cells().iter().any(|&cell| self.is_sanctuary(cell))
    }
}
