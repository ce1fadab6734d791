//! The table as its clients are told of it.

use rules::SeatId;

use super::guest::Guest;
use super::{ClientId, Host, LanOptions, Phase, Snapshot};
use crate::protocol::{
    Lobby, Message, Name, Occupant, Presence, Prospect, Spectator, TableKind, TableStage,
};
use crate::setup::presets::Preset;

impl Snapshot {
    fn kind(&self) -> TableKind {
        let seatless = || self.setup.seats_of(&Occupant::Person).is_empty();
        match &self.lan_options {
            None => TableKind::Local,
            Some(options) if options.headless => TableKind::Headless,
            Some(options) if options.phones && seatless() => TableKind::Television,
            Some(_) => TableKind::Hosted,
        }
    }

    /// All of the lobby that needs no host, with nobody there.
    pub(super) fn empty_lobby(&self) -> Lobby {
        let (setup, none) = (&self.setup, LanOptions::default());
        let options = self.lan_options.as_ref().unwrap_or(&none);
        let preset = self.lan_options.as_ref().and_then(|_| Preset::of(setup));
        Lobby {
            kind: self.kind(),
            stage: TableStage::Lobby,
            game: self.number,
            players: setup.players().to_vec(),
            presence: Vec::new(),
            spectators: Vec::new(),
            claims: Vec::new(),
            manager: None,
            own_name: None,
            yours: Vec::new(),
            manages: false,
            rules: setup.rules.clone(),
            size: setup.size(),
            evening: self.evening.clone(),
            preset: preset.map(|preset| preset.id.clone()),
            timer: options.timer,
            password: !options.password.is_empty(),
            paused: self.paused,
            rematch_called: false,
            pass_devil: false,
            maze_revision: 0,
            phones: options.phones,
            last_game: options.last_game,
        }
    }
}

impl Host {
    /// The lobby as a stranger would see it, at a LAN table.
    pub fn lobby(&self) -> Option<Lobby> {
        (self.kind() != TableKind::Local).then(|| self.public_lobby())
    }

    pub(super) fn kind(&self) -> TableKind {
        self.table.kind()
    }

    pub(super) fn public_lobby(&self) -> Lobby {
        let mut lobby = self.table.empty_lobby();
        for seat in self.vacant_seats() {
            lobby.players[seat.index()].name = Name::default();
        }
        Lobby {
            stage: match self.phase {
                Phase::Lobby => TableStage::Lobby,
                Phase::Dealing | Phase::Playing(_) => TableStage::Game,
                Phase::Over => TableStage::Result,
                Phase::Closing(_) | Phase::Closed => TableStage::Closing,
            },
            presence: lobby.rules.seats.ids().map(|s| self.presence(s)).collect(),
            spectators: self.spectators(),
            claims: self.claims(),
            manager: self.managing_phone().map(|guest| guest.name.clone()),
            rematch_called: self.rematch_called,
            pass_devil: self.pass_devil,
            maze_revision: self.maze_revision,
            ..lobby
        }
    }

    fn spectators(&self) -> Vec<Spectator> {
        let (next, _) = self.next_players();
        let spectator = |guest: &Guest| Spectator {
            name: guest.name.clone(),
            prospect: match next.contains(&guest.token) {
                true if guest.ready => Prospect::Ready,
                true => Prospect::PlaysNext,
                false if !guest.waits => Prospect::Watches,
                false if self.is_claimant(guest) => Prospect::ClaimsSeat,
                false => Prospect::FindsNoSeat,
            },
        };
        let seatless = self.guests.iter().filter(|g| !g.is_seated() && g.is_here());
        seatless.map(spectator).collect()
    }

    pub(super) fn vacant_seats(&self) -> Vec<SeatId> {
        let mut seats = self.table.setup.seats_of(&Occupant::Guest);
        seats.retain(|&seat| self.holder(seat).is_none());
        seats
    }

    pub(super) fn presence(&self, seat: SeatId) -> Presence {
        if self.table.setup.players()[seat.index()].occupant != Occupant::Guest {
            return Presence::Here;
        }
        match self.holder(seat) {
            None => Presence::Vacant,
            Some(_) if self.bots.iter().any(|&(_, held)| held == seat) => Presence::StoodIn,
            Some(guest) if !guest.is_here() => Presence::Away,
            Some(guest) if guest.ready => Presence::Ready,
            Some(_) => Presence::Here,
        }
    }

    /// Tells everyone of the lobby if it has changed, and says whether it had. A table that is
    /// being dealt is told of when its game begins.
    pub(super) fn share_lobby(&mut self) -> bool {
        let lobby = self.public_lobby();
        let changed = lobby != self.view && self.phase != Phase::Dealing;
        if changed {
            self.view = lobby;
            self.clients().into_iter().for_each(|c| self.send_lobby(c));
        }
        changed
    }

    pub(super) fn lobby_for(&self, client: ClientId) -> Lobby {
        Lobby {
            own_name: self.guest(client).map(|guest| guest.name.clone()),
            yours: self.seats_of(client),
            manages: self.managers().contains(&client),
            ..self.view.clone()
        }
    }

    pub(super) fn send_lobby(&mut self, client: ClientId) {
        if self.kind() != TableKind::Local {
            self.send(client, Message::Lobby(Box::new(self.lobby_for(client))));
        }
    }
}
