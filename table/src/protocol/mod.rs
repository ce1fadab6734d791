//! The messages between a host and its clients. A client is a window or a bot, and holds any
//! number of seats.

mod code;
pub mod evening;
mod handshake;
mod lobby;
mod player;
mod text;

use rules::{
    GameRecord, Illegal, Order, PrivateUpdate, PrivateView, PublicUpdate, PublicView, Recipe,
    Round, SeatId, Style,
};
use serde::{Deserialize, Serialize};

use crate::say;

pub use code::TableCode;
pub use evening::Evening;
pub use handshake::{
    Device, Farewell, Fingerprint, Hello, Identity, LinkId, Source, Token, TurnedAway,
};
pub use lobby::{
    Lobby, Movement, Presence, Prospect, Spectator, TableKind, TableStage, TimeLeft, Timer,
};
pub use player::{Occupant, Player};
pub use text::{Name, Remark};

/// Goes up with any change to what a message holds or how it is encoded.
pub const VERSION: u32 = 4;

/// Counts the games at one table, from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct GameNumber(pub u32);

/// The games that each seat has won at this table.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score(pub Vec<u32>);

impl Score {
    pub fn add_win(&mut self, seat: SeatId) {
        self.0[seat.index()] = self.0[seat.index()].saturating_add(1);
    }
}

/// From a client to the host.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "TableRequest"))]
pub enum Request {
    /// Gives or replaces a seat's order. It names its round, so that a late one can be refused.
    Order {
        game: GameNumber,
        round: Round,
        seat: SeatId,
        order: Order,
    },
    /// Starts another game after this one; from a guest, it only says that they are ready to.
    Rematch {
        after: GameNumber,
        pass_devil: bool,
    },
    /// Stands still, and has everyone told that the seat's program failed.
    Forfeit {
        game: GameNumber,
        round: Round,
        seat: SeatId,
    },
    /// Sets or clears a guest's ready mark, between games.
    Ready(bool),
    Chat(Remark),
    /// A guest goes for good, which frees their seats and takes them out of a race.
    Leave,
    /// What needs the hosting player's powers.
    Manage(Manage),
    /// A guest or a spectator takes this free seat, in the lobby.
    Sit(SeatId),
    /// A spectator asks for the next free seat, or a guest gives up their seat or that wish.
    WantSeat(bool),
    /// A guest's program is closing. It is as [`Request::Leave`], but during a game its seats are
    /// kept for its return.
    StepOut,
    /// Takes back a seat's order, and says what to play if time runs out before the next.
    Draft {
        game: GameNumber,
        round: Round,
        seat: SeatId,
        order: Order,
    },
}

/// The hosting player's powers.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Manage {
    /// Begins the next game with those who are there.
    Start,
    /// Sends a guest or a spectator away, with everyone at their computer.
    Kick(Name),
    /// Has a bot play for a guest who is away.
    StandIn(SeatId),
    /// Takes the stand-in out again.
    Wait(SeatId),
    /// Takes the pawn of a guest who is away out of this race.
    Remove(SeatId),
    /// Goes from a finished game to the lobby, with the same guests and score.
    ReopenLobby,
    /// Puts a guest or a spectator in this seat, in the lobby. A guest who has it changes places.
    Move(Name, SeatId),
    /// Sets the table to the preset of this id, in the lobby.
    Preset(String),
    /// Stops the clock and holds the round back, or lets the game go on.
    Pause(bool),
    /// Gives the seat of a guest who is away to whoever claims it under this name.
    Give(SeatId, Name),
    /// Begins a match between games, or calls it off in the lobby.
    Match(bool),
    /// Clears the evening's points and its match, in the lobby.
    NewEvening,
    /// Seats a spectator between games, adding a seat or taking a bot's if none is free.
    MakeRoom(Name),
}

/// From the host to a client.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Message {
    /// A game, as far as it has got.
    Begin(Box<GameStart>),
    /// A seat has given its order for the round being planned.
    Sealed(SeatId),
    /// A round was resolved. There is a private part for each seat that the client holds.
    Round {
        public: PublicUpdate,
        private: Vec<PrivateUpdate>,
    },
    /// Follows the last round.
    End(Box<GameResult>),
    /// The client's request changed nothing.
    Refused(Refusal),
    /// A stand-in's order was withdrawn, so the seat is planning again.
    Unsealed(SeatId),
    /// A seat gave no order, and stands still this round.
    Idled(SeatId, Idle),
    /// Who is at a LAN table. It is the first thing that a guest hears, and follows every change.
    Lobby(Box<Lobby>),
    /// The round's timer was set. It stops when the round is resolved.
    Clock(TimeLeft),
    Chat {
        from: Name,
        /// The speaker's first seat, unless they only watch.
        seat: Option<SeatId>,
        remark: Remark,
    },
    /// The last thing that a guest hears.
    Farewell(Farewell),
    /// The round's timer stands still until the next [`Message::Clock`].
    ClockStopped(TimeLeft),
    /// Someone was not let in. Only those with the hosting player's powers are told.
    TurnedAway(Name, TurnedAway),
    /// A seat was given to whoever claimed it under this name.
    Given(SeatId, Name),
}

/// Why a seat gave no order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Idle {
    TimedOut,
    ProgramFailed,
}

/// What a client needs to sit down at a game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameStart {
    pub game: GameNumber,
    pub players: Vec<Player>,
    pub score: Score,
    /// How the maze was generated, which chooses its floor, or `None` if it was drawn.
    pub style: Option<Style>,
    pub public: PublicView,
    /// One for each seat that the client holds.
    pub private: Vec<PrivateView>,
    /// The seats that have given their order for the round being planned.
    pub sealed: Vec<SeatId>,
}

/// Every secret of a game, told once it is over.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameResult {
    pub record: GameRecord,
    /// What the maze was generated from, or `None` if it was drawn.
    pub recipe: Option<Recipe>,
    /// The rounds in which a seat's time ran out.
    pub timed_out: Vec<(Round, SeatId)>,
    /// With this game counted.
    pub evening: Evening,
    pub score: Score,
}

/// Why the host turned a request down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum Refusal {
    #[error("{}", say!("refusal-not-your-seat"))]
    NotYourSeat,
    #[error("{}", say!("refusal-stale"))]
    Stale,
    #[error("{}", say!("refusal-not-over"))]
    NotOver,
    #[error(transparent)]
    Illegal(#[from] Illegal),
    #[error("{}", say!("refusal-not-host"))]
    NotHost,
    #[error("{}", say!("refusal-not-in-lobby"))]
    NotInLobby,
    #[error("{}", say!("refusal-not-ready"))]
    NotReady,
    #[error("{}", say!("refusal-not-away"))]
    NotAway,
    #[error("{}", say!("refusal-seat-taken"))]
    SeatTaken,
    #[error("{}", say!("refusal-no-such-guest"))]
    NoSuchGuest,
    #[error("{}", say!("refusal-seat-not-free"))]
    SeatNotFree,
    #[error("{}", say!("refusal-no-such-preset"))]
    NoSuchPreset,
    #[error("{}", say!("refusal-match-running"))]
    MatchRunning,
    #[error("{}", say!("refusal-no-room"))]
    NoRoom,
    #[error("{}", say!("refusal-no-room-to-watch"))]
    NoRoomToWatch,
}
