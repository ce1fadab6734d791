//! The table that this window sits at, from its lobby to its last game.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::net::SocketAddr;
use std::rc::Rc;

use table::local::{Event, LocalEvent, Notes, ScreenOptions};
use table::player::{Play, TableStatus};
use table::protocol::{Message, TableCode};

use super::ledger::SharedLedger;
use crate::driver::Connection;

/// Keeps a frame short while a long game among bots is hurried to its end.
const MESSAGES_A_FRAME: usize = 400;
/// The rounds by which a window may trail a LAN game before it stops playing them out.
const MAX_BEHIND: usize = 2;

/// How often a host looks at its own addresses.
const NETWORK_CHECK_SECONDS: f64 = 2.0;

/// The game screen and those opened over it share the table, which is left when the last closes.
pub type SharedTable = Rc<RefCell<OpenTable>>;

pub struct OpenTable {
    pub connection: Connection,
    pub status: TableStatus,
    ledger: SharedLedger,
    /// The game's messages wait here while a round is played out, so that each round is seen.
    backlog: VecDeque<Event>,
    /// What the driver has been given to keep, or has given back.
    kept: Notes,
    /// Whether the next opening is of the game that `kept` belongs to.
    restoring: bool,
    pub screen_options: ScreenOptions,
    /// `None` until the host has dealt.
    pub play: Option<Play>,
    /// How many games have begun since the table was opened.
    pub games_begun: u32,
    /// The par, if this is a day's race.
    pub par: Option<u32>,
    network_checked_at: f64,
}

impl OpenTable {
    pub fn new(
        connection: Connection,
        screen_options: ScreenOptions,
        ledger: SharedLedger,
    ) -> Self {
        Self {
            status: TableStatus::new(connection.invite().is_some()),
            connection,
            ledger,
            backlog: VecDeque::new(),
            kept: Notes::default(),
            restoring: false,
            screen_options,
            play: None,
            games_begun: 0,
            par: None,
            network_checked_at: 0.0,
        }
    }

    /// Where the phones' page is served and its code, if this computer serves it.
    pub fn page(&self) -> Option<(SocketAddr, TableCode)> {
        self.connection.hosted()?.page()
    }

    /// Whether this window is for a room to watch: it serves the page, and has no seat.
    pub fn is_television(&self) -> bool {
        let lobby = self.status.lobby.as_ref();
        self.page().is_some() && lobby.is_some_and(|lobby| lobby.yours.is_empty())
    }

    /// Takes the table's news at once, and puts the game's in line.
    pub fn listen(&mut self, now: f64) {
        if now - self.network_checked_at >= NETWORK_CHECK_SECONDS {
            self.network_checked_at = now;
            self.connection.follow_network();
        }
        for _ in self.backlog.len()..MESSAGES_A_FRAME {
            let Some(event) = self.connection.poll() else {
                return;
            };
            match &event {
                Event::Host(message) => self.status.hear(message, now),
                Event::Local(event) => self.status.hear_local(event, now),
            }
            match event {
                Event::Host(Message::Lobby(lobby)) if lobby.in_lobby() => {
                    self.backlog.clear();
                    self.play = None;
                }
                Event::Host(Message::Lobby(_) | Message::Chat { .. } | Message::Clock(_)) => {}
                Event::Local(LocalEvent::Earned(person, outcome)) => {
                    self.ledger.borrow_mut().record_for(person, outcome)
                }
                other => self.backlog.push_back(other),
            }
        }
    }

    /// Hands the game its waiting messages, up to the next round that has to be played out.
    pub fn catch_up(&mut self, now: f64) {
        let is_round = |event: &&Event| matches!(event, Event::Host(Message::Round { .. }));
        loop {
            if let Some(play) = self.play.as_mut().filter(|play| play.is_revealing()) {
                let behind = self.backlog.iter().filter(is_round).count();
                if !self.status.is_lan() || behind <= MAX_BEHIND {
                    return;
                }
                play.playback = None;
            }
            match (self.backlog.pop_front(), &mut self.play) {
                (None, _) => return,
                (Some(Event::Local(LocalEvent::Notes(notes))), _) => {
                    (self.screen_options, self.kept, self.restoring) =
                        (notes.screen_options, notes, true);
                }
                (Some(Event::Host(Message::Begin(opening))), slot) => {
                    self.games_begun += 1;
                    let play = slot.insert(Play::new(*opening, self.screen_options, now));
                    play.hints_allowed = !self.status.is_lan() && self.par.is_none();
                    play.par = self.par;
                    if std::mem::take(&mut self.restoring) {
                        play.restore(&self.kept);
                    } else {
                        self.kept.begun_by = None;
                    }
                    play.assist(&self.kept.assisted);
                    play.attempt.clone_from(&self.kept.attempt);
                }
                (Some(Event::Host(message)), Some(play)) => play.receive(message, now),
                (Some(_), _) => {}
            }
        }
    }

    /// Sends an order that is drawn but not sealed, just before time runs out.
    pub fn answer_last_call(&mut self, now: f64) {
        if self.status.countdown.take_last_call(now) {
            self.play.iter_mut().for_each(Play::begin_last_call);
            self.send_requests();
        }
    }

    /// Sends what the player has asked for, and the notes to be saved.
    pub fn send_requests(&mut self) {
        let orders = self.play.iter_mut().flat_map(Play::take_requests);
        for request in orders.chain(self.status.take_requests()) {
            self.connection.send(request);
        }
        let notes = self.play.as_ref().map(|play| Notes {
            begun_by: Some(
                self.kept
                    .person()
                    .unwrap_or_else(|| self.ledger.borrow().playing()),
            ),
            is_day_race: self.kept.is_day_race,
            ..play.notes()
        });
        if let Some(notes) = notes.filter(|notes| *notes != self.kept && !self.restoring) {
            self.kept = notes.clone();
            self.connection.keep(notes);
        }
    }
}
