//! Between games: seating the players, ready marks and rematches.

use rules::{SeatId, Seed};

use super::{ClientId, Host, LanOptions, Output, Phase};
use crate::table::protocol::{
    GameNumber, Lobby, Message, Name, Occupant, Presence, Refusal, Score,
};
use crate::table::setup::Setup;
use crate::table::setup::presets::Preset;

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
                self.outputs.push_back(Output::Save);
            }
            Err(refusal) => self.send(ClientId::Window, Message::Refused(refusal)),
        }
        self.settle();
    }

    pub(super) fn reseat(&mut self, mut setup: Setup) -> Result<(), Refusal> {
        self.expect_lobby()?;
        let old = self.table.setup.players();
        let held = self.guests.iter().flat_map(|guest| guest.seats.clone());
        let mut held: Vec<_> = held.collect();
        held.sort();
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
        Ok(())
    }

    pub(super) fn mark_ready(&mut self, client: ClientId, ready: bool) -> Result<(), Refusal> {
        // A wish for a rematch is taken back in the same way.
        if ready || self.table.is_under_way() {
            self.expect_lobby()?;
        }
        self.guest_mut(client).ok_or(Refusal::NotYourSeat)?.ready = ready;
        Ok(())
    }

    pub(super) fn start(&mut self) -> Result<(), Refusal> {
        self.expect_lobby()?;
        if !self.lobby().is_some_and(|lobby| lobby.can_start()) {
            return Err(Refusal::NotReady);
        }
        if !self.vacant_seats().is_empty() {
            // In a match, an empty Devil's seat needs no bot.
            self.follow_match();
            self.drop_empty_seats();
        }
        self.deal();
        Ok(())
    }

    pub(super) fn rematch(
        &mut self,
        client: ClientId,
        after: GameNumber,
        pass_devil: bool,
    ) -> Result<(), Refusal> {
        match self.phase {
            _ if after != self.table.number => return Err(Refusal::Stale),
            Phase::Lobby | Phase::Dealing => return Err(Refusal::Stale),
            Phase::Playing(_) => return Err(Refusal::NotOver),
            Phase::Over | Phase::Closing(_) => {}
        }
        if client != ClientId::Window {
            let voter = self.guest_mut(client).filter(|g| !g.seats.is_empty());
            voter.ok_or(Refusal::NotYourSeat)?.ready = true;
            self.pass_devil |= pass_devil && self.is_headless();
        } else {
            (self.rematch_called, self.pass_devil) = (true, pass_devil);
        }
        Ok(())
    }

    /// Starts the hosting player's rematch once every guest is ready, since one may be reviewing.
    pub(super) fn follow_up_rematch(&mut self) {
        if !self.rematch_called {
            return;
        }
        if self.guests_are(&[Presence::Ready]) {
            self.deal();
        } else if !self.guests_are(&[Presence::Here, Presence::Ready]) {
            // Someone has gone, so the hosting player must wait for them or fill their seat.
            if self.pass_devil {
                self.table.setup.pass_devil();
            }
            let _ = self.reopen_lobby();
        }
    }

    pub(super) fn reopen_lobby(&mut self) -> Result<(), Refusal> {
        if matches!(self.phase, Phase::Playing(_) | Phase::Dealing) {
            return Err(Refusal::NotOver);
        }
        self.pass_devil &= !std::mem::take(&mut self.rematch_called);
        (self.phase, self.table.game) = (Phase::Lobby, None);
        self.offer_spare_seats();
        self.follow_match();
        self.outputs.push_back(Output::Save);
        Ok(())
    }

    pub(super) fn deal(&mut self) {
        (self.phase, self.rematch_called) = (Phase::Dealing, false);
        self.outputs.push_back(Output::Deal);
    }

    pub(super) fn expect_lobby(&self) -> Result<(), Refusal> {
        (self.phase == Phase::Lobby)
            .then_some(())
            .ok_or(Refusal::NotInLobby)
    }

    pub(super) fn is_headless(&self) -> bool {
        self.table.lan_options.as_ref().is_some_and(|t| t.headless)
    }

    pub(super) fn is_last_game(&self) -> bool {
        let last = self.table.lan_options.as_ref().and_then(|o| o.last_game);
        self.table.game.is_some() && last.is_some_and(|last| self.table.number.0 >= last.0)
    }

    pub(super) fn guests_are(&self, wanted: &[Presence]) -> bool {
        let seats = self.table.setup.seats_of(&Occupant::Guest);
        seats.iter().all(|&s| wanted.contains(&self.presence(s)))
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
            Some(guest) if guest.client().is_none() => Presence::Away,
            Some(guest) if guest.ready => Presence::Ready,
            Some(_) => Presence::Here,
        }
    }

    /// The lobby as a spectator sees it, at a LAN table.
    pub fn lobby(&self) -> Option<Lobby> {
        let (lan_options, setup) = (self.table.lan_options.as_ref()?, &self.table.setup);
        let mut players = setup.players().to_vec();
        for seat in self.vacant_seats() {
            players[seat.index()].name = Name::default();
        }
        Some(Lobby {
            in_lobby: self.table.game.is_none(),
            players,
            presence: setup.rules.seats.ids().map(|s| self.presence(s)).collect(),
            yours: Vec::new(),
            manages: false,
            spectators: self.spectators().cloned().collect(),
            rules: setup.rules.clone(),
            size: setup.size(),
            evening: self.table.evening.clone(),
            preset: Preset::of(setup).map(|preset| preset.id.clone()),
            timer: lan_options.timer,
            password: !lan_options.password.is_empty(),
            paused: self.paused,
            rematch_called: self.rematch_called,
            maze_revision: self.maze_revision,
            headless: lan_options.headless,
            phones: lan_options.phones,
            last_game: lan_options.last_game,
        })
    }

    /// Tells everyone of the lobby if it has changed, and says whether it had.
    pub(super) fn share_lobby(&mut self) -> bool {
        let (lobby, managers) = (self.lobby(), self.managers());
        let changed =
            lobby != self.shared_lobby || (lobby.is_some() && managers != self.shared_managers);
        if changed {
            (self.shared_lobby, self.shared_managers) = (lobby, managers);
            for client in self.clients() {
                self.send_lobby(client);
            }
        }
        changed
    }

    pub(super) fn send_lobby(&mut self, client: ClientId) {
        if let Some(mut lobby) = self.shared_lobby.clone() {
            lobby.yours = self.seats_of(client);
            lobby.manages = self.managers().contains(&client);
            self.send(client, Message::Lobby(Box::new(lobby)));
        }
    }
}
