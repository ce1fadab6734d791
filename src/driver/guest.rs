//! Gives a guest's [`Session`] its socket and its ticket, and decides when to give up.

use std::ops::ControlFlow::{self, Break, Continue};
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use rules::{Game, MazeSource, SeatId, Seats};

use super::{Input, Session, Table, Visit, entropy, next_input};
use crate::net::{Dialed, Dialer, Invite, Link, Trouble};
use crate::protocol::{
    Aside, Farewell, Hello, Message, Occupant, Opening, Request, Setup, Snapshot, Token,
};
use crate::store::{Home, Save, Ticket};

/// Messages that may wait for a window that has stopped drawing. Beyond that, the host must wait.
const MOST_UNSEEN: usize = 4096;
/// How long a host that did answer may take to let us in, over a bad network.
const ADMISSION: Duration = Duration::from_secs(15);
const TOUCH: Duration = Duration::from_secs(1);

pub(super) fn spawn(visit: Visit, home: Home) -> Table {
    let (inputs, received) = mpsc::channel();
    let (window, messages) = mpsc::sync_channel(MOST_UNSEEN);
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
        let last = match &dialer {
            Ok(_) => guest.run(received),
            Err(why) => Aside::Failed(format!("the network cannot be used ({why})")),
        };
        guest.send(&Request::Leave);
        // The ticket is free before the window hears of it, which may want it again at once.
        (guest.line, guest.ticket) = (None, None);
        guest.tell(last);
        drop(dialer);
    });
    Table::new(inputs, messages)
}

struct Guest {
    visit: Visit,
    home: Home,
    window: SyncSender<Message>,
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

fn fail(why: impl ToString) -> ControlFlow<Aside> {
    Break(Aside::Failed(why.to_string()))
}

impl Guest {
    /// Returns the last thing that the window is to hear.
    fn run(&mut self, inputs: Receiver<Input>) -> Aside {
        let mut next_touch = Instant::now();
        loop {
            let now = Instant::now();
            if next_touch <= now {
                self.ticket.iter().for_each(Ticket::touch);
                next_touch = now + TOUCH;
            }
            if matches!(self.contact, Contact::Arriving(deadline) if deadline <= now) {
                return Aside::Failed("the host answered but let nobody in, so try again".into());
            }
            if let Some(Break(last)) = next_input(&inputs, Some(next_touch)).map(|i| self.handle(i))
            {
                return last;
            }
        }
    }

    fn handle(&mut self, input: Input) -> ControlFlow<Aside> {
        match input {
            Input::Request(_, request) => {
                self.session.note(&request);
                self.send(&request);
            }
            Input::Keep(notes) => self.ticket.iter_mut().for_each(|t| t.note(&notes)),
            Input::Dialed(Dialed::Connected(invite, link)) => self.say_hello(invite, link),
            Input::Dialed(Dialed::Message(message, _permit)) => return self.hear(message),
            Input::Dialed(Dialed::Down(trouble)) => return self.lose(&trouble),
            Input::Close => return Break(Aside::Finished),
            Input::Arrange(..) | Input::Fault(_) | Input::Heard(_) => {}
        }
        Continue(())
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
        };
        self.line = link.send(&hello).then_some((invite, link));
    }

    fn send(&mut self, request: &Request) {
        self.line.take_if(|(_, link)| !link.send(request));
    }

    fn tell(&self, aside: Aside) {
        let _ = self.window.send(Message::Aside(aside));
    }

    fn hear(&mut self, message: Message) -> ControlFlow<Aside> {
        match &message {
            Message::Farewell(farewell) => return self.part(*farewell),
            Message::Room(room) => {
                if std::mem::replace(&mut self.contact, Contact::Admitted) == Contact::Lost {
                    self.tell(Aside::Back);
                }
                if room.in_lobby {
                    self.ticket.iter_mut().for_each(Ticket::leave);
                }
            }
            _ => {}
        }
        let step = match self.session.hear(message) {
            Ok(step) => step,
            Err(nonsense) => return fail(nonsense),
        };
        for request in &step.repeat {
            self.send(request);
        }
        for message in step.show {
            if let Message::Begin(opening) = &message {
                self.enter(opening);
            }
            let _ = self.window.send(message);
        }
        if let Some(game) = step.finished {
            self.ticket.iter_mut().for_each(Ticket::leave);
            self.keep_finished(game);
        }
        match self.session.is_done() {
            true => Break(Aside::Finished),
            false => Continue(()),
        }
    }

    fn enter(&mut self, opening: &Opening) {
        if let (Some(ticket), Some((invite, _))) = (&mut self.ticket, &self.line)
            && let Some(notes) = ticket.enter(opening, invite.to_string())
        {
            self.tell(Aside::Notes(notes));
        }
    }

    fn part(&mut self, farewell: Farewell) -> ControlFlow<Aside> {
        match farewell {
            Farewell::HostQuit if self.session.has_ended() => Break(Aside::Finished),
            Farewell::HostQuit | Farewell::Flood if self.contact == Contact::Admitted => {
                self.contact = Contact::Lost;
                self.tell(Aside::Lost(farewell.to_string()));
                Continue(())
            }
            Farewell::Kicked => {
                self.ticket.iter_mut().for_each(Ticket::leave);
                fail(farewell)
            }
            _ => fail(farewell),
        }
    }

    fn lose(&mut self, trouble: &Trouble) -> ControlFlow<Aside> {
        self.line = None;
        match (self.contact, trouble) {
            (_, Trouble::Version(_) | Trouble::Nonsense(_)) => return fail(trouble),
            (Contact::Arriving(_), Trouble::Lost) | (Contact::Lost, _) => {}
            (Contact::Arriving(_), _) => return fail(trouble),
            (Contact::Admitted, _) => {
                self.contact = Contact::Lost;
                self.tell(Aside::Lost(trouble.to_string()));
            }
        }
        Continue(())
    }

    fn keep_finished(&self, game: Game) {
        let opening = self.session.opening().filter(|_| self.visit.keep_games);
        if let Some(save) = opening.and_then(|opening| as_seen_from_here(opening, game))
            && !is_kept(&self.home, &save.table)
            && let Err(failure) = self.home.keep_finished(&save)
        {
            self.tell(Aside::NotSaved(failure.to_string()));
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
    let recent = home.finished_games().into_iter().take(Seats::MOST + 1);
    let mut recent = recent.filter_map(|(file, _)| file.load().ok());
    recent.any(|kept| essence(&kept.save.table) == essence(table))
}

/// A finished game as a save, in which the people at this computer are the persons.
fn as_seen_from_here(opening: &Opening, game: Game) -> Option<Save> {
    let mut players = opening.players.clone();
    for (seat, player) in SeatId::zip(&mut players) {
        if opening.private.iter().any(|view| view.seat == seat) {
            player.occupant = Occupant::Person;
        } else if player.occupant == Occupant::Person {
            player.occupant = Occupant::Guest;
        }
    }
    let mut setup = Setup::new(players, game.rules().seats.devil()).ok()?;
    setup.rules = game.rules().clone();
    setup.maze = MazeSource::Drawn(game.maze().clone());
    let mut table = Snapshot::new(setup, None, None);
    table.number = opening.game;
    table.score = opening.score.clone();
    for winner in &game.ending()?.winners {
        table.score.add_win(*winner);
    }
    table.game = Some(game);
    Some(Save::new(table, None))
}
