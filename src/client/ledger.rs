//! Who is playing and what everyone has earned. A change is written at once, and if the disk
//! refuses it, again and again until it is stored.

use std::cell::RefCell;
use std::rc::Rc;

use table::descent::Stars;
use table::profile::{Change, Outcome, People, PersonId, Profile};
use table::protocol::Name;
use table::say;
use table::stored::{Save, Unreadable};
use table::words::fault;

use crate::driver::fresh_seed;
use crate::store::{Home, NotKept, StoredPeople};

/// The seconds between tries at a disk that refused.
const RETRY: f64 = 2.0;

/// An open table records its results too, whichever screen is over it.
pub type SharedLedger = Rc<RefCell<Ledger>>;

pub struct Ledger {
    home: Home,
    /// As last read, with the unwritten changes.
    people: People,
    /// Whether those were ever read, and are not merely nobody.
    has_read: bool,
    /// Another window may have somebody else.
    playing: PersonId,
    unwritten: Vec<Change>,
    /// Why they are, and when that was last found.
    refusal: Option<String>,
    retried: f64,
    news: Option<String>,
}

impl Ledger {
    /// `lessons` are those done before there were stars, which go to the first person.
    pub fn open(home: Home, lessons: &[String]) -> Self {
        let mut ledger = Self {
            home,
            people: People::default(),
            has_read: false,
            playing: PersonId::first(),
            unwritten: Vec::new(),
            refusal: None,
            retried: 0.0,
            news: None,
        };
        match ledger.home.people() {
            Ok(stored) => ledger.adopt(stored),
            Err(why) => ledger.news = Some(unread(why)),
        }
        let passed = lessons.iter().cloned().map(|challenge| Outcome::Stars {
            challenge,
            stars: Stars::FULL,
        });
        ledger.change(passed.map(|passed| Change::Record(PersonId::first(), passed)));
        ledger.catch_up();
        ledger
    }

    pub fn people(&self) -> &People {
        &self.people
    }

    pub fn playing(&self) -> PersonId {
        self.playing.clone()
    }

    /// All that files may know whoever is playing by.
    pub fn ids(&self) -> Vec<PersonId> {
        self.people.ids_of(&self.playing)
    }

    /// That of whoever is playing.
    pub fn profile(&self) -> &Profile {
        &self.people.profiles[&self.playing]
    }

    /// For whoever is playing.
    pub fn record(&mut self, outcome: Outcome) {
        self.record_for(None, outcome);
    }

    pub fn record_for(&mut self, person: Option<PersonId>, outcome: Outcome) {
        self.change([Change::Record(person.unwrap_or(self.playing()), outcome)]);
    }

    /// Adds to the person of that name, who is added if need be, and says who that is.
    pub fn add(&mut self, profile: Profile) -> PersonId {
        let id = self.people.named(&profile.name);
        let id = id.unwrap_or_else(|| PersonId(fresh_seed().to_string()));
        self.change([Change::Add(id.clone(), profile.into())]);
        id
    }

    pub fn choose_by_name(&mut self, name: Name) {
        let id = self.add(Profile {
            name,
            ..Profile::default()
        });
        self.choose(id);
    }

    pub fn choose(&mut self, id: PersonId) {
        self.playing = id.clone();
        self.change([Change::Choose(id)]);
    }

    pub fn change(&mut self, changes: impl IntoIterator<Item = Change>) {
        let (before, count) = (self.people.clone(), self.unwritten.len());
        for change in changes {
            self.people.apply(change.clone());
            self.unwritten.push(change);
        }
        match self.people == before {
            true => self.unwritten.truncate(count),
            false => self.write(),
        }
        self.playing = self.people.whoever_is(&self.playing);
    }

    /// Takes in what other windows have stored, and the results of games that ended just as a
    /// window closed. A game is stored before its last round is shown.
    pub fn catch_up(&mut self) {
        if let (Ok(stored), []) = (self.home.people(), &self.unwritten[..])
            && !(stored.is_fallback && self.has_read)
        {
            self.adopt(stored);
        }
        let record = |person: PersonId, save: Save| {
            Some(Change::Record(
                person,
                Outcome::of_game(&save.table, &save.notes)?,
            ))
        };
        let latest = self
            .home
            .finished_games()
            .first()
            .and_then(|(file, _)| file.load().ok());
        let latest = latest.and_then(|latest| record(latest.save.notes.person()?, latest.save));
        let mut changes = Vec::from_iter(latest);
        for (id, profile) in &self.people.profiles {
            let ids = self.people.ids_of(id);
            let races = profile
                .diary
                .open_races()
                .filter_map(|day| self.home.saved_race(&ids, day));
            changes.extend(races.filter_map(|race| record(id.clone(), race)));
        }
        self.change(changes);
    }

    /// Why the latest results are not stored yet, while they are not.
    pub fn refusal(&self) -> Option<&str> {
        self.refusal.as_deref()
    }

    /// Tries a disk that refused again, if it is time to, and gives any news of it once.
    pub fn tick(&mut self, now: f64) -> Option<String> {
        if !self.unwritten.is_empty() && now >= self.retried + RETRY {
            self.retried = now;
            self.write();
        }
        self.news.take()
    }

    fn adopt(&mut self, StoredPeople { people, damage, .. }: StoredPeople) {
        self.playing = match std::mem::replace(&mut self.has_read, true) {
            true => people.whoever_is(&self.playing),
            false => people.playing.clone(),
        };
        (self.people, self.news) = (people, damage.map(unread).or(self.news.take()));
    }

    fn write(&mut self) {
        let held = self.has_read.then_some(&self.people);
        let why = match self.home.change_people(&self.unwritten, held) {
            Ok(stored) => {
                self.news = self
                    .refusal
                    .take()
                    .map(|_| say!("widget-results-saved").into());
                self.unwritten.clear();
                return self.adopt(stored);
            }
            Err(why) => why,
        };
        let remedy = match why {
            NotKept::Unreadable(_) => say!("widget-results-mend"),
            NotKept::Unwritable(_) | NotKept::Busy(_) => say!("widget-results-wait"),
        };
        let words = say!("widget-results-unsaved", cause = fault(&why), remedy);
        if self.refusal.replace(words.clone()).as_ref() != Some(&words) {
            self.news = Some(words);
        }
    }
}

fn unread(why: Unreadable) -> String {
    say!("widget-results-unread", cause = fault(&why))
}

impl Drop for Ledger {
    fn drop(&mut self) {
        if !self.unwritten.is_empty() {
            self.write();
        }
    }
}
