//! Who is at a LAN table, and what they are about to play.

use std::ops::RangeInclusive;
use std::str::FromStr;
use std::time::Duration;

use derive_more::Into;
use rules::{Rules, SeatId, Size};
use serde::{Deserialize, Serialize};

use super::{Evening, GameNumber, Name, Occupant, Player};

/// All that the lobby shows. None of it is secret.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lobby {
    /// Whether the table is being laid, rather than playing or looking at a result.
    pub in_lobby: bool,
    pub players: Vec<Player>,
    /// One for each seat.
    pub presence: Vec<Presence>,
    /// The seats that the listener holds.
    pub yours: Vec<SeatId>,
    /// Whether the listener has the hosting player's powers.
    pub manages: bool,
    pub spectators: Vec<Name>,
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
    /// Goes up when the maze is to be made in another way, which the guests are not told.
    pub maze_revision: u32,
    /// Whether there is one.
    pub password: bool,
    /// Whether the host starts games by itself, having no player.
    pub headless: bool,
    /// Whether it serves the page for phones, and so begins with whoever is there.
    pub phones: bool,
    /// The game after which the table closes.
    pub last_game: Option<GameNumber>,
}

impl Lobby {
    /// Few enough that a guest with a seat always finds a connection free.
    pub const MAX_SPECTATORS: usize = 16;

    pub fn guests_seats(&self) -> impl Iterator<Item = SeatId> {
        let seats = SeatId::zip(&self.players).filter(|(_, p)| p.occupant == Occupant::Guest);
        seats.map(|(seat, _)| seat)
    }

    /// Whether the hosting player may begin a game.
    pub fn can_start(&self) -> bool {
        let is = |seat, presence| self.presence_of(seat) == presence;
        let races = |seat| self.rules.seats.devil() != Some(seat) && !is(seat, Presence::Vacant);
        match self.phones {
            true => self.rules.seats.ids().any(races),
            false => self.guests_seats().all(|seat| is(seat, Presence::Ready)),
        }
    }

    /// Who has come or gone, each with words to follow their name.
    pub fn changes_since(&self, old: &Self) -> Vec<(SeatId, &'static str)> {
        let change = |(seat, &now): (SeatId, &Presence)| {
            let words = match (old.presence_of(seat), now) {
                (before, now) if before == now => return None,
                (_, Presence::Vacant) if self.seats(&old.players[seat.index()]) => return None,
                (Presence::Vacant, _) if old.seats(&self.players[seat.index()]) => "has moved",
                (_, Presence::Vacant) => "has left",
                (_, Presence::Away) => "is away",
                (_, Presence::StoodIn) => "has a stand-in",
                (Presence::Vacant, _) => "has joined",
                (Presence::Away | Presence::StoodIn, _) => "is back",
                _ => return None,
            };
            Some((seat, words))
        };
        // When the table is rearranged, seats change and nobody comes or goes.
        let [now, before] = [self, old].map(|lobby| lobby.players.iter().map(|p| &p.occupant));
        if now.ne(before) {
            return Vec::new();
        }
        SeatId::zip(&self.presence).filter_map(change).collect()
    }

    fn seats(&self, player: &Player) -> bool {
        let name = &player.name;
        !name.as_str().is_empty() && self.players.iter().any(|seated| seated.name == *name)
    }

    /// Whether a seat's player is there. Any seat may be asked about.
    pub fn presence_of(&self, seat: SeatId) -> Presence {
        let known = self.presence.get(seat.index());
        known.copied().unwrap_or(Presence::Vacant)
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
#[error("the timer is a whole number of seconds from 5 to 600")]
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
