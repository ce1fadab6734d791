//! The table that this window sits at, from its lobby to its last game.

use std::cell::RefCell;
use std::rc::Rc;

use table::local::{Event, LocalEvent, ScreenOptions};
use table::player::{Client, TableStatus};

use super::date;
use super::ledger::SharedLedger;
use crate::driver::Connection;
use crate::net::Page;

/// Keeps a frame short while a long game among bots is hurried to its end.
const MESSAGES_A_FRAME: usize = 400;

/// How often a host looks at its own addresses.
const NETWORK_CHECK_SECONDS: f64 = 2.0;

/// The game screen and those opened over it share the table, which is left when the last closes.
pub type SharedTable = Rc<RefCell<OpenTable>>;

pub struct OpenTable {
    pub connection: Connection,
    pub client: Client,
    ledger: SharedLedger,
    network_checked_at: f64,
}

impl OpenTable {
    pub fn new(
        connection: Connection,
        screen_options: ScreenOptions,
        ledger: SharedLedger,
    ) -> Self {
        let status = TableStatus::new(connection.invite().is_some());
        Self {
            connection,
            client: Client::new(status, screen_options),
            ledger,
            network_checked_at: 0.0,
        }
    }

    /// Where the phones' page is served and its code, if this computer serves it.
    pub fn page(&self) -> Option<Page> {
        self.connection.hosted()?.page()
    }

    /// Whether this window is for a room to watch: it serves the page, and has no seat.
    pub fn is_television(&self) -> bool {
        let lobby = self.client.status.lobby.as_ref();
        self.page().is_some() && lobby.is_some_and(|lobby| lobby.yours.is_empty())
    }

    /// Hands the client what the driver has to tell, and the ledger any result.
    pub fn listen(&mut self, now: f64) {
        if now - self.network_checked_at >= NETWORK_CHECK_SECONDS {
            self.network_checked_at = now;
            self.connection.follow_network();
        }
        for _ in self.client.unread()..MESSAGES_A_FRAME {
            match self.connection.poll() {
                None => return,
                Some(Event::Local(LocalEvent::Earned(person, outcome))) => {
                    self.ledger.borrow_mut().record_for(person, outcome)
                }
                Some(event) => self.client.hear(event, now),
            }
        }
    }

    /// Sends what the player has asked for, and what is to be saved.
    pub fn send_requests(&mut self) {
        for request in self.client.take_requests() {
            self.connection.send(request);
        }
        if let Some((person, judged)) = self.client.take_judged(date::now().timestamp()) {
            self.ledger.borrow_mut().record_for(person, judged);
        }
        if let Some(notes) = self.client.take_notes(|| self.ledger.borrow().playing()) {
            self.connection.keep(notes);
        }
    }
}
