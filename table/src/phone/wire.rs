//! What a browser and its host say to each other, as JSON.

use serde::{Deserialize, Serialize};

use crate::language::Language;
use crate::local::Notes;
use crate::player::scene::board::RoundMotion;
use crate::player::scene::{Scene, TableScene};
use crate::player::{Command, KeptOrder};
use crate::protocol::{Farewell, GameNumber, Hello, Name, Token};
use crate::words::sentence;

/// What a browser joins with.
#[derive(Clone, Debug, Deserialize)]
pub struct Greeting {
    pub token: Token,
    pub name: Name,
    #[serde(default)]
    pub watch: bool,
    #[serde(default)]
    pub password: String,
    #[serde(default)]
    pub code: String,
    /// The tag of the page's language.
    #[serde(default)]
    pub language: String,
    /// Whether the page is only mending a link that it had, with nobody asking it to.
    #[serde(default)]
    pub again: bool,
}

impl Greeting {
    pub const MAX_BYTES: usize = 4 << 10;

    /// English, if the tag is unknown.
    pub fn language(&self) -> Language {
        Language::find(&self.language).unwrap_or_default()
    }

    pub fn hello(&self) -> Hello {
        Hello {
            token: self.token,
            names: vec![self.name.clone()],
            watch: self.watch,
            password: self.password.clone(),
            code: self.code.clone(),
        }
    }
}

/// A player's marks and order. The browser stores them, so that they outlive the host.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Keepsake {
    pub game: GameNumber,
    pub notes: Notes,
    pub order: Option<KeptOrder>,
}

impl Keepsake {
    /// Room for a mark on every edge of the largest board.
    pub const MAX_BYTES: usize = 1 << 20;
}

/// What a browser was showing: a game and its revealed rounds, or two zeros for the lobby.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
pub struct Showing(pub u32, pub usize);

/// The wishes of one request. They are numbered, so that it can be made again.
#[derive(Clone, Debug, Deserialize)]
pub struct Wishes {
    /// The first one's number.
    pub first: u64,
    pub wishes: Vec<(Command, Option<Showing>)>,
}

impl Wishes {
    pub const MAX_BYTES: usize = 16 << 10;
}

/// All that a browser shows. Each replaces the last, so a slow browser may skip some.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "page", rename_all = "snake_case")]
pub enum Frame {
    Lobby {
        table: Box<TableScene>,
    },
    Game(Box<GameFrame>),
    /// The last one: the browser has been turned away, or the table has closed.
    Farewell {
        cause: Farewell,
        words: String,
    },
}

impl Frame {
    pub fn farewell(cause: Farewell) -> Self {
        let words = sentence(cause);
        Self::Farewell { cause, words }
    }

    pub fn is_farewell(&self) -> bool {
        matches!(self, Self::Farewell { .. })
    }
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct GameFrame {
    pub table: TableScene,
    /// The game at rest, after the latest round.
    pub scene: Scene,
    /// How many rounds have been revealed.
    pub rounds: usize,
    /// What the page is to play out when `played` goes up.
    pub reveal: Option<RoundMotion>,
    pub played: usize,
    pub keepsake: Keepsake,
}
