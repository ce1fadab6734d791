//! The day's challenges, from the screen down to the disk.

use std::fs;

use ai::riddle::Riddle;
use devils_labyrinth::client::{Harness, Route};
use egui::{Key, WidgetType};
use rules::{Direction, Game, Order, SeatId};
use table::challenge;
use table::daily::Day;
use table::profile::{Outcome, PersonId};
use table::stored::{Save, TableId};

use crate::Computer;
use crate::riddles::draw;

fn today() -> Day {
    Day(Harness::DATE)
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
    assert_eq!(computer.profile().diary.best_streak(), 1);
}

#[test]
fn a_kill_at_any_stage_of_the_races_end_leaves_its_result() {
    let day = Day("2027-03-01".parse().unwrap());
    let mut save = Save::new(
        TableId::of_day(&PersonId::first(), day),
        challenge::find(&day.race_id()).unwrap().table(),
        None,
    );
    let game = save.table.game.as_mut().unwrap();
    while game.ending().is_none() {
        stride(game);
    }
    for (saved, archived) in [(true, false), (true, true), (false, true)] {
        let computer = Computer::new();
        let home = computer.home();
        computer.record(Outcome::DayRaceBegun { day, late: false });
        if saved {
            home.race_file(save.id).write(&save).unwrap();
        }
        if archived {
            home.keep_finished(&save).unwrap();
        }
        computer.open(Route::Title);
        assert_eq!(computer.profile().diary.best_streak(), 1);
        assert!(home.saved_race(&[PersonId("Zoë".into())], day).is_none());
    }
}

#[test]
fn a_result_that_the_disk_refuses_is_told_as_such_and_stored_once_it_can_be() {
    let computer = Computer::new();
    let mut window = computer.open(Route::Daily);
    let obstacles = ["days", "games"].map(|name| computer.0.path().join(name));
    obstacles
        .iter()
        .for_each(|path| fs::write(path, "").unwrap());
    window
        .click("Run the race")
        .wait_for("The game is not being saved");
    window
        .click("Menu")
        .click("Leave the game")
        .wait_for("It could not be saved");
    window.click("Keep playing").click("Resume");
    let (people, aside) = (
        computer.0.path().join("people"),
        computer.0.path().join("aside"),
    );
    fs::rename(&people, &aside)
        .and(fs::create_dir(&people))
        .unwrap();
    play_to_the_gate(&mut window, today().race().game);
    assert!(window.shows("Your results are not saved yet"));

    fs::remove_dir(&people)
        .and(fs::rename(&aside, &people))
        .unwrap();
    window.wait_for("Your results are saved now.");
    assert_eq!(computer.profile().diary.best_streak(), 1);
}

#[test]
fn the_days_riddle_that_was_first_solved_by_its_code_keeps_that_result() {
    let (computer, code) = (Computer::new(), today().riddle());
    let mut window = computer.open(Route::Riddle(code.into()));
    draw(
        window.wait_for("Walk it").tap(Key::H),
        &Riddle::new(code).way(),
    );
    window.click("Walk it");
    let mut window = computer.open(Route::Daily);
    window.wait_for("1 day in a row");
    let first = computer.profile().diary.on(today()).riddle_result();
    assert_eq!(first.unwrap().stars, 2);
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
    assert!(computer.profile().diary.on(past).riddle.unwrap().late);
}
