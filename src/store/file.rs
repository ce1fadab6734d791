//! Reading and replacing a stored file.

use std::io;
use std::path::{Path, PathBuf};

use table::say;
use table::stored::{Flaw, Format, Unreadable, pack, unpack};
use table::words::io_fault;

use super::disk::{self, Readers};

/// Well above the longest game that the rules allow.
const MAX_BYTES: usize = 128 << 20;

#[derive(Debug, thiserror::Error)]
#[error("{}", say!("store-unwritable", path = path.display().to_string(), why = io_fault(cause.kind())))]
pub struct Unwritable {
    pub path: PathBuf,
    pub cause: io::Error,
}

impl Unwritable {
    fn at(path: &Path, cause: io::Error) -> Self {
        let path = path.to_owned();
        Self { path, cause }
    }
}

pub fn read<F: Format>(path: &Path) -> Result<F, Unreadable> {
    let contents = match disk::read_bounded(path, MAX_BYTES).map_err(|error| error.kind()) {
        Ok(bytes) => unpack(&bytes),
        Err(io::ErrorKind::NotFound | io::ErrorKind::NotADirectory) => Err(Flaw::Missing),
        Err(io::ErrorKind::Unsupported) => Err(Flaw::NamedPipe),
        Err(kind) => Err(Flaw::Io(kind)),
    };
    contents.map_err(|flaw| flaw.at(path))
}

/// Replaces a file all at once, and returns when the disk has it. Only its owner may read it.
pub fn write<F: Format>(path: &Path, contents: &F) -> Result<(), Unwritable> {
    write_bytes(path, &pack(contents))
}

pub(super) fn write_bytes(path: &Path, bytes: &[u8]) -> Result<(), Unwritable> {
    disk::replace(path, bytes, Readers::Owner).map_err(|cause| Unwritable::at(path, cause))
}

/// Moves a file that must not be lost out of the way of a new one, and never onto another.
pub(super) fn set_aside(path: &Path) -> Result<(), Unwritable> {
    let moved = place_aside(path).map_or(Ok(()), |name| disk::rename(path, &name));
    moved.map_err(|cause| Unwritable::at(path, cause))
}

pub(super) fn place_aside(path: &Path) -> Option<PathBuf> {
    let mut names = (1..).map(|number| path.with_added_extension(format!("kept{number}")));
    names.find(|name| !name.exists())
}
