//! What `host`, `join` and `replay` print of a table.

use std::io::{self, Write};
use std::time::Duration;

use anyhow::{Result, bail};
use rules::{Ending, SeatId};
use serde_json::json;

use super::note;
use crate::client::{self, Start};
use crate::driver::{Pilot, Table};
use crate::net::Invite;
use crate::protocol::{Aside, Idle, Message, Player, Presence, Room};

/// A closed pipe ends nobody's game.
pub fn say(line: impl std::fmt::Display) {
    let _ = writeln!(io::stdout(), "{line}");
}

pub fn invite(invite: &Invite, json: bool) {
    let address = invite.typed_address();
    match json {
        true => say(json!({"invite": invite.to_string(), "address": address})),
        false => say(format!("Hosting at {address}. The invite is\n{invite}")),
    }
}

/// The outcome of a game, or how far it has got.
pub fn result(players: &[Player], ending: Option<&Ending>, rounds: usize, json: bool) {
    let winners = ending.map_or(&[][..], |ending| &ending.winners);
    if json {
        return say(format!(
            r#"{{"winners":{},"rounds":{rounds}}}"#,
            json!(winners)
        ));
    }
    let names: Vec<_> = winners.iter().map(|&seat| who(players, seat)).collect();
    say(match (ending, names.join(" and ")) {
        (None, _) => format!("Unfinished; rounds played: {rounds}."),
        (Some(_), nobody) if nobody.is_empty() => format!("Nobody won, after round {rounds}."),
        (Some(_), names) => format!("Won by {names} in round {rounds}."),
    });
}

fn who(players: &[Player], seat: SeatId) -> String {
    match players.get(seat.index()).map(|player| player.name.as_str()) {
        None | Some("") => format!("seat {seat}"),
        Some(name) => format!("{name} (seat {seat})"),
    }
}

/// Tells of a table as its messages come: results on standard output, the rest as notes.
struct Reporter {
    json: bool,
    results: bool,
    room: Option<Box<Room>>,
}

impl Reporter {
    fn new(json: bool, results: bool) -> Self {
        Self {
            json,
            results,
            room: None,
        }
    }

    fn hear(&mut self, message: &Message) {
        let players = self.room.as_ref().map_or(&[][..], |room| &room.players);
        match message {
            Message::End(_) if !self.results => {}
            Message::End(end) => result(players, Some(&end.ending), end.rounds.len(), self.json),
            Message::Room(room) => self.room_changed(room.clone()),
            Message::Idled(seat, Idle::TimedOut) => {
                note(format!("{} ran out of time", who(players, *seat)));
            }
            Message::Aside(Aside::Fault { whole, .. }) => {
                note(format!("{whole}, so it stands still"))
            }
            Message::Aside(Aside::NotSaved(why)) => note(format!("the game is not saved: {why}")),
            Message::Aside(Aside::Lost(why)) => note(format!("{why}; trying again")),
            Message::Aside(Aside::Back) => note("back at the table"),
            _ => {}
        }
    }

    fn room_changed(&mut self, room: Box<Room>) {
        let Some(old) = self.room.replace(room.clone()) else {
            return;
        };
        for (seat, change) in room.changes_since(&old) {
            let gone = room.presence_of(seat) == Presence::Vacant;
            let players = if gone { &old.players } else { &room.players };
            note(format!("{} {change}", who(players, seat)));
        }
    }
}

/// Opens the window on a table. Results are printed only if JSON was asked for.
pub fn sit_down(mut table: Table, json: bool) -> Result<()> {
    let mut reporter = Reporter::new(json, json);
    table.tap(move |message| reporter.hear(message));
    client::run(Start::Table(Box::new(table)))
}

/// Stays at a table with no window until it closes, with a bot playing if there is one.
pub fn attend(table: Table, mut pilot: Option<Pilot>, json: bool) -> Result<()> {
    let mut reporter = Reporter::new(json, true);
    loop {
        let Some(message) = table.wait(Duration::MAX) else {
            bail!("the table stopped unexpectedly");
        };
        reporter.hear(&message);
        match (message, &mut pilot) {
            (Message::Aside(Aside::Finished), _) => break,
            (Message::Aside(Aside::Failed(why)), _) => bail!(why),
            (message, Some(pilot)) => {
                pilot.hear(message).into_iter().for_each(|r| table.send(r));
                if let Some(fault) = pilot.take_fault() {
                    reporter.hear(&Message::Aside(fault));
                }
            }
            (_, None) => {}
        }
    }
    table.close();
    Ok(())
}
