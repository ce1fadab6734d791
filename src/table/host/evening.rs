//! Between games: the evening, and whose turn it is to be the Devil in a match.

use super::{ClientId, Host, Output, Phase};
use crate::table::protocol::evening::Match;
use crate::table::protocol::{Evening, Refusal};

impl Host {
    pub(super) fn set_match(&mut self, client: ClientId, on: bool) -> Result<(), Refusal> {
        if !matches!(self.phase, Phase::Lobby | Phase::Over) {
            return Err(Refusal::Stale);
        }
        self.table.evening.latest_match = on.then(Match::default);
        self.outputs.push_back(Output::Save);
        let plays = client == ClientId::Window || !self.seats_of(client).is_empty();
        match on && plays && self.phase == Phase::Over {
            true => self.rematch(client, self.table.number, false),
            false => Ok(()),
        }
    }

    pub(super) fn begin_evening(&mut self) -> Result<(), Refusal> {
        self.expect_lobby()?;
        self.table.evening = Evening::default();
        self.table.score.0.fill(0);
        self.outputs.push_back(Output::Save);
        Ok(())
    }

    /// Gives the Devil to the seat whose turn it is, if a match is running and has company.
    pub(super) fn follow_match(&mut self) {
        let empty = self.vacant_seats();
        let (setup, evening) = (&mut self.table.setup, &self.table.evening);
        let people = setup.players().iter().filter(|player| player.is_human());
        let next = evening.next_devil(setup.players(), &empty, setup.rules.seats.devil());
        if let Some(next) = next.filter(|_| people.count() > empty.len() + 1) {
            setup.give_devil(next);
        }
    }
}
