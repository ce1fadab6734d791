//! The people who play at this computer, and their stars.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::file::{self, Flaw, Format};
use super::journal::{self, Journal};
use super::{Home, NotKept, Unreadable};
use crate::table::descent::Stars;
use crate::table::protocol::Name;

/// This is also the stored form: add fields only with a default.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    playing: Name,
    /// By name. A name never changes, so other files may refer to it.
    people: BTreeMap<String, Stars>,
}

impl Format for Progress {
    const KIND: &str = "progress";
    const VERSION: u32 = 1;
}

impl Journal for Progress {
    fn absorb(&mut self, later: Self) {
        self.playing = later.playing;
        for (name, stars) in later.people {
            self.people.entry(name).or_default().add(&stars);
        }
    }
}

impl Default for Progress {
    fn default() -> Self {
        Self {
            playing: Name::new(Self::FIRST_PERSON),
            people: [(Self::FIRST_PERSON.into(), Stars::default())].into(),
        }
    }
}

impl Progress {
    /// Who plays until somebody gives a name.
    pub const FIRST_PERSON: &str = "You";

    pub fn playing(&self) -> &str {
        self.playing.as_str()
    }

    pub fn people(&self) -> impl Iterator<Item = (&str, &Stars)> {
        self.people.iter().map(|(name, stars)| (&**name, stars))
    }

    /// Those of whoever is playing.
    pub fn stars(&self) -> &Stars {
        static NONE: LazyLock<Stars> = LazyLock::new(Stars::default);
        self.people.get(self.playing()).unwrap_or(&NONE)
    }

    /// Hands over to the person of this name in any case of letters, who is added if need be.
    pub fn choose(&mut self, name: &Name) {
        let same = |known: &&String| known.to_lowercase() == name.as_str().to_lowercase();
        let known = self.people.keys().find(same);
        self.playing = known.map_or(name.clone(), |known| Name::new(known));
        self.people.entry(self.playing.to_string()).or_default();
    }

    /// Notes a result, and tells whether it is that person's best yet.
    pub fn earn(&mut self, person: &str, id: &str, stars: u8) -> bool {
        let earned = self.people.entry(person.to_owned()).or_default();
        earned.earn(id, stars)
    }
}

impl Home {
    pub fn progress(&self) -> Result<Progress, Unreadable> {
        match file::read(&self.path().join("progress")) {
            Err(unreadable) if unreadable.flaw == Flaw::Missing => Ok(Progress::default()),
            read => read,
        }
    }

    /// Adds the stored stars, which another window may have raised, and stores them all.
    pub fn keep_progress(&self, progress: &mut Progress) -> Result<(), NotKept> {
        journal::reconcile(&self.path().join("progress"), progress)
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    fn only(person: &str, id: &str, stars: u8) -> Progress {
        let mut progress = Progress::default();
        progress.choose(&Name::new(person));
        progress.earn(person, id, stars);
        progress
    }

    #[test]
    fn two_windows_never_lower_each_others_stars() {
        let folder = tempfile::tempdir().unwrap();
        let home = Home::at(folder.path());
        for (person, id, stars) in [("Zoë", "a", 3), ("You", "b", 2), ("Zoë", "a", 1)] {
            home.keep_progress(&mut only(person, id, stars)).unwrap();
        }
        let kept = home.progress().unwrap();
        let stars = kept.people().map(|(_, own)| [own.of("a"), own.of("b")]);
        assert_eq!(stars.collect::<Vec<_>>(), [[0, 2], [3, 0]]);
    }

    #[test]
    fn a_name_in_other_letters_is_the_same_person() {
        let mut progress = only("Zoë", "a", 3);
        progress.choose(&Name::new("ZOË"));
        assert_eq!((progress.playing(), progress.stars().of("a")), ("Zoë", 3));
    }

    #[test]
    fn a_damaged_file_is_set_aside_and_a_newer_one_left_alone() {
        let whole = file::pack(&only("Zoë", "a", 3));
        for (bytes, place) in [
            (&whole[..whole.len() - 4], "progress.kept1"),
            (&file::seal("progress", 2, b"{}"), "progress"),
        ] {
            let folder = tempfile::tempdir().unwrap();
            let home = Home::at(folder.path());
            fs::write(folder.path().join("progress"), bytes).unwrap();
            let mut held = only("You", "b", 1);
            assert!(home.progress().is_err() && home.keep_progress(&mut held).is_err());
            assert_eq!(fs::read(folder.path().join(place)).unwrap(), bytes);
            assert_eq!(held.stars().of("b"), 1);
            assert_eq!(home.progress().ok(), (place != "progress").then_some(held));
        }
    }
}
