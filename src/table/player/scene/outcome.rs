//! The end of a game: the verdict, the places, the running score and the rematch.

use rules::{Ending, Finish, Place};
use serde::Serialize;

use super::board::Mark;
use super::narration::{Caption, Tone};
use super::panel::{Badge, Card, Sign};
use crate::table::player::command::{Command, Control, Leave};
use crate::table::player::play::Finale;
use crate::table::player::race::Race;
use crate::table::player::status::TableStatus;
use crate::table::protocol::{Manage, Presence};
use crate::table::words::plural;

const SETTLE_SECONDS: f64 = 1.5;

pub const LEGEND: [(Sign, &str); 2] = [
    (Sign::Path, "true path"),
    (Sign::Mark(Mark::Illusion), "illusion"),
];

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Outcome {
    /// At first the keyboard is ignored: what it sends was meant for a round that never came.
    pub ignores_keys: bool,
    /// The rematch and the choices for it, in order of weight.
    pub next_game: Vec<Control>,
    pub review: Control,
    pub leave: Control,
}

impl Outcome {
    pub(super) fn new(race: &Race, status: &TableStatus, finale: &Finale, now: f64) -> Self {
        Self {
            ignores_keys: now - finale.began < SETTLE_SECONDS,
            next_game: next_game(race, status, finale),
            review: Control::new("Review", Command::Leave(Leave::Review))
                .hint("Go over the game, and tell mistakes from bad luck"),
            leave: Control::new("Leave the table", Command::Leave(Leave::Table)),
        }
    }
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
    if status.is_hosting() && !status.closed {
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
    let verdict = match (ending.winners.len(), mortals) {
        (0, _) => "Nobody gets out",
        (_, 0) => "All souls are damned",
        (_, 1) => "A soul is saved",
        _ => "Souls are saved",
    };
    let names: Vec<_> = ending.winners.iter().map(|&seat| race.name(seat)).collect();
    let (names, round) = (names.join(" and "), ending.round);
    let text = match ending.finish {
        Finish::Exit => format!("{names} reached the gate in round {round}."),
        Finish::RoundLimit => format!("{names} stood nearest the gate after round {round}."),
        Finish::NoMortalLeft => format!("No mortal was left in the race after round {round}."),
    };
    let tone = Tone::Plain;
    (verdict, Caption { text, tone })
}

pub fn places(race: &Race, status: &TableStatus, ending: &Ending) -> Vec<Card> {
    let card = |place: &Place| {
        let (seat, won) = (place.seat, ending.winners.contains(&place.seat));
        let presence = match status.presence(seat) {
            Presence::Here => "",
            Presence::Ready => " · ready",
            Presence::Vacant => " · gone",
            Presence::Away | Presence::StoodIn => " · away",
        };
        Card {
            look: race.look(seat),
            name: race.name(seat).to_owned() + presence,
            detail: standing(race, place, won),
            outlined: won,
            badge: Some(Badge::Wins(race.score.0[seat.index()])),
            latest: race.latest_move(seat),
        }
    };
    ending.places.iter().map(card).collect()
}

fn standing(race: &Race, place: &Place, won: bool) -> String {
    let rank = ["1st", "2nd", "3rd", "4th", "5th", "6th"][usize::from(place.rank.clamp(1, 6)) - 1];
    match place.distance {
        _ if race.public.turn.pawn(place.seat).resigned => "resigned".into(),
        Some(0) if won => format!("{rank} · through the gate"),
        Some(0) => format!("{rank} · at the gate, just too late"),
        Some(steps) => format!("{rank} · {} to go", plural(steps, "step")),
        None => format!("{rank} · locked in"),
    }
}
