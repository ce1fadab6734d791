//! What the hosting player has changed at a table, in words for the guests.

use rules::SeatId;

use super::summary;
use crate::table::protocol::{Lobby, Occupant, Presence};
use crate::table::setup::presets::Preset;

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
    let preset = preset.map(|preset| format!("The game is now {}.", preset.name));
    preset
        .into_iter()
        .chain(added)
        .chain(gone)
        .chain(maze)
        .collect()
}

/// Whether a table with phones has only left its empty seats out, or is offering them again.
pub fn fits_itself(old: &Lobby, new: &Lobby) -> bool {
    let has_room = |lobby: &Lobby| lobby.presence.contains(&Presence::Vacant);
    new.phones && (!old.in_lobby || (has_room(old) && !has_room(new)))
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
