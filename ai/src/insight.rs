//! One seat at one moment of a finished game: what it knew, and how its next order is judged.

use rules::{EdgeMap, SeatId};

use crate::advice::Observations;
use crate::{Advice, Judgement, Knowledge, Review};

/// What one seat knew at one moment, and what it made of that.
#[non_exhaustive]
pub struct Insight {
    /// What it was sure of.
    pub knowledge: Knowledge,
    /// Bayes Star's chance that each edge is a wall.
    pub chances: EdgeMap<f32>,
    /// Its next order, judged, with the reason for Foresight's.
    pub judged: Option<(Judgement, String)>,
}

impl Review {
    /// What a seat knew at a moment, with its order judged. `names` has a name for each seat.
    pub fn insight(&self, seat: SeatId, moment: usize, names: &[String]) -> Insight {
        let view = self.view(seat, moment);
        let observed = Observations::of(&view);
        let judged = self.to_judge(&view).map(|round| {
            let advice = Advice::from_observations(&view, &observed);
            (Judgement::new(&advice, round), advice.reason(names))
        });
        Insight {
            chances: observed.wall_chances(&view),
            knowledge: observed.knowledge,
            judged,
        }
    }
}
