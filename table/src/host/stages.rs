//! Carries out the steps from one stage of a table's life to the next.

use super::{Host, Output, Phase};
use crate::life::{LINGER, Sequel};
use crate::protocol::Evening;
use crate::protocol::evening::Match;

impl Host {
    /// Takes the step that needs no request, if there is one.
    pub(super) fn move_on(&mut self) {
        let settled = !matches!(self.phase, Phase::Dealing | Phase::Closed);
        match self.view.sequel().filter(|_| settled) {
            None => return,
            Some(Sequel::NextGame) => self.next_game(self.view.phones),
            Some(Sequel::BeginClosing) => self.phase = Phase::Closing(self.now + LINGER),
            Some(Sequel::Close) => self.close(),
        }
        self.settle();
    }

    pub(super) fn close(&mut self) {
        self.phase = Phase::Closed;
        self.outputs.push_back(Output::Close);
    }

    /// Deals, or stops in the lobby if that leaves no mortal, or seats empty that must be filled.
    pub(super) fn next_game(&mut self, may_leave_seats_out: bool) {
        if self.conclude_match() {
            return;
        }
        let unchanged = self.vacant_seats().is_empty() && self.next_players().0.is_empty();
        if self.phase == Phase::Over && !unchanged {
            self.reopen_lobby();
            // Those who waited may all have had their turn.
            if self.conclude_match() {
                return;
            }
        }
        self.pass_devil_on();
        if !self.vacant_seats().is_empty() {
            // In a match, an empty Devil's seat needs no bot.
            self.follow_match();
            if !may_leave_seats_out || !self.public_lobby().has_mortal() {
                return;
            }
            self.drop_empty_seats();
        }
        (self.phase, self.rematch_called) = (Phase::Dealing, false);
        self.outputs.push_back(Output::Deal);
    }

    /// Lays the table again. Until then a result stands as its game left it.
    pub(super) fn reopen_lobby(&mut self) {
        self.pass_devil_on();
        (self.phase, self.table.game) = (Phase::Lobby, None);
        (self.rematch_called, self.late_comer) = (false, None);
        self.offer_spare_seats();
        self.seat_those_waiting();
        self.follow_match();
        self.outputs.push_back(Output::Save);
    }

    fn pass_devil_on(&mut self) {
        if std::mem::take(&mut self.pass_devil) {
            // The finished game has the old seats, and must not be saved with the new.
            self.table.game = None;
            self.table.setup.pass_devil();
        }
    }

    pub(super) fn set_match(&mut self, on: bool) {
        self.pass_devil = false;
        self.table.evening.latest_match = on.then(Match::default);
        match self.phase {
            Phase::Over => self.reopen_lobby(),
            _ => self.outputs.push_back(Output::Save),
        }
    }

    pub(super) fn begin_evening(&mut self) {
        self.table.evening = Evening::default();
        self.table.score.0.fill(0);
        self.outputs.push_back(Output::Save);
    }

    /// Ends a match whose remaining Devils have all gone, and says whether it did. The table then
    /// stays where it is, so that everyone sees who won.
    pub(super) fn conclude_match(&mut self) -> bool {
        let may_go_on = self.table.is_under_way() || !self.next_players().0.is_empty();
        let (empty, table) = (self.vacant_seats(), &mut self.table);
        if may_go_on || !table.evening.conclude_match(table.setup.players(), &empty) {
            return false;
        }
        self.guests.iter_mut().for_each(|guest| guest.ready = false);
        self.rematch_called = false;
        self.outputs.push_back(Output::Save);
        true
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
