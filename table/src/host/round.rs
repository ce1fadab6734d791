//! A game: its start, its secret orders, its rounds and its end.

use std::time::Duration;

use ai::Rung;
use rules::{Game, Maze, Order, Round, SeatId, Seed};

use super::clock::Clock;
use super::guest::Guest;
use super::{BotKind, ClientId, Host, Output, Phase};
use crate::protocol::{
    GameNumber, GameResult, GameStart, Idle, Message, Occupant, Presence, Refusal,
};

/// An order that waits for the others, or for the timer.
#[derive(Clone)]
pub(super) struct Sealed {
    order: Order,
    pub author: Author,
}

/// Who gave a sealed order.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Author {
    /// The seat's own person or guest, or the host on their behalf.
    Player,
    Bot,
    /// The seat's time ran out, so it stands still.
    Timer,
    /// The player, who has drawn it but not sealed it. It is played only if time runs out.
    Drafter,
}

/// About how long a window takes to play a round out, which is not taken from the timer.
const PLAYBACK: Duration = Duration::from_secs(2);

impl Host {
    /// Starts the next game.
    pub fn begin(&mut self, maze: Maze, seed: Seed) {
        self.table
            .evening
            .latest_match
            .take_if(|latest| latest.over);
        self.late_comer = None;
        self.follow_match();
        let table = &mut self.table;
        table.game = Some(Game::new(table.setup.rules.clone(), maze, seed));
        table.timed_out.clear();
        table.number.0 = table.number.0.saturating_add(1);
        table.seed_was_given = table.seed.take().is_some();
        for guest in &mut self.guests {
            guest.ready = false;
        }
        self.outputs.push_back(Output::Save);
        self.open_game();
        self.settle();
    }

    /// Seats everyone at a game that is new or resumed.
    pub(super) fn open_game(&mut self) {
        self.reset_phase();
        self.share_lobby();
        for client in self.clients() {
            self.catch_up(client);
        }
        if !self.table.is_under_way() {
            return;
        }
        for (seat, player) in SeatId::zip(self.table.setup.players().to_vec()) {
            match player.occupant {
                Occupant::Bot(strength) => self.start_bot(seat, BotKind::Bot(strength)),
                Occupant::Program(Some(command)) => self.start_bot(seat, BotKind::Program(command)),
                Occupant::Program(None) => self.start_bot(seat, BotKind::Bot(Rung::AStar.spot())),
                Occupant::Person | Occupant::Guest => {}
            }
        }
        self.start_timer(Duration::ZERO);
    }

    /// Sets the phase from the latest game, with no timer running.
    fn reset_phase(&mut self) {
        self.phase = match self.table.is_under_way() {
            true => Phase::Playing(Clock::Unset),
            false => Phase::Over,
        };
    }

    pub(super) fn start_bot(&mut self, seat: SeatId, kind: BotKind) {
        let Some(game) = &self.table.game else { return };
        let seed = game.seed().child(&format!("bot {seat}"));
        self.bots_started += 1;
        let client = ClientId::Bot(self.bots_started);
        self.bots.push((client, seat));
        self.outputs.push_back(Output::StartBot(client, kind, seed));
        self.catch_up(client);
    }

    /// Stops the bot in this seat, if there is one.
    pub(super) fn dismiss_bot(&mut self, seat: SeatId) {
        let index = self.bots.iter().position(|&(_, held)| held == seat);
        let dismissal = index.map(|index| Output::Dismiss(self.bots.remove(index).0));
        self.outputs.extend(dismissal);
    }

    /// Tells a client all that it may know of the latest game.
    pub(super) fn catch_up(&mut self, client: ClientId) {
        let Some(game) = &self.table.game else { return };
        let seats = self.seats_of(client);
        let sealed = game
            .rules()
            .seats
            .ids()
            .filter(|&seat| self.is_sealed(seat));
        let mut score = self.table.score.clone();
        // The result adds this game's win, and the start must not give it away.
        for winner in game.ending().iter().flat_map(|ending| &ending.winners) {
            score.0[winner.index()] = score.0[winner.index()].saturating_sub(1);
        }
        let start = GameStart {
            game: self.table.number,
            players: self.table.setup.players().to_vec(),
            score,
            style: self.table.setup.style(),
            public: game.public().clone(),
            private: seats.iter().map(|&seat| game.private_view(seat)).collect(),
            sealed: sealed.collect(),
        };
        self.send(client, Message::Begin(Box::new(start)));
        if let Some(message) = self.end().or_else(|| self.clock_message()) {
            self.send(client, message);
        }
    }

    pub(super) fn check_order(
        &self,
        client: ClientId,
        meant_for: (GameNumber, Round),
        seat: SeatId,
        order: &Order,
    ) -> Result<(), Refusal> {
        if !self.seats_of(client).contains(&seat) {
            return Err(Refusal::NotYourSeat);
        }
        let public = self.running().ok_or(Refusal::Stale)?.public();
        if meant_for != (self.table.number, public.turn.round) {
            return Err(Refusal::Stale);
        }
        Ok(public.check(seat, order)?)
    }

    pub(super) fn take_order(&mut self, client: ClientId, seat: SeatId, order: Order) {
        match client {
            // A stand-in does not overrule what its player ordered before dropping out.
            ClientId::Bot(_) if self.is_sealed(seat) => {}
            ClientId::Bot(_) => self.seal(seat, order, Author::Bot),
            _ => self.seal(seat, order, Author::Player),
        }
    }

    /// The round waits for the seat again, unless its time is up.
    pub(super) fn take_draft(&mut self, client: ClientId, seat: SeatId, order: Order) {
        if self.has_time_run_out() {
            if order != Order::stand() {
                self.take_order(client, seat, order);
            }
            return;
        }
        if self.is_sealed(seat) {
            self.broadcast(&Message::Unsealed(seat));
        }
        let (drawn, author) = (order != Order::stand(), Author::Drafter);
        self.orders[seat.index()] = drawn.then_some(Sealed { order, author });
    }

    fn is_sealed(&self, seat: SeatId) -> bool {
        let order = self.orders[seat.index()].as_ref();
        order.is_some_and(|order| order.author != Author::Drafter)
    }

    /// Takes a legal order, in place of any earlier one.
    fn seal(&mut self, seat: SeatId, order: Order, author: Author) {
        if !self.is_sealed(seat) {
            self.broadcast(&Message::Sealed(seat));
        }
        self.orders[seat.index()] = Some(Sealed { order, author });
    }

    /// Takes a seat out of the race, if it is still in it.
    pub(super) fn resign(&mut self, seat: SeatId) {
        if self.racers().contains(&seat) {
            self.seal(seat, Order::resign(), Author::Player);
        }
    }

    /// Gives the scripted seats' orders as soon as a round begins.
    pub(super) fn seal_scripts(&mut self) {
        for seat in self.awaited() {
            let script = self.scripts.iter().find(|script| script.seat == seat);
            if let (Some(script), Some(game)) = (script, self.running()) {
                self.seal(seat, script.order(game.public()), Author::Player);
            }
        }
    }

    fn running(&self) -> Option<&Game> {
        self.table.game.as_ref().filter(|g| g.ending().is_none())
    }

    /// The seats that are still in the race.
    fn racers(&self) -> Vec<SeatId> {
        let turn = self.running().map(|game| &game.public().turn);
        let racers = turn.into_iter().flat_map(|turn| turn.racers());
        racers.map(|(seat, _)| seat).collect()
    }

    /// The seats whose order the round is waiting for.
    pub(super) fn awaited(&self) -> Vec<SeatId> {
        let mut seats = self.racers();
        seats.retain(|&seat| !self.is_sealed(seat));
        seats
    }

    /// Plays what the slow have drawn, or else stands them still. Bots have limits of their own.
    pub(super) fn time_out(&mut self) {
        self.phase = Phase::Playing(Clock::Unset);
        for seat in self.awaited() {
            let timed = self.table.setup.players()[seat.index()].is_human();
            if let Some(drawn) = self.orders[seat.index()].take() {
                self.seal(seat, drawn.order, Author::Player);
            } else if timed && self.presence(seat) == Presence::Here {
                self.broadcast(&Message::Idled(seat, Idle::TimedOut));
                self.seal(seat, Order::stand(), Author::Timer);
            }
        }
    }

    pub(super) fn resolve_if_ready(&mut self) {
        for seat in self.vacant_seats() {
            self.resign(seat);
        }
        let ready = self.table.is_under_way() && !self.table.paused && self.awaited().is_empty();
        let Some(game) = self.table.game.as_mut().filter(|_| ready) else {
            return;
        };
        let round = game.public().turn.round;
        let mut orders = Vec::new();
        for (seat, sealed) in SeatId::zip(self.orders.iter_mut().map(Option::take)) {
            if sealed.as_ref().is_some_and(|s| s.author == Author::Timer) {
                self.table.timed_out.push((round, seat));
            }
            orders.push(sealed.map_or_else(Order::stand, |sealed| sealed.order));
        }
        game.resolve(orders)
            .expect("each order was checked when it came");
        if let Some(ending) = game.ending() {
            for &winner in &ending.winners {
                self.table.score.add_win(winner);
            }
            let (players, devil) = (self.table.setup.players(), game.rules().seats.devil());
            self.table.evening.count(players, devil, ending);
        }
        self.conclude_match();
        self.guests.iter_mut().for_each(Guest::refund_round);
        self.outputs.push_back(Output::Save);
        self.reveal();
    }

    fn reveal(&mut self) {
        for client in self.clients() {
            let round = self.round_for(client);
            self.outputs.extend(round.map(|m| Output::Send(client, m)));
        }
        self.reset_phase();
        let Some(end) = self.end() else {
            return self.start_timer(PLAYBACK);
        };
        self.broadcast(&end);
        if self.view.phones {
            // A phone that slept through the game still has its time between games, once.
            let sleepers = self
                .guests
                .iter_mut()
                .filter(|g| !self.missed_end.contains(&g.token));
            sleepers.for_each(|guest| guest.wait_afresh(self.now));
        }
        let away = self.guests.iter().filter(|guest| !guest.is_here());
        self.missed_end = away.map(|guest| guest.token).collect();
        for (client, _) in self.bots.drain(..) {
            self.outputs.push_back(Output::Dismiss(client));
        }
    }

    fn round_for(&self, client: ClientId) -> Option<Message> {
        let game = self.table.game.as_ref()?;
        let seats = self.seats_of(client).into_iter();
        Some(Message::Round {
            public: game.public_update()?,
            private: seats.filter_map(|seat| game.private_update(seat)).collect(),
        })
    }

    fn end(&self) -> Option<Message> {
        let game = self.table.game.as_ref()?;
        Some(Message::End(Box::new(GameResult {
            record: game.record()?,
            timed_out: self.table.timed_out.clone(),
            evening: self.table.evening.clone(),
            recipe: self.table.setup.recipe().cloned(),
            score: self.table.score.clone(),
        })))
    }
}
