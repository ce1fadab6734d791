//! Rush and the Workshop in the real window. They need Xvfb and xdotool: run them with `--ignored`.

use crate::desktop::Window;
use devils_labyrinth::maze_file;
use rules::{Cell, Direction, EdgeKind, Seed};

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_run_of_rush_sets_a_high_score_that_is_kept() {
    let mut window = Window::open(&["rush", "--seed", "ember"]);
    window.wait_for("Cleared 0");
    for maze in &ai::rush_ladder(&Seed::from("ember"))[..3] {
        window.walk(&maze.shortest_route());
    }
    window.wait_for("A new best!");
    window.wait_for("You cleared 3 mazes.");
    window.keys(&["Return"]);
    window.wait_for("Cleared 0");

    window.restart(&[]);
    window.click("Rush");
    window.wait_for("Best 3");
    window.click("Visible walls");
    window.wait_for("Best 0");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_maze_is_edited_saved_opened_again_and_played() {
    let mut window = Window::open(&[]);
    window.click("Workshop");
    window.wait_for("corner rule holds");
    window.click("Watch it built");
    window.wait_for("Strewing walls");
    window.click("Clear");
    window.wait_for("Shortest path 16 steps");

    let start = window.cell(Cell::new(0, 0));
    let [east, south] = [Cell::new(1, 0), Cell::new(0, 1)].map(|cell| window.cell(cell));
    for beyond in [east, south] {
        window.click_at([0, 1].map(|axis| (start[axis] + beyond[axis]) / 2));
    }
    window.wait_for("Not playable: the exit at I9 cannot be reached");
    window.click("Undo");
    window.click("Exit");
    window.click_at(south);
    window.wait_for("Shortest path 1 step ");
    window.click("my maze");
    window.type_text("crypt");
    window.click("Save");
    window.wait_for("Saved as");

    let saved = maze_file::read(&window.home().join("mazes/crypt.txt"))
        .unwrap()
        .maze;
    assert_eq!(saved.side(Cell::new(0, 0), Direction::East), EdgeKind::Wall);
    assert_eq!((saved.walls().count(), saved.exits().len()), (1, 2));

    window.restart(&[]);
    window.click("Workshop");
    window.wait_for("corner rule holds");
    window.click("Open…");
    window.click("crypt.txt");
    window.wait_for("Shortest path 1 step ");
    window.click("Play it as the Devil");
    window.click("Begin the race");
    window.wait_for("To the gate: you 1");
    window.keys(&["Return"]);
    window.wait_for("reached the gate in round 1.");
}
