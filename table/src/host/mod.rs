//! The host: it holds the game, collects secret orders and tells each client only what its seats
//! may know. It does no I/O; requests and the time since it opened go in, and [`Output`]s come out.

mod absence;
mod admission;
mod bot_seat;
mod clock;
mod debt;
mod door;
mod guest;
mod lobby;
mod party;
mod powers;
mod round;
mod seating;
mod snapshot;
mod stages;
#[cfg(test)]
mod tests;

use std::collections::VecDeque;
use std::time::Duration;

use rules::{Order, SeatId, Seed};

use crate::protocol::{
    Farewell, GameNumber, Idle, LinkId, Lobby, Manage, Message, Name, Occupant, Refusal, Remark,
    Request, TableKind, Token,
};
use crate::setup::scenario::{Scenario, Script};
pub use bot_seat::BotSeat;
use clock::Clock;
use door::Door;
use guest::Guest;
pub use party::Spare;
use round::Sealed;
pub use snapshot::{LanOptions, Reservation, Snapshot};

/// The lines of chat that are kept for a guest who is away.
const MAX_MISSED: usize = 50;

/// One of a host's clients.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ClientId {
    /// The people at the hosting computer.
    Window,
    Bot(u64),
    Guest(LinkId),
}

/// What the host wants done, in order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Output {
    Send(ClientId, Message),
    /// Store [`Host::snapshot`] before going on.
    Save,
    /// Draw a maze for the snapshot's set-up, and call [`Host::begin`].
    Deal,
    /// Start a bot as this client. Its seed is hashed from the game's, which it never sees.
    StartBot(ClientId, BotKind, Seed),
    /// Stop a bot, or close a guest's connection.
    Dismiss(ClientId),
    /// The last game is over and its guests have gone.
    Close,
}

/// What plays for a bot client.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BotKind {
    Bot(ai::Strength),
    StandIn,
    /// An `exec:` bot's command.
    Program(String),
}

/// What the host is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Phase {
    /// The guests, and the word to start.
    Lobby,
    /// The maze that [`Output::Deal`] asked for.
    Dealing,
    /// The round's orders, until the clock runs out.
    Playing(Clock),
    /// A rematch, or the way back to the lobby.
    Over,
    /// The guests to hear how the last game ended, until this time.
    Closing(Duration),
    Closed,
}

/// One table's host.
pub struct Host {
    /// All that outlives a restart, but for the reservations, which `guests` holds.
    table: Snapshot,
    phase: Phase,
    now: Duration,
    guests: Vec<Guest>,
    /// The guests who were away when the latest game ended, and have not been back.
    missed_end: Vec<Token>,
    bots: Vec<(ClientId, SeatId)>,
    bots_started: u64,
    /// The seats of a scenario that the host plays itself.
    scripts: Vec<Script>,
    orders: Vec<Option<Sealed>>,
    door: Door,
    /// The last computer that wanted a seat in the game under way, which may be its own.
    late_comer: Option<Name>,
    pass_devil: bool,
    /// Whether the hosting player has asked for a rematch, which waits until the guests are ready.
    rematch_called: bool,
    maze_revision: u32,
    /// What the clients were last told, by which their requests are judged.
    view: Lobby,
    outputs: VecDeque<Output>,
}

impl Host {
    /// Opens a table, new or saved. Its guests are away until they say hello.
    pub fn new(table: Snapshot) -> Self {
        Self::open(table, Vec::new())
    }

    /// Opens a table at a scenario's position. No save holds its scripts.
    pub fn of_scenario(scenario: Scenario) -> Self {
        let mut table = Snapshot::new(scenario.setup, None, None);
        (table.number, table.game) = (GameNumber(1), Some(scenario.position));
        Self::open(table, scenario.scripts)
    }

    fn open(mut table: Snapshot, scripts: Vec<Script>) -> Self {
        let (players, now) = (table.setup.players(), Duration::ZERO);
        let awaited = |Reservation {
                           token,
                           seats,
                           phone,
                           trusted,
                       }| {
            let names = Vec::from_iter(seats.iter().map(|seat| players[seat.index()].name.clone()));
            let mut guest = Guest::new(token, names[0].clone(), names, now);
            (guest.seats, guest.phone, guest.trusted) = (seats, phone, trusted);
            guest
        };
        let mut host = Self {
            guests: table.reservations.drain(..).map(awaited).collect(),
            orders: vec![None; players.len()],
            view: table.empty_lobby(),
            table,
            phase: Phase::Lobby,
            now,
            missed_end: Vec::new(),
            bots: Vec::new(),
            bots_started: 0,
            scripts,
            door: Door::new(now),
            late_comer: None,
            pass_devil: false,
            rematch_called: false,
            maze_revision: 0,
            outputs: VecDeque::new(),
        };
        if host.table.game.is_some() {
            host.open_game();
        } else {
            // It may have been saved as it was being dealt.
            host.offer_spare_seats();
        }
        host.settle();
        host
    }

    pub fn snapshot(&self) -> Snapshot {
        Snapshot {
            reservations: self.reservations(),
            ..self.table.clone()
        }
    }

    /// Brings an earlier snapshot up to date without copying the game, if all that has changed is
    /// that the game has gained a round and goes on.
    pub fn add_round_to(&self, earlier: &mut Snapshot) -> bool {
        earlier.reservations == self.reservations() && earlier.add_round_of(&self.table)
    }

    fn reservations(&self) -> Vec<Reservation> {
        let seated = self.guests.iter().filter(|guest| guest.is_seated());
        let reservation = |guest: &Guest| Reservation {
            token: guest.token,
            seats: guest.seats.clone(),
            phone: guest.phone,
            trusted: guest.trusted,
        };
        seated.map(reservation).collect()
    }

    /// The next thing to be done. The table moves on by itself only when nothing else is, so that a
    /// result is stored and told as its game left it.
    pub fn next_output(&mut self) -> Option<Output> {
        if self.outputs.is_empty() {
            self.move_on();
        }
        self.outputs.pop_front()
    }

    pub fn handle(&mut self, client: ClientId, request: Request) {
        if self.may_speak(client, &request)
            && let Err(refusal) = self.grant(client, request)
        {
            self.send(client, Message::Refused(refusal));
        }
        self.settle();
    }

    fn grant(&mut self, client: ClientId, request: Request) -> Result<(), Refusal> {
        self.lobby_for(client).allows(&request)?;
        let index = self.guests.iter().position(|g| g.client() == Some(client));
        match (request, index) {
            (
                Request::Order {
                    game,
                    round,
                    seat,
                    order,
                },
                _,
            ) => {
                self.check_order(client, (game, round), seat, &order)?;
                self.take_order(client, seat, order);
            }
            (
                Request::Draft {
                    game,
                    round,
                    seat,
                    order,
                },
                _,
            ) => {
                self.check_order(client, (game, round), seat, &order)?;
                self.take_draft(client, seat, order);
            }
            (Request::Forfeit { game, round, seat }, _) => {
                self.check_order(client, (game, round), seat, &Order::stand())?;
                self.take_order(client, seat, Order::stand());
                self.broadcast(&Message::Idled(seat, Idle::ProgramFailed));
            }
            (Request::Chat(remark), _) => self.chat(client, remark),
            (Request::Manage(power), _) => self.use_power(power)?,
            (Request::Rematch { pass_devil, .. }, None) => {
                (self.rematch_called, self.pass_devil) = (true, pass_devil);
            }
            (Request::Rematch { pass_devil, .. }, Some(index)) => {
                self.guests[index].ready = true;
                self.pass_devil |= pass_devil && self.kind() == TableKind::Headless;
            }
            (Request::Ready(ready), Some(index)) => self.guests[index].ready = ready,
            (Request::Sit(seat), Some(index)) => {
                self.move_guest(index, &self.guests[index].name.clone(), seat);
            }
            (Request::WantSeat(wanted), Some(index)) => self.want_seat(index, wanted)?,
            (Request::StepOut, Some(index)) => self.step_out(client, self.guests[index].token),
            (Request::Leave, Some(index)) => {
                self.send_off(self.guests[index].token, Farewell::Left);
                self.conclude_match();
            }
            (_, None) => return Err(Refusal::NotYourSeat),
        }
        Ok(())
    }

    fn use_power(&mut self, power: Manage) -> Result<(), Refusal> {
        match power {
            Manage::Start => self.next_game(true),
            Manage::ReopenLobby => self.reopen_lobby(),
            Manage::Preset(id) => self.pick_preset(&id)?,
            Manage::Match(on) => self.set_match(on),
            Manage::NewEvening => self.begin_evening(),
            Manage::Move(name, seat) => self.move_guest(self.index_named(&name)?, &name, seat),
            Manage::MakeRoom(name) => self.make_room(self.guests[self.index_named(&name)?].token),
            Manage::Kick(name) => {
                self.kick(self.guests[self.index_named(&name)?].token);
                self.conclude_match();
            }
            Manage::Give(seat, name) => self.give_back(seat, name),
            Manage::Pause(paused) => self.pause(paused),
            Manage::StandIn(seat) => self.stand_in(seat),
            Manage::Wait(seat) => self.wait_for(seat),
            Manage::Remove(seat) => self.remove_pawn(seat),
        }
        Ok(())
    }

    /// Seats whoever can be, resolves a round whose orders are in, and sends out any change to the
    /// lobby. Every input ends with it.
    fn settle(&mut self) {
        self.seat_those_waiting();
        self.extend_trust();
        self.end_orphaned_pause();
        self.resolve_if_ready();
        self.seal_scripts();
        self.stop_or_restart_clock();
        self.share_lobby();
    }

    fn chat(&mut self, client: ClientId, remark: Remark) {
        let seat = self.seats_of(client).first().copied();
        let from = match (self.guest(client), seat) {
            (Some(guest), _) => guest.name.clone(),
            (None, Some(seat)) => self.table.setup.players()[seat.index()].name.clone(),
            (None, None) => Name::new(Name::HOST),
        };
        if remark.as_str().is_empty() {
            return;
        }
        let line = Message::Chat { from, seat, remark };
        self.broadcast(&line);
        for guest in self.guests.iter_mut().filter(|guest| !guest.is_here()) {
            guest
                .missed
                .drain(..guest.missed.len().saturating_sub(MAX_MISSED - 1));
            guest.missed.push(line.clone());
        }
    }

    /// Everyone who is listening now.
    fn clients(&self) -> Vec<ClientId> {
        let bots = self.bots.iter().map(|&(client, _)| client);
        let guests = self.guests.iter().filter_map(Guest::client);
        let window = [ClientId::Window].into_iter();
        window.chain(guests).chain(bots).collect()
    }

    /// The one place that decides whose secrets a client hears, and whose orders it gives.
    fn seats_of(&self, client: ClientId) -> Vec<SeatId> {
        match client {
            ClientId::Window => {
                let mut seats = self.table.setup.seats_of(&Occupant::Person);
                seats.retain(|&seat| self.scripts.iter().all(|script| script.seat != seat));
                seats
            }
            ClientId::Bot(_) => {
                let held = self.bots.iter().filter(|&&(bot, _)| bot == client);
                held.map(|&(_, seat)| seat).collect()
            }
            ClientId::Guest(_) => self.guest(client).map_or(Vec::new(), |g| g.seats.clone()),
        }
    }

    fn guest(&self, client: ClientId) -> Option<&Guest> {
        self.guests.iter().find(|g| g.client() == Some(client))
    }

    fn guest_mut(&mut self, client: ClientId) -> Option<&mut Guest> {
        self.guests.iter_mut().find(|g| g.client() == Some(client))
    }

    fn index_of(&self, token: Token) -> Option<usize> {
        self.guests.iter().position(|guest| guest.token == token)
    }

    fn index_named(&self, name: &Name) -> Result<usize, Refusal> {
        let players = self.table.setup.players();
        let answers = |guest: &Guest| {
            guest.name == *name || guest.seats.iter().any(|s| players[s.index()].name == *name)
        };
        let index = self.guests.iter().position(answers);
        index.ok_or(Refusal::NoSuchGuest)
    }

    fn holder(&self, seat: SeatId) -> Option<&Guest> {
        self.guests.iter().find(|guest| guest.seats.contains(&seat))
    }

    fn send(&mut self, client: ClientId, message: Message) {
        self.outputs.push_back(Output::Send(client, message));
    }

    fn broadcast(&mut self, message: &Message) {
        for client in self.clients() {
            self.send(client, message.clone());
        }
    }
}
