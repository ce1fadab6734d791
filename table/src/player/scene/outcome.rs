//! The end of a game: the verdict, the places, the running score and the rematch.

use rules::{Ending, Finish, GameRecord, Place};
use serde::Serialize;

use super::board::Mark;
use super::narration::{Caption, Tone};
use super::panel::{Badge, Card, Sign};
use super::scoreboard::{PodiumStep, Scoreboard};
use super::{pacemaker, story};
use crate::challenge::Award;
use crate::language::Phrase;
use crate::player::command::{Command, Control, Leave};
use crate::player::play::{Fate, Finale, Play};
use crate::player::race::Race;
use crate::player::status::TableStatus;
use crate::protocol::{GameResult, Lobby, Manage, Presence, Prospect, Request, TableKind};
use crate::say;
use crate::setup::Setup;
use crate::soul::Look;
use crate::words::ordinal;

const SETTLE_SECONDS: f64 = 1.5;
const FLOURISH_SECONDS: f32 = 4.0;

pub fn legend(race: &Race) -> Vec<(Sign, &'static str)> {
    let catch = race
        .rules()
        .has_snare()
        .then_some((Sign::Snare, say!("card-sign-catch")));
    let always = [
        (Sign::Path, say!("card-sign-path")),
        (Sign::Mark(Mark::Illusion), say!("card-sign-illusion")),
    ];
    always.into_iter().chain(catch).collect()
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct EndScene {
    pub fate: Fate,
    /// Whose portraits are raised.
    pub winners: Vec<Look>,
    /// How far the ending's animation has got, from 0 to 1.
    pub flourish: f32,
    /// How the race was won, and how accurately each person here played.
    pub story: Vec<String>,
    /// How the match and the evening stand.
    pub standing: Vec<String>,
    /// If this game ended a match: who won that, and the places, best first.
    pub podium: Option<(String, Vec<PodiumStep>)>,
    /// At first the keyboard is ignored: what it sends was meant for a round that never came.
    pub ignores_keys: bool,
    /// The rematch and the choices for it, in order of weight.
    pub next_game: Vec<Control>,
    /// What more there is to see or try in this game.
    pub extras: Vec<Control>,
    /// It takes the place of the seats, and `next_game` then holds the ways out too.
    pub award: Option<Award>,
    pub review: Control,
    pub leave: Control,
}

impl EndScene {
    pub(super) fn new(play: &Play, status: &TableStatus, finale: &Finale, now: f64) -> Self {
        let (race, record) = (&play.race, &finale.result.record);
        let board = scoreboard(race, status, &finale.result);
        Self {
            fate: Fate::of(race, &record.ending),
            winners: (record.ending.winners.iter().map(|&seat| race.look(seat))).collect(),
            flourish: flourish(play, now),
            story: (story::tell(race, record).into_iter())
                .chain(pacemaker::verdict(play))
                .chain(
                    finale
                        .appraisal
                        .iter()
                        .flat_map(|it| &it.sentences)
                        .map(Into::into),
                )
                .collect(),
            standing: board.iter().flat_map(Scoreboard::words).collect(),
            podium: board.and_then(|board| Some((board.verdict()?, board.podium()))),
            ignores_keys: now - finale.began < SETTLE_SECONDS,
            next_game: next_game(race, status, finale),
            extras: [play.retry_control(), pacemaker::control(play)]
                .into_iter()
                .flatten()
                .collect(),
            award: play.award(),
            review: Control::review(),
            leave: match status.holds_a_guests_seat() {
                true => status.leave_control(),
                false => Control::new(say!("lobby-leave"), Command::Leave(Leave::Table)),
            },
        }
    }
}

/// A match may end after its last game, when whoever had yet to be the Devil leaves.
fn scoreboard<'a>(
    race: &'a Race,
    status: &'a TableStatus,
    result: &'a GameResult,
) -> Option<Scoreboard<'a>> {
    let lobby = status
        .lobby
        .as_ref()
        .filter(|lobby| lobby.game == race.number);
    let evening = lobby.map_or(&result.evening, |lobby| &lobby.evening);
    let board = Scoreboard::new(evening, &race.players, race.rules().seats.devil())?;
    Some(board.without(lobby))
}

pub fn flourish(play: &Play, now: f64) -> f32 {
    (play.finale_age(now) / FLOURISH_SECONDS).min(1.0)
}

/// Who is the Devil if he is passed on.
fn heir(race: &Race) -> Option<&Phrase> {
    let seat = Setup::seat_after(race.rules().seats.devil()?, race.players.len());
    Some(race.name(seat))
}

fn next_game(race: &Race, status: &TableStatus, finale: &Finale) -> Vec<Control> {
    let (lobby, board) = (
        status.lobby.as_ref(),
        scoreboard(race, status, &finale.result),
    );
    let in_match = board.as_ref().and_then(Scoreboard::next_devil).is_some();
    let heir = heir(race);
    let passed = heir.filter(|_| finale.pass_devil);
    let rematch = passed.map_or(say!("result-rematch").into(), |heir| {
        say!("result-rematch-passed", who = heir)
    });
    let (go_on, ready) = match in_match {
        true => (say!("result-next-game"), say!("result-ready-next-game")),
        false => (rematch.as_str(), say!("result-ready-rematch")),
    };
    let (after, pass_devil) = (race.number, false);
    let offered = lobby.is_none() || status.is_offered(&Request::Rematch { after, pass_devil });
    let kind = lobby.map_or(TableKind::Local, |lobby| lobby.kind);
    let again = |label: &str| Control::new(label, Command::Rematch).main();
    let start = status.power(say!("result-start-without"), Manage::Start);
    let (first, decides) = match status.own_readiness() {
        _ if status.closed => (Some(again(say!("result-closed")).enabled(false)), false),
        _ if !offered => (status.seat_control(), false),
        _ if start.is_some() => (start.map(Control::main), false),
        None => (Some(again(go_on)), true),
        Some(false) => (Some(again(ready)), kind == TableKind::Headless),
        Some(true) => (
            status.offer(say!("lobby-not-ready"), Request::Ready(false)),
            false,
        ),
    };
    let mut controls = Vec::from_iter(first);
    if let Some(heir) = heir.filter(|_| decides && !in_match) {
        let pass = Control::new(say!("result-pass-devil", who = heir), Command::PassDevil);
        let hint = say!("result-pass-devil-hint", who = heir);
        controls.push(pass.selected(finale.pass_devil).hint(hint));
    }
    controls.extend(board.and_then(|board| board.match_control(status)));
    controls.extend(lobby.and_then(|lobby| way_to_lobby(status, lobby)));
    controls
}

fn way_to_lobby(status: &TableStatus, lobby: &Lobby) -> Option<Control> {
    let mut spectators = lobby.spectators.iter();
    let waiting = spectators.find(|one| one.prospect == Prospect::FindsNoSeat);
    let make_room = waiting.and_then(|one| {
        let label = say!("result-make-room", who = &one.name);
        status.power(&label, Manage::MakeRoom(one.name.clone()))
    });
    let control =
        make_room.or_else(|| status.power(say!("result-change-table"), Manage::ReopenLobby))?;
    Some(control.hint(say!("result-change-table-hint")))
}

pub fn verdict(race: &Race, ending: &Ending) -> (&'static str, Caption) {
    let mortals = ending
        .winners
        .iter()
        .filter(|&&seat| !race.is_devil(seat))
        .count();
    let verdict = match (Fate::of(race, ending), race.sole_person()) {
        _ if ending.winners.is_empty() => say!("result-nobody"),
        (Fate::Reaped, _) => say!("result-reaped"),
        (Fate::Damned, _) => say!("result-damned"),
        (Fate::Outrun, Some(own)) if race.is_devil(own) => say!("result-slipped"),
        (Fate::Outrun, _) => say!("result-outrun"),
        (Fate::Saved, Some(_)) => say!("result-you-saved"),
        (Fate::Saved, None) if mortals == 1 => say!("result-one-saved"),
        (Fate::Saved, None) => say!("result-several-saved"),
    };
    let foremost = ending.foremost();
    let who = Phrase::all(foremost.iter().map(|&seat| race.name(seat)));
    let (round, for_team) = (ending.round, foremost.len() < ending.winners.len());
    let text = match ending.finish {
        Finish::Exit if for_team => say!("result-reached-for-team", who, round),
        Finish::Exit => say!("result-reached", who, round),
        Finish::RoundLimit if for_team => say!("result-nearest-for-team", who, round),
        Finish::RoundLimit => say!("result-nearest", who, round),
        Finish::NoMortalLeft => say!("result-no-mortal", round),
    };
    let tone = Tone::Plain;
    (verdict, Caption { text, tone })
}

pub fn places(play: &Play, status: &TableStatus, result: &GameResult) -> Vec<Card> {
    let (race, ending) = (&play.race, &result.record.ending);
    let board = scoreboard(race, status, result);
    let card = |place: &Place| {
        let (seat, won) = (place.seat, ending.winners.contains(&place.seat));
        let state = match status.presence(seat) {
            Presence::Here => "",
            Presence::Ready => say!("card-ready"),
            Presence::Vacant => say!("card-gone"),
            Presence::Away | Presence::StoodIn => say!("card-away"),
        };
        Card {
            state,
            outlined: won,
            badge: Some(match &board {
                Some(board) => Badge::Points(board.points(seat)),
                None => Badge::Wins(result.score.0[seat.index()]),
            }),
            ..Card::new(play, seat, standing(race, &result.record, place, won))
        }
    };
    ending.places.iter().map(card).collect()
}

fn standing(race: &Race, record: &GameRecord, place: &Place, won: bool) -> String {
    let (rank, who) = (ordinal(place.rank.into()), race.name(place.seat));
    match place.distance {
        _ if race.public.turn.pawn(place.seat).resigned => say!("result-resigned", who),
        Some(0) if won => say!("result-through", rank),
        _ if won && race.rules().team && !race.is_devil(place.seat) => {
            say!("result-with-team", rank)
        }
        Some(0) => match story::took_longer(record, place.seat) {
            true => say!("result-more-steps", rank),
            false => say!("result-lower-roll", rank),
        },
        Some(steps) => say!("result-to-go", rank, steps),
        None => say!("result-locked-in", rank, who),
    }
}
