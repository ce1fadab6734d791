//! What the page is given to paint, and what it may ask for.

use rules::Cell;
use serde::{Deserialize, Serialize};
use table::phone::GameFrame;
use table::player::scene::board::BoardScene;
use table::player::scene::{Caption, Clicks, Tone};
use table::player::{Command, Control, Look};
use table::profile::Figure;
use table::review::ReviewCommand;

use crate::address::Address;

pub type Button = Control<Wish>;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Wish {
    /// Opens the screen at this address.
    Go(String),
    /// The time that [`Reply::wake`] asked for has come.
    Tick,
    /// Nobody is looking, or somebody else may be.
    Away,
    /// Gives one of the screen's fields a value, or presses one of its buttons.
    Set(String, String),
    /// Hands this text to another app, or to the clipboard.
    Share(String),
    Review(ReviewCommand),
    #[serde(untagged)]
    Play(Command),
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Reply {
    pub frame: SiteFrame,
    pub address: String,
    /// The address of the screen above this one.
    pub back: Option<String>,
    /// What is wrong with the browser's storage.
    pub trouble: Option<String>,
    pub deed: Option<Deed>,
    /// In how many milliseconds it wants a [`Wish::Tick`].
    pub wake: Option<u32>,
}

/// What only the page can do.
#[derive(Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Deed {
    Download { name: String, text: String },
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "page", rename_all = "snake_case")]
pub enum SiteFrame {
    Sheet(Sheet),
    Desk(Box<Desk>),
    Game(Box<GameFrame>),
}

/// A screen with no board.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Sheet {
    pub title: String,
    pub items: Vec<Item>,
    /// They stay in sight at its foot.
    pub actions: Vec<Button>,
}

/// A board that is no game: a riddle or a review.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Desk {
    pub title: String,
    pub subtitle: String,
    pub board: BoardScene,
    /// For each pawn.
    pub names: Vec<String>,
    pub clicks: Option<Clicks>,
    /// The cell that should be in sight.
    pub sight: Option<Cell>,
    pub caption: Caption,
    pub notice: Option<String>,
    /// While a way is being drawn.
    pub pad: Option<Pad>,
    /// They stay in sight above the items.
    pub actions: Vec<Button>,
    pub items: Vec<Item>,
    pub rules: Vec<String>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Pad {
    pub tools: Vec<Button>,
    pub undo: Button,
    pub walk: Button,
}

/// One piece of a screen, from the top.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Item {
    Heading(String),
    Text(String, Tone),
    /// The name of a drawing, and what it says.
    Speech(&'static str, String),
    /// What they choose among, if they do, and the buttons.
    Buttons(Option<String>, Vec<Button>),
    /// A wide button with a drawing, its hint beneath its label and a mark at its end.
    Card {
        button: Button,
        drawing: Option<&'static str>,
        mark: String,
    },
    Slider {
        name: &'static str,
        label: String,
        value: u8,
        words: String,
    },
    /// It is sent as it changes, unless it has a button.
    Field {
        name: String,
        label: String,
        value: String,
        button: Option<String>,
    },
    /// The chosen file's text is the value.
    File {
        name: &'static str,
        label: String,
    },
    Figures([Figure; 3]),
    /// Each line's points, from 0 to 1 on both axes, and where the present is.
    Chart {
        label: String,
        lines: Vec<(Look, Vec<(f32, f32)>)>,
        now: f32,
    },
}

impl Item {
    pub fn text(words: impl Into<String>) -> Self {
        Self::Text(words.into(), Tone::Plain)
    }

    pub fn note(words: impl Into<String>) -> Self {
        Self::Text(words.into(), Tone::Quiet)
    }

    pub fn row(buttons: impl IntoIterator<Item = Button>) -> Self {
        Self::Buttons(None, buttons.into_iter().collect())
    }

    pub fn card(button: Button, drawing: &'static str) -> Self {
        Self::Card {
            button,
            drawing: Some(drawing),
            mark: String::new(),
        }
    }

    pub fn line(button: Button) -> Self {
        Self::Card {
            button,
            drawing: None,
            mark: String::new(),
        }
    }

    /// One value of several for a field.
    pub fn choice<T: ToString + PartialEq>(
        name: &str,
        label: impl Into<String>,
        chosen: &T,
        options: impl IntoIterator<Item = (T, String)>,
    ) -> Self {
        let button = |(value, label): (T, String)| {
            set(label, name, value.to_string()).selected(value == *chosen)
        };
        Self::Buttons(
            Some(label.into()),
            options.into_iter().map(button).collect(),
        )
    }
}

pub fn go(label: impl Into<String>, to: Address) -> Button {
    Control::new(label, Wish::Go(to.to_string()))
}

pub fn set(label: impl Into<String>, name: &str, value: impl ToString) -> Button {
    Control::new(label, Wish::Set(name.into(), value.to_string()))
}

pub fn share(label: impl Into<String>, text: String) -> Button {
    Control::new(label, Wish::Share(text))
}
