//! An evening at one screen: its match, its podium, and what is kept of it.

use std::fs;
use std::time::{Duration, SystemTime};

use devils_labyrinth::client::{Harness, Jobs, Route};
use egui::Key;
use rules::{RoundLimit, SeatId};
use table::protocol::{Name, Occupant, Player};
use table::setup::Setup;
use table::stored::Save;

use crate::Computer;

/// The set-up of a game that lasts one round.
fn set_up(computer: &Computer) -> Harness {
    let person = |name| Player {
        name: Name::new(name),
        ..Player::new(Occupant::Person)
    };
    let mut setup = Setup::new(["Ann", "Bob"].map(person).into(), Some(SeatId(1))).unwrap();
    setup.rules.round_limit = Some(RoundLimit::clamped(1));
    setup.rules.devil_pace = Some(rules::Pace::new(100).unwrap());
    computer.open_with(
        Route::Setup(table::key!("setup-hot-seat"), setup.into()),
        Jobs::Threaded,
    )
}

fn pause(window: &mut Harness) {
    (0..30).for_each(|_| window.frame(Vec::new()));
}

/// The mortal stands still and the Devil takes the step that is planned for him, until the result is up.
fn play_round(window: &mut Harness) {
    window.wait_for("Round 1");
    for _ in 0..100 {
        pause(window);
        if window.has("Leave the table") {
            return pause(window);
        }
        let key = if window.has("Show the maze") {
            Key::E
        } else {
            Key::Enter
        };
        window.tap(key);
    }
    panic!("the game did not end: {:?}", window.text);
}

#[test]
fn a_match_outlives_escape_and_a_restart_and_ends_on_a_podium() {
    let computer = Computer::new();
    let mut window = set_up(&computer);
    window.click("Play a match").click("Begin the race");
    play_round(&mut window);
    let progress = "Match, after game 1 of 2: Bob 1, Ann 0. Ann is the Devil next.";
    assert!(
        window.shows(progress) && window.has("Next game"),
        "{:?}",
        window.text
    );
    window
        .tap(Key::Escape)
        .wait_for("Begin the race")
        .wait_for(progress);

    drop(window);
    let mut window = set_up(&computer);
    // One press does not call a running match off.
    window.wait_for(progress).click("Call the match off");
    window.wait_for("Are you sure?").wait_for(progress);
    window.click("Begin the race");
    play_round(&mut window);
    window.wait_for("1st Bob, 1 point; 1st Ann, 1 point.");
    (0..4).for_each(|_| pause(&mut window));
    assert!(
        window.has("1st") && window.has("Pass the Devil to Bob"),
        "{:?}",
        window.text
    );
    window
        .click("Pass the Devil to Bob")
        .wait_for("Rematch, with Bob as the Devil");

    window
        .tap(Key::Escape)
        .wait_for("New evening")
        .click("New evening");
    crate::confirm(&mut window);
    window.wait_for("Each game gives a point");
}

#[test]
fn records_has_results_by_person_and_an_old_evening_is_not_carried_on() {
    let computer = Computer::new();
    let path = computer.home().path().join("games/1-1.save");
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(&path, include_bytes!("../samples/0.2.0/evening.save")).unwrap();
    let mut window = computer.open_with(Route::Records, Jobs::Threaded);
    window
        .wait_for("IN COMPANY")
        .wait_for("won 1 of 1 · 2 points");

    assert!(computer.home().evening().running_match().is_some());
    let file = fs::File::options().write(true).open(path).unwrap();
    file.set_modified(std::time::UNIX_EPOCH).unwrap();
    assert_eq!(computer.home().evening(), Default::default());
}

#[test]
fn a_game_that_is_dated_in_the_future_does_not_replace_tonights_points() {
    let (home, sample) = (
        Computer::new(),
        include_bytes!("../samples/0.2.0/evening.save"),
    );
    let mut save = Save::from_bytes(sample).unwrap();
    home.home().keep_finished(&save).unwrap();
    let (earlier, _) = home.home().finished_games().pop().unwrap();
    let file = fs::File::options()
        .write(true)
        .open(earlier.path())
        .unwrap();
    file.set_modified(SystemTime::now() + Duration::from_secs(3600))
        .unwrap();

    save.table.number.0 += 1;
    save.table.evening.points.0[0].1 += 7;
    home.home().keep_finished(&save).unwrap();
    assert_eq!(home.home().evening(), save.table.evening);
}
