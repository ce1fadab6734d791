//! Players who are away: stand-ins, and what the passing of time decides.

use std::time::{Duration, Instant};

use rules::SeatId;

use super::guest::Guest;
use super::round::Author;
use super::{BotKind, ClientId, Host, Output, Phase};
use crate::table::protocol::{Message, Name, Presence, Refusal};

/// How long a guest may be away before a headless host stands in, or between games loses the seat.
const PATIENCE: Duration = Duration::from_secs(60);
/// The same, while the game is paused.
const PATIENCE_IN_A_PAUSE: Duration = Duration::from_secs(30 * 60);
/// The same, between games at a table with phones, which sleep in their owners' pockets.
const PATIENCE_AT_A_PARTY: Duration = Duration::from_secs(10 * 60);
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
        let patience = match &self.table.lan_options {
            _ if self.paused => PATIENCE_IN_A_PAUSE,
            // A headless table may have nobody who could start without them.
            Some(table) if table.phones && !table.headless => PATIENCE_AT_A_PARTY,
            _ => PATIENCE,
        };
        Some(guest.away_since().filter(|_| acts)? + patience)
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
        self.resign(seat);
        Ok(())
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

    /// Lets the next to join under this name take over from the seat's guest, who lost their token.
    pub(super) fn give_back(
        &mut self,
        client: ClientId,
        seat: SeatId,
        name: Name,
    ) -> Result<(), Refusal> {
        // The first phone at a headless table is only a player, and must not get at a rival's map.
        if client != ClientId::Window {
            return Err(Refusal::NotHost);
        }
        self.expect_absent(seat, &[Presence::Away, Presence::StoodIn])?;
        for guest in &mut self.guests {
            guest.heir.take_if(|heir| *heir == name);
            if guest.seats.contains(&seat) {
                guest.heir = Some(name.clone());
            }
        }
        self.send(client, Message::Given(name));
        Ok(())
    }
}
