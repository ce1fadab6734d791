//! What passes between a window and its own driver, and never reaches a host.

use rules::{Edge, SeatId};

/// News from this computer's driver.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Aside {
    /// What the window had noted of the game that is about to begin again.
    Notes(Notes),
    /// The host cannot be heard, for this reason. The driver keeps trying.
    Lost(String),
    /// The host can be heard again.
    Back,
    /// The table has played its last game. Nothing follows.
    Finished,
    /// The table cannot be joined, or not again, for this reason. Nothing follows.
    Failed(String),
    /// The game goes on, but could not be saved, for this reason.
    NotSaved(String),
    /// What an `exec:` bot did wrong. It may quote a secret order, so it is for the terminal only.
    Fault(String),
}

/// What the window wants kept with a game.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Notes {
    pub sharing: Sharing,
    pub marks: Vec<PencilMark>,
}

/// How several people at one computer keep their secrets.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Sharing {
    #[default]
    Pass,
    Sofa,
    Open,
}

/// A player's guess about an edge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PencilMark {
    pub seat: SeatId,
    pub edge: Edge,
    /// A wall, or else open.
    pub wall: bool,
}
