//! What one person has earned.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

/// The most stars that each challenge has given, by its id.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stars(BTreeMap<String, u8>);

impl Stars {
    /// For one challenge.
    pub const MOST: u8 = 3;

    pub fn of(&self, id: &str) -> u8 {
        self.0.get(id).map_or(0, |&stars| stars.min(Self::MOST))
    }

    /// Notes a result, and tells whether it is the best yet.
    pub fn earn(&mut self, id: &str, stars: u8) -> bool {
        let better = stars > self.of(id);
        if better {
            self.0.insert(id.to_owned(), stars);
        }
        better
    }

    pub fn add(&mut self, other: &Self) {
        for (id, &stars) in &other.0 {
            self.earn(id, stars);
        }
    }
}
