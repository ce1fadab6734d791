//! The browser's files, under the names and in the formats of the desktop's.

use std::collections::BTreeMap;

use serde::Deserialize;
use table::profile::{Change, People, PersonId, Profile};
use table::say;
use table::stored::{Flaw, Format, PeopleV1, pack, unpack_text};

const PEOPLE: &str = "people";
/// The milliseconds between tries at storage that refused.
const RETRY: u32 = 5000;

/// Why the browser did not store something.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Failure {
    Full,
    Forbidden,
}

#[derive(Default)]
pub struct Shelf {
    /// As they are stored.
    stored: BTreeMap<String, String>,
    /// What is to be written over those, or removed.
    unwritten: BTreeMap<String, Option<String>>,
    /// As stored, with the unwritten changes. These are made again to what another tab has stored.
    people: People,
    changes: Vec<Change>,
    /// Why the stored people could not be read.
    flaw: Option<Flaw>,
    failure: Option<Failure>,
    was_cleared: bool,
}

impl Shelf {
    /// Takes in what is stored now. If that is nothing, all that is known here is written again.
    pub fn reload(&mut self, files: BTreeMap<String, String>) {
        let before = std::mem::replace(&mut self.stored, files);
        if self.stored.is_empty() && !before.is_empty() {
            self.was_cleared = true;
            for (name, text) in before {
                self.unwritten.entry(name).or_insert(Some(text));
            }
        } else if self.stored.contains_key(PEOPLE) {
            self.unwritten.remove(PEOPLE);
            let read = self.read::<PeopleV1>(PEOPLE).and_then(PeopleV1::open);
            self.flaw = read.as_ref().err().cloned();
            self.people = read.unwrap_or_default();
            self.changes
                .iter()
                .for_each(|change| self.people.apply(change.clone()));
        }
    }

    pub fn text(&self, name: &str) -> Option<&str> {
        let unwritten = self.unwritten.get(name).map(Option::as_ref);
        unwritten
            .unwrap_or_else(|| self.stored.get(name))
            .map(String::as_str)
    }

    pub fn read<F: Format>(&self, name: &str) -> Result<F, Flaw> {
        unpack_text(self.text(name).ok_or(Flaw::Missing)?)
    }

    pub fn write<F: Format>(&mut self, name: &str, contents: &F) {
        let text = text_of(contents);
        if self.text(name) != Some(&text) {
            self.unwritten.insert(name.into(), Some(text));
        }
    }

    pub fn remove(&mut self, name: &str) {
        if self.text(name).is_some() {
            self.unwritten.insert(name.into(), None);
        }
    }

    /// Keeps a file that cannot be read, under a name that nothing else uses.
    pub fn set_aside(&mut self, name: &str) {
        if let Some(text) = self.text(name).map(str::to_owned) {
            let aside = format!("kept/{name}.{:08x}", crc32fast::hash(text.as_bytes()));
            self.unwritten
                .extend([(aside, Some(text)), (name.into(), None)]);
        }
    }

    /// What follows this beginning in each name that has it, in reverse order.
    pub fn names(&self, beginning: &str) -> Vec<String> {
        let all = itertools::merge(self.stored.keys(), self.unwritten.keys());
        let present = all.filter(|name| self.text(name).is_some());
        let mut names = Vec::from_iter(
            present.filter_map(|name| Some(name.strip_prefix(beginning)?.to_owned())),
        );
        names.dedup();
        names.reverse();
        names
    }

    pub fn people(&self) -> &People {
        &self.people
    }

    pub fn playing(&self) -> PersonId {
        self.people.playing.clone()
    }

    pub fn profile(&self) -> &Profile {
        &self.people.profiles[&self.people.playing]
    }

    /// Tells whether that changed anything.
    pub fn change(&mut self, change: Change) -> bool {
        let before = self.people.clone();
        self.people.apply(change.clone());
        self.changes
            .extend((self.people != before).then_some(change));
        self.people != before
    }

    pub fn writes(&mut self) -> BTreeMap<String, Option<String>> {
        if !self.changes.is_empty() && !self.is_newer() {
            if self.flaw.is_some()
                && self
                    .read::<PeopleV1>(PEOPLE)
                    .and_then(PeopleV1::open)
                    .is_err()
            {
                self.set_aside(PEOPLE);
            }
            self.write(PEOPLE, &PeopleV1::from(&self.people));
        }
        self.unwritten.clone()
    }

    fn is_newer(&self) -> bool {
        matches!(self.flaw, Some(Flaw::Newer(_)))
    }

    /// Hears what became of the last [`writes`](Self::writes).
    pub fn settle(&mut self, failure: Option<Failure>) {
        self.failure = failure;
        if failure.is_none() {
            for (name, text) in std::mem::take(&mut self.unwritten) {
                match text {
                    Some(text) => self.stored.insert(name, text),
                    None => self.stored.remove(&name),
                };
            }
            self.changes
                .truncate(if self.is_newer() { usize::MAX } else { 0 });
        }
    }

    pub fn retry(&self) -> Option<u32> {
        (self.failure == Some(Failure::Full)).then_some(RETRY)
    }

    pub fn trouble(&self) -> Option<String> {
        Some(
            match (self.failure, &self.flaw) {
                (Some(Failure::Full), _) => say!("site-storage-full"),
                (Some(Failure::Forbidden), _) => say!("site-storage-forbidden"),
                (_, Some(Flaw::Newer(_))) => say!("site-storage-newer"),
                (_, Some(_)) => say!("site-storage-damaged"),
                _ if self.was_cleared => say!("site-storage-cleared"),
                _ => return None,
            }
            .into(),
        )
    }
}

pub fn text_of<F: Format>(contents: &F) -> String {
    String::from_utf8(pack(contents)).expect("every format is text")
}
