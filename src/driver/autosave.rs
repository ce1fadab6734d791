//! Decides what becomes of a table's saves.

use crate::store::{Claim, Home, Save, SaveFile, Unwritable};
use crate::table::protocol::GameNumber;

pub(super) struct Autosave {
    file: SaveFile,
    _claim: Claim,
    home: Home,
    /// The latest game that is among the finished ones.
    archived: Option<GameNumber>,
    failing: bool,
}

impl Autosave {
    pub fn new(file: SaveFile, claim: Claim, home: Home) -> Self {
        Self {
            file,
            _claim: claim,
            home,
            archived: None,
            failing: false,
        }
    }

    /// Stores the table. Of a run of failures, only the first is returned.
    pub fn save(&mut self, save: &Save) -> Option<Unwritable> {
        let failure = self.write(save).err();
        self.first_of_its_run(failure)
    }

    /// The same, where all that has changed is that the game has gained a round and goes on.
    pub fn add_round(&mut self, save: &Save) -> Option<Unwritable> {
        let failure = self.file.add_round(save).err();
        self.first_of_its_run(failure)
    }

    fn first_of_its_run(&mut self, failure: Option<Unwritable>) -> Option<Unwritable> {
        let was_failing = std::mem::replace(&mut self.failing, failure.is_some());
        failure.filter(|_| !was_failing)
    }

    fn write(&mut self, save: &Save) -> Result<(), Unwritable> {
        let table = &save.table;
        if table.game.is_none() && save.station.is_none() && self.file.is_automatic() {
            self.file.retire();
            return Ok(());
        }
        self.file.write(save)?;
        if table.game.is_some() && !table.is_under_way() {
            if self.archived != Some(table.number) {
                self.home.keep_finished(save)?;
                self.archived = Some(table.number);
            }
            // A LAN table is kept for its guests and its score.
            if save.station.is_none() {
                self.file.retire();
            }
        }
        Ok(())
    }

    /// The table has been closed on purpose.
    pub fn close(mut self, save: &Save) {
        if !is_worth_continuing(save) && self.write(save).is_ok() {
            self.file.retire();
        } else if self.file.is_growing() {
            // Whole again, so that older releases open it.
            let _ = self.file.write(save);
        }
    }
}

fn is_worth_continuing(save: &Save) -> bool {
    let table = &save.table;
    let Some(lan_options) = &table.lan_options else {
        return table.is_under_way() && table.game.iter().any(|game| !game.rounds().is_empty());
    };
    let played_out = lan_options
        .last_game
        .is_some_and(|last| table.number.0 >= last.0);
    let has_begun = table.number.0 > 0 || !table.reservations.is_empty();
    table.is_under_way() || (has_begun && !played_out)
}
