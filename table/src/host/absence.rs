//! Players who are away: stand-ins, and what the passing of time decides.

use std::time::Duration;

use rules::SeatId;

use super::guest::Guest;
use super::round::Author;
use super::{BotKind, Host, Phase};
use crate::life::{Lapse, PATIENCE_WITH_PHONES};
use crate::protocol::{Message, Presence};

impl Host {
    /// Tells the host the time. Call it before each other input, and at [`Host::next_tick`].
    pub fn tick(&mut self, now: Duration) {
        self.now = now;
        if self.next_tick().is_none_or(|due| now < due) {
            return;
        }
        if self.deadline().is_some_and(|deadline| deadline <= now) {
            self.time_out();
        }
        if matches!(self.phase, Phase::Closing(at) if at <= now) {
            self.close();
        }
        let overdue = |guest: &Guest| {
            let (_, lapse) = self.lapse_of(guest).filter(|&(at, _)| at <= now)?;
            Some((lapse, guest.token, guest.seats.clone()))
        };
        for (lapse, token, seats) in Vec::from_iter(self.guests.iter().filter_map(overdue)) {
            match lapse {
                Lapse::FreeSeat => self.release(token),
                Lapse::StandIn => seats.into_iter().for_each(|seat| self.stand_in(seat)),
            }
        }
        self.settle();
    }

    /// When something will next happen by itself.
    pub fn next_tick(&self) -> Option<Duration> {
        let lapses = self.guests.iter().filter_map(|guest| self.lapse_of(guest));
        let due = match self.phase {
            Phase::Closing(at) => Some(at),
            _ => self.deadline(),
        };
        lapses.map(|(at, _)| at).chain(due).min()
    }

    /// When the host will act on this guest's absence, if it ever will.
    fn lapse_of(&self, guest: &Guest) -> Option<(Duration, Lapse)> {
        let since = guest.away_since()?;
        if !guest.is_seated() {
            return Some((since + PATIENCE_WITH_PHONES, Lapse::FreeSeat));
        }
        let (patience, lapse) = self.view.patience()?;
        let unattended = |&seat: &SeatId| self.presence(seat) == Presence::Away;
        (guest.seats.iter().any(unattended)).then_some((since + patience, lapse))
    }

    pub(super) fn stand_in(&mut self, seat: SeatId) {
        if self.presence(seat) == Presence::Away {
            self.start_bot(seat, BotKind::StandIn);
        }
    }

    pub(super) fn wait_for(&mut self, seat: SeatId) {
        self.hand_back(seat);
        let holders = self.guests.iter_mut().filter(|g| g.seats.contains(&seat));
        holders.for_each(|guest| guest.wait_afresh(self.now));
    }

    pub(super) fn remove_pawn(&mut self, seat: SeatId) {
        self.dismiss_bot(seat);
        self.resign(seat);
    }

    /// Leaves the round being planned to the seat's own player, with time to plan it.
    pub(super) fn hand_back(&mut self, seat: SeatId) {
        self.dismiss_bot(seat);
        let withdrawn = self.orders[seat.index()].take_if(|sealed| sealed.author == Author::Bot);
        if withdrawn.is_some() {
            self.broadcast(&Message::Unsealed(seat));
        }
        if self.awaited().contains(&seat) {
            self.grant_grace();
        }
    }
}
