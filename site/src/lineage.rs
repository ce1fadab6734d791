//! Tells a store that other tabs have added to from one that was cleared and begun again.

use std::collections::BTreeMap;

use rules::Seed;
use serde::{Deserialize, Serialize};
use table::stored::Format;

#[derive(Default, Serialize, Deserialize)]
pub struct Lineage {
    /// Drawn at the store's first write.
    id: Option<String>,
    /// By id, how many writes it holds: its own, and those of each store that was written back.
    writes: BTreeMap<String, u64>,
}

impl Format for Lineage {
    const KIND: &str = "lineage";
    const VERSION: u32 = 1;
}

impl Lineage {
    /// Whether it holds every write that the other did.
    pub fn covers(&self, other: &Self) -> bool {
        (other.writes.iter()).all(|(id, count)| self.writes.get(id) >= Some(count))
    }

    /// Whether it holds any of the other's own writes.
    pub fn stems_from(&self, other: &Self) -> bool {
        other.id.iter().any(|id| self.writes.contains_key(id))
    }

    pub fn absorb(&mut self, other: &Self) {
        for (id, &count) in &other.writes {
            let own = self.writes.entry(id.clone()).or_default();
            *own = count.max(*own);
        }
    }

    pub fn count_write(&mut self, fresh: &Seed) {
        let id = self.id.get_or_insert_with(|| fresh.to_string());
        *self.writes.entry(id.clone()).or_default() += 1;
    }
}
