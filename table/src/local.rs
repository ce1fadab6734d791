//! What passes between a window and its own driver, and never reaches a host.

use rules::{Edge, Notice, SeatId};
use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantNames};

use super::profile::{Outcome, PersonId};
use super::protocol::Message;
use super::words::Why;

/// What a driver hands its window, in the order that it happened.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    Host(Message),
    Local(LocalEvent),
}

/// News from this computer's driver.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LocalEvent {
    /// What the window had noted of the game that is about to begin again.
    Notes(Notes),
    /// The host cannot be heard, for this reason. The driver keeps trying.
    Lost(Why),
    /// The host can be heard again.
    Back,
    /// The table has played its last game. Nothing follows.
    Finished,
    /// The table cannot be joined, or not again, for this reason. Nothing follows.
    Failed(Why),
    /// The game goes on, but could not be saved, for this reason.
    NotSaved(Why),
    /// A guest's ticket could not be stored. This is the warning.
    SeatNotKept(Why),
    /// The game that could not be saved now is.
    Saved,
    /// What the game that has just ended came to, and for whom if that is known.
    Earned(Option<PersonId>, Outcome),
    /// Something that was decided about the maze of the game that is about to begin.
    Maze(Notice),
    /// What an `exec:` bot did wrong.
    Fault {
        /// It may quote a secret order, so it is for the terminal only.
        whole: String,
        discreet: Why,
    },
}

/// What the window wants kept with a game.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(default)]
pub struct Notes {
    #[serde(skip)]
    pub screen_options: ScreenOptions,
    /// Whether a hint was taken, which makes it a practice game.
    pub hinted: bool,
    pub marks: Vec<PencilMark>,
    /// The seats that have the assist on.
    pub assisted: Vec<SeatId>,
    /// What the game is played for, unless it is an ordinary one.
    #[serde(skip)]
    pub attempt: Option<Attempt>,
    /// Who was playing when it began.
    #[serde(skip)]
    pub begun_by: Option<PersonId>,
}

impl Notes {
    /// Whose result it will be.
    pub fn person(&self) -> Option<PersonId> {
        let challenger = self.attempt.as_ref().map(|attempt| attempt.person.clone());
        challenger.or(self.begun_by.clone())
    }
}

/// Somebody's try at a challenge.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attempt {
    pub person: PersonId,
    /// The challenge's id.
    pub challenge: String,
}

/// Choices that belong to one screen rather than to the game's rules.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ScreenOptions {
    pub sharing: Sharing,
    /// Leaves walls and footprints off the mortals' maps.
    pub from_memory: bool,
}

/// How several people at one computer keep their secrets. Its words are stored, and are flags.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumString, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Sharing {
    /// A cover comes before each player's own map.
    #[default]
    Pass,
    /// Steps are typed blind on the public board.
    Sofa,
    /// The mortals share one map.
    Open,
}

/// A player's guess about an edge.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct PencilMark {
    /// Whose map it is on, or `None` for the map that the mortals share.
    pub seat: Option<SeatId>,
    pub edge: Edge,
    /// A wall, or else open.
    pub wall: bool,
}
