//! What a browser and its host say to each other, as JSON.

use serde::{Deserialize, Serialize};

use crate::table::local::Notes;
use crate::table::player::Command;
use crate::table::player::scene::board::RoundMotion;
use crate::table::player::scene::{Scene, TableScene};
use crate::table::protocol::{Farewell, GameNumber, Hello, Name, Request, Token};

/// A browser's first message.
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
    /// As it was last sent to this browser.
    pub keepsake: Option<Keepsake>,
}

impl Greeting {
    /// Room for a mark on every edge of the largest board.
    pub const MAX_BYTES: usize = 1 << 20;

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

/// A player's marks. The browser stores them, so that they outlive the connection and the host.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Keepsake {
    pub game: GameNumber,
    pub notes: Notes,
}

/// Any later message of a browser's.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Wish {
    /// For its own side of the game.
    Command(Command),
    /// For the host, which checks it as it does any guest's.
    Request(Request),
}

impl Wish {
    pub const MAX_BYTES: usize = 4 << 10;

    /// `None` for anything too long, damaged or unknown.
    pub fn decode(text: &str) -> Option<Self> {
        serde_json::from_str(Some(text).filter(|text| text.len() <= Self::MAX_BYTES)?).ok()
    }
}

/// All that a browser shows. Each replaces the last, so a slow browser may skip some.
#[derive(Clone, Debug, PartialEq, Serialize)]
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

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct GameFrame {
    pub table: TableScene,
    /// The game at rest, after the latest round.
    pub scene: Scene,
    /// How many rounds have been revealed.
    pub rounds: usize,
    /// The latest round, for the page to play out when `rounds` goes up.
    pub reveal: Option<RoundMotion>,
    pub keepsake: Keepsake,
}
