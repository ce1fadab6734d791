//! Decides what becomes of a table's saves.

use crate::store::{Claim, Home, Save, SaveFile, Unwritable};
use crate::table::host::Host;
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

    /// Brings the save up to date with its host, and stores it. Of a run of failures, only the
    /// first is returned.
    pub fn store(&mut self, host: &Host, save: &mut Save) -> Option<Unwritable> {
        let stored = if host.add_round_to(&mut save.table) {
            self.file.add_round(save)
        } else {
            save.table = host.snapshot();
            self.write(save)
        };
        let was_failing = std::mem::replace(&mut self.failing, stored.is_err());
        stored.err().filter(|_| !was_failing)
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
