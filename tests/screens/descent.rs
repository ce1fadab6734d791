//! The Descent: its map, its people, and a race that is left and taken up again.

use std::fs;

use ai::{Bot, Rung};
use devils_labyrinth::client::{Harness, Route};
use egui::{Key, WidgetType};
use rules::{Game, Order, SeatId, Seed};
use table::descent::Circle;
use table::local::Attempt;
use table::profile::{Outcome, PersonId};

use crate::{Computer, save, type_into};

const MAP: Route = Route::Descent(None);

impl Computer {
    /// One whose first person has a star for all that comes before the first race.
    fn at_the_first_race() -> Self {
        let computer = Self::new();
        let challenges = Circle::all().iter().flat_map(Circle::challenges);
        for id in challenges.map(|c| c.id()).take_while(|id| id != "race-1") {
            computer.record(Outcome::Stars {
                challenge: id,
                stars: 1,
            });
        }
        computer
    }
}

fn offers(window: &Harness, challenge: &str) -> bool {
    window.widget(WidgetType::Button, challenge).info.enabled
}

fn stand_still(window: &mut Harness) {
    window.wait_for("Seal order").click("Seal order");
    window.click("Stand still").wait_for("Round 2");
}

#[test]
fn a_first_start_leads_to_the_map_and_on_to_a_lesson_by_enter_alone() {
    let mut window = Computer::new().open(Route::Title);
    assert!(window.tap(Key::Enter).shows("A visitor!"));
    assert!(
        window
            .tap(Key::Enter)
            .wait_for("Zeros")
            .shows("every side of a 0 is open")
    );
}

#[test]
fn a_drill_has_a_button_that_leaves_in_place_of_the_menu() {
    let mut window = Computer::new().open(Route::Title);
    window.tap(Key::Enter).tap(Key::Enter);
    assert!(!window.wait_for("Seal order").has("Menu"));
    assert!(!window.click("Leave").has("Seal order"));
}

#[test]
fn lessons_done_with_the_first_release_stay_done() {
    let computer = Computer::new();
    let settings = "lessons = [\"zeros\", \"corners\"]";
    fs::write(computer.0.path().join("settings.toml"), settings).unwrap();
    let mut window = computer.open(MAP);
    assert!(window.shows("6 of "));
    window.click("Next lesson").wait_for("The zeros alone");
}

#[test]
fn each_person_has_their_own_stars_and_the_last_one_is_remembered() {
    let computer = Computer::at_the_first_race();
    let mut window = computer.open(MAP);
    assert!(offers(&window, "Race the Cartographer"));
    window.click("Playing: You");
    type_into(&mut window, "Somebody new? Type a name", "Zoë");
    window.tap(Key::Enter);

    let mut window = computer.open(MAP);
    assert!(window.has("Playing: Zoë") && window.has("Begin"));
    window.operate(WidgetType::Button, "I · Limbo");
    assert!(offers(&window, "Much Ado") && !offers(&window, "Race the Cartographer"));
    window.operate(WidgetType::Button, "II · The Tally");
    assert!(!offers(&window, "Hearsay"));
    window.click("Playing: Zoë").click("You · Limbo");
    assert!(window.has("To the race"));
}

#[test]
fn a_race_that_was_left_is_continued_and_a_lost_one_dealt_afresh() {
    let computer = Computer::at_the_first_race();
    let mut window = computer.open(MAP);
    window.click("To the race").wait_for("cannot read runes");
    stand_still(&mut window);
    drop(window);

    let mut window = computer.open(MAP);
    window.click("To the race").wait_for("Round 2");
    window.click("Menu").click("Resign").click("Yes, resign");
    window.wait_for("Not this time").click("Race again");
    window.wait_for("cannot read runes");
    stand_still(&mut window);
    let home = computer.home();
    let seeds = [home.finished_games(), home.saves()].map(|files| {
        let save = files[0].0.load().unwrap().save;
        assert_eq!(save.notes.attempt.unwrap().challenge, "race-1");
        save.table.game.unwrap().seed().clone()
    });
    assert_ne!(seeds[0], seeds[1]);
    assert_eq!(computer.profile().stars.of("race-1"), 0);
}

#[test]
fn a_win_counts_even_if_the_window_closed_before_showing_it() {
    let computer = Computer::at_the_first_race();
    let setup = Circle::all()[1].race.as_ref().unwrap().setup();
    let seed = Seed::from("a win");
    let maze = ai::choose_maze(&setup.maze, &seed).maze;
    let mut game = Game::new(setup.rules.clone(), maze, seed.clone());
    let mut bot = Bot::new(Rung::BayesStar.spot(), seed);
    while game.ending().is_none() {
        let own = bot.order(&game.view(SeatId::FIRST));
        game.resolve(vec![own, Order::stand()]).unwrap();
    }
    let mut won = save(setup, game);
    won.notes.attempt = Some(Attempt {
        person: PersonId::first(),
        challenge: "race-1".into(),
    });
    computer.home().keep_finished(&won).unwrap();
    assert!(offers(&computer.open(MAP), "Hearsay"));
    assert!(computer.profile().stars.of("race-1") > 0);
}

#[test]
fn what_the_disk_refused_is_told_and_written_on_quitting() {
    let folder = Computer::new();
    let place = folder.0.path().join("home");
    let home = devils_labyrinth::store::Home::at(&place);
    let mut window = Harness::open(MAP, &home, devils_labyrinth::client::Jobs::Inline);
    fs::write(&place, "a file where the folder should be").unwrap();
    window.wait_for("Playing: You").click("Playing: You");
    type_into(&mut window, "Somebody new? Type a name", "Zoë");
    window.tap(Key::Enter).wait_for("not saved yet");
    fs::remove_file(&place).unwrap();
    drop(window);
    let people = home.people().unwrap().people;
    assert_eq!(people.profiles[&people.playing].name.as_str(), "Zoë");
}

#[test]
fn one_persons_hints_cost_another_nothing() {
    let computer = Computer::at_the_first_race();
    let hint_taken = |window: &mut Harness| {
        window.operate(WidgetType::Button, "I · Limbo");
        window.operate(WidgetType::Button, "Much Ado");
        window.wait_for("Walk it");
        let first = window.tap(Key::H).shows("The 2 at B4 has no side to spare");
        window.tap(Key::H).tap(Key::Escape);
        !first
    };
    let mut window = computer.open(MAP);
    assert!(!hint_taken(&mut window));
    window.click("Playing: You");
    type_into(&mut window, "Somebody new? Type a name", "Zoë");
    assert!(!hint_taken(window.tap(Key::Enter)));
    assert!(hint_taken(&mut window));
}

#[test]
fn the_title_tells_how_far_the_player_has_got() {
    assert!(Computer::new().open(Route::Title).shows("Learn by playing"));
    let computer = Computer::at_the_first_race();
    let mut window = computer.open(Route::Title);
    assert!(window.shows("I · Limbo, with 6 stars"));
    window.click("The Descent").click("To the race");
    window.wait_for("A star for each: win, at most 2 bumps, never bump.");
}
