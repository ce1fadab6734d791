//! One computer or browser that has joined the table.

use std::time::Duration;

use rules::SeatId;

use super::ClientId;
use super::debt::Debt;
use crate::protocol::{Device, LinkId, Message, Name, Request, Token};

const MAX_DEBT: Duration = Duration::from_secs(10);
const REQUEST: Duration = Duration::from_millis(100);
const REMARK: Duration = Duration::from_millis(500);

pub(super) struct Guest {
    pub token: Token,
    /// What it is called here, which nobody else is.
    pub name: Name,
    /// What each of its people asked to be called. Never empty.
    pub asked: Vec<Name>,
    /// In order; none for a spectator.
    pub seats: Vec<SeatId>,
    /// Whether a spectator is waiting for seats.
    pub waits: bool,
    pub contact: Contact,
    /// Where it last connected from, since the table was opened.
    pub device: Option<Device>,
    pub ready: bool,
    /// Whether it is a browser.
    pub phone: bool,
    /// Whether the powers may pass to it.
    pub trusted: bool,
    /// Who may take over these seats without the token.
    pub heir: Option<Name>,
    /// What was said while it was away.
    pub missed: Vec<Message>,
    debt: Debt,
}

#[derive(Clone, Copy)]
pub(super) enum Contact {
    Linked(LinkId),
    AwaySince(Duration),
}

impl Guest {
    /// A spectator who has yet to be welcomed.
    pub fn new(token: Token, name: Name, asked: Vec<Name>, now: Duration) -> Self {
        Self {
            token,
            name,
            asked,
            seats: Vec::new(),
            waits: false,
            contact: Contact::AwaySince(now),
            device: None,
            ready: false,
            phone: false,
            trusted: false,
            heir: None,
            missed: Vec::new(),
            debt: Debt::new(now, MAX_DEBT),
        }
    }

    pub fn client(&self) -> Option<ClientId> {
        match self.contact {
            Contact::Linked(link) => Some(ClientId::Guest(link)),
            Contact::AwaySince(_) => None,
        }
    }

    pub fn away_since(&self) -> Option<Duration> {
        match self.contact {
            Contact::Linked(_) => None,
            Contact::AwaySince(since) => Some(since),
        }
    }

    pub fn is_here(&self) -> bool {
        self.client().is_some()
    }

    pub fn is_seated(&self) -> bool {
        !self.seats.is_empty()
    }

    /// Counts its absence from now, if it is away.
    pub fn wait_afresh(&mut self, now: Duration) {
        if !self.is_here() {
            self.contact = Contact::AwaySince(now);
        }
    }

    /// Whether the request is no flood.
    pub fn can_afford(&mut self, request: &Request, now: Duration) -> bool {
        let cost = match request {
            Request::Chat(_) => REMARK,
            _ => REQUEST,
        };
        self.debt.spend(cost, now)
    }

    /// Gives back what a round honestly costs, since bots play hundreds a second.
    pub fn refund_round(&mut self) {
        self.debt.refund(REQUEST * 3 * self.seats.len() as u32);
    }
}
