//! A file that is only ever added to.

use std::path::Path;

use super::file::{self, Flaw, Format};
use super::{Unreadable, Unwritable, disk};

pub(super) trait Journal: Format + Clone + Default + PartialEq {
    /// Takes in what a later copy adds, and nothing twice.
    fn absorb(&mut self, later: Self);
}

/// Why a journal and its file could not be made to agree.
#[derive(Debug, thiserror::Error)]
pub enum NotKept {
    #[error(transparent)]
    Unreadable(#[from] Unreadable),
    #[error(transparent)]
    Unwritable(#[from] Unwritable),
}

/// Gives the file and the journal what the other has. Whatever fails, neither loses anything, so a
/// later call makes up for it.
pub(super) fn reconcile<J: Journal>(path: &Path, held: &mut J) -> Result<(), NotKept> {
    let (stored, damage) = match file::read::<J>(path) {
        Ok(stored) => (stored, None),
        Err(why) if why.flaw == Flaw::Missing => (J::default(), None),
        // The file may well be sound, so it stays where it is.
        Err(why) if matches!(why.flaw, Flaw::Newer(_) | Flaw::Io(_)) => return Err(why.into()),
        Err(why) => {
            file::set_aside(path)?;
            (J::default(), Some(why))
        }
    };
    let later = std::mem::replace(held, stored.clone());
    held.absorb(later);
    if *held != stored {
        disk::clear_drafts(path);
        file::write(path, held)?;
    }
    damage.map_or(Ok(()), |why| Err(why.into()))
}
