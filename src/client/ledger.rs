//! Who is playing and what they have earned, written down as soon as it changes.

use crate::store::{Home, Progress};
use crate::table::descent::Stars;

pub struct Ledger {
    home: Home,
    progress: Progress,
    /// Whether the disk refused the latest change. The next one tries again, as does leaving.
    unwritten: bool,
    trouble: Option<String>,
}

impl Ledger {
    /// `lessons` are those done before there were stars, which go to the first person.
    pub fn open(home: Home, lessons: &[String]) -> Self {
        let stored = home.progress();
        let trouble = stored.as_ref().err();
        let trouble = trouble.map(|why| format!("Your stars: {why}. The file will be kept."));
        let mut progress = stored.unwrap_or_default();
        for lesson in lessons {
            progress.earn(Progress::FIRST_PERSON, lesson, Stars::MOST);
        }
        Self {
            home,
            progress,
            unwritten: false,
            trouble,
        }
    }

    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    /// Why the stars could not be read or kept. It is told once.
    pub fn trouble(&mut self) -> Option<String> {
        self.trouble.take()
    }

    fn write(&mut self) {
        let failure = self.home.keep_progress(&mut self.progress).err();
        self.unwritten = failure.is_some();
        self.trouble = failure.map(|why| format!("Your stars are not saved yet: {why}."));
    }
}

impl Drop for Ledger {
    fn drop(&mut self) {
        if self.unwritten {
            self.write();
        }
    }
}
