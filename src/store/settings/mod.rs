//! The player's settings. These types are also their stored form, so only add to them, with a
//! default in `assets/settings.toml`.

mod reading;
#[cfg(test)]
mod tests;
mod values;
mod writing;

use std::collections::BTreeMap;

use rules::SeatId;
use serde::{Deserialize, Serialize};

pub use reading::Mistake;
pub use values::{Bounded, KeyName, Rgb};
pub use writing::SettingsFile;

use table::protocol::{Name, Occupant};
use table::setup::Setup;
use table::stored::LastSetup;

/// The defaults, and the comments that a new file begins with.
const TEMPLATE: &str = include_str!("../../../assets/settings.toml");
const VERSION: i64 = 3;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Settings {
    version: Bounded<1, 3>,
    /// A tag, or empty to follow the system.
    pub language: String,
    pub names: Vec<String>,
    pub lessons: Vec<String>,
    pub colours: Colours,
    pub window: WindowSettings,
    pub motion: MotionSettings,
    pub sound: Sound,
    pub keys: BTreeMap<Shortcut, KeyName>,
    /// By the way that the set-up was opened.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub last_setup: BTreeMap<String, LastSetup>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Colours {
    pub pawns: [Rgb; 6],
    pub devil: Rgb,
    pub floor: Rgb,
    pub wall: Rgb,
    pub high_contrast: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct WindowSettings {
    pub width: Bounded<640, 7680>,
    pub height: Bounded<480, 7680>,
    pub full_screen: bool,
    pub scale: Bounded<75, 200>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MotionSettings {
    pub speed: Bounded<50, 300>,
    pub reduced: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Sound {
    pub volume: Bounded<0, 100>,
    pub voices: bool,
}

/// What a key can be bound to.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, strum::Display,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Shortcut {
    North,
    East,
    South,
    West,
    Undo,
    Seal,
    Swap,
    Mark,
    Study,
    Hint,
    Peek,
    Rune,
    UndoMark,
    Assist,
}

impl Default for Settings {
    fn default() -> Self {
        toml::from_str(TEMPLATE).expect("the tests read the template")
    }
}

impl Settings {
    /// The people's seats, each with the name that it usually has.
    pub fn usual_names(&self, setup: &Setup) -> Vec<(SeatId, Name)> {
        let people = setup.seats_of(&Occupant::Person).into_iter();
        people
            .zip(self.names.iter().map(|name| Name::new(name)))
            .collect()
    }

    /// Gives the usual names to the people who have none.
    pub fn name_people(&self, setup: &mut Setup) {
        for (seat, name) in self.usual_names(setup) {
            if setup.players()[seat.index()].name == Name::default() {
                setup.rename(seat, name);
            }
        }
    }

    /// Binds a key. Whatever had it gets this shortcut's old key, so that none is left without.
    pub fn bind(&mut self, shortcut: Shortcut, key: KeyName) {
        let Some(old) = self.keys.get(&shortcut).cloned() else {
            return;
        };
        for bound in self.keys.values_mut().filter(|bound| **bound == key) {
            *bound = old.clone();
        }
        self.keys.insert(shortcut, key);
    }
}
