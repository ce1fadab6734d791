//! One computer that has joined the table.

use std::time::{Duration, Instant};

use rules::SeatId;

use super::ClientId;
use crate::table::protocol::{LinkId, Name, Request, Token};

pub(super) struct Guest {
    pub token: Token,
    pub name: Name,
    /// In order; none for a spectator.
    pub seats: Vec<SeatId>,
    pub contact: Contact,
    pub ready: bool,
    /// Whether it is a browser.
    pub phone: bool,
    /// Who may take over these seats without the token.
    pub heir: Option<Name>,
    pub allowance: Allowance,
}

#[derive(Clone, Copy)]
pub(super) enum Contact {
    Linked(LinkId),
    AwaySince(Instant),
}

impl Guest {
    pub fn new(token: Token, name: Name, seats: Vec<SeatId>, now: Instant) -> Self {
        Self {
            token,
            name,
            seats,
            contact: Contact::AwaySince(now),
            ready: false,
            phone: false,
            heir: None,
            allowance: Allowance(now),
        }
    }

    pub fn client(&self) -> Option<ClientId> {
        match self.contact {
            Contact::Linked(link) => Some(ClientId::Guest(link)),
            Contact::AwaySince(_) => None,
        }
    }

    pub fn away_since(&self) -> Option<Instant> {
        match self.contact {
            Contact::Linked(_) => None,
            Contact::AwaySince(since) => Some(since),
        }
    }
}

/// Tells a flood from fast play. Each request is paid for in time, and this is when the debt ends.
pub(super) struct Allowance(Instant);

impl Allowance {
    const MAX_DEBT: Duration = Duration::from_secs(10);
    const REQUEST: Duration = Duration::from_millis(100);
    const REMARK: Duration = Duration::from_millis(500);

    /// Whether the guest can afford the request.
    pub fn spend(&mut self, request: &Request, now: Instant) -> bool {
        let cost = match request {
            Request::Chat(_) => Self::REMARK,
            _ => Self::REQUEST,
        };
        self.0 = self.0.max(now) + cost;
        self.0 <= now + Self::MAX_DEBT
    }

    /// Gives back what a round honestly costs, since bots play hundreds a second.
    pub fn refund_round(&mut self, seats: usize) {
        let cost = Self::REQUEST * 3 * seats as u32;
        self.0 = self.0.checked_sub(cost).unwrap_or(self.0);
    }
}
