//! What a player can ask for.

use rules::{Cell, Direction, Edge, SeatId};
use serde::{Deserialize, Serialize};

use super::sheet::Stroke;
use crate::protocol::{Name, Request};
use crate::say;

/// A key, a button or a click. One that makes no sense just now does nothing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Command {
    Key(KeyCommand),
    /// Leads the planned walk to this cell.
    Cell(Cell),
    /// Casts or lifts the Devil's illusion, or changes a mortal's pencil mark.
    Edge(Edge),
    /// Lays the Devil's snare on this cell.
    Snare(Cell),
    /// Marks one edge of a drag with the pencil.
    Stroke(Stroke),
    /// Pencils the sides that the rune on this cell forces.
    Rune(Cell),
    /// Names this seat in a swap.
    Pawn(SeatId),
    /// Says which move is under the pointer.
    Point(Option<PastMove>),
    Seal,
    /// Takes the screen from under the cover.
    Uncover,
    /// Shows or hides one's own map on the sofa.
    Peek(bool),
    /// The peek key is not down.
    ReleasePeek,
    /// Says that the room is ready for the reveal, or has seen enough of it. After a race that was
    /// run alone, it shows Foresight's run again.
    GoOn,
    /// Resigns, once it has been asked twice running.
    GiveUp,
    SkipToEnd,
    Rematch,
    /// Turns on or off the passing of the Devil to the next seat in the rematch.
    PassDevil,
    /// Asks the host, after a question if something would be lost.
    Ask(Request),
    /// Answers that question with no.
    Cancel,
    /// Picks the guest whom the hosting player will move to another seat, or nobody.
    Lift(Option<Name>),
    Say(String),
    Leave(Leave),
}

/// Where the player asked to go from the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Leave {
    Pause,
    Review,
    /// To the second chances of the game that has ended.
    Retry,
    Table,
}

/// What a key means, and the button that stands for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum KeyCommand {
    Step(Direction),
    Undo,
    Confirm,
    Swap,
    /// Picks an edge: for a pencil mark, or for the Devil's illusion.
    Mark,
    /// Settles the rune beside the pencil's cursor, or else the one at the end of the planned walk.
    /// For the Devil, it picks a cell for his snare.
    Rune,
    /// Takes back the last pencil marks.
    UndoMark,
    /// Turns on or off the assist of the seat that is planning.
    Assist,
    /// Shows the paths that fit the next rival's move, or the Devil what the next mortal knows.
    Study,
    /// Asks for advice, and then for each step of its proof.
    Hint,
    ZoomIn,
    ZoomOut,
    Skip,
    Back,
}

/// One seat's move in a round that has been played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct PastMove {
    /// An index into the reveals.
    pub round: usize,
    pub seat: SeatId,
}

/// A button as data.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Control<C = Command> {
    pub label: String,
    pub command: C,
    /// Shown when it is pointed at.
    pub hint: Option<String>,
    pub enabled: bool,
    pub selected: bool,
    /// Whether it is the screen's main action.
    pub main: bool,
}

impl Control {
    pub fn review() -> Self {
        Self::new(say!("offer-review"), Command::Leave(Leave::Review))
            .hint(say!("offer-review-hint"))
    }

    pub fn key(label: impl Into<String>, key: KeyCommand) -> Self {
        Self::new(label, Command::Key(key))
    }
}

impl<C> Control<C> {
    pub fn new(label: impl Into<String>, command: C) -> Self {
        let label = label.into();
        Self {
            label,
            command,
            hint: None,
            enabled: true,
            selected: false,
            main: false,
        }
    }

    /// The same button, for a screen with other commands.
    pub fn map<D>(self, wrap: impl FnOnce(C) -> D) -> Control<D> {
        let Self {
            label,
            command,
            hint,
            enabled,
            selected,
            main,
        } = self;
        Control {
            label,
            command: wrap(command),
            hint,
            enabled,
            selected,
            main,
        }
    }

    pub fn hint(self, hint: impl Into<String>) -> Self {
        let hint = Some(hint.into());
        Self { hint, ..self }
    }

    pub fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    pub fn selected(self, selected: bool) -> Self {
        Self { selected, ..self }
    }

    pub fn main(self) -> Self {
        Self { main: true, ..self }
    }
}
