//! The one way each to read, replace, add to and lock a file.

use std::fs::{self, File, TryLockError};
use std::io::{self, Read, Write};
use std::path::Path;
use std::time::Duration;

/// Begins the name of a file that is still being written.
const DRAFT: &str = ".labyrinth-draft-";
const LONGEST_WRITE: Duration = Duration::from_secs(600);
/// The milliseconds to wait before each new try at a file that another program holds.
const PAUSES: [u64; 7] = [5, 10, 20, 40, 80, 160, 320];

/// Who may read a file, as its mode on Unix.
#[derive(Clone, Copy)]
pub enum Readers {
    Owner = 0o600,
    Anyone = 0o666,
}

/// Stops one byte past the limit, so that a huge or endless file shows by its length at once.
pub fn read_bounded(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    #[cfg(unix)]
    refuse_named_pipe(path)?;
    let mut bytes = Vec::new();
    File::open(path)?
        .take(limit as u64 + 1)
        .read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Opening one waits for a writer, who may never come. A shell's pipe, such as `/dev/stdin`, has one.
#[cfg(unix)]
fn refuse_named_pipe(path: &Path) -> io::Result<()> {
    let is_pipe = std::os::unix::fs::FileTypeExt::is_fifo(&fs::metadata(path)?.file_type());
    let from_a_shell = path.starts_with("/dev") || path.starts_with("/proc");
    match is_pipe && !from_a_shell {
        true => Err(io::Error::new(
            io::ErrorKind::Unsupported,
            table::say!("store-named-pipe", file = table::key!("store-it")),
        )),
        false => Ok(()),
    }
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
    let mut draft = tempfile::Builder::new()
        .prefix(&draft_prefix(path))
        .make_in(folder, |draft| options.open(draft))?;
    draft.as_file_mut().write_all(bytes)?;
    draft.as_file().sync_all()?;
    let mut draft = draft.into_temp_path();
    rename(&draft, path)?;
    draft.disable_cleanup(true);
    // Windows cannot open a folder, and some file systems cannot sync one.
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
    Ok(())
}

/// Waits briefly for a virus scanner or an indexer, which on Windows keep a file from being renamed.
pub(super) fn rename(from: &Path, to: &Path) -> io::Result<()> {
    let is_held = |error: &io::Error| cfg!(windows) && is_held_on_windows(error);
    retry(|| fs::rename(from, to), is_held, std::thread::sleep)
}

/// Access denied, a sharing violation or a lock violation.
fn is_held_on_windows(error: &io::Error) -> bool {
    matches!(error.raw_os_error(), Some(5 | 32 | 33))
}

fn retry(
    mut attempt: impl FnMut() -> io::Result<()>,
    may_pass: impl Fn(&io::Error) -> bool,
    mut wait: impl FnMut(Duration),
) -> io::Result<()> {
    for pause in PAUSES {
        match attempt() {
            Err(error) if may_pass(&error) => wait(Duration::from_millis(pause)),
            settled => return settled,
        }
    }
    attempt()
}

/// Adds to the end of a file that exists. The disk has it once the result is synced.
pub(super) fn append(path: &Path, bytes: &[u8]) -> io::Result<File> {
    let mut file = File::options().append(true).open(path)?;
    file.write_all(bytes).map(|()| file)
}

fn draft_prefix(path: &Path) -> String {
    let name = path.file_name().unwrap_or_default().as_encoded_bytes();
    format!("{DRAFT}{:08x}-", crc32fast::hash(name))
}

/// Removes the drafts that killed processes left beside this file, which nobody may be writing: its
/// own, and any others that are too old to be in use.
pub(super) fn clear_drafts(path: &Path) {
    let own = draft_prefix(path);
    for entry in fs::read_dir(folder_of(path))
        .into_iter()
        .flatten()
        .flatten()
    {
        let name = entry.file_name().into_string().unwrap_or_default();
        let age = || entry.metadata().ok()?.modified().ok()?.elapsed().ok();
        if name.starts_with(&own) || (name.starts_with(DRAFT) && age() > Some(LONGEST_WRITE)) {
            let _ = fs::remove_file(entry.path());
        }
    }
}

fn folder_of(path: &Path) -> &Path {
    let folder = path.parent().filter(|f| !f.as_os_str().is_empty());
    folder.unwrap_or(Path::new("."))
}

fn make_folder_of(path: &Path) -> io::Result<&Path> {
    let folder = folder_of(path);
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

    /// For a lock that is held only while a file is written. It fails only if another keeps it: where
    /// there can be no locks, the writing goes on without.
    pub fn wait_for(path: &Path) -> Result<Option<Self>, TryLockError> {
        for _ in 0..100 {
            match Self::take(path) {
                Err(TryLockError::WouldBlock) => std::thread::sleep(Duration::from_millis(5)),
                taken => return Ok(taken.ok()),
            }
        }
        Err(TryLockError::WouldBlock)
    }
}

impl Drop for Lock {
    /// Closing is not enough while a process that is being started shares the file.
    fn drop(&mut self) {
        let _ = self.0.unlock();
    }
}

#[cfg(test)]
mod tests {
    use std::time::SystemTime;

    use super::*;
    use crate::store::SaveFile;

    #[test]
    fn a_held_file_is_tried_again_briefly_and_no_other_failure_is() {
        let outcome = |code: i32, failures: usize| {
            let mut errors = (0..failures).map(|_| io::Error::from_raw_os_error(code));
            let mut waited = Duration::ZERO;
            let attempt = || errors.next().map_or(Ok(()), Err);
            let result = retry(attempt, is_held_on_windows, |pause| waited += pause);
            (
                result.err().and_then(|error| error.raw_os_error()),
                waited.as_millis(),
            )
        };
        let (denied, shared, disk_full) = (5, 32, 112);
        assert_eq!(outcome(shared, 0), (None, 0));
        assert_eq!(outcome(shared, 2), (None, 15));
        assert_eq!(outcome(denied, 7), (None, 635));
        assert_eq!(outcome(denied, 8), (Some(denied), 635));
        assert_eq!(outcome(disk_full, 1), (Some(disk_full), 0));
    }

    #[test]
    fn claiming_a_save_clears_the_drafts_that_nobody_can_be_writing() {
        let folder = tempfile::tempdir().unwrap();
        let [own, other, photo] = ["own", "other", "photo"].map(|name| folder.path().join(name));
        let draft = |of: &Path, end| folder.path().join(draft_prefix(of) + end);
        let (now, long_ago) = (SystemTime::now(), SystemTime::now() - 2 * LONGEST_WRITE);
        let files = [
            (draft(&own, "new"), now),
            (draft(&other, "old"), long_ago),
            (draft(&other, "new"), now),
            (photo, long_ago),
        ];
        for (path, when) in &files {
            File::create(path).unwrap().set_modified(*when).unwrap();
        }
        let _claim = SaveFile::at(own).claim().unwrap();
        assert_eq!(
            files.map(|(path, _)| path.exists()),
            [false, false, true, true]
        );
    }
}
