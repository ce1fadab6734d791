//! Unfinished riddles, and what was last chosen for one.

use std::path::PathBuf;
use std::time::SystemTime;
use std::{fs, io};

use ai::riddle::Code;
use table::profile::PersonId;
use table::riddle::Work;
use table::stored::{Flaw, RiddleChoices, RiddleV1, Unreadable};

use super::{Home, Unwritable, disk, file};

/// Where the work on one riddle is kept until it is solved.
pub struct RiddleFile {
    path: PathBuf,
    code: Code,
}

impl RiddleFile {
    /// A riddle that has not been begun has no work.
    pub fn load(&self) -> Result<Work, Unreadable> {
        match file::read::<RiddleV1>(&self.path) {
            Err(unreadable) if unreadable.flaw == Flaw::Missing => Ok(Work::default()),
            read => read?.open(self.code).map_err(|flaw| flaw.at(&self.path)),
        }
    }

    pub fn keep(&self, work: &Work) -> Result<(), Unwritable> {
        if self.load().is_err() {
            file::set_aside(&self.path)?;
        }
        disk::clear_drafts(&self.path);
        file::write(&self.path, &RiddleV1::new(self.code, work))
    }

    /// One that cannot be read is left as it is.
    pub fn remove(&self) -> Result<(), Unwritable> {
        match self.load().map(|_| fs::remove_file(&self.path)) {
            Ok(Err(cause)) if cause.kind() != io::ErrorKind::NotFound => {
                let path = self.path.clone();
                Err(Unwritable { path, cause })
            }
            _ => Ok(()),
        }
    }
}

impl Home {
    /// A riddle that the Descent or the day `is_set` for the person with these ids is theirs alone,
    /// since its bumps and hints cost them stars. Opening it by its code, before or after, does not
    /// escape those.
    pub fn riddle_file(&self, code: Code, ids: &[PersonId], is_set: bool) -> RiddleFile {
        let own = |id: &PersonId| {
            self.within(&format!(
                "riddles/{:08x}/{code}.riddle",
                crc32fast::hash(id.0.as_bytes())
            ))
        };
        let begun = ids.iter().map(own).find(|path| path.exists());
        let chosen = self.within(&format!("riddles/{code}.riddle"));
        let begun = begun.or_else(|| chosen.exists().then(|| chosen.clone()));
        let path = begun
            .or(ids.first().map(own).filter(|_| is_set))
            .unwrap_or(chosen);
        RiddleFile { path, code }
    }

    /// The freely chosen riddles that are unfinished, latest first.
    pub fn unfinished_riddles(&self) -> Vec<(Code, SystemTime)> {
        let named =
            |(path, at): (PathBuf, _)| Some((path.file_stem()?.to_str()?.parse().ok()?, at));
        let files = self.latest_first("riddles", "riddle");
        files.into_iter().filter_map(named).collect()
    }

    /// Choices that cannot be read are not worth a word: they are made again in three clicks.
    pub fn riddle_choices(&self) -> RiddleChoices {
        let stored = file::read::<RiddleChoices>(&self.within("riddles/choices")).ok();
        let possible = stored.filter(|choices| choices.code(&"".into()).is_ok());
        possible.unwrap_or_default()
    }

    pub fn keep_riddle_choices(&self, choices: RiddleChoices) -> Result<(), Unwritable> {
        file::write(&self.within("riddles/choices"), &choices)
    }
}
