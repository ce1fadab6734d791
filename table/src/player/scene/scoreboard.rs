//! An evening in words and buttons, and the podium of its match.

use rules::SeatId;
use serde::Serialize;

use crate::language::{Key, Phrase};
use crate::player::command::Control;
use crate::player::status::TableStatus;
use crate::protocol::evening::{Match, Points, entrants, former_entrant, is_company};
use crate::protocol::{Evening, Lobby, Manage, Name, Player, Request};
use crate::soul::{Look, names};
use crate::words::ordinal;
use crate::{key, phrase, say};

/// The most names that are told in one list, or stand on a podium.
const LISTED: usize = 6;

/// An evening, as one table sees it.
pub struct Scoreboard<'a> {
    evening: &'a Evening,
    players: &'a [Player],
    devil: Option<SeatId>,
    /// The seats that the next game will leave out.
    empty: Vec<SeatId>,
    /// What each seat is called here.
    names: Vec<Phrase>,
}

/// One step of a podium.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct PodiumStep {
    pub name: String,
    /// `None` for someone who has left the table.
    pub look: Option<Look>,
    pub rank: usize,
    pub points: u32,
}

impl<'a> Scoreboard<'a> {
    pub const MATCH: Key = key!("lobby-play-match-hint");

    /// `None` unless several people play.
    pub fn new(evening: &'a Evening, players: &'a [Player], devil: Option<SeatId>) -> Option<Self> {
        // In a match the Devil is a part, which a bot is not named after.
        let lasting_devil = devil.filter(|_| evening.latest_match.is_none());
        is_company(players).then(|| Self {
            evening,
            players,
            devil,
            empty: Vec::new(),
            names: names(players, lasting_devil, &[]),
        })
    }

    pub fn of_lobby(lobby: &'a Lobby) -> Option<Self> {
        let board = Self::new(&lobby.evening, &lobby.players, lobby.rules.seats.devil())?;
        Some(board.without(Some(lobby)))
    }

    /// Gives no turn as the Devil to the seats that this lobby's next game will leave out.
    pub(super) fn without(self, lobby: Option<&Lobby>) -> Self {
        let lobby = lobby.filter(|lobby| lobby.leaves_seats_out());
        let vacant = |lobby: &Lobby| {
            lobby
                .guests_seats()
                .filter(|&s| lobby.is_vacant(s))
                .collect()
        };
        let empty = lobby.map_or(Vec::new(), vacant);
        Self { empty, ..self }
    }

    /// A seat's points: in the match if there is one, and else in the evening.
    pub fn points(&self, seat: SeatId) -> u32 {
        let latest = self.evening.latest_match.as_ref();
        let points = latest.map_or(&self.evening.points, |latest| &latest.points);
        points.of(&entrants(self.players)[seat.index()])
    }

    /// Whose turn it is to be the Devil, if a match is running.
    pub fn next_devil(&self) -> Option<&Phrase> {
        let seat = self
            .evening
            .next_devil(self.players, &self.empty, self.devil)?;
        Some(&self.names[seat.index()])
    }

    /// Best first. It is empty unless a match is over.
    pub fn podium(&self) -> Vec<PodiumStep> {
        self.named_podium()
            .into_iter()
            .map(|(_, step)| step)
            .collect()
    }

    fn named_podium(&self) -> Vec<(Phrase, PodiumStep)> {
        let over = self
            .evening
            .latest_match
            .iter()
            .filter(|latest| latest.over);
        over.flat_map(|latest| self.steps(&latest.points)).collect()
    }

    /// Who has won the match, if it is over.
    pub fn verdict(&self) -> Option<String> {
        let first = self
            .named_podium()
            .into_iter()
            .filter(|(_, step)| step.rank == 1);
        match &Vec::from_iter(first.map(|(name, _)| name))[..] {
            [] => None,
            [who] => Some(say!("lobby-match-won", who)),
            [one, other] => Some(say!("lobby-match-shared", one, other)),
            _ => Some(say!("lobby-match-drawn").into()),
        }
    }

    /// How the match stands, and then the evening, if there is more to it than the match.
    pub fn words(&self) -> Vec<String> {
        let (points, latest) = (&self.evening.points, &self.evening.latest_match);
        let more = !points.0.is_empty() && latest.as_ref().is_none_or(|m| m.points != *points);
        let evening = more.then(|| say!("lobby-evening", scores = self.list(points)));
        let told = [self.podium_words(), self.progress(), evening];
        told.into_iter().flatten().collect()
    }

    /// For the lobby.
    pub fn controls(&self, status: &TableStatus) -> Vec<Control> {
        let anew = status.power(say!("lobby-new-evening"), Manage::NewEvening);
        let anew = anew.filter(|_| !self.evening.points.0.is_empty());
        let controls = [
            self.match_control(status),
            status.power(say!("lobby-call-off"), Manage::Match(false)),
            anew.map(|anew| anew.hint(say!("lobby-new-evening-hint"))),
        ];
        controls.into_iter().flatten().collect()
    }

    /// Begins a match, if the table has a Devil and no match is running.
    pub(super) fn match_control(&self, status: &TableStatus) -> Option<Control> {
        let request = Request::Manage(Manage::Match(true));
        let offered = match status.is_lan() {
            true => status.is_offered(&request),
            false => self.evening.running_match().is_none(),
        };
        let control = status
            .control(say!("lobby-play-match"), request)
            .hint(Self::MATCH);
        (offered && self.devil.is_some()).then_some(control)
    }

    fn podium_words(&self) -> Option<String> {
        let place = |(who, step): (Phrase, PodiumStep)| {
            phrase!(
                "lobby-place",
                rank = ordinal(step.rank),
                who,
                points = step.points
            )
        };
        let places = self.named_podium().into_iter().map(place);
        let places = places.reduce(|before, next| phrase!("lobby-places", before, next))?;
        Some(say!("lobby-podium", verdict = self.verdict()?, places))
    }

    fn progress(&self) -> Option<String> {
        let running = self.evening.running_match()?;
        let played = running.devils.len();
        let games = self.games(running);
        let standing = match played {
            0 => say!("lobby-match-begins", games),
            _ => say!(
                "lobby-match-stands",
                played,
                games,
                scores = self.list(&running.points)
            ),
        };
        let next = match (self.next_devil(), self.devil) {
            (Some(who), _) => say!("lobby-next-devil", who),
            (None, None) => say!("lobby-match-needs-devil").into(),
            (None, Some(_)) => return Some(standing),
        };
        Some(Phrase::sentences([standing, next]).into())
    }

    /// How a match stands while one of its games is played.
    pub(super) fn during_game(&self) -> Option<String> {
        let running = self
            .evening
            .running_match()
            .filter(|_| self.devil.is_some())?;
        let (game, games) = (running.devils.len() + 1, self.games(running));
        Some(match running.points.0[..] {
            [] => say!("lobby-game", game, games),
            _ => say!(
                "lobby-game-scores",
                game,
                games,
                scores = self.list(&running.points)
            ),
        })
    }

    /// How many games a match comes to at this table, which takes at least two.
    fn games(&self, running: &Match) -> usize {
        (running.devils.len() + running.waiting(self.players, &self.empty).len()).max(2)
    }

    fn list(&self, points: &Points) -> Phrase {
        let steps = self.steps(points).into_iter();
        Phrase::commas(steps.map(|(who, step)| phrase!("lobby-score", who, points = step.points)))
    }

    fn steps(&self, all: &Points) -> Vec<(Phrase, PodiumStep)> {
        let seated = entrants(self.players);
        let step = |(name, points): &(Name, u32)| {
            let seat = SeatId::zip(&seated).find_map(|(seat, own)| (own == name).then_some(seat));
            let name = seat.map_or(former_entrant(name), |seat| {
                self.names[seat.index()].clone()
            });
            let step = PodiumStep {
                name: name.to_string(),
                look: seat.map(|seat| Look::at(self.players, seat, None)),
                rank: all.rank(*points),
                points: *points,
            };
            (name, step)
        };
        all.0.iter().take(LISTED).map(step).collect()
    }
}
