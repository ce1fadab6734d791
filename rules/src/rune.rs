//! Runes: numbers on the floor that count the walls beside them, and wake as a mortal comes near.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::{BadSetting, Board, Cell, Chance, EdgeKind, Maze, Round, RuneChance, Seed};

/// A rune that is awake.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Rune {
    /// Where it lies.
    pub cell: Cell,
    /// How many of the cell's inner sides are walls. The rim, doors and illusions do not count.
    pub walls: u8,
    /// The round at whose start it woke.
    pub round: Round,
}

impl Rune {
    /// The rune on this cell of the maze, woken in that round.
    pub fn read(maze: &Maze, cell: Cell, round: Round) -> Self {
        let sides = maze.size().crossings(cell);
        let walls = sides.filter(|&(_, edge, _)| maze.edges()[edge] == EdgeKind::Wall);
        let walls = walls.count() as u8;
        Self { cell, walls, round }
    }
}

/// The cells that hold a rune, in reading order. The walls play no part, so the cells betray none.
pub(crate) fn place(chance: RuneChance, board: &Board, seed: &Seed) -> Vec<Cell> {
    if chance.get() == 0 {
        return Vec::new();
    }
    let mut rng = seed.stream("runes");
    let holds_one = |&cell: &Cell| {
        rng.below(100) < chance.get().into() || cell == board.start || board.is_exit(cell)
    };
    board.size.cells().filter(holds_one).collect()
}

/// How near a mortal must stand to wake a rune: a Manhattan distance of 0 to 8, or `all`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Option<u8>", into = "Option<u8>")]
pub struct RuneSight(Option<u8>);

impl RuneSight {
    /// Every rune is awake from the beginning.
    pub const ALL: Self = Self(None);
    /// The greatest distance short of [`ALL`](Self::ALL).
    pub const MAX: u8 = 8;
    const BAD: BadSetting = BadSetting::RuneSight;

    /// Checks that the distance is at most [`MAX`](Self::MAX).
    pub fn within(distance: u8) -> Result<Self, BadSetting> {
        Some(distance).try_into()
    }

    /// The distance, or `None` for all.
    pub fn get(self) -> Option<u8> {
        self.0
    }

    /// Whether a mortal on one cell wakes a rune on the other.
    #[inline]
    pub fn reaches(self, from: Cell, to: Cell) -> bool {
        self.0.is_none_or(|far| from.manhattan(to) <= far.into())
    }
}

impl Default for RuneSight {
    fn default() -> Self {
        Self(Some(3))
    }
}

impl TryFrom<Option<u8>> for RuneSight {
    type Error = BadSetting;

    fn try_from(distance: Option<u8>) -> Result<Self, BadSetting> {
        let fits = distance.is_none_or(|distance| distance <= Self::MAX);
        fits.then_some(Self(distance)).ok_or(Self::BAD)
    }
}

impl From<RuneSight> for Option<u8> {
    fn from(sight: RuneSight) -> Self {
        sight.0
    }
}

impl FromStr for RuneSight {
    type Err = BadSetting;

    fn from_str(text: &str) -> Result<Self, BadSetting> {
        match text.trim() {
            word if word.eq_ignore_ascii_case("all") => Ok(Self::ALL),
            number => Self::within(number.parse().map_err(|_| Self::BAD)?),
        }
    }
}

impl fmt::Display for RuneSight {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Some(distance) => distance.fmt(f),
            None => f.pad("all"),
        }
    }
}
