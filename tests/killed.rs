//! A program that is killed while it writes loses nothing that it had reported as kept.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{env, fs, thread};

use chrono::{Days, NaiveDate};
use devils_labyrinth::store::{Diaries, Home, Save};
use devils_labyrinth::table::daily::{Day, RiddleResult, Try};
use devils_labyrinth::table::rating::Side;
use rules::{Game, Order, Seed};

const WRITER: &str = "KILLED_WRITES_IN";
const KEPT: &str = "kept ";

/// The stars, the streak and the rated games. None of their files may be damaged.
fn counts(home: &Home) -> [usize; 3] {
    let (progress, mut diaries) = (home.progress().unwrap(), Diaries::default());
    home.keep_diaries(&mut diaries).unwrap();
    let (ratings, trouble) = home.ratings(&home.records());
    assert!(trouble.is_none(), "{trouble:?}");
    let starred = |number: &usize| progress.stars().of(&number.to_string()) > 0;
    [
        (0..).take_while(starred).count(),
        diaries.of("You").best_streak(),
        ratings.bouts(Side::Mortal).count(),
    ]
}

/// The released sample's finished game, with another seed and a quicker end.
fn finished(number: usize) -> Save {
    let sample = fs::read_dir("tests/samples/0.1.0/games").unwrap().next();
    let mut save = Save::from_bytes(&fs::read(sample.unwrap().unwrap().path()).unwrap()).unwrap();
    let (rules, maze) = (
        &save.table.setup.rules,
        save.table.game.unwrap().maze().clone(),
    );
    let mut game = Game::new(rules.clone(), maze, Seed::from(&*number.to_string()));
    while game.ending().is_none() {
        game.resolve(rules.seats.ids().map(|_| Order::resign()).collect())
            .unwrap();
    }
    (save.table.game, save.id.0) = (Some(game), number as u64);
    save
}

/// Adds one of each, again and again.
fn write(home: &Home) {
    let (mut progress, mut diaries) = (home.progress().unwrap(), Diaries::default());
    for number in (counts(home).into_iter().min().unwrap()..).take(200) {
        progress.earn("You", &number.to_string(), 3);
        home.keep_progress(&mut progress).unwrap();
        let day = Day(NaiveDate::default() + Days::new(number as u64));
        let (stars, seconds) = (3, 60);
        Try::begin(&mut diaries.of("You").edit(day).riddle, false)
            .finish(RiddleResult { stars, seconds });
        home.keep_diaries(&mut diaries).unwrap();
        home.keep_finished(&finished(number)).unwrap();
        home.ratings(&home.records());
        println!("{KEPT}{}", number + 1);
    }
}

#[test]
fn stars_streaks_and_ratings_survive_kills() {
    if let Some(folder) = env::var_os(WRITER) {
        return write(&Home::at(folder));
    }
    let folder = tempfile::tempdir().unwrap();
    for moment in 0..30 {
        let mut writer = Command::new(env::current_exe().unwrap());
        let writer = writer.arg("--nocapture").env(WRITER, folder.path());
        let mut writer = writer.stdout(Stdio::piped()).spawn().unwrap();
        let lines = BufReader::new(writer.stdout.take().unwrap()).lines();
        let number = |line: String| line.split_once(KEPT)?.1.parse::<usize>().ok();
        let mut kept = lines.map_while(Result::ok).filter_map(number);
        let first = kept.next().unwrap();
        thread::sleep(Duration::from_micros(170 * moment));
        writer.kill().unwrap();
        writer.wait().unwrap();
        let last = kept.last().unwrap_or(first);
        for count in counts(&Home::at(folder.path())) {
            assert!((last..=last + 1).contains(&count), "{count} after {last}");
        }
    }
}
