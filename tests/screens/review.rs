//! The review of a finished game.

use devils_labyrinth::client::Route;
use egui::{Key, WidgetType, vec2};
use rules::Direction::{East, South};
use rules::{Cell, EdgeKind, Game, Layout, Order, Round, RuneChance, SeatId, Seed, Size};
use table::protocol::{GameResult, Occupant, Player};
use table::setup::Setup;
use table::stored::Save;

use crate::{Computer, TITLE, save};

fn two_people() -> Setup {
    let mut setup = Setup::new(vec![Player::new(Occupant::Person); 2], None).unwrap();
    setup.rules.die = "4".parse().unwrap();
    setup.rules.swaps = rules::SwapTokens::clamped(0);
    setup
}

/// The first player walks twice into the only wall, while the second goes round it and wins.
pub fn stubborn(rounds: usize) -> Save {
    stubborn_at(two_people(), rounds)
}

fn stubborn_at(setup: Setup, rounds: usize) -> Save {
    let size = Size::new(7, 7).unwrap();
    let mut layout = Layout::open(size);
    layout.edges[size.edge(Cell::new(0, 0), East).unwrap()] = EdgeKind::Wall;
    let mut game = Game::new(
        setup.rules.clone(),
        layout.try_into().unwrap(),
        Seed::from("ember"),
    );
    let (blocked, free) = (
        Order::walk([East, South, East, South]),
        Order::walk([South, East, South, East]),
    );
    for first in [&blocked, &blocked, &free].into_iter().take(rounds) {
        game.resolve(vec![first.clone(), free.clone()]).unwrap();
    }
    save(setup, game)
}

#[test]
fn the_keyboard_alone_tells_bad_luck_from_a_mistake() {
    let computer = Computer::new();
    let mut window = computer.open(Route::ReviewSave(stubborn(3).into()));
    window.wait_for("Bad luck: no steps");
    assert!(window.shows("Round 1 of 3") && !window.shows("Mistake"));
    window
        .tap(Key::ArrowRight)
        .wait_for("The order runs into the known wall east of A1");
    assert!(window.shows("Mistake") && window.shows("no bad luck"));
    window.tap(Key::ArrowDown).wait_for("Player 2: C3 to E5.");
    window
        .tap(Key::Space)
        .wait_for("The board as Player 2 knew it");
    window.tap(Key::End).wait_for("The end");
    window.tap(Key::ArrowUp).wait_for("as Player 1 knew");
    window
        .tap(Key::Tab)
        .wait_for("rolled 12 where 12.0 is usual, and in 3 orders made 1 mistake");
    window.tap(Key::Enter).wait_for("Round 1 of 3");
    window.tap(Key::Enter).wait_for("Round 2 of 3");
    window.tap(Key::Tab);
    window
        .tap(Key::Tab)
        .wait_for("--seats human,human --die 4 --swaps 0 --seed ember");
    window.tap(Key::C).wait_for("Copied");
    window.tap(Key::Escape);
    assert!(window.shows(TITLE));
}

#[test]
fn the_mouse_alone_steps_scrubs_and_jumps() {
    let computer = Computer::new();
    let mut window = computer.open(Route::ReviewSave(stubborn(3).into()));
    window.wait_for("Round 1 of 3");
    window
        .operate(WidgetType::Button, "Next round")
        .wait_for("Round 2 of 3");
    window.click_at(window.find("«") - vec2(40.0, 0.0));
    window.wait_for("Player 2 reached the gate.");
    window.click("Summary").wait_for("Round 1 · Bad luck");
    window.click("Player 2").wait_for("Player 2 rolled");
    window.click("Player 1").wait_for("Player 1 rolled");
    window.click("Turning point").wait_for("Round 1 of 3");
    window.click("As known").wait_for("likely wall");
    window.click_at(window.find("Back"));
    assert!(window.shows(TITLE));
}

#[test]
fn a_game_that_is_not_over_shows_nothing() {
    let computer = Computer::new();
    let mut window = computer.open(Route::ReviewSave(stubborn(2).into()));
    window.wait_for("This game is not over");
    assert!(!window.shows("ember") && !window.shows("Round"));
}

#[test]
fn a_result_is_checked_and_only_its_host_has_the_command() {
    let (save, computer) = (stubborn(3), Computer::new());
    let (game, home) = (save.table.game.as_ref().unwrap(), computer.home());
    let open = |rounds: usize| {
        let mut record = game.record().unwrap();
        record.rounds.truncate(rounds);
        let result = GameResult {
            evening: Default::default(),
            timed_out: Vec::new(),
            record,
            recipe: None,
            score: save.table.score.clone(),
        };
        computer.open(Route::ReviewResult {
            result: Box::new(result),
            players: save.table.setup.players().to_vec(),
            people: vec![SeatId(1)],
        })
    };
    open(2).wait_for("does not add up");
    for offer in ["not kept on this computer", "Copy the command"] {
        let mut window = open(3);
        window.wait_for("You: A1 to C3.");
        window.click("Share").wait_for(offer);
        home.keep_finished(&save).unwrap();
    }
}

pub fn among_runes() -> Save {
    let mut setup = two_people();
    setup.rules.runes = RuneChance::clamped(100);
    stubborn_at(setup, 3)
}

#[test]
fn the_keyboard_steps_through_the_proof_of_a_bump() {
    let computer = Computer::new();
    let mut window = computer.open(Route::ReviewSave(among_runes().into()));
    window.wait_for("could have been proved beforehand");
    window.wait_for("Prove that wall");
    window.tap(Key::H).wait_for("That wall: step 1 of");
    assert!(window.shows("has no walls, so all its sides are open"));
    for _ in 0..5 {
        window.tap(Key::ArrowRight);
    }
    assert!(window.shows("side is a wall") && window.shows("Round 1 of 3"));
    window.tap(Key::H).wait_for("The advice: step 1");
    window.tap(Key::Escape).wait_for("hit a provable wall");
    window.tap(Key::ArrowRight).wait_for("known to be shut");
    assert!(!window.shows("Prove that wall"));
    window.tap(Key::Tab).wait_for("2 avoidable bumps");
}

#[test]
fn the_pointer_steps_through_a_proof_in_the_least_room() {
    let computer = Computer::new();
    let mut window = computer.open(Route::ReviewSave(among_runes().into()));
    window.resize(vec2(640.0, 400.0));
    window.wait_for("Prove that wall");
    window.click("Prove that wall (H)").wait_for("step 1 of");
    window.click("Onward").wait_for("step 2 of");
    window.click("Earlier").wait_for("step 1 of");
    window.click("Close").wait_for("Turning point");
    window.operate(WidgetType::RadioButton, "Follow Player 2");
    window.wait_for("Player 2: A1 to C3.");
}

#[test]
fn a_round_in_which_time_ran_out_says_so_and_has_no_verdict() {
    let (setup, maze) = (two_people(), Layout::open(Size::default()));
    let mut game = Game::new(
        setup.rules.clone(),
        maze.try_into().unwrap(),
        Seed::from("late"),
    );
    for order in [Order::stand(), Order::resign()] {
        game.resolve(vec![order; 2]).unwrap();
    }
    let (mut save, computer) = (save(setup, game), Computer::new());
    save.table.timed_out = vec![(Round(1), SeatId(0))];
    let mut window = computer.open(Route::ReviewSave(save.into()));
    window.wait_for("Time ran out, so the pawn stood still");
    assert!(window.shows("Player 1: time ran out.") && !window.shows("Ordered"));
    window.tap(Key::ArrowDown).wait_for("Ordered");
    assert!(window.shows("Mistake"));
}

#[test]
fn the_devils_wasted_illusion_is_explained_and_counted() {
    let mut setup = Setup::new(vec![Player::new(Occupant::Person); 2], Some(SeatId(1))).unwrap();
    setup.rules.swaps = rules::SwapTokens::clamped(0);
    setup.rules.die = "1".parse().unwrap();
    let maze = Layout::open(Size::default()).try_into().unwrap();
    let mut game = Game::new(setup.rules.clone(), maze, Seed::from("ember"));
    let far = Size::default().edge(Cell::new(4, 4), East).unwrap();
    let cast = Order::stand().with_illusion(far);
    game.resolve(vec![Order::resign(), cast]).unwrap();
    let computer = Computer::new();
    let mut window = computer.open(Route::ReviewSave(save(setup, game).into()));
    window.wait_for("Round 1 of 1");
    window.tap(Key::ArrowDown);
    window.wait_for("between E5 and F5 was unlikely to hinder anybody");
    window.tap(Key::Tab).wait_for("0 of 1 choices good");
}
