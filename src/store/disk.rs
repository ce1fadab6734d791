//! The one way each to read, replace and lock a file.

use std::fs::{self, File, TryLockError};
use std::io::{self, Read, Write};
use std::path::Path;

/// Who may read a file, as its mode on Unix.
#[derive(Clone, Copy)]
pub enum Readers {
    Owner = 0o600,
    Anyone = 0o666,
}

/// Stops one byte past the limit, so that a huge or endless file shows by its length at once.
pub fn read_bounded(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?
        .take(limit as u64 + 1)
        .read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Replaces a file in one step, so that a crash leaves the old or the new, and returns when the
/// disk has it.
#[cfg_attr(not(unix), expect(unused_variables, reason = "only Unix has modes"))]
pub fn replace(path: &Path, bytes: &[u8], readers: Readers) -> io::Result<()> {
    let folder = make_folder_of(path)?;
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, readers as u32);
    options.write(true).create_new(true);
    let mut draft = tempfile::Builder::new().make_in(folder, |draft| options.open(draft))?;
    draft.as_file_mut().write_all(bytes)?;
    draft.as_file().sync_all()?;
    draft.into_temp_path().persist(path)?;
    // Windows cannot open a folder, and some file systems cannot sync one.
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
    Ok(())
}

fn make_folder_of(path: &Path) -> io::Result<&Path> {
    let folder = path.parent().filter(|f| !f.as_os_str().is_empty());
    let folder = folder.unwrap_or(Path::new("."));
    fs::create_dir_all(folder).map(|()| folder)
}

/// An exclusive lock, which ends when it is dropped or its process dies.
pub(super) struct Lock(File);

impl Lock {
    /// Creates or empties the file, and locks it without waiting.
    pub fn take(path: &Path) -> Result<Self, TryLockError> {
        let file = make_folder_of(path).and_then(|_| File::create(path));
        let file = file.map_err(TryLockError::Error)?;
        file.try_lock().map(|()| Self(file))
    }
}

impl Drop for Lock {
    /// Closing is not enough while a process that is being started shares the file.
    fn drop(&mut self) {
        let _ = self.0.unlock();
    }
}
