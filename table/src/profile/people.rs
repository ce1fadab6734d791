//! The people who play at one computer.

use std::collections::{BTreeMap, BTreeSet};

use derive_more::Display;

use super::{Outcome, Profile};
use crate::language::Phrase;
use crate::phrase;
use crate::protocol::Name;

/// What files know a person by. It outlives any change of their name.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Display)]
pub struct PersonId(pub String);

impl PersonId {
    /// Who plays until somebody gives a name, and has all that was earned before there were names.
    pub fn first() -> Self {
        Self(People::FIRST_NAME.into())
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct People {
    /// Never empty, and no two names are spelt alike.
    pub profiles: BTreeMap<PersonId, Profile>,
    /// Who was last chosen.
    pub playing: PersonId,
    /// Whom each of those who were merged has become.
    pub merged: BTreeMap<PersonId, PersonId>,
    /// The seeds of the rated games of those who were removed, which must not count for another.
    pub forgotten: BTreeSet<String>,
}

/// One thing that a window does to the people. It is applied to what is stored at the moment of
/// writing, so no window can undo another's work.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Change {
    Record(PersonId, Outcome),
    /// Adds a person, or adds to the one who has that name, whom the id then means.
    Add(PersonId, Box<Profile>),
    Choose(PersonId),
    /// It does nothing if another has that name.
    Rename(PersonId, Name),
    Merge {
        from: PersonId,
        into: PersonId,
    },
    /// It does nothing to the only person.
    Remove(PersonId),
}

impl Default for People {
    fn default() -> Self {
        let name = Name::new(Self::FIRST_NAME);
        Self {
            profiles: [(
                PersonId::first(),
                Profile {
                    name,
                    ..Profile::default()
                },
            )]
            .into(),
            playing: PersonId::first(),
            merged: BTreeMap::new(),
            forgotten: BTreeSet::new(),
        }
    }
}

impl People {
    /// As it is stored, in every language.
    pub const FIRST_NAME: &str = "You";

    /// A person's name as players read it.
    pub fn shown(name: &Name) -> Phrase {
        match name.as_str() {
            Self::FIRST_NAME => phrase!("name-you"),
            _ => name.into(),
        }
    }

    /// Who this person now is, unless they were removed.
    pub fn resolve(&self, id: &PersonId) -> Option<PersonId> {
        let id = self.merged.get(id).unwrap_or(id);
        self.profiles.contains_key(id).then(|| id.clone())
    }

    pub fn named(&self, name: &Name) -> Option<PersonId> {
        let mut all = self.profiles.iter();
        let found = all.find(|(_, profile)| profile.name.is_spelt_like(name));
        found.map(|(id, _)| id.clone())
    }

    /// A person's own id, and then those of everyone who was merged into them.
    pub fn ids_of(&self, person: &PersonId) -> Vec<PersonId> {
        let merged = self.merged.iter().filter(|(_, into)| *into == person);
        let merged = merged.map(|(from, _)| from);
        [person].into_iter().chain(merged).cloned().collect()
    }

    pub fn apply(&mut self, change: Change) {
        match change {
            Change::Record(_, Outcome::Rated { seed, .. }) if self.has_counted(&seed) => {}
            Change::Record(id, outcome) => self.edit(&id, |profile| profile.record(outcome)),
            Change::Add(id, profile) => {
                let known = self.resolve(&id).or_else(|| self.named(&profile.name));
                let name = profile.name.clone();
                let own = self.profiles.entry(known.clone().unwrap_or(id.clone()));
                own.or_insert(Profile {
                    name,
                    ..Profile::default()
                })
                .absorb(*profile);
                self.merged
                    .extend(known.filter(|known| *known != id).map(|known| (id, known)));
            }
            Change::Choose(id) => self.playing = self.resolve(&id).unwrap_or(self.playing.clone()),
            Change::Rename(id, name) => {
                let is_free = self
                    .named(&name)
                    .is_none_or(|own| Some(own) == self.resolve(&id));
                if is_free && !name.as_str().is_empty() {
                    self.edit(&id, |profile| profile.name = name);
                }
            }
            Change::Merge { from, into } => {
                if let Some((from, into)) = self.resolve(&from).zip(self.resolve(&into))
                    && from != into
                    && let Some(profile) = self.profiles.remove(&from)
                {
                    self.edit(&into, |own| own.absorb(profile));
                    let ids = self.ids_of(&from).into_iter();
                    self.merged.extend(ids.map(|id| (id, into.clone())));
                }
            }
            Change::Remove(id) => {
                let id = self.resolve(&id).filter(|_| self.profiles.len() > 1);
                let removed = id.and_then(|id| self.profiles.remove(&id));
                let rated = removed.into_iter().flat_map(|profile| profile.rated);
                self.forgotten.extend(rated.map(|(seed, _)| seed));
            }
        }
        self.playing = self.whoever_is(&self.playing);
    }

    /// The same person, or the first of the others if they were removed.
    pub fn whoever_is(&self, id: &PersonId) -> PersonId {
        let first = || self.profiles.keys().next().cloned();
        self.resolve(id)
            .or_else(first)
            .expect("somebody always plays")
    }

    fn edit(&mut self, id: &PersonId, edit: impl FnOnce(&mut Profile)) {
        let profile = self.resolve(id).and_then(|id| self.profiles.get_mut(&id));
        if let Some(profile) = profile {
            edit(profile);
        }
    }

    fn has_counted(&self, seed: &str) -> bool {
        self.forgotten.contains(seed) || self.profiles.values().any(|own| own.has_rated(seed))
    }
}
