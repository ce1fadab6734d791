//! What the hosting player has changed at a table, in words for the guests.

use itertools::Itertools;
use rules::SeatId;

use super::summary;
use crate::protocol::{Lobby, Occupant};
use crate::setup::presets::Preset;

/// A sentence for each thing that holds now and did not, or the other way round.
pub fn between(old: &Lobby, new: &Lobby) -> Vec<String> {
    let (before, now) = (terms(old), terms(new));
    let is_replaced = |line: &str| now.iter().any(|other| subject(other).eq(subject(line)));
    let gone = before.iter().filter(|line| !is_replaced(line));
    let gone = gone.map(|line| format!("No longer so: {line}"));
    let added = now.iter().filter(|line| !before.contains(line)).cloned();
    let maze = (old.maze_revision != new.maze_revision && old.size == new.size)
        .then(|| "The maze is of another kind.".to_owned());
    let preset = new.preset.as_deref().filter(|_| old.preset != new.preset);
    let preset = preset.and_then(Preset::named);
    let preset = preset.map(|preset| format!("The game is now {}.", preset.name()));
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
            player if !player.name.as_str().is_empty() => player.name.to_string(),
            player if player.is_human() => format!("Player {}", seat.index() + 1),
            _ => "A bot".to_owned(),
        })
    };
    let passed = devil(new).filter(|now| Some(now) != devil(old).as_ref());
    let passed = passed.map(|name| format!("{name} is the Devil now."));
    let shrunk = new.players.len() < old.players.len();
    let shrunk = shrunk.then(|| "Empty seats are left out.".to_owned());
    let news = passed.into_iter().chain(shrunk).join(" ");
    (!news.is_empty()).then_some(news)
}

/// Two sentences that begin alike are about the same thing.
fn subject(sentence: &str) -> impl Iterator<Item = &str> {
    sentence.split(' ').take(2)
}

/// All that a guest agrees to by being ready.
fn terms(lobby: &Lobby) -> Vec<String> {
    let (width, height) = (lobby.size.width(), lobby.size.height());
    let mut terms = vec![
        format!("The board is {width} × {height}."),
        match lobby.timer {
            Some(timer) => format!("A round lasts {} seconds.", u16::from(timer)),
            None => "A round has no timer.".to_owned(),
        },
    ];
    terms.extend(lobby.rules.seats.ids().map(|id| seat(lobby, id)));
    terms.extend(summary::race(&lobby.rules, lobby.size));
    terms
}

fn seat(lobby: &Lobby, seat: SeatId) -> String {
    let player = &lobby.players[seat.index()];
    let mut facts = vec![match player.occupant {
        Occupant::Person => "at the host’s computer".to_owned(),
        Occupant::Guest => "for a guest".to_owned(),
        Occupant::Bot(strength) => format!("for a bot of strength {strength}"),
        Occupant::Program(_) => "for a program".to_owned(),
    }];
    if lobby.rules.seats.devil() == Some(seat) {
        facts.push("as the Devil".to_owned());
    } else {
        let steps = player.handicap.get();
        facts.extend((steps != 0).then(|| format!("with {steps:+} steps")));
        facts.extend(player.lantern.then(|| "with a lantern".to_owned()));
    }
    format!("Seat {} is {}.", seat.index() + 1, facts.join(", "))
}
