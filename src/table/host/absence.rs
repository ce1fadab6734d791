//! Players who are slow or away: the timer, stand-ins, and what the passing of time decides.

use std::time::{Duration, Instant};

use rules::{Order, SeatId};

use super::guest::Guest;
use super::round::Sealed;
use super::{BotKind, Host, Output, Phase};
use crate::table::protocol::{Idle, Message, Occupant, Presence, Refusal};

/// How long a guest may be away before a headless host stands in, or between games loses the seat.
const PATIENCE: Duration = Duration::from_secs(60);
/// The least that is left on the timer for a guest who has just come back.
const GRACE: Duration = Duration::from_secs(15);
/// How long a table that has played its last game waits for its guests to hear the result.
const LINGER: Duration = Duration::from_secs(30);

impl Host {
    /// Tells the host the time. Call it before each other input, and at [`Host::next_tick`].
    pub fn tick(&mut self, now: Instant) {
        self.now = now;
        if self.next_tick().is_none_or(|due| now < due) {
            return;
        }
        if self.deadline().is_some_and(|deadline| deadline <= now) {
            self.set_deadline(None);
            self.time_out();
        }
        let overdue = |guest: &&Guest| self.patience_for(guest).is_some_and(|ends| ends <= now);
        let overdue = self.guests.iter().filter(overdue);
        let overdue: Vec<_> = overdue.map(|g| (g.token, g.seats.clone())).collect();
        for (token, seats) in overdue {
            if !self.table.is_under_way() {
                self.release(token);
                continue;
            }
            for seat in seats {
                // It is refused only if the seat has a stand-in already.
                let _ = self.stand_in(seat);
            }
        }
        self.settle();
    }

    /// When something will next happen by itself.
    pub fn next_tick(&self) -> Option<Instant> {
        let patience = self.guests.iter().filter_map(|g| self.patience_for(g));
        let due = match self.phase {
            Phase::Closing(at) => Some(at),
            _ => self.deadline(),
        };
        patience.chain(due).min()
    }

    /// When the host will act on this guest's absence, if it ever will.
    fn patience_for(&self, guest: &Guest) -> Option<Instant> {
        let unattended = |&seat: &SeatId| self.presence(seat) == Presence::Away;
        let acts = !self.table.is_under_way()
            || (self.is_headless() && guest.seats.iter().any(unattended));
        Some(guest.away_since().filter(|_| acts)? + PATIENCE)
    }

    /// Starts each game once the guests are all there and ready, and closes after the last.
    pub(super) fn run_headless(&mut self) {
        if !self.is_headless() {
            return;
        }
        if self.phase == Phase::Over && self.is_last_game() {
            self.phase = Phase::Closing(self.now + LINGER);
        }
        match self.phase {
            Phase::Lobby | Phase::Over if self.guests_are(&[Presence::Ready]) => self.deal(),
            Phase::Closing(at)
                if at <= self.now || self.guests.iter().all(|g| g.seats.is_empty()) =>
            {
                self.outputs.push_back(Output::Close);
            }
            _ => {}
        }
    }

    fn timer(&self) -> Option<Duration> {
        Some(self.table.lan_options.as_ref()?.timer?.duration())
    }

    /// The time to plan begins after `delay`.
    pub(super) fn start_timer(&mut self, delay: Duration) {
        self.set_deadline(self.timer().map(|timer| self.now + delay + timer));
    }

    fn deadline(&self) -> Option<Instant> {
        match self.phase {
            Phase::Playing { deadline } => deadline,
            _ => None,
        }
    }

    fn set_deadline(&mut self, deadline: Option<Instant>) {
        self.phase = Phase::Playing { deadline };
        if let Some(clock) = self.clock() {
            self.broadcast(&clock);
        }
    }

    pub(super) fn clock(&self) -> Option<Message> {
        let left = self.deadline()?.saturating_duration_since(self.now);
        Some(Message::Clock(left.into()))
    }

    /// Stands the slow still. Someone who is away is not slow, and is waited for.
    fn time_out(&mut self) {
        for seat in self.awaited() {
            let occupant = &self.table.setup.players()[seat.index()].occupant;
            let timed = matches!(occupant, Occupant::Person | Occupant::Guest);
            if timed && self.presence(seat) == Presence::Here {
                self.broadcast(&Message::Idled(seat, Idle::TimedOut));
                self.seal(seat, Sealed::timed_out());
            }
        }
    }

    fn expect_absent(&self, seat: SeatId, wanted: &[Presence]) -> Result<(), Refusal> {
        let absent = self.holder(seat).is_some() && wanted.contains(&self.presence(seat));
        let in_game = absent && self.table.is_under_way();
        in_game.then_some(()).ok_or(Refusal::NotAway)
    }

    pub(super) fn stand_in(&mut self, seat: SeatId) -> Result<(), Refusal> {
        self.expect_absent(seat, &[Presence::Away])?;
        self.start_bot(seat, BotKind::StandIn);
        Ok(())
    }

    pub(super) fn wait_for(&mut self, seat: SeatId) -> Result<(), Refusal> {
        self.expect_absent(seat, &[Presence::StoodIn])?;
        self.hand_back(seat);
        Ok(())
    }

    pub(super) fn remove_pawn(&mut self, seat: SeatId) -> Result<(), Refusal> {
        self.expect_absent(seat, &[Presence::Away, Presence::StoodIn])?;
        self.dismiss_bot(seat);
        if self.racers().contains(&seat) {
            self.seal(seat, Order::resign().into());
        }
        Ok(())
    }

    /// Leaves the round being planned to the seat's own player, with time to plan it.
    pub(super) fn hand_back(&mut self, seat: SeatId) {
        self.dismiss_bot(seat);
        let withdrawn = self.orders[seat.index()].take_if(|sealed| sealed.by_bot);
        if withdrawn.is_some() {
            self.broadcast(&Message::Unsealed(seat));
        }
        if let Some(timer) = self.timer().filter(|_| self.awaited().contains(&seat)) {
            self.set_deadline(self.deadline().max(Some(self.now + timer.min(GRACE))));
        }
    }
}
