//! The messages between a host and its clients. A client is a window or a bot, and holds any
//! number of seats.

mod name;
mod setup;

use rules::{
    Ending, Illegal, Maze, Order, PrivateUpdate, PrivateView, PublicUpdate, PublicView, Round,
    RoundRecord, SeatId, Seed,
};
use serde::{Deserialize, Serialize};

pub use name::Name;
pub use setup::{Occupant, Player, Setup};

/// Counts the games at one table, from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameNumber(pub u32);

/// The games that each seat has won at this table.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score(pub Vec<u32>);

/// From a client to the host.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Request {
    /// Gives or replaces a seat's order. It names its round, so that a late one can be refused.
    Order {
        game: GameNumber,
        round: Round,
        seat: SeatId,
        order: Order,
    },
    /// Asks for another game after this one.
    Rematch { after: GameNumber, pass_devil: bool },
}

/// From the host to a client.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Message {
    /// A game, as far as it has got.
    Begin(Box<Opening>),
    /// A seat has given its order for the round being planned.
    Sealed(SeatId),
    /// A round was resolved. There is a private part for each seat that the client holds.
    Round {
        public: PublicUpdate,
        private: Vec<PrivateUpdate>,
    },
    /// Follows the last round.
    End(Box<Epilogue>),
    /// The client's request changed nothing.
    Refused(Refusal),
}

/// What a client needs to sit down at a game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Opening {
    pub game: GameNumber,
    pub players: Vec<Player>,
    pub score: Score,
    pub public: PublicView,
    /// One for each seat that the client holds.
    pub private: Vec<PrivateView>,
}

/// Every secret of a game, told once it is over.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Epilogue {
    pub ending: Ending,
    pub maze: Maze,
    pub rounds: Vec<RoundRecord>,
    pub seed: Seed,
    pub score: Score,
}

/// Why the host turned a request down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum Refusal {
    #[error("that seat is someone else's")]
    NotYourSeat,
    #[error("that round is not the one being planned")]
    Stale,
    #[error("the game is not over yet")]
    NotOver,
    #[error(transparent)]
    Illegal(#[from] Illegal),
}
