//! The Workshop: editing a maze, keeping it, and playing it.

use std::fs;

use devils_labyrinth::client::{Harness, Jobs, Route};
use devils_labyrinth::maze_file;
use egui::{Pos2, WidgetType, pos2};
use rules::{Cell, Direction, EdgeKind};

use crate::{Computer, TITLE, type_into};

/// The Workshop, with every wall of its first maze removed.
fn cleared(computer: &Computer, jobs: Jobs) -> Harness {
    let mut window = computer.open_with(Route::Workshop, jobs);
    window.wait_for("corner rule holds").click("Clear");
    window.wait_for("corner rule is broken");
    window
}

/// The middle of the edge between two cells, found from the board's labels.
fn between(window: &Harness, one: Cell, other: Cell) -> Pos2 {
    let centre = |cell: Cell| {
        let name = cell.to_string();
        pos2(window.find(&name[..1]).x, window.find(&name[1..]).y)
    };
    centre(one).lerp(centre(other), 0.5)
}

const START: Cell = Cell::new(0, 0);

#[test]
fn a_maze_that_is_walled_in_cannot_be_played_until_that_is_undone() {
    let computer = Computer::new();
    let mut window = cleared(&computer, Jobs::Threaded);
    for neighbour in [Cell::new(1, 0), Cell::new(0, 1)] {
        window.click_at(between(&window, START, neighbour));
    }
    assert!(window.shows("Not playable"));
    assert!(window.click("Play it").has("Workshop"));
    assert!(window.click("Undo").shows("Shortest path"));
    assert!(window.click("Redo").shows("Not playable"));
    window.click("Undo").click("Play it");
    window.click("Begin the race").wait_for("Round 1");
}

#[test]
fn a_drawn_maze_is_played_with_runes_only_while_they_are_shown() {
    for shown in [false, true] {
        let computer = Computer::new();
        let mut window = cleared(&computer, Jobs::Threaded);
        if shown {
            window.operate(WidgetType::Checkbox, "Runes");
        }
        window.click("Play it").click("More");
        let chance = window.widget(WidgetType::Slider, "Runes").info.value;
        assert_eq!(chance, Some(if shown { 100.0 } else { 0.0 }));
        window.click("Begin the race").wait_for("Round 1");
    }
}

#[test]
fn an_edited_maze_is_saved_as_drawn_and_leaving_asks_until_it_is() {
    let computer = Computer::new();
    let mut window = cleared(&computer, Jobs::Inline);
    window.click_at(between(&window, START, Cell::new(1, 0)));
    assert!(window.click("Back").has("Leave the Workshop?"));
    window.click("Keep working");
    type_into(&mut window, "my maze", "one wall");
    window.click("Save").wait_for("Saved as");
    let path = computer.home().path().join("mazes/one wall.txt");
    let maze = maze_file::read(&path).unwrap().maze;
    let is_wall = |&edge: &_| maze.edges()[edge] == EdgeKind::Wall;
    let walls: Vec<_> = maze.size().edges().filter(is_wall).collect();
    assert_eq!(walls, [maze.size().edge(START, Direction::East).unwrap()]);
    assert!(window.click("Back").shows(TITLE));
}

#[test]
fn another_mazes_file_is_replaced_only_on_a_second_press() {
    let computer = Computer::new();
    let path = computer.home().path().join("mazes/my maze.txt");
    fs::create_dir(path.parent().unwrap()).unwrap();
    fs::write(&path, "mine").unwrap();
    let mut window = cleared(&computer, Jobs::Inline);
    assert!(window.click("Save").shows("Another maze has that name."));
    assert_eq!(fs::read_to_string(&path).unwrap(), "mine");
    window.click("Save").wait_for("Saved as");
    assert!(maze_file::read(&path).is_ok());
}

#[test]
fn a_saved_maze_is_opened_and_a_file_with_no_maze_is_refused() {
    let computer = Computer::new();
    cleared(&computer, Jobs::Inline)
        .click("Save")
        .wait_for("Saved as");
    fs::write(computer.home().path().join("mazes/list.txt"), "eggs").unwrap();
    let mut window = computer.open(Route::Workshop);
    window.wait_for("corner rule holds").click("Open…");
    window.click("list.txt").wait_for("Sorry, ");
    assert!(window.shows("corner rule holds"));
    window.click("Open…").click("my maze.txt");
    window.wait_for("corner rule is broken");
}
