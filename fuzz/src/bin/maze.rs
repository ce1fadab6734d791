//! A maze as text. One that is read must be written back the same, rated and played.
#![no_main]

use devils_labyrinth_fuzz::{exercise_game, sim, sow, specimen};
use rules::{Game, Maze, Seed};

fn valid() -> [String; 4] {
    [
        specimen::sample().0.game().maze().to_string(),
        "#####\n#S  #\n### #\n#E  #\n#####\n".into(),
        "+--+--+--+\n         |\n+--+--+  +\n|         \n+--+--+--+\n".into(),
        "\u{feff}o---o---o\r\n| S     |\r\no---o   o\r\n| G     |\r\no---o---o\r\n".into(),
    ]
}

libfuzzer_sys::fuzz_target!(init: sow("maze", valid()), |input: &[u8]| check(input));

fn check(input: &[u8]) {
    let Ok(read) = Maze::read(input) else { return };
    let maze = read.maze;
    assert_eq!(Maze::read(maze.to_string()).unwrap().maze, maze);
    assert!(ai::MeanRounds::of(&maze).get().is_finite());
    exercise_game(&Game::new(sim::setup("pP").rules, maze, Seed::from("fuzz")));
}
