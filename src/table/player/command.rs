//! What a player can ask for.

use rules::{Direction, SeatId};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Command {
    Step(Direction),
    Undo,
    Confirm,
    Swap,
    /// Picks an edge: for a pencil mark, or for the Devil's illusion.
    Mark,
    /// Shows the paths that fit the next rival's move.
    Study,
    Hint,
    ZoomIn,
    ZoomOut,
    Skip,
    Back,
}

/// One seat's move in a round that has been played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PastMove {
    /// An index into the reveals.
    pub round: usize,
    pub seat: SeatId,
}
