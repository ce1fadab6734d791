//! Each person's diary of the days' challenges, and their races in progress.

use std::collections::BTreeMap;

use chrono::NaiveTime;
use serde::{Deserialize, Serialize};

use super::file::{self, Format};
use super::journal::{self, Journal};
use super::{Home, NotKept, Save, SaveFile, TableId};
use crate::table::daily::{Day, DayRace, Diary, RaceResult};
use crate::table::host::Snapshot;
use crate::table::protocol::GameNumber;

const ONLY_GAME: GameNumber = GameNumber(1);

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Diaries {
    people: BTreeMap<String, Diary>,
}

impl Format for Diaries {
    const KIND: &str = "diary";
    const VERSION: u32 = 1;
}

impl Journal for Diaries {
    fn absorb(&mut self, later: Self) {
        for (person, diary) in later.people {
            self.of(&person).absorb(diary);
        }
    }
}

impl Diaries {
    pub fn of(&mut self, person: &str) -> &mut Diary {
        self.people.entry(person.to_owned()).or_default()
    }
}

/// A moment of that day which is the person's own, so that their race is always the same table.
fn table(person: &str, day: Day) -> TableId {
    let midnight = day.0.and_time(NaiveTime::MIN).and_utc().timestamp_micros();
    TableId((midnight + i64::from(crc32fast::hash(person.as_bytes()))) as u64)
}

impl Home {
    /// A glance at what is stored, which leaves any trouble for [`Self::keep_diaries`] to tell.
    pub fn diary(&self, person: &str) -> Diary {
        let stored = file::read::<Diaries>(&self.path().join("diary"));
        stored.unwrap_or_default().of(person).clone()
    }

    /// Makes these diaries and the stored ones agree, and adds any race that a kill kept out.
    pub fn keep_diaries(&self, diaries: &mut Diaries) -> Result<(), NotKept> {
        let path = self.path().join("diary");
        let first = journal::reconcile(&path, diaries);
        for (person, diary) in &mut diaries.people {
            for (day, race) in diary.open_races() {
                let game = self
                    .saved_race(person, day)
                    .and_then(|save| save.table.game);
                race.result = game
                    .and_then(|game| game.record())
                    .map(|end| RaceResult::of(&end));
            }
        }
        first.and(journal::reconcile(&path, diaries))
    }

    /// Where a day's race is saved until it ends. Continue does not list it, so it cannot be
    /// discarded and begun again.
    pub fn race_file(&self, person: &str, day: Day) -> SaveFile {
        let name = format!("days/{}.save", table(person, day).0);
        SaveFile::automatic(self.within(&name))
    }

    /// The person's race as far as it has got, if they have begun it.
    pub fn saved_race(&self, person: &str, day: Day) -> Option<Save> {
        let finished = SaveFile::at(self.finished_path(table(person, day), ONLY_GAME));
        let loaded = finished
            .load()
            .or_else(|_| self.race_file(person, day).load());
        Some(loaded.ok()?.save)
    }
}

impl Save {
    /// A day's race before its first round.
    pub fn of_day(person: &str, day: Day) -> Self {
        let DayRace { setup, game, .. } = day.race();
        let mut snapshot = Snapshot::new(setup, None, None);
        (snapshot.game, snapshot.number, snapshot.seed_was_given) = (Some(game), ONLY_GAME, true);
        Self {
            id: table(person, day),
            ..Self::new(snapshot, None)
        }
    }
}
