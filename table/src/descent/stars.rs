//! What one person has earned.

use std::collections::BTreeMap;

/// The most stars that each challenge has given, by its id.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Stars(BTreeMap<String, u8>);

impl Stars {
    /// For one challenge.
    pub const FULL: u8 = 3;

    pub fn of(&self, id: &str) -> u8 {
        self.0.get(id).copied().unwrap_or(0)
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, u8)> {
        self.0.iter().map(|(id, &stars)| (&**id, stars))
    }

    /// Notes a result, if it is the best yet.
    pub fn earn(&mut self, id: &str, stars: u8) {
        if stars > self.of(id) {
            self.0.insert(id.to_owned(), stars.min(Self::FULL));
        }
    }

    pub fn add(&mut self, other: &Self) {
        for (id, &stars) in &other.0 {
            self.earn(id, stars);
        }
    }
}
