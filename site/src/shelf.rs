//! The browser's files, under the names and in the formats of the desktop's.

use std::collections::BTreeMap;

use rules::Seed;
use serde::Deserialize;
use table::profile::{Change, People, PersonId, Profile};
use table::say;
use table::stored::{Flaw, Format, PeopleV1, pack, unpack_text};

use crate::lineage::Lineage;

const PEOPLE: &str = "people";
const LINEAGE: &str = "lineage";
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
    /// The people of a store that was cleared, until they are written back.
    rescued: Option<People>,
    /// The cleared stores that this tab writes back.
    inherited: Lineage,
    was_cleared: bool,
    /// Whether the player has been shown that.
    is_told: bool,
}

impl Shelf {
    /// Takes in what is stored now. If that was cleared, all that is known here is written again.
    pub fn reload(&mut self, files: BTreeMap<String, String>) {
        let known = self.lineage();
        let before = std::mem::replace(&mut self.stored, files);
        if !self.lineage().covers(&known) || (self.stored.is_empty() && !before.is_empty()) {
            self.write_back(before, &known);
        } else {
            // What another tab has written since is newer than what could not be written here.
            (self.unwritten).retain(|name, _| self.stored.get(name) == before.get(name));
        }
        if self.stored.contains_key(PEOPLE) {
            self.unwritten.remove(PEOPLE);
            let read = self.read::<PeopleV1>(PEOPLE).and_then(PeopleV1::open);
            self.flaw = read.as_ref().err().cloned();
            self.people = read.unwrap_or_default();
            if let Some(rescued) = &self.rescued {
                self.people = merged(rescued.clone(), &self.people);
            }
            self.changes
                .iter()
                .for_each(|change| self.people.apply(change.clone()));
        }
    }

    /// Of two files with one name the stored one stays, and the other is set aside. It is the other
    /// way round if a tab that knew less of the same store has written that back.
    fn write_back(&mut self, before: BTreeMap<String, String>, known: &Lineage) {
        let mut held =
            BTreeMap::from_iter(before.into_iter().map(|(name, text)| (name, Some(text))));
        held.append(&mut self.unwritten);
        held.remove(LINEAGE);
        let knows_more = self.lineage().stems_from(known);
        for (name, text) in held {
            let Some(text) = text else { continue };
            match self.stored.get(&name) {
                None => _ = self.unwritten.insert(name, Some(text)),
                Some(stored) if *stored == text || (name == PEOPLE && self.flaw.is_none()) => {}
                Some(_) if knows_more && name != PEOPLE => {
                    self.set_aside(&name);
                    self.unwritten.insert(name, Some(text));
                }
                Some(_) => _ = self.unwritten.insert(aside(&name, &text), Some(text)),
            }
        }
        self.inherited.absorb(known);
        self.rescued = Some(self.people.clone());
        (self.was_cleared, self.is_told) = (true, false);
    }

    /// As it is stored.
    fn lineage(&self) -> Lineage {
        let read = self.stored.get(LINEAGE).map(|text| unpack_text(text));
        read.and_then(Result::ok).unwrap_or_default()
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
            self.unwritten
                .extend([(aside(name, &text), Some(text)), (name.into(), None)]);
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

    /// A store that is new takes its id from the seed.
    pub fn writes(&mut self, fresh: &Seed) -> BTreeMap<String, Option<String>> {
        if (!self.changes.is_empty() || self.rescued.is_some()) && !self.is_newer() {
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
        let is_unmarked = !self.stored.is_empty() && !self.stored.contains_key(LINEAGE);
        if is_unmarked || !self.unwritten.is_empty() {
            let mut lineage = self.lineage();
            lineage.absorb(&self.inherited);
            lineage.count_write(fresh);
            self.write(LINEAGE, &lineage);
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
            if !self.is_newer() {
                (self.changes, self.rescued) = (Vec::new(), None);
            }
            self.is_told = true;
        }
    }

    /// Ends the news of a cleared store, unless that has yet to be shown.
    pub fn dismiss_news(&mut self) {
        self.was_cleared &= !self.is_told;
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

fn aside(name: &str, text: &str) -> String {
    format!("kept/{name}.{:08x}", crc32fast::hash(text.as_bytes()))
}

/// The people of a cleared store, with all that has been earned in the new one.
fn merged(mut old: People, new: &People) -> People {
    for (id, profile) in &new.profiles {
        old.apply(Change::Add(id.clone(), profile.clone().into()));
        let own = old.resolve(id).map(|id| &old.profiles[&id]);
        if own.is_some_and(|own| own.name.as_str() == People::FIRST_NAME) {
            old.apply(Change::Rename(id.clone(), profile.name.clone()));
        }
    }
    for (from, into) in &new.merged {
        if let (None, Some(into)) = (old.resolve(from), old.resolve(into)) {
            old.merged.insert(from.clone(), into);
        }
    }
    old
}

pub fn text_of<F: Format>(contents: &F) -> String {
    String::from_utf8(pack(contents)).expect("every format is text")
}
