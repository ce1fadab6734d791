//! Whole games in the real window.

use crate::desktop::Window;
use rules::{Cell, Direction, Maze, MazeSource, Seed};
use table::setup::presets::Preset;

const SEED: &str = "candle";

fn maze() -> Maze {
    ai::choose_maze(
        &MazeSource::Generated(Preset::all()[0].recipe()),
        &Seed::from(SEED),
    )
    .maze
}

/// The way out, which the test knows from the seed and a player would have to find.
fn way_out(maze: &Maze) -> Vec<Direction> {
    let passable = |edge| maze.edges()[edge].is_passable();
    maze.distances_to_exit().route(maze.start(), passable)
}

/// Sets the seed, and leaves no swaps to pull the test's pawn off its way.
fn begin(window: &Window) {
    window.click("More");
    window.click("random");
    window.type_text(SEED);
    window.find(SEED, 0);
    let [x, y] = window.find("Swaps", 0);
    let minus = window.wait("the swaps' minus", |screen| {
        let beside =
            |(at, text): &&([i32; 2], String)| text == "−" && at[0] > x && (at[1] - y).abs() < 5;
        screen.iter().find(beside).map(|&(at, _)| at)
    });
    window.click_at(minus);
    window.click("Begin the race");
}

fn open_against_one_bot() -> Window {
    let window = Window::open(&[]);
    window.click("Play against AI");
    window.click_at(window.find("×", 2));
    begin(&window);
    window
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_person_beats_a_bot_from_the_title_to_a_rematch() {
    let mut window = open_against_one_bot();

    let maze = maze();
    let (mut left, mut cell, mut round) = (way_out(&maze), maze.start(), 0);
    while !left.is_empty() {
        round += 1;
        let roll = window.roll(round, "");
        for (planned, way) in (1..).zip(left.drain(..roll.min(left.len()))) {
            cell = maze.size().neighbour(cell, way).unwrap();
            if round % 2 == 0 {
                window.click_at(window.cell(cell));
            } else {
                window.walk(&[way]);
            }
            // Two clicks within one slow frame would count as the second alone.
            window.wait_for(&format!("{planned} of {roll} step"));
        }
        window.click("Seal order");
    }
    window.wait_for("Your soul is saved");
    window.wait_for(&format!("You reached the gate in round {round}."));

    window.xdotool(&["sleep", "2"]);
    window.keys(&["Return"]);
    window.roll(1, "");
    window.keys(&["Escape"]);
    window.click("Leave the game");
    window.click("Yes, leave");
    window.click("Quit");
    assert!(window.has_exited_cleanly());
}

/// Clicks the edge between two cells until the plan has no unproved step, and gives its summary.
fn pencil_last_step(window: &Window, planned: usize, cells: [Cell; 2]) -> String {
    let [one, other] = cells.map(|cell| window.cell(cell));
    window.wait("a walk with no unproved step", |screen| {
        let mut texts = screen.iter().map(|(_, text)| text);
        let begins = format!("{planned} of ");
        let summary = texts.find(|text| text.starts_with(&begins) && text.contains("step"))?;
        if !summary.contains("unproved") {
            return Some(summary.clone());
        }
        window.click_at([0, 1].map(|axis| (one[axis] + other[axis]) / 2));
        // Two clicks within one slow frame would count as one.
        window.xdotool(&["sleep", "1.5"]);
        None
    })
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_hint_is_played_and_the_next_is_proved() {
    let window = open_against_one_bot();
    window.roll(1, "");
    window.click("Hint");
    window.wait_for("This way");
    window.keys(&["Return"]);
    window.roll(2, "");
    window.click("Hint");
    window.click("Why?");
    window.wait_for("Proof 1 of ");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_rune_game_is_won_with_pencil_marks() {
    let window = open_against_one_bot();
    window.wait_for("A rune counts the hidden walls");

    let maze = maze();
    let (mut left, mut cell, mut round) = (way_out(&maze), maze.start(), 0);
    let mut verdicts = Vec::new();
    while !left.is_empty() {
        round += 1;
        let steps = window.roll(round, "").min(left.len());
        for (planned, way) in (1..).zip(left.drain(..steps)) {
            let next = maze.size().neighbour(cell, way).unwrap();
            window.walk(&[way]);
            verdicts.push(pencil_last_step(&window, planned, [cell, next]));
            cell = next;
        }
        window.keys(&["Return"]);
    }
    assert!(verdicts.iter().any(|verdict| verdict.contains("pencilled")));
    window.wait_for(&format!("You reached the gate in round {round}."));
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_peek_ends_when_the_window_loses_the_focus() {
    let window = Window::open(&["play", "--seats", "human,human", "--sharing", "sofa"]);
    window.wait_for("type your steps blind");
    window.xdotool(&["search", "--name", "Labyrinth", "windowfocus", "sleep", "1"]);
    window.xdotool(&["keydown", "space"]);
    window.wait_for("You rolled");
    window.xdotool(&["windowfocus", "0", "sleep", "0.2", "keyup", "space"]);
    window.wait_for("type your steps blind");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn two_people_and_the_devil_pass_the_screen_to_a_winner() {
    let window = Window::open(&[]);
    window.click("Hot-seat");
    window.click("Player 1");
    window.type_text("Zoe");
    window.find("Zoe", 0);
    window.click_at(window.find("Person", 2));
    window.find("Player 3", 0);
    begin(&window);

    let uncover = |name: &str| {
        window.wait(name, |screen| {
            let card = screen
                .iter()
                .position(|(_, text)| text.starts_with("Take the screen"))?;
            (screen[card - 1].1 == name).then_some(())
        });
        let devil = name == "Player 3";
        window.click(if devil {
            "Show the maze"
        } else {
            "Show my map"
        });
    };
    let (mut left, mut round) = (way_out(&maze()), 0);
    while !left.is_empty() {
        round += 1;
        uncover("Zoe");
        let steps = window.roll(round, "Zoe").min(left.len());
        window.walk(&left.drain(..steps).collect::<Vec<_>>());
        window.keys(&["Return"]);

        uncover("Player 2");
        window.roll(round, "Player 2");
        window.keys(&["Right", "Return"]);

        uncover("Player 3");
        window.wait_for("To the gate");
        if round == 1 {
            let [one, other] = [4, 5].map(|x| window.cell(Cell::new(x, 4)));
            window.click_at([(one[0] + other[0]) / 2, one[1]]);
            window.wait_for("It is cast when you seal");
        } else {
            // A click that follows the uncovering at once is ignored.
            window.xdotool(&["sleep", "0.8"]);
            window.click_at(window.cell(Cell::new(7, 1)));
            window.wait_for("A snare on H2");
        }
        window.click("Seal order");
        window.wait_for("Everyone, look");
        // A click that follows the seal at once is taken for a stray one.
        window.xdotool(&["sleep", "0.8"]);
        window.click("Show the round");
        if round == 1 {
            window.wait_for("an illusion was cast");
        }
        if !left.is_empty() {
            window.click("Next: Zoe");
        }
    }
    window.wait_for(&format!("Zoe reached the gate in round {round}."));
}
