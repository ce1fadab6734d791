//! The host: it holds the game, collects secret orders and tells each client only what its seats
//! may know. It does no I/O; requests and the time go in, and [`Output`]s come out.

mod absence;
mod admission;
mod clock;
mod evening;
mod guest;
mod lobby;
mod party;
mod round;
mod seating;
mod snapshot;
#[cfg(test)]
mod tests;

use std::collections::VecDeque;
use std::time::Instant;

use rules::{Order, SeatId, Seed};

use crate::table::protocol::{
    GameNumber, Idle, LinkId, Lobby, Manage, Message, Name, Occupant, Refusal, Remark, Request,
    Token,
};
use crate::table::setup::scenario::{Scenario, Script};
use clock::Clock;
use guest::Guest;
pub use party::Spare;
use round::Sealed;
pub use snapshot::{LanOptions, Reservation, Snapshot};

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
    Closing(Instant),
}

/// One table's host.
pub struct Host {
    /// All that outlives a restart, but for the reservations, which `guests` holds.
    table: Snapshot,
    phase: Phase,
    now: Instant,
    guests: Vec<Guest>,
    /// The guests who were away when the latest game ended, and have not been back.
    missed_end: Vec<Token>,
    bots: Vec<(ClientId, SeatId)>,
    bots_started: u64,
    /// The seats of a scenario that the host plays itself.
    scripts: Vec<Script>,
    orders: Vec<Option<Sealed>>,
    /// When strangers last said hello.
    arrivals: Vec<Instant>,
    pass_devil: bool,
    /// Whether the hosting player has asked for a rematch, which waits until the guests are ready.
    rematch_called: bool,
    paused: bool,
    maze_revision: u32,
    /// What the clients were last told.
    shared_lobby: Option<Lobby>,
    /// Who was last told that they have the hosting player's powers.
    shared_managers: Vec<ClientId>,
    outputs: VecDeque<Output>,
}

impl Host {
    /// Opens a table, new or saved. Its guests are away until they say hello.
    pub fn new(table: Snapshot, now: Instant) -> Self {
        Self::open(table, Vec::new(), now)
    }

    /// Opens a table at a scenario's position. No save holds its scripts.
    pub fn of_scenario(scenario: Scenario, now: Instant) -> Self {
        let mut table = Snapshot::new(scenario.setup, None, None);
        (table.number, table.game) = (GameNumber(1), Some(scenario.position));
        Self::open(table, scenario.scripts, now)
    }

    fn open(mut table: Snapshot, scripts: Vec<Script>, now: Instant) -> Self {
        let players = table.setup.players();
        let awaited = |Reservation { token, seats }| {
            let name = players[seats[0].index()].name.clone();
            Guest::new(token, name, seats, now)
        };
        let mut host = Self {
            guests: table.reservations.drain(..).map(awaited).collect(),
            orders: vec![None; players.len()],
            table,
            phase: Phase::Lobby,
            now,
            missed_end: Vec::new(),
            bots: Vec::new(),
            bots_started: 0,
            scripts,
            arrivals: Vec::new(),
            pass_devil: false,
            rematch_called: false,
            paused: false,
            maze_revision: 0,
            shared_lobby: None,
            shared_managers: Vec::new(),
            outputs: VecDeque::new(),
        };
        if host.table.game.is_some() {
            host.open_game();
        } else if host.table.lan_options.is_none() {
            host.deal();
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
        let seated = self.guests.iter().filter(|guest| !guest.seats.is_empty());
        let reservation = |guest: &Guest| Reservation {
            token: guest.token,
            seats: guest.seats.clone(),
        };
        seated.map(reservation).collect()
    }

    /// The next thing to be done.
    pub fn next_output(&mut self) -> Option<Output> {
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
        match request {
            Request::Order {
                game,
                round,
                seat,
                order,
            } => self.take_order(client, (game, round), seat, order)?,
            Request::Forfeit { game, round, seat } => {
                self.take_order(client, (game, round), seat, Order::stand())?;
                self.broadcast(&Message::Idled(seat, Idle::ProgramFailed));
            }
            Request::Rematch { after, pass_devil } => self.rematch(client, after, pass_devil)?,
            Request::Ready(ready) => self.mark_ready(client, ready)?,
            Request::Chat(remark) => self.chat(client, remark),
            Request::Leave => self.leave(client),
            Request::Sit(seat) => self.sit(client, seat)?,
            Request::Manage(_) if !self.managers().contains(&client) => {
                return Err(Refusal::NotHost);
            }
            Request::Manage(Manage::Move(name, seat)) => self.move_guest(&name, seat)?,
            Request::Manage(Manage::Preset(id)) => self.pick_preset(&id)?,
            Request::Manage(Manage::Pause(paused)) => self.pause(paused)?,
            Request::Manage(Manage::Give(seat, name)) => self.give_back(client, seat, name)?,
            Request::Manage(Manage::Match(on)) => self.set_match(client, on)?,
            Request::Manage(Manage::NewEvening) => self.begin_evening()?,
            Request::Manage(Manage::Start) => self.start()?,
            Request::Manage(Manage::ReopenLobby) => self.reopen_lobby()?,
            Request::Manage(Manage::Kick(name)) => self.kick(&name)?,
            Request::Manage(Manage::StandIn(seat)) => self.stand_in(seat)?,
            Request::Manage(Manage::Wait(seat)) => self.wait_for(seat)?,
            Request::Manage(Manage::Remove(seat)) => self.remove_pawn(seat)?,
        }
        Ok(())
    }

    /// Resolves a round whose orders are in, starts or closes a headless table, and sends out any
    /// change to the lobby. Every input ends with it.
    fn settle(&mut self) {
        self.end_orphaned_pause();
        self.resolve_if_ready();
        self.seal_scripts();
        self.stop_or_restart_clock();
        self.follow_up_rematch();
        self.run_headless();
        self.share_lobby();
    }

    fn chat(&mut self, client: ClientId, remark: Remark) {
        let seat = self.seats_of(client).first().copied();
        let from = match (self.guest(client), seat) {
            (Some(guest), _) => guest.name.clone(),
            (None, Some(seat)) => self.table.setup.players()[seat.index()].name.clone(),
            (None, None) => Name::new("Host"),
        };
        if !remark.as_str().is_empty() {
            self.broadcast(&Message::Chat { from, seat, remark });
        }
    }

    /// Everyone who is listening now.
    fn clients(&self) -> Vec<ClientId> {
        let bots = self.bots.iter().map(|&(client, _)| client);
        let guests = self.guests.iter().filter_map(Guest::client);
        let window = [ClientId::Window].into_iter();
        window.chain(guests).chain(bots).collect()
    }

    /// Who has the hosting player's powers. At a headless table they also go to the first phone
    /// that is there, one with a seat before one that watches.
    fn managers(&self) -> Vec<ClientId> {
        let eligible = |g: &&Guest| self.is_headless() && g.phone && g.client().is_some();
        let phones = self.guests.iter().filter(eligible);
        let first = phones.min_by_key(|guest| guest.seats.is_empty());
        let window = [ClientId::Window].into_iter();
        window.chain(first.and_then(Guest::client)).collect()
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
