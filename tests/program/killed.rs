//! A program that is killed while it writes loses nothing that it had reported as kept.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{env, fs, thread};

use chrono::{Days, NaiveDate};
use devils_labyrinth::store::Home;
use rules::{Game, Order, Seed};
use table::daily::{Day, RiddleResult};
use table::profile::{Change, Outcome, PersonId};
use table::rating::Side;
use table::stored::Save;

const WRITER: &str = "KILLED_WRITES_IN";
const KEPT: &str = "kept ";

/// The stars, the streak and the rated games. Their file may not be damaged.
fn counts(home: &Home) -> [usize; 3] {
    let stored = home.people().unwrap();
    assert_eq!(stored.damage, None);
    let profile = &stored.people.profiles[&PersonId::first()];
    let starred = |number: &usize| profile.stars.of(&number.to_string()) > 0;
    [
        (0..).take_while(starred).count(),
        profile.diary.best_streak(),
        profile.bouts(Side::Mortal).count(),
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
    for number in (counts(home).into_iter().min().unwrap()..).take(200) {
        let day = Day(NaiveDate::default() + Days::new(number as u64));
        let (challenge, stars, seconds, game) = (number.to_string(), 3, 60, finished(number));
        home.keep_finished(&game).unwrap();
        for outcome in [
            Outcome::Stars { challenge, stars },
            Outcome::DayRiddleBegun { day, late: false },
            Outcome::Riddle {
                code: day.riddle(),
                result: RiddleResult { stars, seconds },
            },
            Outcome::of_game(&game.table, &game.notes).unwrap(),
        ] {
            home.change_people(&[Change::Record(PersonId::first(), outcome)], None)
                .unwrap();
        }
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
        let writer = writer
            .args(["--nocapture", "killed::"])
            .env(WRITER, folder.path());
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
