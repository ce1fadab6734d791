use std::fmt;

use serde::{Deserialize, Serialize};

use super::Maze;
use crate::{Cell, Doors};

/// A maze, and how it differs from what was asked for or drawn.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct NotedMaze {
    /// The maze.
    pub maze: Maze,
    /// What to tell whoever asked for it.
    pub notices: Vec<Notice>,
}

/// Something that was decided for the player. None gives a wall away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Notice {
    /// No more walls could take a door.
    FewerDoors {
        /// How many there are.
        placed: Doors,
        /// How many were asked for.
        wanted: Doors,
    },
    /// A drawing did not settle the start, so it is here.
    StartChosen(Cell),
    /// A drawing did not settle the exit, so it is here.
    ExitChosen(Cell),
    /// A drawing has a locked door but no key, so it is here.
    KeyChosen(Cell),
    /// A drawing has gaps in its rim that are neither the start nor an exit.
    RimClosed,
    /// A text holds more than one maze, and the one that was read begins on this line.
    SeveralMazes(usize),
    /// A drawing was read with one character for each cell.
    Tiles,
}

impl From<Maze> for NotedMaze {
    fn from(maze: Maze) -> Self {
        let notices = Vec::new();
        Self { maze, notices }
    }
}

impl fmt::Display for Notice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::FewerDoors { placed, .. } if placed.get() == 0 => {
                f.write_str("this maze has no doors, since none of its walls parts two open cells")
            }
            Self::FewerDoors { placed, wanted } => write!(
                f,
                "this maze has {placed} of {wanted} doors, since no other wall parts two open cells"
            ),
            Self::StartChosen(cell) => write!(f, "no start is marked, so it was put at {cell}"),
            Self::ExitChosen(cell) => write!(f, "no exit is marked, so it was put at {cell}"),
            Self::KeyChosen(cell) => write!(f, "no key is marked, so it was put at {cell}"),
            Self::Tiles => f.write_str("each character was read as one cell, with '#' for rock"),
            Self::RimClosed => {
                f.write_str("gaps in the rim that are neither the start nor an exit were closed")
            }
            Self::SeveralMazes(line) => write!(
                f,
                "the file holds several mazes, and only the one from line {line} was read"
            ),
        }
    }
}
