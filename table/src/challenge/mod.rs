//! Games that are played for something. Each kind has a file here, and its name in `kinds!`.

mod earned;

use rules::{GameRecord, Reveal, SeatId};
use serde::Serialize;

use crate::daily::Day;
use crate::host::Snapshot;
use crate::profile::Outcome;

/// Declares the kinds' modules, each of which has a `find` that knows its own ids.
macro_rules! kinds {
    ($($kind:ident),*) => {
        $(mod $kind;)*

        /// The challenge with this id.
        pub fn find(id: &str) -> Option<Box<dyn Challenge>> {
            None$(.or_else(|| Some(Box::new($kind::find(id)?) as _)))*
        }
    };
}

kinds!(day_race, descent_race);

pub trait Challenge: Send {
    /// The table before its first round.
    fn table(&self) -> Snapshot;

    /// What a finished game adds to the player's profile.
    fn outcome(&self, played: Played) -> Outcome;

    /// The player's.
    fn seat(&self) -> SeatId {
        SeatId::FIRST
    }

    /// What the coach says in the first round.
    fn advice(&self) -> Option<String> {
        None
    }

    /// The rounds to beat.
    fn par(&self) -> Option<u32> {
        None
    }

    /// Only the day's race has one: each person has one try at it, with no hints, under Today.
    fn day(&self) -> Option<Day> {
        None
    }

    /// The depth in the Descent that it leads back to.
    fn depth_after(&self, _played: Option<Played>) -> Option<usize> {
        None
    }

    /// What takes the place of the usual end of a game.
    fn award(&self, _played: Played) -> Option<Award> {
        None
    }
}

/// A finished game.
#[derive(Clone, Copy)]
pub struct Played<'a> {
    pub record: &'a GameRecord,
    pub reveals: &'a [Reveal],
    pub hinted: bool,
}

/// The stars of a lesson or a challenge, and what is said of them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Award {
    /// What was played.
    pub name: String,
    pub title: String,
    pub stars: u8,
    /// What each star was for, and whether it was met.
    pub aims: Vec<(String, bool)>,
    /// The name of a drawing of whoever speaks.
    pub face: &'static str,
    pub words: String,
}
