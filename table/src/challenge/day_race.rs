//! The day's race. Its id is its seed.

use super::{Challenge, Played};
use crate::daily::{Day, DayRace, RaceResult};
use crate::host::Snapshot;
use crate::profile::Outcome;
use crate::protocol::GameNumber;

pub struct RaceOfTheDay(Day, DayRace);

pub fn find(id: &str) -> Option<RaceOfTheDay> {
    Day::of_race(&id.into()).map(|day| RaceOfTheDay(day, day.race()))
}

impl Challenge for RaceOfTheDay {
    fn table(&self) -> Snapshot {
        let mut table = Snapshot::new(self.1.setup.clone(), None, None);
        table.game = Some(self.1.game.clone());
        (table.number, table.seed_was_given) = (GameNumber(1), true);
        table
    }

    fn outcome(&self, played: Played) -> Outcome {
        let (day, result) = (self.0, RaceResult::of(played.record));
        Outcome::DayRace { day, result }
    }

    fn par(&self) -> Option<u32> {
        Some(self.1.par)
    }

    fn day(&self) -> Option<Day> {
        Some(self.0)
    }
}
