//! Each person's races of the day.

use chrono::NaiveTime;
use table::daily::{Day, DayRace};
use table::host::Snapshot;
use table::profile::PersonId;
use table::protocol::GameNumber;

use super::{Home, Save, SaveFile, TableId};

const ONLY_GAME: GameNumber = GameNumber(1);

/// A moment of that day which is the person's own, so that their race is always the same table.
fn table(person: &PersonId, day: Day) -> TableId {
    let midnight = day.0.and_time(NaiveTime::MIN).and_utc().timestamp_micros();
    TableId((midnight + i64::from(crc32fast::hash(person.0.as_bytes()))) as u64)
}

impl Home {
    /// Where a day's race is saved until it ends. Continue does not list it, so it cannot be
    /// discarded and begun again.
    pub fn race_file(&self, race: TableId) -> SaveFile {
        SaveFile::automatic(self.within(&format!("days/{}.save", race.0)))
    }

    /// The race of the person who has these ids, as far as it has got, if they have begun it.
    pub fn saved_race(&self, ids: &[PersonId], day: Day) -> Option<Save> {
        ids.iter().map(|id| table(id, day)).find_map(|race| {
            let finished = SaveFile::at(self.finished_path(race, ONLY_GAME)).load();
            let mut save = finished.or_else(|_| self.race_file(race).load()).ok()?.save;
            save.notes.is_day_race = true;
            Some(save)
        })
    }
}

impl Save {
    /// A day's race before its first round.
    pub fn of_day(person: &PersonId, day: Day) -> Self {
        let DayRace { setup, game, .. } = day.race();
        let mut snapshot = Snapshot::new(setup, None, None);
        (snapshot.game, snapshot.number, snapshot.seed_was_given) = (Some(game), ONLY_GAME, true);
        let mut save = Self::new(snapshot, None);
        (save.id, save.notes.is_day_race) = (table(person, day), true);
        save
    }
}
