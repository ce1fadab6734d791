//! Which results have been printed, so that each game has one line however often its host is killed.

use std::fs::{self, File};
use std::io::{Seek, Write};
use std::path::PathBuf;

use table::protocol::GameNumber;
use table::stored::{Save, TableId};

use super::{Home, SaveFile, disk};

/// The latest game whose result has been printed.
#[derive(Default)]
pub struct Printed {
    latest: u32,
    /// Only a kill leaves this file behind.
    kept: Option<(File, PathBuf, TableId)>,
}

impl Printed {
    /// Takes every game that this table has finished as printed.
    pub fn all_of(save: &Save) -> Self {
        let unfinished = u32::from(save.table.is_under_way());
        Self {
            latest: save.table.number.0.saturating_sub(unfinished),
            kept: None,
        }
    }

    /// Takes over the count that a killed host left beside a save, which must be claimed, and keeps
    /// it there. Returns the finished games that it never got to print.
    pub fn keep_beside(&mut self, file: &SaveFile, table: TableId, home: &Home) -> Vec<Save> {
        let path = file.printed();
        let left = || {
            let text = String::from_utf8(disk::read_bounded(&path, 64).ok()?).ok()?;
            let (of_table, latest) = text.split_once(' ')?;
            let latest = latest.trim().parse::<u32>().ok();
            latest.filter(|_| of_table.parse() == Ok(table.0))
        };
        let finished = self.latest;
        self.latest = left().unwrap_or(finished).min(finished);
        let mut options = File::options();
        let opened = options.write(true).create(true).truncate(false).open(&path);
        self.kept = opened.ok().map(|opened| (opened, path, table));
        self.write();
        let load = |before: u32| {
            let path = home.finished_path(table, GameNumber(before + 1));
            Some(SaveFile::at(path).load().ok()?.save)
        };
        (self.latest..finished).map_while(load).collect()
    }

    /// Counts a game as printed, and says whether it is new. The line must follow at once. Were it
    /// to come first, a host that is killed on sight of it would print it twice.
    pub fn count(&mut self, game: GameNumber) -> bool {
        let is_new = std::mem::replace(&mut self.latest, game.0) != game.0;
        self.write();
        is_new
    }

    /// A game is being played, so its result is yet to come whatever its number.
    pub fn expect(&mut self, game: GameNumber) {
        self.count(GameNumber(game.0.saturating_sub(1)));
    }

    fn write(&mut self) {
        if let Some((file, _, table)) = &mut self.kept {
            // Always as long, so that one write replaces it.
            let line = format!("{:020} {:010}\n", table.0, self.latest);
            let _ = file.rewind().and_then(|()| file.write_all(line.as_bytes()));
        }
    }
}

impl Drop for Printed {
    fn drop(&mut self) {
        if let Some((_, path, _)) = self.kept.take() {
            let _ = fs::remove_file(path);
        }
    }
}
