//! The end of a game: the verdict, the places, the running score and the rematch.

use rules::{Ending, Finish, Place};
use serde::Serialize;

use super::board::Mark;
use super::narration::{Caption, Tone};
use super::panel::{Badge, Card, Sign};
use super::story;
use crate::table::player::command::{Command, Control, Leave};
use crate::table::player::play::{Fate, Finale, Play};
use crate::table::player::race::{Look, Race};
use crate::table::player::status::TableStatus;
use crate::table::protocol::{Manage, Presence};
use crate::table::words::plural;

const SETTLE_SECONDS: f64 = 1.5;
const FLOURISH_SECONDS: f32 = 4.0;

pub const LEGEND: [(Sign, &str); 2] = [
    (Sign::Path, "true path"),
    (Sign::Mark(Mark::Illusion), "illusion"),
];

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Outcome {
    pub fate: Fate,
    /// Whose portraits are raised.
    pub winners: Vec<Look>,
    /// How far the ending's animation has got, from 0 to 1.
    pub flourish: f32,
    /// How the race was won, and then how accurately each person here played.
    pub story: Vec<String>,
    /// At first the keyboard is ignored: what it sends was meant for a round that never came.
    pub ignores_keys: bool,
    /// The rematch and the choices for it, in order of weight.
    pub next_game: Vec<Control>,
    pub review: Control,
    pub leave: Control,
}

impl Outcome {
    pub(super) fn new(play: &Play, status: &TableStatus, finale: &Finale, now: f64) -> Self {
        let (race, record) = (&play.race, &finale.result.record);
        Self {
            fate: Fate::of(race, &record.ending),
            winners: (record.ending.winners.iter().map(|&seat| race.look(seat))).collect(),
            flourish: flourish(play, now),
            story: (story::tell(race, record).into_iter())
                .chain(finale.appraisal.iter().flatten().cloned())
                .collect(),
            ignores_keys: now - finale.began < SETTLE_SECONDS,
            next_game: next_game(race, status, finale),
            review: Control::new("Review", Command::Leave(Leave::Review))
                .hint("Go over the game, and tell mistakes from bad luck"),
            leave: Control::new("Leave the table", Command::Leave(Leave::Table)),
        }
    }
}

pub fn flourish(play: &Play, now: f64) -> f32 {
    (play.finale_age(now) / FLOURISH_SECONDS).min(1.0)
}

fn next_game(race: &Race, status: &TableStatus, finale: &Finale) -> Vec<Control> {
    let (label, enabled, decides) = match status.own_readiness() {
        _ if status.closed => ("The table has closed", false, false),
        _ if !status.is_lan() || status.is_hosting() => ("Rematch", true, true),
        None => return Vec::new(),
        Some(false) => ("Ready for a rematch", true, status.is_headless()),
        Some(true) if status.is_headless() => ("Waiting for the others", false, false),
        Some(true) => ("Waiting for the host", false, false),
    };
    let mut controls = vec![
        Control::new(label, Command::Rematch)
            .main()
            .enabled(enabled),
    ];
    if decides && race.rules().seats.devil().is_some() {
        let pass =
            Control::new("Pass the Devil on", Command::PassDevil).selected(finale.pass_devil);
        controls.push(pass.hint("The next seat is the Devil in the rematch"));
    }
    if status.manages() && !status.closed {
        let change = status.control("Change the table", Manage::ReopenLobby);
        controls.push(change.hint("Back to the lobby, with the same guests and score"));
    }
    controls
}

pub fn verdict(race: &Race, ending: &Ending) -> (&'static str, Caption) {
    let mortals = ending
        .winners
        .iter()
        .filter(|&&seat| !race.is_devil(seat))
        .count();
    let verdict = match (Fate::of(race, ending), race.sole_person()) {
        _ if ending.winners.is_empty() => "Nobody gets out",
        (Fate::Reaped, _) => "Their souls are yours",
        (Fate::Damned, _) => "All souls are damned",
        (Fate::Outrun, Some(own)) if race.is_devil(own) => "A soul slips away",
        (Fate::Outrun, _) => "Left in the dark",
        (Fate::Saved, Some(_)) => "Your soul is saved",
        (Fate::Saved, None) if mortals == 1 => "A soul is saved",
        (Fate::Saved, None) => "Souls are saved",
    };
    let foremost = ending.foremost();
    let names: Vec<_> = foremost.iter().map(|&seat| race.name(seat)).collect();
    let (names, round) = (names.join(" and "), ending.round);
    let team = match foremost.len() < ending.winners.len() {
        true => ", so the team wins",
        false => "",
    };
    let text = match ending.finish {
        Finish::Exit => format!("{names} reached the gate in round {round}{team}."),
        Finish::RoundLimit => format!("{names} stood nearest the gate after round {round}{team}."),
        Finish::NoMortalLeft => format!("No mortal was left in the race after round {round}."),
    };
    let tone = Tone::Plain;
    (verdict, Caption { text, tone })
}

pub fn places(play: &Play, status: &TableStatus, ending: &Ending) -> Vec<Card> {
    let race = &play.race;
    let card = |place: &Place| {
        let (seat, won) = (place.seat, ending.winners.contains(&place.seat));
        let state = match status.presence(seat) {
            Presence::Here => "",
            Presence::Ready => "ready",
            Presence::Vacant => "gone",
            Presence::Away | Presence::StoodIn => "away",
        };
        Card {
            state,
            outlined: won,
            badge: Some(Badge::Wins(race.score.0[seat.index()])),
            ..Card::new(play, seat, standing(race, place, won))
        }
    };
    ending.places.iter().map(card).collect()
}

fn standing(race: &Race, place: &Place, won: bool) -> String {
    let rank = ["1st", "2nd", "3rd", "4th", "5th", "6th"][usize::from(place.rank.clamp(1, 6)) - 1];
    match place.distance {
        _ if race.public.turn.pawn(place.seat).resigned => "resigned".into(),
        Some(0) if won => format!("{rank} · through the gate"),
        _ if won && race.rules().team && !race.is_devil(place.seat) => {
            format!("{rank} · with the team")
        }
        Some(0) => format!("{rank} · at the gate, just too late"),
        Some(steps) => format!("{rank} · {} to go", plural(steps, "step")),
        None => format!("{rank} · locked in"),
    }
}
