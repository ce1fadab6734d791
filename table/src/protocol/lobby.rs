//! Who is at a LAN table, and what they are about to play.

use std::ops::RangeInclusive;
use std::str::FromStr;
use std::time::Duration;

use derive_more::Into;
use rules::{Rules, SeatId, Size};
use serde::{Deserialize, Serialize};

use super::{Evening, GameNumber, Name, Occupant, Player};
use crate::language::Phrase;
use crate::{phrase, say};

/// All that the lobby shows. None of it is secret.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lobby {
    pub kind: TableKind,
    pub stage: TableStage,
    /// The latest game's number, or 0 before the first.
    pub game: GameNumber,
    pub players: Vec<Player>,
    /// One for each seat.
    pub presence: Vec<Presence>,
    pub spectators: Vec<Spectator>,
    /// Who asks for each seat whose guest is away.
    pub claims: Vec<(SeatId, Name)>,
    /// The guest who has the hosting player's powers at a headless table, if one is there.
    pub manager: Option<Name>,
    /// What the listener is called, if it is a guest.
    pub own_name: Option<Name>,
    /// The seats that the listener holds.
    pub yours: Vec<SeatId>,
    /// Whether the listener has the hosting player's powers.
    pub manages: bool,
    pub rules: Rules,
    pub size: Size,
    pub evening: Evening,
    /// The id of the preset that is played unchanged, if any.
    pub preset: Option<String>,
    pub timer: Option<Timer>,
    /// Whether the game stands still until the hosting player lets it go on.
    pub paused: bool,
    /// Whether a rematch will begin as soon as every guest is ready.
    pub rematch_called: bool,
    /// Whether the Devil goes to the next seat in the rematch.
    pub pass_devil: bool,
    /// Goes up when the maze is to be made in another way, which the guests are not told.
    pub maze_revision: u32,
    /// Whether there is one.
    pub password: bool,
    /// Whether it serves the page for phones, and so begins with whoever is there.
    pub phones: bool,
    /// The game after which the table closes.
    pub last_game: Option<GameNumber>,
}

/// Who runs a table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum TableKind {
    /// It takes no guests.
    Local,
    /// The player at its window.
    Hosted,
    /// Its window has no seat and may be left alone, so the phones can go on without it.
    Television,
    /// It has no window. One phone has the powers, and it starts games by itself.
    Headless,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum TableStage {
    /// The table is being laid.
    Lobby,
    Game,
    Result,
    /// The result of its last game.
    Closing,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Spectator {
    pub name: Name,
    pub prospect: Prospect,
}

/// What comes next for a spectator.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Prospect {
    /// They want no seat.
    Watches,
    /// They want one, and every seat is spoken for.
    FindsNoSeat,
    /// They have the name of a guest who is away, and wait to be given that seat.
    ClaimsSeat,
    PlaysNext,
    /// The same, and they want that game to start.
    Ready,
}

impl Lobby {
    /// Few enough that a guest with a seat always finds a connection free.
    pub const MAX_SPECTATORS: usize = 16;

    pub fn guests_seats(&self) -> impl Iterator<Item = SeatId> {
        let seats = SeatId::zip(&self.players).filter(|(_, p)| p.occupant == Occupant::Guest);
        seats.map(|(seat, _)| seat)
    }

    pub fn in_lobby(&self) -> bool {
        self.stage == TableStage::Lobby
    }

    /// Whether the table closes after the game that is being played or has just ended.
    pub fn is_last_game(&self) -> bool {
        !self.in_lobby() && self.last_game.is_some_and(|last| self.game.0 >= last.0)
    }

    pub fn is_vacant(&self, seat: SeatId) -> bool {
        self.presence.get(seat.index()) == Some(&Presence::Vacant)
    }

    pub fn spectator(&self, name: &Name) -> Option<&Spectator> {
        self.spectators.iter().find(|one| one.name == *name)
    }

    /// What comes next for the listener, if it only watches.
    pub fn own_prospect(&self) -> Option<Prospect> {
        Some(self.spectator(self.own_name.as_ref()?)?.prospect)
    }

    /// Whether the listener has said that it is ready, or `None` unless it is a guest who will play.
    pub fn own_readiness(&self) -> Option<bool> {
        self.own_name.as_ref()?;
        match (self.yours.first(), self.own_prospect()) {
            (Some(&seat), _) => Some(self.presence_of(seat) == Presence::Ready),
            (None, Some(Prospect::Ready)) => Some(true),
            (None, Some(Prospect::PlaysNext)) => Some(false),
            (None, _) => None,
        }
    }

    /// The guests who are there and will play, but have not said that they are ready.
    pub fn unready(&self) -> Vec<&Name> {
        let seated = self
            .guests_seats()
            .filter(|&seat| self.presence_of(seat) == Presence::Here);
        let coming = self
            .spectators
            .iter()
            .filter(|one| one.prospect == Prospect::PlaysNext);
        let seated = seated.map(|seat| &self.players[seat.index()].name);
        seated.chain(coming.map(|one| &one.name)).collect()
    }

    /// The seats whose guests are away.
    pub fn absent(&self) -> impl Iterator<Item = SeatId> {
        self.guests_seats()
            .filter(|&seat| self.presence_of(seat).is_away())
    }

    /// Who has come or gone, each with their seat.
    pub fn changes_since<'a>(&'a self, old: &'a Self) -> Vec<(SeatId, &'a Name, Movement)> {
        let seat_in = |lobby: &Self, name: &Name| {
            lobby
                .seated()
                .find(|(_, own)| *own == name)
                .map(|(seat, _)| seat)
        };
        let gone = old
            .seated()
            .filter(|(_, name)| seat_in(self, name).is_none());
        let gone = gone.map(|(seat, name)| match self.spectator(name) {
            Some(_) => (seat, name, Movement::StoodUp),
            None => (seat, name, Movement::Left),
        });
        // When the table is rearranged, seats change and nobody moves.
        let [now, before] = [self, old].map(|lobby| lobby.players.iter().map(|p| &p.occupant));
        let same_seats = now.eq(before) && self.stage == old.stage;
        let change = |(seat, name)| {
            let Some(was) = seat_in(old, name) else {
                return Some((seat, name, Movement::Joined));
            };
            let movement = match (old.presence_of(was), self.presence_of(seat)) {
                (Presence::Away, Presence::StoodIn) => Movement::StoodIn,
                (before, now) if before.is_away() && !now.is_away() => Movement::Back,
                (Presence::Here, Presence::StoodIn) => Movement::LeftToStandIn,
                (Presence::Here | Presence::Ready, Presence::Away) => Movement::Away,
                _ if same_seats && was != seat => Movement::Moved,
                _ => return None,
            };
            Some((seat, name, movement))
        };
        gone.chain(self.seated().filter_map(change)).collect()
    }

    fn seated(&self) -> impl Iterator<Item = (SeatId, &Name)> {
        let held = self.guests_seats().filter(|&seat| !self.is_vacant(seat));
        held.map(|seat| (seat, &self.players[seat.index()].name))
    }

    /// Whether a seat's player is there. Any seat may be asked about.
    pub fn presence_of(&self, seat: SeatId) -> Presence {
        let known = self.presence.get(seat.index());
        known.copied().unwrap_or(Presence::Vacant)
    }
}

/// How a guest has come or gone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Movement {
    StoodUp,
    Left,
    Joined,
    StoodIn,
    Back,
    LeftToStandIn,
    Away,
    Moved,
}

impl Movement {
    /// As a clause.
    pub fn news(self, who: impl Into<Phrase>) -> Phrase {
        let who = who.into();
        match self {
            Self::StoodUp => phrase!("status-stood-up", who),
            Self::Left => phrase!("status-left", who),
            Self::Joined => phrase!("status-joined", who),
            Self::StoodIn => phrase!("status-stood-in", who),
            Self::Back => phrase!("status-back", who),
            Self::LeftToStandIn => phrase!("status-left-to-stand-in", who),
            Self::Away => phrase!("status-away", who),
            Self::Moved => phrase!("status-moved", who),
        }
    }
}

/// Whether a seat's player is there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Presence {
    /// No guest has the seat.
    Vacant,
    Here,
    /// Here, and wants the next game to start.
    Ready,
    Away,
    /// Away, with a bot playing meanwhile.
    StoodIn,
}

impl Presence {
    pub fn is_away(self) -> bool {
        matches!(self, Self::Away | Self::StoodIn)
    }
}

/// The seconds that people have to plan a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Into, Serialize, Deserialize)]
#[serde(try_from = "u16", into = "u16")]
pub struct Timer(u16);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", say!("refusal-bad-timer"))]
pub struct BadTimer;

impl Timer {
    pub const SECONDS: RangeInclusive<u16> = 5..=600;

    pub fn duration(self) -> Duration {
        Duration::from_secs(self.0.into())
    }
}

impl TryFrom<u16> for Timer {
    type Error = BadTimer;

    fn try_from(seconds: u16) -> Result<Self, BadTimer> {
        let fits = Self::SECONDS.contains(&seconds);
        fits.then_some(Self(seconds)).ok_or(BadTimer)
    }
}

impl FromStr for Timer {
    type Err = BadTimer;

    fn from_str(text: &str) -> Result<Self, BadTimer> {
        text.trim().parse::<u16>().map_err(|_| BadTimer)?.try_into()
    }
}

/// What is left on the timer, in milliseconds: too few to overflow a clock, whoever sends them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TimeLeft(u32);

impl From<Duration> for TimeLeft {
    fn from(left: Duration) -> Self {
        Self(left.as_millis().try_into().unwrap_or(u32::MAX))
    }
}

impl From<TimeLeft> for Duration {
    fn from(left: TimeLeft) -> Self {
        Self::from_millis(left.0.into())
    }
}
