//! A saved table, and the file that holds it beside the save before it.

use std::fs::{File, TryLockError};
use std::net::SocketAddr;
use std::path::{Path, PathBuf};
use std::time::{SystemTime, UNIX_EPOCH};
use std::{fmt, fs};

use super::file::{self, Flaw};
use super::format::SaveV1;
use super::{Unreadable, Unwritable};
use crate::table::host::Snapshot;
use crate::table::protocol::{Identity, Notes};

/// When a table was opened, in microseconds since 1970. It names the table's files.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TableId(pub u64);

impl TableId {
    pub fn now() -> Self {
        let age = SystemTime::now().duration_since(UNIX_EPOCH);
        Self(age.unwrap_or_default().as_micros() as u64)
    }
}

impl fmt::Display for TableId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// All that is kept of a table.
#[derive(Clone)]
pub struct Save {
    pub id: TableId,
    pub table: Snapshot,
    pub notes: Notes,
    /// There exactly when the table has terms.
    pub station: Option<Station>,
}

/// Where a LAN table is found, and as whom.
#[derive(Clone)]
pub struct Station {
    pub bind: SocketAddr,
    pub announce: bool,
    pub identity: Identity,
}

impl Save {
    pub fn new(table: Snapshot, station: Option<Station>) -> Self {
        Self {
            id: TableId::now(),
            table,
            notes: Notes::default(),
            station,
        }
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        file::pack(&SaveV1::from(self))
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Flaw> {
        file::unpack::<SaveV1>(bytes)?.open()
    }

    /// Whether no game in progress is lost if this takes the old one's place.
    fn supersedes(&self, old: &Self) -> bool {
        self.id == old.id || !old.table.is_under_way()
    }

    fn read(path: &Path) -> Result<Self, Unreadable> {
        let stored = file::read::<SaveV1>(path)?;
        stored.open().map_err(|flaw| flaw.at(path))
    }
}

/// A save that opened.
pub struct Loaded {
    pub save: Save,
    /// What is wrong with the latest save, if this is the one before it.
    pub instead_of: Option<Unreadable>,
}

/// The sole right to write a save, which ends when it is dropped or its process dies.
pub struct Claim(Option<(File, PathBuf)>);

#[derive(Debug, thiserror::Error)]
#[error("that game is open in another copy of Devil's Labyrinth, so play or close it there")]
pub struct InUse;

impl Drop for Claim {
    fn drop(&mut self) {
        if let Some((lock, path)) = &self.0 {
            let _ = fs::remove_file(path);
            // Closing is not enough while a process that is being started shares the file.
            let _ = lock.unlock();
        }
    }
}

#[derive(Clone, Debug)]
pub struct SaveFile {
    path: PathBuf,
    automatic: bool,
    /// Whether what lies at the path is known to be a good save.
    trusted: bool,
}

impl SaveFile {
    /// A file that the player chose, which is never removed.
    pub fn at(path: impl Into<PathBuf>) -> Self {
        Self {
            path: path.into(),
            automatic: false,
            trusted: false,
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

    fn previous(&self) -> PathBuf {
        file::beside(&self.path, "prev")
    }

    /// Keeps other tables from the file. Where nothing can be locked, play goes on unguarded.
    pub fn claim(&self) -> Result<Claim, InUse> {
        // It is emptied and removed, so its name must be one that no other program uses.
        let path = file::beside(&self.path, "table-lock");
        let _ = path.parent().map(fs::create_dir_all);
        let Ok(lock) = File::create(&path) else {
            return Ok(Claim(None));
        };
        match lock.try_lock() {
            Err(TryLockError::WouldBlock) => Err(InUse),
            _ => Ok(Claim(Some((lock, path)))),
        }
    }

    /// The latest save, or else the one before it.
    pub fn load(&self) -> Result<Loaded, Unreadable> {
        let (save, instead_of) = match Save::read(&self.path) {
            Ok(save) => (save, None),
            Err(latest) => match Save::read(&self.previous()) {
                Ok(save) => (save, Some(latest)),
                Err(_) => return Err(latest),
            },
        };
        Ok(Loaded { save, instead_of })
    }

    /// Where the file will be moved to if this is written, since it holds another table's unfinished
    /// game. Fails if writing here would displace something that is no save at all.
    pub fn displaced_by(&self, save: &Save) -> Result<Option<PathBuf>, Unreadable> {
        match Save::read(&self.path) {
            Err(other) if matches!(other.flaw, Flaw::Foreign(_) | Flaw::Io(_)) => Err(other),
            Ok(old) if !save.supersedes(&old) => Ok(file::place_aside(&self.path)),
            _ => Ok(None),
        }
    }

    pub fn write(&mut self, save: &Save) -> Result<(), Unwritable> {
        let superseded = match self.trusted {
            true => Ok(true),
            false => Save::read(&self.path).map(|old| save.supersedes(&old)),
        };
        match superseded.map_err(|unreadable| unreadable.flaw) {
            Ok(true) => self.keep_previous(),
            Err(Flaw::Missing | Flaw::Empty | Flaw::Io(_)) => {}
            Ok(false) | Err(_) => file::set_aside(&self.path).map_err(|cause| Unwritable {
                path: self.path.clone(),
                cause,
            })?,
        }
        file::write(&self.path, &SaveV1::from(save))?;
        self.trusted = true;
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

    /// Gives a table up. A file that cannot be read is only moved aside.
    pub fn discard(mut self) -> Result<(), InUse> {
        let _claim = self.claim()?;
        self.trusted = Save::read(&self.path).is_ok();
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
        }
    }
}
