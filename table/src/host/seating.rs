//! Laying the table: who gets which seat, and the hosting player's changes to it.

use itertools::Itertools;
use rules::{SeatId, Seed};

use super::{ClientId, Host, LanOptions, Output, Phase};
use crate::protocol::{Lobby, Message, Name, Occupant, Refusal, Score, Token};
use crate::setup::Setup;
use crate::setup::presets::Preset;

impl Host {
    /// The hosting player changes the seats, the rules or the LAN options. It is no
    /// [`Request`](super::Request), since a set-up may hold a maze and commands.
    pub fn arrange(&mut self, setup: Setup, seed: Option<Seed>, lan_options: LanOptions) {
        match self.reseat(setup) {
            Ok(()) => {
                self.table.seed = seed.or(self.table.seed.take());
                let code = self.table.lan_options.as_ref().and_then(|old| old.code);
                self.table.lan_options = Some(LanOptions {
                    code,
                    ..lan_options
                });
            }
            Err(refusal) => self.send(ClientId::Window, Message::Refused(refusal)),
        }
        self.settle();
    }

    pub(super) fn pick_preset(&mut self, id: &str) -> Result<(), Refusal> {
        let preset = Preset::named(id).ok_or(Refusal::NoSuchPreset)?;
        let mut setup = self.table.setup.clone();
        let devil = preset.devil_at(&setup);
        preset.apply(&mut setup, devil);
        self.reseat(setup)
    }

    fn reseat(&mut self, mut setup: Setup) -> Result<(), Refusal> {
        if self.phase != Phase::Lobby {
            return Err(Refusal::NotInLobby);
        }
        let old = self.table.setup.players();
        let held = self.guests.iter().flat_map(|guest| guest.seats.clone());
        let held: Vec<_> = held.sorted().collect();
        let open = setup.seats_of(&Occupant::Guest);
        if held.len() > open.len() {
            return Err(Refusal::SeatTaken);
        }
        // Guests stay put if they can, and otherwise close up in the same order.
        let stay = setup.players().len() >= old.len() && held.iter().all(|s| open.contains(s));
        for seat in self.guests.iter_mut().flat_map(|guest| &mut guest.seats) {
            let name = old[seat.index()].name.clone();
            if !stay {
                *seat = open[held.partition_point(|other| other < seat)];
            }
            setup.rename(*seat, name);
        }
        if !stay || setup.players().len() != old.len() {
            self.table.score = Score(vec![0; setup.players().len()]);
        }
        self.orders = vec![None; setup.players().len()];
        // They agreed to another game than this.
        if setup.rules != self.table.setup.rules || setup.maze != self.table.setup.maze {
            self.guests.iter_mut().for_each(|guest| guest.ready = false);
        }
        self.maze_revision += u32::from(setup.maze != self.table.setup.maze);
        self.table.setup = setup;
        self.outputs.push_back(Output::Save);
        Ok(())
    }

    /// Those who wait and will be seated when the table is next laid, and the seats left after that.
    pub(super) fn next_players(&self) -> (Vec<Token>, usize) {
        let mut free = match self.view.is_last_game() && self.phase != Phase::Lobby {
            true => 0,
            false => self.vacant_seats().len() + self.table.spare.count(),
        };
        let waiting = self.guests.iter().filter(|g| g.waits && g.is_here());
        let mut seated = Vec::new();
        for guest in waiting.filter(|guest| !self.is_claimant(guest)) {
            if let Some(left) = free.checked_sub(guest.asked.len()) {
                free = left;
                seated.push(guest.token);
            }
        }
        (seated, free)
    }

    pub(super) fn seat_those_waiting(&mut self) {
        if self.phase != Phase::Lobby {
            return;
        }
        for token in self.next_players().0 {
            let Some(index) = self.index_of(token) else {
                continue;
            };
            // Someone who was away too long gets their old seat and its score, if it is still free.
            let (asked, players) = (&self.guests[index].asked, self.table.setup.players());
            let vacant = self.vacant_seats().into_iter();
            let likeliest = vacant.sorted_by_key(|s| !asked.contains(&players[s.index()].name));
            self.sit_down(index, likeliest.take(asked.len()).sorted().collect());
        }
    }

    /// Gives a spectator these empty seats, and so the last claim on the powers.
    fn sit_down(&mut self, index: usize, seats: Vec<SeatId>) {
        let mut guest = self.guests.remove(index);
        let mut taken = self.names_in_use();
        let first = taken.len();
        for (&seat, asked) in seats.iter().zip(&guest.asked) {
            let name = asked.unlike(&taken);
            if self.table.setup.players()[seat.index()].name != name {
                self.table.score.0[seat.index()] = 0;
                self.table.setup.rename(seat, name.clone());
            }
            taken.push(name);
        }
        (guest.name, guest.seats, guest.waits) = (taken.swap_remove(first), seats, false);
        self.guests.push(guest);
        self.outputs.push_back(Output::Save);
    }

    pub(super) fn names_in_use(&self) -> Vec<Name> {
        let vacant = self.vacant_seats();
        let seated = SeatId::zip(self.table.setup.players()).filter(|(s, _)| !vacant.contains(s));
        let seated = seated.map(|(_, player)| &player.name);
        let guests = self.guests.iter().map(|guest| &guest.name);
        seated.chain(guests).cloned().collect()
    }

    /// Joins the queue for a seat, or leaves the queue or the seat to watch.
    pub(super) fn want_seat(&mut self, index: usize, wanted: bool) -> Result<(), Refusal> {
        let spectators = self.guests.iter().filter(|g| !g.is_seated()).count();
        let guest = &mut self.guests[index];
        if guest.is_seated() && !wanted {
            if spectators >= Lobby::MAX_SPECTATORS {
                return Err(Refusal::NoRoomToWatch);
            }
            // Her points are kept under the name that she played by.
            let players = self.table.setup.players();
            guest.asked = guest
                .seats
                .drain(..)
                .map(|seat| players[seat.index()].name.clone())
                .collect();
            guest.trusted = false;
            self.outputs.push_back(Output::Save);
        }
        guest.waits = wanted && !guest.is_seated();
        guest.ready &= wanted;
        Ok(())
    }

    /// Opens the lobby and seats a spectator, in a new seat or a bot's if none is free.
    pub(super) fn make_room(&mut self, token: Token) {
        self.reopen_lobby();
        if let Some(index) = self
            .index_of(token)
            .filter(|&at| !self.guests[at].is_seated())
            && let Some(seat) = self
                .vacant_seats()
                .first()
                .copied()
                .or_else(|| self.add_seat())
        {
            self.sit_down(index, vec![seat]);
        }
    }

    /// Moves a guest from the seat that has this name, or from among the spectators. Names and
    /// scores go with their owners.
    pub(super) fn move_guest(&mut self, index: usize, name: &Name, to: SeatId) {
        let (setup, score) = (&mut self.table.setup, &mut self.table.score.0);
        let mut seats = self.guests[index].seats.iter().copied();
        let Some(from) = seats.find(|seat| setup.players()[seat.index()].name == *name) else {
            return self.sit_down(index, vec![to]);
        };
        let displaced = setup.players()[to.index()].name.clone();
        setup.rename(to, name.clone());
        setup.rename(from, displaced);
        score.swap(from.index(), to.index());
        for guest in &mut self.guests {
            for seat in &mut guest.seats {
                *seat = match *seat {
                    own if own == from => to,
                    own if own == to => from,
                    own => own,
                }
            }
            guest.seats.sort();
        }
        self.outputs.push_back(Output::Save);
    }
}
