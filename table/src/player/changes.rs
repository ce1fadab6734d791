//! What the hosting player has changed at a table, in words for the guests.

use rules::SeatId;

use super::summary;
use crate::language::{Key, Phrase};
use crate::phrase;
use crate::protocol::{Lobby, Occupant};
use crate::setup::presets::Preset;

/// A sentence for each thing that holds now and did not, or the other way round.
pub fn between(old: &Lobby, new: &Lobby) -> Vec<Phrase> {
    let (before, now) = (terms(old), terms(new));
    let is_replaced = |term: &Phrase| now.iter().any(|other| subject(other) == subject(term));
    let gone = before.iter().filter(|term| !is_replaced(term));
    let gone = gone.map(|term| phrase!("status-no-longer", term));
    let added = now.iter().filter(|term| !before.contains(term)).cloned();
    let maze = (old.maze_revision != new.maze_revision && old.size == new.size)
        .then(|| phrase!("status-other-maze"));
    let preset = new.preset.as_deref().filter(|_| old.preset != new.preset);
    let preset = preset.and_then(Preset::named);
    let preset = preset.map(|preset| phrase!("status-other-preset", preset = preset.name()));
    preset
        .into_iter()
        .chain(added)
        .chain(gone)
        .chain(maze)
        .collect()
}

/// What has changed by itself between one stage of a table and the next.
pub fn of_deal(old: &Lobby, new: &Lobby) -> Option<String> {
    let devil = |lobby: &Lobby| {
        let seat = lobby
            .rules
            .seats
            .devil()
            .filter(|&seat| !lobby.is_vacant(seat))?;
        Some(match &lobby.players[seat.index()] {
            player if !player.name.as_str().is_empty() => {
                phrase!("status-new-devil", who = &player.name)
            }
            player if player.is_human() => {
                let who = phrase!("name-player", number = seat.index() + 1);
                phrase!("status-new-devil", who)
            }
            _ => phrase!("status-bot-is-devil"),
        })
    };
    let passed = devil(new).filter(|now| Some(now) != devil(old).as_ref());
    let shrunk = new.players.len() < old.players.len();
    let shrunk = shrunk.then(|| phrase!("status-seats-left-out"));
    let news = Vec::from_iter(passed.into_iter().chain(shrunk));
    (!news.is_empty()).then(|| Phrase::sentences(news).to_string())
}

/// Two terms are about the same thing if they are the same message, about the same seat if any.
fn subject(term: &Phrase) -> Option<(Key, Option<&Phrase>)> {
    let Phrase::Message(key, variables) = term else {
        return None;
    };
    let seat = variables.iter().find(|(name, _)| *name == "seat");
    Some((*key, seat.map(|(_, seat)| seat)))
}

/// All that a guest agrees to by being ready.
fn terms(lobby: &Lobby) -> Vec<Phrase> {
    let (width, height) = (lobby.size.width(), lobby.size.height());
    let mut terms = vec![
        phrase!("status-board", width, height),
        phrase!("status-timer", seconds = lobby.timer.map_or(0, u16::from)),
    ];
    terms.extend(lobby.rules.seats.ids().map(|id| seat(lobby, id)));
    terms.extend(summary::terms(&lobby.rules, lobby.size));
    terms
}

fn seat(lobby: &Lobby, seat: SeatId) -> Phrase {
    let player = &lobby.players[seat.index()];
    let (occupant, strength) = match player.occupant {
        Occupant::Person => ("person", 0),
        Occupant::Guest => ("guest", 0),
        Occupant::Bot(strength) => ("bot", strength.get()),
        Occupant::Program(_) => ("program", 0),
    };
    let (role, handicap) = match (player.handicap.get(), player.lantern) {
        _ if lobby.rules.seats.devil() == Some(seat) => ("devil", 0),
        (0, false) => ("plain", 0),
        (0, true) => ("lantern", 0),
        (steps, false) => ("handicap", steps),
        (steps, true) => ("both", steps),
    };
    let sign = if handicap < 0 { '-' } else { '+' };
    let (seat, steps) = (seat.index() + 1, handicap.unsigned_abs());
    phrase!("status-seat", seat, occupant, strength, role, sign, steps)
}
