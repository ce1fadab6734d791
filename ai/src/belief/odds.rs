//! The odds of a wall, and what they are before any evidence.

use rules::Board;

/// The odds that an edge is a wall.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Odds(pub(super) f32);

impl Odds {
    pub const OPEN: Self = Self(0.0);
    pub const WALL: Self = Self(1e10);

    pub(super) fn of(chance: f32) -> Self {
        Self(chance / (1.0 - chance))
    }

    /// The odds of this chance, which stop short of a certainty since nothing has proved one.
    pub fn unproved(chance: f64) -> Self {
        Self(1.0).times((chance / (1.0 - chance)) as f32)
    }

    pub fn wall(self) -> f32 {
        self.0 / (1.0 + self.0)
    }

    pub fn open(self) -> f32 {
        1.0 / (1.0 + self.0)
    }

    pub fn is_certain(self) -> bool {
        self == Self::OPEN || self == Self::WALL
    }

    /// Whether it has been worked out, though not proved.
    pub fn is_all_but_certain(self) -> bool {
        !self.is_certain() && !(2e-3..=5e2).contains(&self.0)
    }

    /// After evidence with this likelihood ratio, which neither makes nor shakes a certainty.
    pub fn times(self, ratio: f32) -> Self {
        match self.is_certain() {
            true => self,
            false => Self((self.0 * ratio).clamp(1e-6, 1e4)),
        }
    }
}

/// The chance of a wall on an edge of which nothing is known.
pub(crate) fn prior(board: &Board) -> f32 {
    (f32::from(board.wall_percent) / 100.0).clamp(0.02, 0.9)
}
