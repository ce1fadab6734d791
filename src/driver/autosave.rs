//! Decides what becomes of a table's saves.

use table::host::Host;
use table::local::LocalEvent;
use table::protocol::{Evening, GameNumber};
use table::stored::Save;
use table::words::Why;

use crate::store::{Home, SaveFile, SaveLock, Unwritable};

pub(super) struct Autosave {
    file: SaveFile,
    _claim: SaveLock,
    home: Home,
    /// The latest game that is among the finished ones, and its evening: a match may end after
    /// its last game, when whoever had yet to be the Devil leaves.
    archived: Option<(GameNumber, Evening)>,
    failing: bool,
}

impl Autosave {
    pub fn new(file: SaveFile, claim: SaveLock, home: Home) -> Self {
        Self {
            file,
            _claim: claim,
            home,
            archived: None,
            failing: false,
        }
    }

    /// Brings the save up to date with its host, and stores it. Says so if that has begun to
    /// fail, or has ceased to.
    pub fn store(&mut self, host: &Host, save: &mut Save) -> Option<LocalEvent> {
        let stored = if host.add_round_to(&mut save.table) {
            self.file.add_round(save)
        } else {
            save.table = host.snapshot();
            self.write(save)
        };
        let was_failing = std::mem::replace(&mut self.failing, stored.is_err());
        match stored {
            Ok(()) => was_failing.then_some(LocalEvent::Saved),
            Err(why) => (!was_failing).then(|| LocalEvent::NotSaved(Why::of(why))),
        }
    }

    fn write(&mut self, save: &Save) -> Result<(), Unwritable> {
        let table = &save.table;
        if table.game.is_none() && save.station.is_none() && self.file.is_automatic() {
            self.file.retire();
            return Ok(());
        }
        self.file.write(save)?;
        if table.game.is_some() && !table.is_under_way() {
            let finished = Some((table.number, table.evening.clone()));
            if self.archived != finished {
                self.home.keep_finished(save)?;
                self.archived = finished;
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
        if !save.table.is_worth_continuing() && self.write(save).is_ok() {
            self.file.retire();
        }
    }
}
