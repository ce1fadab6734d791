//! What `host`, `join` and `replay` print of a table.

use std::io::{self, Write};
use std::time::Duration;

use anyhow::{Context, Result, bail};
use rules::{Ending, Game, SeatId};
use serde_json::json;
use table::language::Language;
use table::local::{Event, LocalEvent};
use table::protocol::{GameNumber, Idle, Lobby, Message, Player};
use table::stored::Save;

use super::note;
use crate::client::{self, Route};
use crate::driver::{BotClient, Connection, Hosted};
use crate::store::Printed;

/// A closed pipe ends nobody's game.
pub fn say(line: impl std::fmt::Display) {
    let _ = writeln!(io::stdout(), "{line}");
}

pub fn invite(hosted: &Hosted, json: bool) {
    let (invite, url) = (&hosted.invite, hosted.page().map(|page| page.url()));
    let address = invite.typed_address();
    let mut line = json!({"invite": invite.to_string(), "address": address});
    let mut words = format!("Hosting at {address}. The invite is\n{invite}");
    if let Some(code) = hosted.lan_options.code {
        words += &format!("\nThe table’s code is {code}.");
        line["code"] = code.to_string().into();
    }
    if let Some(url) = url {
        words += &match url.starts_with("https") {
            true => format!("\nSend your friends this link: {url}"),
            false => format!("\nPhones join at {url}"),
        };
        line["url"] = url.into();
    }
    say(if json { line.to_string() } else { words });
}

/// The outcome of a saved game, or how far it has got.
pub fn outcome(Save { table, .. }: &Save, json: bool) -> String {
    let ending = table.game.as_ref().and_then(Game::ending);
    let rounds = table.game.as_ref().map_or(0, |game| game.rounds().len());
    result(table.setup.players(), ending, rounds, json)
}

fn result(players: &[Player], ending: Option<&Ending>, rounds: usize, json: bool) -> String {
    let winners = ending.map_or(&[][..], |ending| &ending.winners);
    if json {
        return format!(r#"{{"winners":{},"rounds":{rounds}}}"#, json!(winners));
    }
    let names: Vec<_> = winners.iter().map(|&seat| who(players, seat)).collect();
    match (ending, table::language::Phrase::all(names).to_string()) {
        (None, _) => format!("Unfinished; rounds played: {rounds}."),
        (Some(_), nobody) if nobody.is_empty() => format!("Nobody won, after round {rounds}."),
        (Some(_), names) => format!("Won by {names} in round {rounds}."),
    }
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
    /// A result is told again to whoever comes back to it.
    printed: Printed,
    game: GameNumber,
    /// A line that cannot be written ends nobody's game, so it is an error only afterwards.
    written: io::Result<()>,
    lobby: Option<Box<Lobby>>,
    /// What a program did wrong, until its seat is named.
    fault: Option<String>,
}

impl Reporter {
    fn new(json: bool, results: bool, printed: Printed) -> Self {
        Self {
            json,
            results,
            printed,
            game: GameNumber(0),
            written: Ok(()),
            lobby: None,
            fault: None,
        }
    }

    fn hear(&mut self, event: &Event) {
        let players = self.lobby.as_ref().map_or(&[][..], |lobby| &lobby.players);
        match event {
            Event::Host(Message::Begin(start)) => {
                self.game = start.game;
                if !start.public.is_over() {
                    self.printed.expect(start.game);
                }
            }
            Event::Host(Message::End(end)) if self.results => {
                let (ending, rounds) = (&end.record.ending, end.record.rounds.len());
                let line = result(players, Some(ending), rounds, self.json);
                if self.printed.count(self.game)
                    && let Err(error) = writeln!(io::stdout(), "{line}")
                {
                    self.written = Err(error);
                }
            }
            Event::Host(Message::Lobby(lobby)) => self.lobby_changed(lobby.clone()),
            Event::Host(Message::Idled(seat, Idle::TimedOut)) => {
                note(format!("{} ran out of time", who(players, *seat)));
            }
            Event::Local(LocalEvent::Fault { whole, .. }) => self.fault = Some(whole.clone()),
            Event::Host(Message::Idled(seat, Idle::ProgramFailed)) => {
                if let Some(fault) = self.fault.take() {
                    note(format!(
                        "{}: {fault}, so it stands still",
                        who(players, *seat)
                    ));
                }
            }
            Event::Local(LocalEvent::NotSaved(why)) => {
                note(format!("the game is not saved: {why}"))
            }
            Event::Host(Message::TurnedAway(name, reason)) => note(reason.news(name)),
            Event::Local(LocalEvent::SeatNotKept(warning)) => note(warning),
            Event::Local(LocalEvent::Lost(why)) => note(format!("{why}; trying again")),
            Event::Local(LocalEvent::Back) => note("back at the table"),
            _ => {}
        }
    }

    fn lobby_changed(&mut self, lobby: Box<Lobby>) {
        let Some(old) = self.lobby.replace(lobby.clone()) else {
            return;
        };
        for (seat, name, change) in lobby.changes_since(&old) {
            note(change.news(format!("{name} (seat {seat})")));
        }
    }
}

/// Opens the window on a table. Results are printed only if JSON was asked for.
pub fn sit_down(mut table: Connection, json: bool, printed: Printed) -> Result<()> {
    let mut reporter = Reporter::new(json, json, printed);
    table.tap(move |event| {
        // This runs on the window's thread.
        let _speaking = Language::ENGLISH.speak();
        reporter.hear(event);
    });
    client::run(Route::Game(Box::new(table), Default::default()))
}

/// Stays at a table with no window until it closes, with a bot playing if there is one.
pub fn attend(
    table: Connection,
    mut bot_client: Option<BotClient>,
    json: bool,
    printed: Printed,
) -> Result<()> {
    let mut reporter = Reporter::new(json, true, printed);
    loop {
        let Some(event) = table.wait(Duration::MAX) else {
            bail!("the table stopped unexpectedly");
        };
        reporter.hear(&event);
        match (event, &mut bot_client) {
            (Event::Local(LocalEvent::Finished), _) => break,
            (Event::Local(LocalEvent::Failed(why)), _) => bail!(why),
            (Event::Host(message), Some(bot_client)) => {
                bot_client
                    .hear(message)
                    .into_iter()
                    .for_each(|r| table.send(r));
                if let Some(LocalEvent::Fault { whole, .. }) = bot_client.take_fault() {
                    note(format!("{whole}, so it stands still"));
                }
            }
            _ => {}
        }
    }
    table.close();
    reporter.written.context("a result cannot be written")
}
