//! The day's challenges, from the screen down to the disk.

use std::fs;

use chrono::Local;
use devils_labyrinth::client::{Harness, Route};
use devils_labyrinth::store::{Diaries, Home, Save, file};
use devils_labyrinth::table::daily::{Day, RiddleResult, Try};
use egui::{Key, WidgetType};
use rules::{Direction, Game, Order, SeatId};

use crate::Computer;

fn today() -> Day {
    Day(Local::now().date_naive())
}

fn stored(home: &Home) -> Diaries {
    let mut diaries = Diaries::default();
    home.keep_diaries(&mut diaries).unwrap();
    diaries
}

/// Plays the next round along the shortest way, and gives its steps.
fn stride(game: &mut Game) -> Vec<Direction> {
    let gone: usize = game.rounds().iter().map(|round| round.walks[0].taken).sum();
    let steps = game.public().turn.pawn(SeatId::FIRST).steps.0;
    let way = game.maze().shortest_route().into_iter().skip(gone);
    let way: Vec<_> = way.take(steps.into()).collect();
    game.resolve(vec![Order::walk(way.clone())]).unwrap();
    way
}

fn play_round(window: &mut Harness, game: &mut Game) {
    window.wait_for(&format!("Round {} · par", game.public().turn.round));
    window.wait_for("Seal order");
    for way in stride(game) {
        window.tap(match way {
            Direction::North => Key::ArrowUp,
            Direction::East => Key::ArrowRight,
            Direction::South => Key::ArrowDown,
            Direction::West => Key::ArrowLeft,
        });
    }
    window.tap(Key::Enter);
}

fn play_to_the_gate(window: &mut Harness, mut game: Game) {
    while game.ending().is_none() {
        play_round(window, &mut game);
    }
    window.wait_for("under par");
    assert!(!window.has("Rematch"));
    window.click("See the day").wait_for("1 day in a row");
}

#[test]
fn the_race_is_run_once_and_is_not_lost_halfway() {
    let (computer, mut game) = (Computer::new(), today().race().game);
    let mut window = computer.open(Route::Daily);
    play_round(window.click("Run the race"), &mut game);
    window.wait_for("Round 2 · par");
    assert!(!window.has("Hint"));
    drop(window);

    let mut window = computer.open(Route::Daily);
    assert!(window.shows("You are in round 2.") && computer.home().saves().is_empty());
    play_to_the_gate(window.click("Go on with the race"), game);
    window.click("Copy the result").wait_for("Copied");
    window.click("Review the race").wait_for("Round 1 of");
    assert!(
        computer
            .open(Route::Records)
            .wait_for("1 FINISHED GAME")
            .shows("the day’s race")
    );
}

#[test]
fn a_race_counts_though_nothing_of_it_could_be_saved() {
    let computer = Computer::new();
    for obstacle in ["days", "games"] {
        fs::write(computer.0.path().join(obstacle), "").unwrap();
    }
    let mut window = computer.open(Route::Daily);
    play_to_the_gate(window.click("Run the race"), today().race().game);
    assert_eq!(stored(&computer.home()).of("You").best_streak(), 1);
}

#[test]
fn a_kill_at_any_stage_of_the_races_end_leaves_its_result() {
    let day = Day("2027-03-01".parse().unwrap());
    let mut save = Save::of_day("You", day);
    let game = save.table.game.as_mut().unwrap();
    while game.ending().is_none() {
        stride(game);
    }
    for (saved, archived) in [(true, false), (true, true), (false, true)] {
        let (computer, mut begun) = (Computer::new(), Diaries::default());
        let home = computer.home();
        Try::begin(&mut begun.of("You").edit(day).race, false);
        home.keep_diaries(&mut begun).unwrap();
        if saved {
            home.race_file("You", day).write(&save).unwrap();
        }
        if archived {
            home.keep_finished(&save).unwrap();
        }
        let mut diaries = stored(&home);
        assert_eq!(
            ["You", "Zoë"].map(|name| diaries.of(name).best_streak()),
            [1, 0]
        );
        assert!(home.saved_race("Zoë", day).is_none());
    }
}

#[test]
fn a_second_window_adds_to_the_diary_and_replaces_no_first_try() {
    let computer = Computer::new();
    for (date, stars) in [("2027-03-01", 1), ("2027-03-01", 3), ("2027-03-02", 2)] {
        let mut own = Diaries::default();
        let entry = own.of("You").edit(Day(date.parse().unwrap()));
        Try::begin(&mut entry.riddle, false).finish(RiddleResult { stars, seconds: 9 });
        computer.home().keep_diaries(&mut own).unwrap();
    }
    let diary = stored(&computer.home()).of("You").clone();
    let first = diary.on(Day("2027-03-01".parse().unwrap())).riddle_result();
    assert_eq!((first.unwrap().stars, diary.best_streak()), (1, 2));
}

#[test]
fn a_newer_diary_is_left_alone_and_a_damaged_one_is_set_aside() {
    let files = [
        (file::seal("diary", 2, b"{}"), "newer version", "diary"),
        (
            b"devils-labyrinth diary 1 0".to_vec(),
            "damaged",
            "diary.kept1",
        ),
    ];
    for (bytes, cause, kept_as) in files {
        let computer = Computer::new();
        fs::write(computer.0.path().join("diary"), &bytes).unwrap();
        assert!(computer.open(Route::Daily).shows(cause));
        assert_eq!(fs::read(computer.0.path().join(kept_as)).unwrap(), bytes);
    }
}

#[test]
fn a_past_day_is_played_late() {
    let computer = Computer::new();
    let mut window = computer.open(Route::Daily);
    let past = Day(today().0 - chrono::Months::new(1));
    window.operate(WidgetType::Button, "The month before");
    window.operate(WidgetType::Button, &past.0.format("%A %-d %B").to_string());
    window
        .wait_for("lights no candle")
        .click("Solve the riddle");
    window.wait_for(&past.0.format("The riddle of %-d %B").to_string());
    assert!(
        stored(&computer.home())
            .of("You")
            .on(past)
            .riddle
            .unwrap()
            .late
    );
}
