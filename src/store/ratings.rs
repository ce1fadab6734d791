//! The rated games, in the order that they were counted.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use super::file::Format;
use super::journal::{self, Journal};
use super::{Finished, Home, NotKept, Records};
use crate::table::rating::{Bout, Side};

/// A game keeps its place and its table's rating, whatever becomes of the clock, the bots or its file.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ratings {
    games: Vec<Rated>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Rated {
    seed: String,
    #[serde(flatten)]
    bout: Bout,
}

impl Format for Ratings {
    const KIND: &str = "ratings";
    const VERSION: u32 = 1;
}

impl Journal for Ratings {
    fn absorb(&mut self, later: Self) {
        let mut seeds: HashSet<_> = self.games.iter().map(|game| game.seed.clone()).collect();
        let is_new = |game: &Rated| seeds.insert(game.seed.clone());
        self.games.extend(later.games.into_iter().filter(is_new));
    }
}

impl Ratings {
    pub fn bouts(&self, side: Side) -> impl Iterator<Item = Bout> {
        let bouts = self.games.iter().map(|game| game.bout);
        bouts.filter(move |bout| bout.side == side)
    }
}

impl Home {
    /// Counts the finished games that are new. If that cannot be kept, the next call counts them.
    pub fn ratings(&self, records: &Records) -> (Ratings, Option<NotKept>) {
        let rated = |game: &Finished| {
            let (seed, bout) = (game.seed.to_string(), game.bout()?);
            Some(Rated { seed, bout })
        };
        let games = records.games().rev().filter_map(rated).collect();
        let mut ratings = Ratings { games };
        let trouble = journal::reconcile(&self.path().join("ratings"), &mut ratings).err();
        (ratings, trouble)
    }
}
