//! Continue, and the pause menu that leaves a game for it.

use std::fs;

use devils_labyrinth::client::{Harness, Route};
use devils_labyrinth::driver::Connection;
use egui::{Key, vec2};
use rules::{SeatId, Seed};
use table::local::{Notes, ScreenOptions};
use table::protocol::{Name, Occupant, Player};
use table::setup::Setup;

use crate::reflow::assert_fits;
use crate::{Computer, TITLE};

impl Computer {
    /// Plays one round alone under this name.
    fn play_a_round(&self, name: &str) -> Harness {
        let mut setup = Setup::new(vec![Player::new(Occupant::Person)], None).unwrap();
        setup.rename(SeatId::FIRST, Name::new(name));
        let (seed, options) = (Some(Seed::from(name)), ScreenOptions::default());
        let connection = Connection::noted(setup, seed, Notes::default(), &self.home());
        let mut window = self.open(Route::Game(Box::new(connection), options));
        window.wait_for("Seal order");
        window.tap(Key::ArrowRight).tap(Key::Enter);
        window.wait_for("Round 2").wait_for("Seal order");
        window
    }
}

fn leave(window: &mut Harness) -> &mut Harness {
    window
        .click("Menu")
        .click("Leave the game")
        .click("Yes, leave")
}

#[test]
fn the_list_of_games_fits_the_smallest_window() {
    let computer = Computer::new();
    drop(computer.play_a_round("Ada"));
    let mut window = computer.play_a_round("Wilhelmina the Long");
    leave(&mut window).resize(vec2(640.0, 400.0));
    assert_fits(window.wait_for(TITLE), "Continue");
    assert_fits(window.click("Continue").wait_for("Discard"), "Continue");
}

#[test]
fn the_only_saved_game_opens_at_once() {
    let computer = Computer::new();
    assert!(!computer.open(Route::Title).has("Continue"));
    let mut window = computer.play_a_round("Ada");
    assert!(leave(&mut window).shows(TITLE));
    window.click("Continue").wait_for("Round 2");
    assert!(window.shows("Ada"));
}

#[test]
fn one_of_several_is_chosen_and_discarding_takes_two_presses() {
    let computer = Computer::new();
    for name in ["Ada", "Bo"] {
        leave(&mut computer.play_a_round(name));
    }
    let mut window = computer.open(Route::Continue);
    assert!(window.find("Bo").y < window.find("Ada").y && window.shows("round 2 · just now"));
    window.click("Discard");
    assert_eq!(computer.home().saves().len(), 2);
    assert!(!crate::confirm(&mut window).has("Bo"));
    assert_eq!(computer.home().saves().len(), 1);
    assert!(window.click("Continue").wait_for("Round 2").shows("Ada"));
    assert!(leave(&mut window).shows(TITLE));
}

#[test]
fn a_game_that_is_open_in_another_window_is_refused() {
    let computer = Computer::new();
    let mut playing = computer.play_a_round("Ada");
    let mut window = computer.open(Route::Continue);
    assert!(window.has("Continue a game") && window.shows("another copy"));
    leave(&mut playing);
    window.click("Continue").wait_for("Round 2");
}

#[test]
fn a_damaged_save_is_listed_with_its_cause_and_kept() {
    let computer = Computer::new();
    let folder = computer.home().path().join("saves");
    fs::create_dir(&folder).unwrap();
    fs::write(folder.join("cut.save"), "not a save").unwrap();
    let mut window = computer.open(Route::Continue);
    assert!(window.shows("cannot be opened") && window.shows("cut.save"));
    assert!(window.click("Continue").has("Continue a game"));
    crate::confirm(window.click("Set aside")).wait_for(TITLE);
    assert!(!window.has("Continue"));
    let mut files = fs::read_dir(folder).unwrap();
    assert!(files.any(|file| fs::read(file.unwrap().path()).unwrap() == b"not a save"));
}

#[test]
fn the_menu_hides_the_game_and_other_screens_return_to_it() {
    let computer = Computer::new();
    let mut window = computer.play_a_round("Ada");
    assert!(window.click("Menu").has("Paused") && !window.shows("Round 2"));
    assert!(window.click("Settings").click("Done").has("Paused"));
    assert!(window.click("Resign").click("Keep playing").has("Paused"));
    assert!(window.tap(Key::Escape).shows("Round 2"));
}
