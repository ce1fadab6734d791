use std::ops::Index;

use derive_more::Display;
use serde::{Deserialize, Serialize};

use crate::Handicap;

/// A place at the table, counted from 0.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, Display,
)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct SeatId(pub u8);

impl SeatId {
    /// The seat that every table has.
    pub const FIRST: Self = Self(0);

    /// Its position in any list that has an entry per seat.
    #[inline]
    pub fn index(self) -> usize {
        self.0.into()
    }

    /// Pairs each entry of a per-seat list with its seat.
    pub fn zip<T>(entries: impl IntoIterator<Item = T>) -> impl Iterator<Item = (Self, T)> {
        (0..=u8::MAX).map(Self).zip(entries)
    }
}

/// What a seat plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Role {
    /// Races blind.
    Mortal {
        /// Added to each roll.
        handicap: Handicap,
        /// Whether it is shown the sides of its cell each round.
        lantern: bool,
    },
    /// Sees the maze and casts illusions, but is slow.
    Devil,
}

impl Role {
    /// A mortal with no handicap and no lantern.
    pub const MORTAL: Self = Self::Mortal {
        handicap: Handicap::NONE,
        lantern: false,
    };

    /// Its handicap, and whether it has a lantern. The Devil has neither.
    pub fn aids(self) -> (Handicap, bool) {
        match self {
            Self::Mortal { handicap, lantern } => (handicap, lantern),
            Self::Devil => (Handicap::NONE, false),
        }
    }
}

/// The roles round a table: one to six, with at least one mortal and at most one Devil.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Vec<Role>")]
pub struct Seats(Vec<Role>);

/// Why these roles cannot share a table.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says it")]
pub enum BadSeats {
    #[error("a table has 1 to 6 seats, not {0}")]
    Count(usize),
    #[error("at most one seat may be the Devil")]
    SeveralDevils,
    #[error("the Devil needs at least one mortal to race, so add a seat")]
    NoMortal,
}

impl Seats {
    /// The most seats that a table has.
    pub const MOST_SEATS: usize = 6;

    /// A table of plain mortals.
    pub fn mortals(count: usize) -> Result<Self, BadSeats> {
        if count > Self::MOST_SEATS {
            return Err(BadSeats::Count(count));
        }
        Self::try_from(vec![Role::MORTAL; count])
    }

    /// The number of seats.
    pub fn count(&self) -> usize {
        self.0.len()
    }

    /// The number of mortals.
    pub fn mortal_count(&self) -> usize {
        self.count() - usize::from(self.devil().is_some())
    }

    /// Every seat, in order.
    pub fn ids(&self) -> impl Iterator<Item = SeatId> + use<> {
        (0..self.0.len() as u8).map(SeatId)
    }

    /// Every seat's role, in order.
    pub fn roles(&self) -> &[Role] {
        &self.0
    }

    /// The Devil's seat, if he plays.
    pub fn devil(&self) -> Option<SeatId> {
        self.ids().find(|&seat| self[seat] == Role::Devil)
    }
}

impl Index<SeatId> for Seats {
    type Output = Role;

    fn index(&self, seat: SeatId) -> &Role {
        &self.0[seat.index()]
    }
}

impl TryFrom<Vec<Role>> for Seats {
    type Error = BadSeats;

    fn try_from(roles: Vec<Role>) -> Result<Self, BadSeats> {
        let devils = roles.iter().filter(|&&role| role == Role::Devil).count();
        match (roles.len(), devils) {
            (count, _) if count == 0 || count > Self::MOST_SEATS => Err(BadSeats::Count(count)),
            (_, 2..) => Err(BadSeats::SeveralDevils),
            (1, 1) => Err(BadSeats::NoMortal),
            _ => Ok(Self(roles)),
        }
    }
}
