//! Who sits in a seat.

use ai::Strength;
use rules::{BadSeats, Handicap, Role, SeatId, Seats};
use serde::{Deserialize, Serialize};

use super::Name;

/// Who gives a seat's orders.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Occupant {
    /// Someone at the hosting computer.
    Person,
    Bot(Strength),
    /// Whoever joins over the network.
    Guest,
    /// An `exec:` bot. Its command has no serialised form, so none can come from a peer or a file.
    Program(#[serde(skip)] Option<String>),
}

/// Someone at the table. All of it is public.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    pub name: Name,
    pub occupant: Occupant,
    /// Like the lantern, it stays with the player through a game as the Devil.
    pub handicap: Handicap,
    pub lantern: bool,
    /// The seat whose soul they play, if empty seats were left out before theirs.
    pub soul: Option<SeatId>,
}

impl Player {
    pub fn new(occupant: Occupant) -> Self {
        Self {
            name: Name::default(),
            occupant,
            handicap: Handicap::NONE,
            lantern: false,
            soul: None,
        }
    }

    /// Whether a person plays, here or as a guest.
    pub fn is_human(&self) -> bool {
        matches!(self.occupant, Occupant::Person | Occupant::Guest)
    }

    /// The seats that these players fill, with this one as the Devil.
    pub fn seats(players: &[Self], devil: Option<SeatId>) -> Result<Seats, BadSeats> {
        let role = |(index, player): (usize, &Self)| {
            if devil.is_some_and(|seat| seat.index() == index) {
                return Role::Devil;
            }
            Role::Mortal {
                handicap: player.handicap,
                lantern: player.lantern,
            }
        };
        Seats::try_from(players.iter().enumerate().map(role).collect::<Vec<_>>())
    }
}
