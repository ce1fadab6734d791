//! Gives a guest's [`Session`] its socket and its ticket, and decides when to give up.

use std::error::Error;
use std::ops::ControlFlow::{self, Break, Continue};
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use rules::{Game, MazeSource, SeatId, Seats};
use table::host::Snapshot;
use table::local::{Event, LocalEvent};
use table::player::Session;
use table::profile::Outcome;
use table::protocol::{
    Farewell, GameResult, GameStart, Hello, Lobby, Message, Occupant, Request, TableStage, Token,
};
use table::setup::Setup;
use table::stored::Save;
use table::words::Why;
use table::{key, say};

use super::{Connection, Input, Visit, entropy, next_input};
use crate::net::{Dialed, Dialer, Invite, Link, Trouble};
use crate::store::{Home, Ticket, new_save};

/// Messages that may wait for a window that has stopped drawing. Beyond that, the host must wait.
const MAX_UNSEEN: usize = 4096;
/// How long a host that did answer may take to let us in, over a bad network.
const ADMISSION: Duration = Duration::from_secs(15);
const TOUCH: Duration = Duration::from_secs(1);

pub(super) fn spawn(visit: Visit, home: Home) -> Connection {
    let (inputs, received) = mpsc::channel();
    let (window, messages) = mpsc::sync_channel(MAX_UNSEEN);
    let for_dialer = inputs.clone();
    thread::spawn(move || {
        let report = move |dialed| drop(for_dialer.send(Input::Dialed(dialed)));
        let dialer = Dialer::start(visit.destination.clone(), report);
        let mut guest = Guest {
            visit,
            home,
            window,
            session: Session::default(),
            spectators_token: Token(entropy()),
            ticket: None,
            line: None,
            contact: Contact::Arriving(Instant::now() + ADMISSION),
        };
        let dialer = dialer.map_err(Why::of);
        let last = match dialer.as_ref().map_err(Why::clone) {
            Ok(_) => guest.run(received),
            Err(why) => LocalEvent::Failed(Why::new(move || say!("driver-no-network", why))),
        };
        guest.send(&Request::StepOut);
        // The ticket is free before the window hears of it, which may want it again at once.
        (guest.line, guest.ticket) = (None, None);
        guest.tell(last);
        drop(dialer);
    });
    Connection::new(inputs, messages)
}

struct Guest {
    visit: Visit,
    home: Home,
    window: SyncSender<Event>,
    session: Session,
    spectators_token: Token,
    ticket: Option<Ticket>,
    line: Option<(Invite, Link)>,
    contact: Contact,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Contact {
    /// Never admitted yet, and giving up at this time.
    Arriving(Instant),
    Admitted,
    Lost,
}

fn fail(why: impl Error + Send + Sync + 'static) -> ControlFlow<LocalEvent> {
    Break(LocalEvent::Failed(Why::of(why)))
}

impl Guest {
    /// Returns the last thing that the window is to hear.
    fn run(&mut self, inputs: Receiver<Input>) -> LocalEvent {
        let mut next_touch = Instant::now();
        loop {
            let now = Instant::now();
            if next_touch <= now {
                self.ticket.iter().for_each(Ticket::touch);
                next_touch = now + TOUCH;
            }
            if matches!(self.contact, Contact::Arriving(deadline) if deadline <= now) {
                return LocalEvent::Failed(key!("driver-not-admitted").into());
            }
            self.warn_of_ticket();
            if let Some(Break(last)) = next_input(&inputs, Some(next_touch)).map(|i| self.handle(i))
            {
                return last;
            }
        }
    }

    fn handle(&mut self, input: Input) -> ControlFlow<LocalEvent> {
        match input {
            Input::Request(_, request) => {
                self.session.note(&request);
                self.send(&request);
            }
            Input::Keep(notes) => self.ticket.iter_mut().for_each(|t| t.note(&notes)),
            Input::Dialed(Dialed::Connected(invite, link)) => self.say_hello(invite, link),
            Input::Dialed(Dialed::Message(message, _permit)) => return self.hear(message),
            Input::Dialed(Dialed::Down(trouble)) => return self.lose(trouble),
            Input::Close => return Break(LocalEvent::Finished),
            Input::Arrange(..) | Input::Fault(..) | Input::Heard(_) | Input::Browser(_) => {}
        }
        Continue(())
    }

    fn warn_of_ticket(&mut self) {
        let admitted = self
            .ticket
            .as_mut()
            .filter(|_| self.contact == Contact::Admitted);
        if let Some(why) = admitted.and_then(Ticket::take_trouble) {
            let warning = Why::new(move || say!("driver-seat-not-kept", why));
            self.tell(LocalEvent::SeatNotKept(warning));
        }
    }

    fn say_hello(&mut self, invite: Invite, link: Link) {
        if !self.visit.watch && self.ticket.is_none() {
            let (host, fresh) = (invite.fingerprint(), Token(entropy()));
            self.ticket = Some(self.home.ticket(host, &self.visit.names, fresh));
        }
        let hello = Hello {
            token: (self.ticket.as_ref()).map_or(self.spectators_token, Ticket::token),
            names: self.visit.names.clone(),
            watch: self.visit.watch,
            password: self.visit.password.clone(),
            code: self.visit.password.clone(),
        };
        self.line = link.send(&hello).then_some((invite, link));
    }

    fn send(&mut self, request: &Request) {
        self.line.take_if(|(_, link)| !link.send(request));
    }

    fn tell(&self, event: LocalEvent) {
        let _ = self.window.send(Event::Local(event));
    }

    fn hear(&mut self, message: Message) -> ControlFlow<LocalEvent> {
        match &message {
            Message::Farewell(farewell) => return self.part(*farewell),
            Message::Lobby(lobby) => {
                if std::mem::replace(&mut self.contact, Contact::Admitted) == Contact::Lost {
                    self.tell(LocalEvent::Back);
                }
                if lobby.in_lobby() {
                    self.ticket.iter_mut().for_each(Ticket::leave);
                }
                self.follow_seating(lobby);
            }
            _ => {}
        }
        let result = match &message {
            Message::End(result) => Some(result.clone()),
            _ => None,
        };
        let step = match self.session.hear(message) {
            Ok(step) => step,
            Err(invalid) => return fail(invalid),
        };
        for request in &step.repeat {
            self.send(request);
        }
        for message in step.show {
            if let Message::Begin(start) = &message {
                self.enter(start);
            }
            let _ = self.window.send(Event::Host(message));
        }
        if let Some((game, result)) = step.finished.zip(result) {
            self.ticket.iter_mut().for_each(Ticket::leave);
            self.keep_finished(game, *result);
        }
        match self.session.is_done() {
            true => Break(LocalEvent::Finished),
            false => Continue(()),
        }
    }

    /// A guest may stand up and a spectator sit down, and the next hello must ask for the same.
    fn follow_seating(&mut self, lobby: &Lobby) {
        let waits = lobby.own_readiness().is_some() && lobby.stage != TableStage::Game;
        self.visit.watch = lobby.yours.is_empty() && !waits;
        if let (false, None, Some((invite, _))) = (self.visit.watch, &self.ticket, &self.line) {
            let (host, token) = (invite.fingerprint(), self.spectators_token);
            let ticket = self.home.ticket(host, &self.visit.names, token);
            self.ticket.insert(ticket).renew(token);
        }
    }

    fn enter(&mut self, start: &GameStart) {
        if let (Some(ticket), Some((invite, _))) = (&mut self.ticket, &self.line)
            && let Some(notes) = ticket.enter(start, invite.to_string())
        {
            self.tell(LocalEvent::Notes(notes));
        }
    }

    fn part(&mut self, farewell: Farewell) -> ControlFlow<LocalEvent> {
        match farewell {
            Farewell::Left => Break(LocalEvent::Finished),
            Farewell::HostQuit | Farewell::Closed if self.session.has_ended() => {
                Break(LocalEvent::Finished)
            }
            Farewell::HostQuit | Farewell::Flood if self.contact == Contact::Admitted => {
                self.contact = Contact::Lost;
                self.tell(LocalEvent::Lost(Why::of(farewell)));
                Continue(())
            }
            Farewell::Kicked => {
                self.ticket
                    .iter_mut()
                    .for_each(|t| t.renew(Token(entropy())));
                fail(farewell)
            }
            _ => fail(farewell),
        }
    }

    fn lose(&mut self, trouble: Trouble) -> ControlFlow<LocalEvent> {
        self.line = None;
        match (self.contact, &trouble) {
            (_, Trouble::Version(_) | Trouble::InvalidMessage(_)) => return fail(trouble),
            (Contact::Arriving(_), Trouble::Lost) | (Contact::Lost, _) => {}
            (Contact::Arriving(_), _) => return fail(trouble),
            (Contact::Admitted, _) => {
                self.contact = Contact::Lost;
                self.tell(LocalEvent::Lost(Why::of(trouble)));
            }
        }
        Continue(())
    }

    fn keep_finished(&self, game: Game, result: GameResult) {
        let start = self.session.start().filter(|_| self.visit.keep_games);
        let Some(save) = start.and_then(|start| as_seen_from_here(start, game, result)) else {
            return;
        };
        if let Some(outcome) = Outcome::of_game(&save.table, &save.notes) {
            self.tell(LocalEvent::Earned(None, outcome));
        }
        if !is_kept(&self.home, &save.table)
            && let Err(failure) = self.home.keep_finished(&save)
        {
            self.tell(LocalEvent::NotSaved(Why::of(failure)));
        }
    }
}

/// A guest who comes back after a game is told of its end again, and must not count it twice.
fn is_kept(home: &Home, table: &Snapshot) -> bool {
    fn essence(table: &Snapshot) -> impl PartialEq {
        let game = table.game.as_ref().map(|game| (game.seed(), game.rounds()));
        (table.number, table.setup.seats_of(&Occupant::Person), game)
    }
    // Other copies on this computer may have kept it since, for their own seats.
    let recent = home
        .finished_games()
        .into_iter()
        .take(Seats::MOST_SEATS + 1);
    let mut recent = recent.filter_map(|(file, _)| file.load().ok());
    recent.any(|kept| essence(&kept.save.table) == essence(table))
}

/// A finished game as a save, in which the people at this computer are the persons.
fn as_seen_from_here(start: &GameStart, game: Game, result: GameResult) -> Option<Save> {
    let mut players = start.players.clone();
    for (seat, player) in SeatId::zip(&mut players) {
        if start.private.iter().any(|view| view.seat == seat) {
            player.occupant = Occupant::Person;
        } else if player.occupant == Occupant::Person {
            player.occupant = Occupant::Guest;
        }
    }
    let mut setup = Setup::new(players, game.rules().seats.devil()).ok()?;
    setup.rules = game.rules().clone();
    let drawn = || MazeSource::Drawn(game.maze().clone());
    setup.maze = result.recipe.map_or_else(drawn, MazeSource::Generated);
    let mut table = Snapshot::new(setup, None, None);
    table.number = start.game;
    table.score = start.score.clone();
    for winner in &game.ending()?.winners {
        table.score.add_win(*winner);
    }
    table.evening = result.evening;
    table.game = Some(game);
    table.timed_out = result.timed_out;
    Some(new_save(table, None))
}
