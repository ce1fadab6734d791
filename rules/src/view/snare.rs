//! Whom a snare catches, and what that does to the next round's steps. The reveal is enough for both.

use super::{Move, Reveal};
use crate::{Role, Roll, Round, Rules, SeatId, Steps};

impl Reveal {
    /// The mortals whose walks ended on the snare. One who swaps takes no walk.
    pub fn caught(&self, rules: &Rules) -> impl Iterator<Item = SeatId> {
        let is_caught = |&(seat, moved): &(SeatId, &Move)| {
            rules.seats[seat] != Role::Devil && moved.walked() && Some(moved.to) == self.snare
        };
        SeatId::zip(&self.moves)
            .filter(is_caught)
            .map(|(seat, _)| seat)
    }

    /// The steps that the snare adds to the Devil's next round.
    pub fn prize(&self, rules: &Rules) -> Steps {
        let rolls = self.caught(rules).map(|seat| self.moves[seat.index()].roll);
        rolls.max().map_or(Steps(0), Roll::prize)
    }
}

impl Rules {
    /// The steps that a seat gets for a roll in the round after that one, or else in the first.
    pub fn steps_after(&self, last: Option<&Reveal>, seat: SeatId, roll: Roll) -> Steps {
        let Some(last) = last else {
            return self.steps(seat, roll, Round::FIRST);
        };
        let Steps(usual) = self.steps(seat, roll, last.round.next());
        Steps(match self.seats[seat] {
            Role::Devil => usual + last.prize(self).0,
            _ if last.caught(self).any(|caught| caught == seat) => (usual - 1).max(1),
            _ => usual,
        })
    }
}

impl Roll {
    /// The steps that the Devil gains by catching a mortal who rolled this.
    pub fn prize(self) -> Steps {
        Steps(self.get().div_ceil(2))
    }
}
