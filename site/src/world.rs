//! What outlives any one screen.

use chrono::{DateTime, FixedOffset};
use rules::Seed;
use table::daily::Today;
use table::player::Tips;
use table::player::scene::Tone;
use table::profile::{Change, Exercise, Outcome};

use crate::address::Address;
use crate::page::Deed;
use crate::shelf::Shelf;

#[derive(Default)]
pub struct World {
    pub shelf: Shelf,
    pub now: f64,
    pub date: DateTime<FixedOffset>,
    entropy: [u8; 16],
    base: String,
    /// Nothing until the first game, which shows whether they are needed.
    pub tips: Option<Tips>,
    /// What came of the last thing that was tried on this screen.
    pub news: Option<(String, Tone)>,
    /// The table whose discarding the news asks about.
    pub discarding: Option<u64>,
    pub deed: Option<Deed>,
    /// What [`Address::Again`] opens, and where that leads back to.
    pub exercise: Option<(Exercise, Address)>,
}

impl World {
    pub fn begin(
        &mut self,
        now: f64,
        date: DateTime<FixedOffset>,
        entropy: [u8; 16],
        base: String,
    ) {
        (self.now, self.date, self.entropy, self.base) = (now, date, entropy, base);
    }

    pub fn today(&self) -> Today {
        Today::at(self.date)
    }

    /// Each step has its own.
    pub fn fresh_seed(&self) -> Seed {
        Seed::from_entropy(self.entropy)
    }

    /// For whoever is playing.
    pub fn record(&mut self, outcome: Outcome) {
        self.shelf
            .change(Change::Record(self.shelf.playing(), outcome));
    }

    pub fn link(&self, address: &Address) -> String {
        format!("{}#{address}", self.base)
    }

    pub fn practise(&mut self, exercise: Exercise, back: Address) -> Address {
        self.exercise = Some((exercise, back));
        Address::Again
    }
}
