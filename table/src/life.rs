//! The life of a table, whole: what each person may ask for, what follows by itself, and how long
//! anyone is waited for. The host grants only what [`Lobby::allows`], and a screen offers only
//! that, so the two cannot disagree.
//!
//! ```text
//!            Start, or all are ready
//!   Lobby ───────────────────────────> Game ─────────> Result ──────────> Closing
//!     ^                                 ^    an ending  │ │    the last game
//!     │                                 └───────────────┘ │
//!     │                          Start, or all are ready  │
//!     └───────────────────────────────────────────────────┘
//!       Change the table, Make room, Play a match, or too few are left
//!
//!   A person:  watching <──> waiting for a seat ──> seated: here <──> ready
//!                                                             ^         │
//!                             gone <── lapsed ── away <───────┴─────────┘
//!                                                 └──> stood in for, during a game
//! ```
//!
//! A match is a run of games, which passes the Devil on as each is dealt. Someone who waits is
//! seated whenever the table is laid, which is in the lobby and on the way from a result to a game.

use std::time::Duration;

use rules::{SeatId, Seats};

use super::protocol::{
    Lobby, Manage, Name, Occupant, Presence, Prospect, Refusal, Request, Spectator, TableKind,
    TableStage,
};

/// How long a game waits for a guest who is away, or a table with no phones keeps their seat.
const PATIENCE: Duration = Duration::from_secs(60);
/// How long a seat is kept at a table with phones, which sleep in their owners' pockets.
pub const PATIENCE_WITH_PHONES: Duration = Duration::from_secs(10 * 60);
const PATIENCE_IN_A_PAUSE: Duration = Duration::from_secs(30 * 60);
/// How long a table that has played its last game waits for its guests to hear the result.
pub const LINGER: Duration = Duration::from_secs(30);

/// What a table does with nobody asking.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sequel {
    /// Deals the next game, or opens the lobby if it has too few players for one.
    NextGame,
    BeginClosing,
    Close,
}

/// What becomes of a seat whose guest stays away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lapse {
    StandIn,
    FreeSeat,
}

fn require(holds: bool, otherwise: Refusal) -> Result<(), Refusal> {
    holds.then_some(()).ok_or(otherwise)
}

impl Lobby {
    /// Whether its listener may ask for this now. The rules judge orders.
    pub fn allows(&self, request: &Request) -> Result<(), Refusal> {
        let plays_next = require(self.own_readiness().is_some(), Refusal::NotYourSeat);
        let is_guest = require(self.own_name.is_some(), Refusal::NotYourSeat);
        match request {
            Request::Order { .. }
            | Request::Draft { .. }
            | Request::Forfeit { .. }
            | Request::Chat(_) => Ok(()),
            Request::Leave | Request::StepOut => is_guest,
            Request::Ready(_) => self.between_games(Refusal::NotInLobby).and(plays_next),
            Request::Rematch { after, .. } => match self.stage {
                TableStage::Game if *after == self.game => Err(Refusal::NotOver),
                TableStage::Result if *after == self.game && self.is_hosts_own() => Ok(()),
                TableStage::Result if *after == self.game => plays_next,
                _ => Err(Refusal::Stale),
            },
            Request::Sit(seat) => {
                let free = require(self.is_vacant(*seat), Refusal::SeatNotFree);
                is_guest.and(self.being_laid()).and(free)
            }
            Request::WantSeat(_) if self.yours.is_empty() => is_guest,
            Request::WantSeat(_) => is_guest.and(self.between_games(Refusal::NotOver)),
            Request::Manage(Manage::Start) => self.allows_start(),
            Request::Manage(power) => {
                require(self.manages, Refusal::NotHost)?;
                self.allows_power(power)
            }
        }
    }

    fn allows_power(&self, power: &Manage) -> Result<(), Refusal> {
        let away = |seat: &SeatId, wanted: &[Presence]| {
            let absent = wanted.contains(&self.presence_of(*seat));
            require(absent && self.stage == TableStage::Game, Refusal::NotAway)
        };
        let in_match = self.evening.running_match().is_some();
        match power {
            Manage::Start => self.allows_start(),
            Manage::Preset(_) | Manage::NewEvening => self.being_laid(),
            Manage::Match(false) => self.being_laid().and(require(in_match, Refusal::Stale)),
            Manage::Match(true) => {
                self.between_games(Refusal::NotOver)?;
                require(!in_match, Refusal::MatchRunning)
            }
            Manage::ReopenLobby => self.between_games(Refusal::NotOver),
            Manage::Move(name, seat) => {
                self.being_laid().and(self.knows(name))?;
                // A spectator has no seat to give in exchange.
                let fits = self.is_vacant(*seat) || self.spectator(name).is_none();
                let for_guests = self.guests_seats().any(|own| own == *seat);
                require(for_guests && fits, Refusal::SeatNotFree)
            }
            Manage::MakeRoom(name) => {
                self.between_games(Refusal::NotOver)?;
                self.spectator(name).ok_or(Refusal::NoSuchGuest)?;
                require(self.can_make_room(), Refusal::NoRoom)
            }
            Manage::Kick(name) => self.knows(name),
            Manage::Pause(_) => {
                let can_pause = self.stage == TableStage::Game && self.kind != TableKind::Local;
                require(can_pause, Refusal::Stale)
            }
            Manage::StandIn(seat) => away(seat, &[Presence::Away]),
            Manage::Wait(seat) => away(seat, &[Presence::StoodIn]),
            Manage::Remove(seat) => away(seat, &[Presence::Away, Presence::StoodIn]),
            Manage::Give(seat, name) => {
                let claimed = self.claims.contains(&(*seat, name.clone()));
                require(claimed, Refusal::NotAway)
            }
        }
    }

    /// Start begins without whoever is missing. Where no player runs the table it needs no powers
    /// once all who are there are ready, so that nobody's absence can hold them up.
    fn allows_start(&self) -> Result<(), Refusal> {
        let guests_decide = match self.kind {
            TableKind::Headless => true,
            TableKind::Television => self.has_played(),
            TableKind::Local | TableKind::Hosted => false,
        };
        let may_decide = guests_decide && !self.is_left_to_newcomers();
        let is_entitled = self.manages || (may_decide && self.own_readiness() == Some(true));
        require(is_entitled, Refusal::NotHost)?;
        let agreed = self.unready().is_empty();
        let fit_to_start = match self.stage {
            TableStage::Game | TableStage::Closing => return Err(Refusal::NotInLobby),
            TableStage::Result => agreed && self.is_next_game_wanted(),
            TableStage::Lobby if !self.has_mortal() => false,
            TableStage::Lobby if self.phones && self.manages => true,
            TableStage::Lobby if self.leaves_seats_out() => agreed,
            TableStage::Lobby => self.is_full_and_ready(),
        };
        require(fit_to_start, Refusal::NotReady)
    }

    /// Whether granting it would lose someone a seat, a race or their points.
    pub fn needs_confirming(&self, request: &Request) -> bool {
        match request {
            Request::Leave => true,
            Request::WantSeat(false) => !self.yours.is_empty(),
            Request::Manage(power) => matches!(
                power,
                Manage::Kick(_)
                    | Manage::Remove(_)
                    | Manage::Give(..)
                    | Manage::Match(false)
                    | Manage::NewEvening
            ),
            _ => false,
        }
    }

    /// What the table does next by itself, if anything.
    pub fn sequel(&self) -> Option<Sequel> {
        let headless = self.kind == TableKind::Headless;
        let nobody_is_missed = self.unready().is_empty() && self.absent().next().is_none();
        let all_gone = self.guests_seats().all(|seat| self.is_vacant(seat));
        match self.stage {
            TableStage::Lobby if self.kind == TableKind::Local => Some(Sequel::NextGame),
            TableStage::Lobby if headless && self.is_full_and_ready() => Some(Sequel::NextGame),
            TableStage::Result if headless && self.is_last_game() => Some(Sequel::BeginClosing),
            TableStage::Result if nobody_is_missed && self.is_next_game_wanted() => {
                Some(Sequel::NextGame)
            }
            TableStage::Closing if all_gone => Some(Sequel::Close),
            _ => None,
        }
    }

    /// Between games.
    pub fn keeps_seats_for(&self) -> Duration {
        if self.phones {
            PATIENCE_WITH_PHONES
        } else {
            PATIENCE
        }
    }

    /// How long a guest may stay away, and what follows. `None` if they are waited for.
    pub fn patience(&self) -> Option<(Duration, Lapse)> {
        if self.stage != TableStage::Game {
            return Some((self.keeps_seats_for(), Lapse::FreeSeat));
        }
        let is_here = |seat| self.presence_of(seat) == Presence::Here;
        // Stand-ins do not play a game out while every phone is asleep, unless a newcomer waits.
        let deserted = self.phones && !self.guests_seats().any(is_here);
        let mut newcomers = self.spectators.iter();
        let awaited = newcomers.any(|one| one.prospect != Prospect::Watches);
        let patience = match self.kind {
            TableKind::Local | TableKind::Hosted => return None,
            TableKind::Television if self.paused => return None,
            _ if deserted && !awaited => return None,
            _ if self.paused => PATIENCE_IN_A_PAUSE,
            _ if deserted => PATIENCE_WITH_PHONES,
            _ => PATIENCE,
        };
        Some((patience, Lapse::StandIn))
    }

    /// Whether all who have played in the running match are away, and it is not for others to finish.
    fn is_left_to_newcomers(&self) -> bool {
        let has_played = |seat: &SeatId| {
            let mut entrants = self
                .evening
                .running_match()
                .into_iter()
                .flat_map(|m| &m.points.0);
            entrants.any(|(name, _)| *name == self.players[seat.index()].name)
        };
        let mut players = self.guests_seats().filter(has_played).peekable();
        players.peek().is_some() && players.all(|seat| self.presence_of(seat).is_away())
    }

    /// On a result: whether whoever decides has asked for another game.
    fn is_next_game_wanted(&self) -> bool {
        let is_ready = |seat| self.presence_of(seat) == Presence::Ready;
        let asked = self.guests_seats().any(is_ready)
            || (self.spectators.iter()).any(|one| one.prospect == Prospect::Ready);
        match self.kind {
            TableKind::Local | TableKind::Hosted => self.rematch_called,
            TableKind::Television => self.rematch_called || asked,
            TableKind::Headless => asked || self.guests_seats().next().is_none(),
        }
    }

    /// Whether Start may leave empty seats out. With no phones, the first game waits for them all.
    pub fn leaves_seats_out(&self) -> bool {
        self.phones || self.has_played()
    }

    /// Whether a seat can be added, or one is free or a bot's, beyond those that are promised.
    pub fn can_make_room(&self) -> bool {
        let yields = |seat: SeatId| self.is_vacant(seat) || !self.players[seat.index()].is_human();
        let is_promised =
            |one: &&Spectator| matches!(one.prospect, Prospect::PlaysNext | Prospect::Ready);
        let taken = self.rules.seats.ids().filter(|&seat| !yields(seat)).count();
        taken + self.spectators.iter().filter(is_promised).count() < Seats::MOST_SEATS
    }

    pub fn has_mortal(&self) -> bool {
        let races = |seat| self.rules.seats.devil() != Some(seat) && !self.is_vacant(seat);
        self.rules.seats.ids().any(races)
    }

    fn is_full_and_ready(&self) -> bool {
        let is_ready = |seat| self.presence_of(seat) == Presence::Ready;
        self.guests_seats().all(is_ready)
    }

    fn has_played(&self) -> bool {
        self.game.0 > 0
    }

    fn is_hosts_own(&self) -> bool {
        self.manages && self.own_name.is_none()
    }

    fn being_laid(&self) -> Result<(), Refusal> {
        require(self.stage == TableStage::Lobby, Refusal::NotInLobby)
    }

    fn between_games(&self, otherwise: Refusal) -> Result<(), Refusal> {
        match self.stage {
            TableStage::Lobby | TableStage::Result => Ok(()),
            TableStage::Game => Err(otherwise),
            TableStage::Closing => Err(Refusal::Stale),
        }
    }

    fn knows(&self, name: &Name) -> Result<(), Refusal> {
        let holds = |seat: SeatId| {
            let player = &self.players[seat.index()];
            player.occupant == Occupant::Guest && player.name == *name && !self.is_vacant(seat)
        };
        let known = self.rules.seats.ids().any(holds) || self.spectator(name).is_some();
        require(known, Refusal::NoSuchGuest)
    }
}
