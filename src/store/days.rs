//! Each person's races of the day.

use table::daily::Day;
use table::local::Attempt;
use table::profile::PersonId;
use table::protocol::GameNumber;
use table::stored::{Save, TableId};

use super::{Home, SaveFile};

const ONLY_GAME: GameNumber = GameNumber(1);

impl Home {
    /// Where a day's race is saved until it ends. Continue does not list it, so it cannot be
    /// discarded and begun again.
    pub fn race_file(&self, race: TableId) -> SaveFile {
        SaveFile::automatic(self.within(&format!("days/{}.save", race.0)))
    }

    /// The race of the person who has these ids, as far as it has got, if they have begun it.
    pub fn saved_race(&self, ids: &[PersonId], day: Day) -> Option<Save> {
        ids.iter().find_map(|id| {
            let race = TableId::of_day(id, day);
            let finished = SaveFile::at(self.finished_path(race, ONLY_GAME)).load();
            let mut save = finished.or_else(|_| self.race_file(race).load()).ok()?.save;
            // Release 0.2.0 stored no attempt: the file's name says whose it is.
            save.notes.attempt = Some(Attempt {
                person: id.clone(),
                challenge: day.race_id(),
            });
            Some(save)
        })
    }
}
