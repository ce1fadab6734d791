//! What a player's side asks of whatever shows it.

use rules::Cell;
use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Effect {
    Sound(Cue),
    Camera(CameraMove),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
pub enum Cue {
    Dice,
    /// One step, planned or taken in Rush.
    Step,
    /// The pawns moving. It is the same however far they go.
    Steps,
    Bump,
    Swap,
    /// An order is given.
    Seal,
    /// Runes wake.
    Rune,
    /// An illusion was cast, somewhere.
    Illusion,
    /// The snare caught a mortal.
    Snare,
    /// It lay beside the end of a walk.
    NearMiss,
    /// A key is taken or turned.
    Key,
    YourTurn,
    Win,
    /// Losing to a rival.
    Loss,
    Damned,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum CameraMove {
    /// Forgets the last player's zoom and position, and looks at this cell.
    Reset(Cell),
    WholeBoard,
    CentreOn(Cell),
    KeepInSight(Cell),
    ZoomIn,
    ZoomOut,
}
