//! Guests arriving, returning and leaving.

use std::time::Duration;

use rules::SeatId;

use super::guest::{Contact, Guest};
use super::{ClientId, Host, Output};
use crate::table::protocol::{
    Farewell, Hello, LinkId, Lobby, Message, Name, Refusal, Request, Source, Token, TurnedAway,
};

/// Strangers are limited, or each new token would bring a fresh allowance and a guess at the
/// password. Guests who hold a seat can always return.
const MAX_ARRIVALS: usize = 64;
const ARRIVALS_WITHIN: Duration = Duration::from_secs(10);

impl Host {
    /// A connection has said who it is.
    pub fn hello(&mut self, link: LinkId, hello: &Hello, source: Source) {
        let phone = source.browser;
        let client = ClientId::Guest(link);
        let known = self.guests.iter().position(|g| g.token == hello.token);
        let admitted = known.map_or_else(|| self.admit(hello, source), Ok);
        if let Ok(index) = admitted {
            self.guests[index].phone = phone;
        }
        match admitted.and_then(|index| self.welcome(index, link)) {
            Ok(()) => {
                let played = known.is_some()
                    || self.table.is_under_way()
                    || self.missed_end.contains(&hello.token);
                self.missed_end.retain(|&token| token != hello.token);
                // A new player waits for the next game, and has no part in the last one.
                if played || hello.watch {
                    self.catch_up(client);
                }
            }
            Err(farewell) => {
                self.see_off(client, farewell);
                self.report_turned_away(hello, farewell);
            }
        }
        self.settle();
    }

    fn report_turned_away(&mut self, hello: &Hello, cause: Farewell) {
        let Some(reason) = TurnedAway::of(cause) else {
            return;
        };
        for client in self.managers() {
            self.send(client, Message::TurnedAway(hello.name(0), reason));
        }
    }

    /// A connection has ended. A guest with seats keeps them.
    pub fn disconnected(&mut self, link: LinkId) {
        self.mark_away(ClientId::Guest(link));
        self.settle();
    }

    /// Tells the guests that the table is closing.
    pub fn quit(&mut self) {
        let guests: Vec<_> = self.guests.iter().filter_map(Guest::client).collect();
        for client in guests {
            self.see_off(client, Farewell::HostQuit);
        }
    }

    fn admit(&mut self, hello: &Hello, source: Source) -> Result<usize, Farewell> {
        let phone = source.browser;
        self.arrivals
            .retain(|&at| self.now.saturating_duration_since(at) < ARRIVALS_WITHIN);
        if self.arrivals.len() >= MAX_ARRIVALS {
            return Err(Farewell::Flood);
        }
        self.arrivals.push(self.now);
        let lan_options = self.table.lan_options.as_ref().ok_or(Farewell::Full)?;
        if phone
            && lan_options
                .code
                .is_some_and(|code| hello.code.parse() != Ok(code))
        {
            return Err(match hello.code.trim() {
                "" => Farewell::NeedsCode,
                _ => Farewell::WrongCode,
            });
        }
        if !lan_options.password.is_empty() && lan_options.password != hello.password {
            return Err(match hello.password.as_str() {
                "" => Farewell::NeedsPassword,
                _ => Farewell::WrongPassword,
            });
        }
        let is_heir = |guest: &Guest| !hello.watch && guest.heir == Some(hello.name(0));
        if let Some(index) = self.guests.iter().position(is_heir) {
            self.guests[index].token = hello.token;
            self.outputs.push_back(Output::Save);
            return Ok(index);
        }
        let seats = self.places_for(hello)?;
        let mut taken = self.names_in_use();
        let first = taken.len();
        for index in 0..seats.len().max(1) {
            taken.push(hello.name(index).unlike(&taken));
        }
        for (&seat, name) in seats.iter().zip(&taken[first..]) {
            if self.table.setup.players()[seat.index()].name != *name {
                self.table.score.0[seat.index()] = 0;
                self.table.setup.rename(seat, name.clone());
            }
        }
        if !seats.is_empty() {
            self.outputs.push_back(Output::Save);
        }
        let mut guest = Guest::new(hello.token, taken.swap_remove(first), seats, self.now);
        // Someone with a phone may want another seat or preset before the table starts by itself.
        guest.ready = lan_options.headless && !phone;
        self.guests.push(guest);
        Ok(self.guests.len() - 1)
    }

    fn places_for(&self, hello: &Hello) -> Result<Vec<SeatId>, Farewell> {
        if hello.watch {
            let fits = self.spectators().count() < Lobby::MAX_SPECTATORS;
            return fits.then(Vec::new).ok_or(Farewell::NoRoomToWatch);
        }
        // A seat's map is its first holder's secret until the game ends.
        if self.table.is_under_way() || self.is_last_game() {
            return Err(Farewell::UnderWay);
        }
        let mut vacant = self.vacant_seats();
        // Someone who was away too long gets their old seat and its score, if it is still free.
        let players = self.table.setup.players();
        vacant.sort_by_key(|seat| !hello.names.contains(&players[seat.index()].name));
        let wanted = vacant.get_mut(..hello.names.len().max(1));
        let seats = wanted.ok_or(Farewell::Full)?;
        seats.sort();
        Ok(seats.to_vec())
    }

    fn names_in_use(&self) -> Vec<Name> {
        let vacant = self.vacant_seats();
        let seated = SeatId::zip(self.table.setup.players()).filter(|(s, _)| !vacant.contains(s));
        let seated = seated.map(|(_, player)| &player.name);
        seated.chain(self.spectators()).cloned().collect()
    }

    pub(super) fn spectators(&self) -> impl Iterator<Item = &Name> {
        let seatless = self.guests.iter().filter(|guest| guest.seats.is_empty());
        seatless.map(|guest| &guest.name)
    }

    fn welcome(&mut self, index: usize, link: LinkId) -> Result<(), Farewell> {
        match self.guests[index].contact {
            // This hello was overtaken by one from the guest's next connection.
            Contact::Linked(newer) if newer > link => return Err(Farewell::Replaced),
            Contact::Linked(dead) => self.see_off(ClientId::Guest(dead), Farewell::Replaced),
            Contact::AwaySince(_) => {}
        }
        // Still away, it hears none of this before the game's start.
        self.guests[index].contact = Contact::AwaySince(self.now);
        for seat in self.guests[index].seats.clone() {
            self.hand_back(seat);
        }
        self.guests[index].contact = Contact::Linked(link);
        self.guests[index].heir = None;
        if !self.share_lobby() {
            self.send_lobby(ClientId::Guest(link));
        }
        Ok(())
    }

    /// Whether the client is known, and is not flooding the host.
    pub(super) fn may_speak(&mut self, client: ClientId, request: &Request) -> bool {
        let now = self.now;
        let Some(guest) = self.guest_mut(client) else {
            return self.clients().contains(&client);
        };
        let affordable = guest.allowance.spend(request, now);
        if !affordable {
            self.see_off(client, Farewell::Flood);
            self.mark_away(client);
        }
        affordable
    }

    pub(super) fn leave(&mut self, client: ClientId) {
        let Some(token) = self.guest(client).map(|guest| guest.token) else {
            return;
        };
        self.outputs.push_back(Output::Dismiss(client));
        if self.table.is_under_way() {
            self.mark_away(client);
        } else {
            self.release(token);
        }
    }

    pub(super) fn guest_named(&self, name: &Name) -> Result<&Guest, Refusal> {
        let players = self.table.setup.players();
        let answers = |guest: &&Guest| {
            guest.name == *name || guest.seats.iter().any(|s| players[s.index()].name == *name)
        };
        self.guests.iter().find(answers).ok_or(Refusal::NoSuchGuest)
    }

    pub(super) fn kick(&mut self, name: &Name) -> Result<(), Refusal> {
        let guest = self.guest_named(name)?;
        let token = guest.token;
        if let Some(client) = guest.client() {
            self.see_off(client, Farewell::Kicked);
        }
        self.release(token);
        Ok(())
    }

    /// Forgets a guest and frees their seats.
    pub(super) fn release(&mut self, token: Token) {
        let Some(index) = self.guests.iter().position(|guest| guest.token == token) else {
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
        if guest.seats.is_empty() {
            let token = guest.token;
            self.release(token);
        }
    }

    fn see_off(&mut self, client: ClientId, farewell: Farewell) {
        self.send(client, Message::Farewell(farewell));
        self.outputs.push_back(Output::Dismiss(client));
    }
}
