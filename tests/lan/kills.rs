//! What is left, and what is printed, when a host's process is killed.

use std::path::Path;
use std::time::Duration;
use std::{fs, thread};

use devils_labyrinth::driver::{Connection, Visit};
use devils_labyrinth::store::{Home, SaveFile};
use serde_json::{Value, json};
use table::protocol::Message;

use crate::commands::{LOOPBACK, Running};
use crate::quic::{Computer, until, visit};

const BOTS: &str = "--seats 30,30 --size 5x5 --seed kills --save game";

fn host(folder: &Path, flags: &str) -> Running {
    let mut host = Running::start(folder, &format!("host {LOOPBACK} {flags}"));
    host.invite();
    host
}

/// The results of the games in the game's folder, in the order played.
fn finished(folder: &Path) -> Vec<Value> {
    let files = Home::at(folder.join("home")).finished_games().into_iter();
    let mut tables = Vec::from_iter(files.map(|(file, _)| file.load().unwrap().save.table));
    tables.sort_by_key(|table| table.number.0);
    let games = tables.into_iter().map(|table| table.game.unwrap());
    let endings = games.map(|game| game.ending().cloned().unwrap());
    Vec::from_iter(endings.map(|ending| json!({"winners": ending.winners, "rounds": ending.round})))
}

fn names(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).unwrap().map(Result::unwrap);
    let mut names = Vec::from_iter(entries.map(|entry| entry.file_name().into_string().unwrap()));
    names.sort();
    names
}

#[test]
fn many_kills_leave_one_line_a_game_and_no_temporary_file() {
    const GAMES: usize = 30;
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    let mut running = host(folder, &format!("{BOTS} --games {GAMES}"));
    let mut printed = Vec::new();
    for kill in 0..40 {
        match kill % 2 {
            0 => printed.extend(running.lines().next()),
            _ => thread::sleep(Duration::from_micros(700 * kill)),
        }
        printed.extend(running.kill());
        running = host(folder, "--resume game");
    }
    printed.extend(running.results());

    let mut expected = finished(folder);
    assert_eq!(expected.len(), GAMES);
    // A kill between counting a line and printing it, two calls apart, loses that line.
    if printed.len() == GAMES - 1 {
        let agreed = printed.iter().zip(&expected).take_while(|(a, b)| a == b);
        expected.remove(agreed.count());
    }
    assert_eq!(printed, expected);
    assert_eq!(names(folder), ["game", "game.prev", "home"]);
    assert_eq!(names(&folder.join("home")), ["games", "identity"]);
    assert_eq!(names(&folder.join("home/games")).len(), GAMES);
}

#[test]
fn a_resumed_host_prints_and_keeps_just_the_games_that_a_kill_kept_it_from() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    let results = host(folder, &format!("{BOTS} --games 3")).results();
    assert!(host(folder, "--resume game").results().is_empty());

    let table = SaveFile::at(folder.join("game")).load().unwrap().save.id.0;
    fs::write(folder.join("game.table-printed"), format!("{table} 1")).unwrap();
    fs::remove_file(folder.join(format!("home/games/{table}-3.save"))).unwrap();
    assert_eq!(host(folder, "--resume game").results(), results[1..]);
    assert_eq!(finished(folder), results);
}

#[test]
fn a_kill_loses_no_revealed_round_of_a_long_game() {
    let (folder, computer) = (tempfile::tempdir().unwrap(), Computer::new());
    let run = |arguments: &str| Running::start(folder.path(), arguments);
    let mut flags = "--seats 0,0 --size 64x64 --style corridors --round-limit 100000 \
        --games 1 --seed long --save game";
    let mut saved = 100;
    for _ in 0..3 {
        let mut host = run(&format!("host {LOOPBACK} {flags}"));
        let visit = Visit {
            watch: true,
            ..visit(&host.invite().parse().unwrap())
        };
        let watcher = Connection::join(visit, computer.home());
        let revealed = until(&watcher, |message| match message {
            Message::Round { public, .. } => Some(public.reveal.round.0).filter(|&r| r > saved + 9),
            _ => None,
        });
        host.kill();
        saved = run("replay game --json").results()[0]["rounds"]
            .as_u64()
            .unwrap() as u32;
        assert!(saved >= revealed, "{saved} of {revealed}");
        flags = "--resume game";
    }
}
