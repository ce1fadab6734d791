//! Guests arriving, returning and leaving.

use itertools::Itertools;

use super::guest::{Contact, Guest};
use super::{ClientId, Host, Output};
use crate::protocol::{
    Device, Farewell, Hello, LinkId, Lobby, Message, Name, Occupant, Request, Source, Token,
    TurnedAway,
};

/// How many of those who were sent away are remembered, to be told so when they wake.
const MAX_SENT_AWAY: usize = 32;

impl Host {
    /// A connection has said who it is.
    pub fn hello(&mut self, link: LinkId, hello: &Hello, source: Source) {
        let (client, token) = (ClientId::Guest(link), hello.token);
        let known = self.index_of(token).is_some();
        let admitted = if known {
            Ok(())
        } else {
            self.admit(hello, source)
        };
        match admitted.and_then(|()| self.welcome(token, link, source)) {
            Ok(()) => {
                let played = known || self.table.is_under_way() || self.missed_end.contains(&token);
                self.missed_end.retain(|&other| other != token);
                // A new player's program would report a game in which it had no part.
                if played || hello.watch || source.browser {
                    self.catch_up(client);
                }
            }
            Err(farewell) => {
                self.see_off(client, farewell);
                self.report_turned_away(hello.name(0), farewell);
            }
        }
        self.settle();
    }

    fn report_turned_away(&mut self, name: Name, cause: Farewell) {
        let Some(reason) = TurnedAway::of(cause) else {
            return;
        };
        for client in self.managers() {
            self.send(client, Message::TurnedAway(name.clone(), reason));
        }
        if reason == TurnedAway::UnderWay {
            self.late_comer = Some(name);
        }
    }

    /// A connection has ended. A guest with seats keeps them.
    pub fn disconnected(&mut self, link: LinkId) {
        self.mark_away(ClientId::Guest(link));
        self.settle();
    }

    /// Tells the guests that the table is closing.
    pub fn quit(&mut self) {
        let farewell = match self.snapshot().is_worth_continuing() {
            true => Farewell::HostQuit,
            false => Farewell::Closed,
        };
        let guests: Vec<_> = self.guests.iter().filter_map(Guest::client).collect();
        for client in guests {
            self.see_off(client, farewell);
        }
    }

    /// Makes a stranger a guest: the heir to a seat, seated, waiting for a seat, or watching.
    fn admit(&mut self, hello: &Hello, source: Source) -> Result<(), Farewell> {
        if self.table.sent_away.contains(&hello.token) {
            return Err(Farewell::Kicked);
        }
        let options = self.table.lan_options.as_ref().ok_or(Farewell::Full)?;
        self.door.knock(hello, source, options, self.now)?;
        let headless = options.headless;
        if let Some(index) = self.inheritance(hello, source) {
            self.guests[index].token = hello.token;
            self.outputs.push_back(Output::Save);
            return Ok(());
        }
        let asked: Vec<_> = (0..hello.names.len().max(1))
            .map(|n| hello.name(n))
            .collect();
        // A browser waits for a seat as long as it takes. A program is told at once.
        if !hello.watch && !source.browser {
            // A seat's map is its first holder's secret until the game ends.
            if self.table.is_under_way() {
                return Err(Farewell::UnderWay);
            } else if self.view.is_last_game() {
                return Err(Farewell::Closed);
            } else if self.next_players().1 < asked.len() {
                return Err(Farewell::Full);
            }
        }
        (self.guests).retain(|old| old.is_seated() || old.is_here() || old.name != asked[0]);
        let name = asked[0].unlike(&self.names_in_use());
        let mut guest = Guest::new(hello.token, name, asked, self.now);
        (guest.waits, guest.phone) = (!hello.watch, source.browser);
        // Someone with a phone may want another seat or preset before the table starts by itself.
        guest.ready = headless && guest.waits && !guest.phone;
        let sits = self.view.in_lobby() && guest.waits && !self.is_claimant(&guest);
        if !sits || self.next_players().1 < guest.asked.len() {
            self.make_room_to_watch(source.device)?;
        }
        self.guests.push(guest);
        Ok(())
    }

    /// A spectator who is asleep makes way, or else one of a device that has more than its share.
    fn make_room_to_watch(&mut self, newcomer: Device) -> Result<(), Farewell> {
        let spectators = || self.guests.iter().filter(|guest| !guest.is_seated());
        if spectators().count() < Lobby::MAX_SPECTATORS {
            return Ok(());
        }
        let shares = spectators().counts_by(|guest| guest.device);
        let own = shares.get(&Some(newcomer)).copied().unwrap_or(0);
        let greedy = spectators().filter(|guest| shares[&guest.device] > own + 1);
        let asleep = spectators().find(|guest| !guest.is_here());
        let ousted = asleep.or(greedy.max_by_key(|guest| shares[&guest.device]));
        let token = ousted.ok_or(Farewell::NoRoomToWatch)?.token;
        self.send_off(token, Farewell::NoRoomToWatch);
        Ok(())
    }

    fn welcome(&mut self, token: Token, link: LinkId, source: Source) -> Result<(), Farewell> {
        let index = self.index_of(token).ok_or(Farewell::Full)?;
        match self.guests[index].contact {
            // This hello was overtaken by one from the guest's next connection.
            Contact::Linked(newer) if newer > link => return Err(Farewell::Replaced),
            Contact::Linked(dead) => self.see_off(ClientId::Guest(dead), Farewell::Replaced),
            Contact::AwaySince(_) => {}
        }
        self.link(index, link, source);
        Ok(())
    }

    /// Gives a guest its connection, and tells it of the table.
    pub(super) fn link(&mut self, mut index: usize, link: LinkId, source: Source) {
        if self.guests[index].is_seated() && self.guests[index].phone != source.browser {
            // A computer was never in line for the powers, so as a phone it comes last.
            self.guests[index..].rotate_left(1);
            index = self.guests.len() - 1;
            self.guests[index].trusted = false;
            self.outputs.push_back(Output::Save);
        }
        let (client, now) = (ClientId::Guest(link), self.now);
        let mut seated = self.guests.iter().filter(|guest| guest.is_seated());
        if self.table.is_under_way()
            && self.guests[index].is_seated()
            && !seated.any(Guest::is_here)
        {
            // The first to wake does not cost the others their turn.
            self.guests.iter_mut().for_each(|g| g.wait_afresh(now));
        }
        // Still away, it hears none of this before the game's start.
        self.guests[index].contact = Contact::AwaySince(now);
        for seat in self.guests[index].seats.clone() {
            self.hand_back(seat);
        }
        let guest = &mut self.guests[index];
        (guest.contact, guest.heir) = (Contact::Linked(link), None);
        (guest.phone, guest.device) = (source.browser, Some(source.device));
        let missed = std::mem::take(&mut guest.missed);
        self.seat_those_waiting();
        self.extend_trust();
        if !self.share_lobby() {
            self.send_lobby(client);
        }
        missed.into_iter().for_each(|line| self.send(client, line));
    }

    /// Whether the client is known, and is not flooding the host.
    pub(super) fn may_speak(&mut self, client: ClientId, request: &Request) -> bool {
        let now = self.now;
        let Some(guest) = self.guest_mut(client) else {
            return self.clients().contains(&client);
        };
        let affordable = guest.can_afford(request, now);
        if !affordable {
            self.see_off(client, Farewell::Flood);
            self.mark_away(client);
        }
        affordable
    }

    /// A guest's program is closing. During a game its seats are kept, but nobody waits for it.
    pub(super) fn step_out(&mut self, client: ClientId, token: Token) {
        self.outputs.push_back(Output::Dismiss(client));
        if !self.table.is_under_way() {
            return self.release(token);
        }
        let seats = self.seats_of(client);
        self.mark_away(client);
        let hosting_player_races = !self.table.setup.seats_of(&Occupant::Person).is_empty();
        if hosting_player_races || self.guests.iter().any(|g| g.is_seated() && g.is_here()) {
            seats.into_iter().for_each(|seat| self.stand_in(seat));
        }
    }

    pub(super) fn kick(&mut self, token: Token) {
        self.table.sent_away.insert(0, token);
        self.table.sent_away.truncate(MAX_SENT_AWAY);
        self.outputs.push_back(Output::Save);
        self.send_off(token, Farewell::Kicked);
    }

    /// Tells a guest why it goes, if it can hear, and forgets it.
    pub(super) fn send_off(&mut self, token: Token, farewell: Farewell) {
        if let Some(client) = self.index_of(token).and_then(|at| self.guests[at].client()) {
            self.see_off(client, farewell);
        }
        self.release(token);
    }

    /// Forgets a guest and frees their seats.
    pub(super) fn release(&mut self, token: Token) {
        let Some(index) = self.index_of(token) else {
            return;
        };
        for seat in self.guests.remove(index).seats {
            self.dismiss_bot(seat);
            self.outputs.push_back(Output::Save);
        }
    }

    fn mark_away(&mut self, client: ClientId) {
        let now = self.now;
        let Some(guest) = self.guest_mut(client) else {
            return;
        };
        guest.contact = Contact::AwaySince(now);
        // A phone that only watches keeps its place in the queue while it sleeps.
        if !guest.is_seated() && !guest.phone {
            let token = guest.token;
            self.release(token);
        }
    }

    fn see_off(&mut self, client: ClientId, farewell: Farewell) {
        self.send(client, Message::Farewell(farewell));
        self.outputs.push_back(Output::Dismiss(client));
    }
}
