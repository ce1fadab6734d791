use serde::{Deserialize, Serialize};

use crate::{Chance, Roll, Round, Rules, SeatId, Seed};

/// All of one round's chance.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Draw {
    /// A roll per seat.
    pub rolls: Vec<Roll>,
    /// Every seat once, in the order that settles swaps with equal rolls.
    pub lots: Vec<SeatId>,
}

impl Draw {
    pub(super) fn new(rules: &Rules, seed: &Seed, round: Round) -> Self {
        let roll = |seat| {
            let mut stream = seed.stream(&format!("roll {round} {seat}"));
            rules.die.roll(&mut stream)
        };
        let mut lots: Vec<_> = rules.seats.ids().collect();
        if lots.len() > 1 && rules.swaps.get() > 0 {
            seed.stream(&format!("lots {round}")).shuffle(&mut lots);
        }
        Self {
            rolls: rules.seats.ids().map(roll).collect(),
            lots,
        }
    }

    pub(super) fn fits(&self, seats: usize) -> bool {
        self.rolls.len() == seats
            && self.lots.len() == seats
            && (0..seats).all(|index| self.lots.iter().any(|seat| seat.index() == index))
    }
}
