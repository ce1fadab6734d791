//! What a host needs to begin, or to carry on. It passes between host and store, and is never sent.

use rules::{Game, Round, SeatId, Seed};

use super::party::Spare;
use crate::protocol::{Evening, GameNumber, Score, TableCode, Timer, Token};
use crate::setup::Setup;

/// A table between two rounds.
#[derive(Clone, Debug)]
pub struct Snapshot {
    pub setup: Setup,
    /// The seed that was asked for, until the first game uses it.
    pub seed: Option<Seed>,
    /// Whether the latest game was dealt from a seed that was asked for.
    pub seed_was_given: bool,
    /// The latest game's number, or 0 before the first.
    pub number: GameNumber,
    pub score: Score,
    pub evening: Evening,
    /// The latest game, which has the set-up's rules; `None` in the lobby.
    pub game: Option<Game>,
    /// The rounds of that game in which a seat's time ran out.
    pub timed_out: Vec<(Round, SeatId)>,
    /// `None` at a table that takes no guests.
    pub lan_options: Option<LanOptions>,
    /// In the order in which their guests sat down.
    pub reservations: Vec<Reservation>,
    /// The tokens of those who were sent away, the latest first.
    pub sent_away: Vec<Token>,
    pub spare: Spare,
    pub paused: bool,
}

/// How a LAN table is run.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct LanOptions {
    /// Empty for none.
    pub password: String,
    /// What a browser, or a computer on another network, must give. Opening a table draws one.
    pub code: Option<TableCode>,
    pub timer: Option<Timer>,
    /// Whether the host decides by itself what a hosting player would.
    pub headless: bool,
    /// Whether the page is served. Such a table begins with whoever is there.
    pub phones: bool,
    /// The game after which the table closes.
    pub last_game: Option<GameNumber>,
}

impl LanOptions {
    pub const MAX_PASSWORD_CHARS: usize = 64;
}

/// The seats that are kept for one guest.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reservation {
    pub token: Token,
    pub seats: Vec<SeatId>,
    pub phone: bool,
    /// Whether the powers of a headless table may pass to it.
    pub trusted: bool,
}

impl Snapshot {
    /// A table at which nothing has been played yet.
    pub fn new(setup: Setup, seed: Option<Seed>, lan_options: Option<LanOptions>) -> Self {
        Self {
            score: Score(vec![0; setup.players().len()]),
            evening: Evening::default(),
            setup,
            seed,
            seed_was_given: false,
            number: GameNumber(0),
            game: None,
            timed_out: Vec::new(),
            lan_options,
            reservations: Vec::new(),
            sent_away: Vec::new(),
            spare: Spare::default(),
            paused: false,
        }
    }

    /// Plays the one round by which `later` is ahead, unless it ends the game or more has changed.
    pub(super) fn add_round_of(&mut self, later: &Self) -> bool {
        let Self {
            setup,
            seed,
            seed_was_given,
            number,
            score,
            evening,
            game,
            timed_out,
            lan_options,
            reservations: _,
            sent_away,
            spare,
            paused,
        } = later;
        let same_table = (setup, seed, seed_was_given, number)
            == (&self.setup, &self.seed, &self.seed_was_given, &self.number)
            && (score, evening, lan_options, spare)
                == (&self.score, &self.evening, &self.lan_options, &self.spare)
            && (sent_away, paused) == (&self.sent_away, &self.paused);
        let (Some(behind), Some(ahead)) = (&mut self.game, game) else {
            return false;
        };
        let Some([round]) = ahead.rounds().get(behind.rounds().len()..) else {
            return false;
        };
        let added = same_table && later.is_under_way() && behind.replay([round.inputs()]).is_ok();
        if added {
            let new = timed_out.iter().skip(self.timed_out.len());
            self.timed_out.extend(new);
        }
        added
    }

    /// Whether anything would be lost if the table were not kept when it closes.
    pub fn is_worth_continuing(&self) -> bool {
        let Some(lan_options) = &self.lan_options else {
            return self.is_under_way() && self.game.iter().any(|game| !game.rounds().is_empty());
        };
        let played_out = (lan_options.last_game).is_some_and(|last| self.number.0 >= last.0);
        let has_begun = self.number.0 > 0 || !self.reservations.is_empty();
        self.is_under_way() || (has_begun && !played_out)
    }

    /// Whether a game has begun and not ended.
    pub fn is_under_way(&self) -> bool {
        self.game.as_ref().is_some_and(|g| g.ending().is_none())
    }
}
