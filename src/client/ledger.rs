//! Who is playing and what they have earned, written down as soon as it changes.

use crate::store::{Home, NotKept, Progress};
use crate::table::descent::{Challenge, Circle, Stars};
use crate::table::protocol::Name;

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
        let trouble = stored.clone().err().map(|why| told(why.into()));
        let mut progress = stored.unwrap_or_default();
        for lesson in lessons {
            progress.earn(Progress::FIRST_PERSON, lesson, Stars::MOST);
        }
        let mut ledger = Self {
            home,
            progress,
            unwritten: false,
            trouble,
        };
        ledger.catch_up();
        ledger
    }

    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    pub fn choose(&mut self, name: &Name) {
        self.progress.choose(name);
        self.write();
    }

    pub fn earn(&mut self, person: &str, id: &str, stars: u8) {
        if self.progress.earn(person, id, stars) {
            self.write();
        }
    }

    /// Counts the latest finished race. It is stored before its last round is shown, so the window
    /// may have closed between the two.
    pub fn catch_up(&mut self) {
        let latest = || {
            let save = self.home.finished_games().first()?.0.load().ok()?.save;
            let (attempt, game) = (save.notes.attempt?, save.table.game?);
            let (_, Challenge::Race(race)) = Circle::find(&attempt.challenge)? else {
                return None;
            };
            let stars = race.stars(&game.record()?, &game.public().reveals, save.notes.hinted);
            Some((attempt, stars))
        };
        if let Some((attempt, stars)) = latest() {
            self.earn(&attempt.person, &attempt.challenge, stars);
        }
    }

    /// Why the stars could not be read or kept. It is told once.
    pub fn trouble(&mut self) -> Option<String> {
        self.trouble.take()
    }

    fn write(&mut self) {
        let failure = self.home.keep_progress(&mut self.progress).err();
        self.unwritten = failure.is_some();
        self.trouble = failure.map(told);
    }
}

fn told(trouble: NotKept) -> String {
    match trouble {
        NotKept::Unreadable(why) => format!("Your stars: {why}. The file is kept."),
        NotKept::Unwritable(why) => format!("Your stars are not saved yet: {why}."),
    }
}

impl Drop for Ledger {
    fn drop(&mut self) {
        if self.unwritten {
            self.write();
        }
    }
}
