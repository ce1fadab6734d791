//! The file that holds a save, beside the save before it.

use std::fs::{self, TryLockError};
use std::path::{Path, PathBuf};
use std::time::{SystemTime, UNIX_EPOCH};

use table::host::Snapshot;
use table::say;
use table::stored::{AddedRoundV2, Flaw, Save, SaveV2, Station, TableId, Unreadable};

use super::disk::{self, Lock};
use super::{Unwritable, file};

/// Up to this round a save is written whole each time, so that the one before it is a round behind.
const LONG_GAME: usize = 100;

/// Whether no game in progress is lost if this takes the old one's place.
fn supersedes(save: &Save, old: &Save) -> bool {
    save.id == old.id || !old.table.is_under_way()
}

fn read(path: &Path) -> Result<Save, Unreadable> {
    let stored = file::read::<SaveV2>(path)?;
    stored.open().map_err(|flaw| flaw.at(path))
}

/// A save that opened.
pub struct Loaded {
    pub save: Save,
    /// What is wrong with the latest save, if this is the one before it.
    pub instead_of: Option<Unreadable>,
}

/// The sole right to write a save, which ends when it is dropped or its process dies.
pub struct SaveLock {
    path: PathBuf,
    _lock: Option<Lock>,
}

#[derive(Debug, thiserror::Error)]
#[error("{}", say!("store-in-use"))]
pub struct InUse;

impl Drop for SaveLock {
    fn drop(&mut self) {
        let _ = fs::remove_file(&self.path);
    }
}

/// Where one table is saved.
#[derive(Clone, Debug)]
pub struct SaveFile {
    path: PathBuf,
    automatic: bool,
    /// Whether what lies at the path is known to be a good save.
    trusted: bool,
    /// Whether it is in the form that takes added rounds, and has all of them so far.
    growing: bool,
}

impl SaveFile {
    /// A file that the player chose, which is never removed.
    pub fn at(path: impl Into<PathBuf>) -> Self {
        Self {
            path: path.into(),
            automatic: false,
            trusted: false,
            growing: false,
        }
    }

    pub(super) fn automatic(path: PathBuf) -> Self {
        Self {
            automatic: true,
            ..Self::at(path)
        }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn is_automatic(&self) -> bool {
        self.automatic
    }

    pub(super) fn printed(&self) -> PathBuf {
        self.path.with_added_extension("table-printed")
    }

    fn previous(&self) -> PathBuf {
        self.path.with_added_extension("prev")
    }

    /// Keeps other tables from the file, and clears what a killed one left half written. Where
    /// nothing can be locked, play goes on unguarded.
    pub fn claim(&self) -> Result<SaveLock, InUse> {
        // It is emptied and removed, so its name must be one that no other program uses.
        let path = self.path.with_added_extension("table-lock");
        match Lock::take(&path) {
            Err(TryLockError::WouldBlock) => Err(InUse),
            lock => Ok(SaveLock {
                path,
                _lock: lock.inspect(|_| disk::clear_drafts(&self.path)).ok(),
            }),
        }
    }

    /// The latest save, or else the one before it.
    pub fn load(&self) -> Result<Loaded, Unreadable> {
        let (save, instead_of) = match read(&self.path) {
            Ok(save) => (save, None),
            Err(latest) => match read(&self.previous()) {
                Ok(save) => (save, Some(latest)),
                Err(_) => return Err(latest),
            },
        };
        Ok(Loaded { save, instead_of })
    }

    /// Where the file will be moved to if this is written, since it holds another table's unfinished
    /// game. Fails if writing here would displace something that is no save at all.
    pub fn displaced_by(&self, save: &Save) -> Result<Option<PathBuf>, Unreadable> {
        match read(&self.path) {
            Err(other)
                if matches!(other.flaw, Flaw::Foreign(_) | Flaw::NamedPipe | Flaw::Io(_)) =>
            {
                Err(other)
            }
            Ok(old) if !supersedes(save, &old) => Ok(file::place_aside(&self.path)),
            _ => Ok(None),
        }
    }

    pub fn write(&mut self, save: &Save) -> Result<(), Unwritable> {
        self.replace(save, false)
    }

    /// Stores a save that differs from the last one by one round alone, in a time that does not
    /// grow with a long game.
    pub fn add_round(&mut self, save: &Save) -> Result<(), Unwritable> {
        if self.growing && self.append(save).is_some() {
            return Ok(());
        }
        let game = save.table.game.as_ref();
        self.replace(save, game.is_some_and(|g| g.rounds().len() >= LONG_GAME))
    }

    fn append(&self, save: &Save) -> Option<()> {
        let line = table::stored::addition(&AddedRoundV2::latest(&save.table)?);
        disk::append(&self.path, &line).ok()?.sync_data().ok()?;
        let _ = disk::append(&self.previous(), &line);
        Some(())
    }

    fn replace(&mut self, save: &Save, growing: bool) -> Result<(), Unwritable> {
        self.growing = false;
        let superseded = match self.trusted {
            true => Ok(true),
            false => read(&self.path).map(|old| supersedes(save, &old)),
        };
        match superseded.map_err(|unreadable| unreadable.flaw) {
            Ok(true) => self.keep_previous(),
            Err(Flaw::Missing | Flaw::Empty | Flaw::Io(_)) => {}
            Ok(false) | Err(_) => file::set_aside(&self.path)?,
        }
        file::write(&self.path, &SaveV2::from(save))?;
        if growing {
            // The save before would fall ever further behind, so a copy grows in its place.
            let _ = fs::remove_file(self.previous());
            let _ = fs::copy(&self.path, self.previous());
        }
        (self.trusted, self.growing) = (true, growing);
        Ok(())
    }

    /// Links rather than moves, so that there is no moment without a latest save.
    fn keep_previous(&self) {
        let previous = self.previous();
        let _ = fs::remove_file(&previous);
        if fs::hard_link(&self.path, &previous).is_err() {
            let _ = fs::copy(&self.path, &previous);
        }
    }

    /// Gives a table up, once its price has been paid. A file that cannot be read is only moved aside.
    pub fn discard(mut self, pay: impl FnOnce()) -> Result<(), InUse> {
        let _claim = self.claim()?;
        pay();
        self.trusted = read(&self.path).is_ok();
        if !self.trusted {
            let _ = file::set_aside(&self.path);
        }
        self.retire();
        Ok(())
    }

    /// Removes an automatic save, once its table has nothing left to continue.
    pub fn retire(&mut self) {
        if self.automatic && std::mem::take(&mut self.trusted) {
            let _ = fs::remove_file(self.previous());
            let _ = fs::remove_file(&self.path);
            let _ = fs::remove_file(self.printed());
        }
    }
}

/// A table that is opened now.
pub fn new_save(table: Snapshot, station: Option<Station>) -> Save {
    Save::new(TableId(microseconds()), table, station)
}

/// Since 1970.
pub(super) fn microseconds() -> u64 {
    let age = SystemTime::now().duration_since(UNIX_EPOCH);
    age.unwrap_or_default().as_micros() as u64
}
