//! Difficulty is measured, never guessed: it is the mean rounds that A Star needs alone.

mod ladder;
mod solo_run;

use derive_more::Display;
use rules::{BuildStep, Difficulty, Maze, MazeSource, NotedMaze, Recipe, Seed, Stream};

pub use ladder::rush_ladder;

/// How many mazes a [`Difficulty`] is chosen from.
const CANDIDATES: usize = 9;

/// The mean rounds that A Star needs alone in a maze, under the default rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Display)]
#[display("{:.1}", self.get())]
pub struct MeanRounds {
    tenths: u32,
}

/// The maze of the game with this seed. Every game gets its maze here.
pub fn choose_maze(source: &MazeSource, seed: &Seed) -> NotedMaze {
    match source {
        MazeSource::Generated(recipe) => choose(recipe, seed).1,
        MazeSource::Drawn(maze) => maze.clone().into(),
    }
}

/// The maze that [`choose_maze`] gives, with the steps that generated it.
pub fn record_maze(recipe: &Recipe, seed: &Seed) -> (NotedMaze, Vec<BuildStep>) {
    let (number, _) = choose(recipe, seed);
    let mut steps = Vec::new();
    let maze = recipe.generate_watched(&mut stream(seed, number), |step| steps.push(step));
    (maze, steps)
}

/// The chosen candidate, and its number.
fn choose(recipe: &Recipe, seed: &Seed) -> (usize, NotedMaze) {
    let candidate = |number| {
        let maze = recipe.generate_watched(&mut stream(seed, number), |_| {});
        (number, maze)
    };
    let rank = match recipe.difficulty {
        Difficulty::Any => return candidate(0),
        Difficulty::Easy => 1,
        Difficulty::Normal => CANDIDATES / 2,
        Difficulty::Hard => CANDIDATES - 2,
    };
    let mut candidates: Vec<_> = (0..CANDIDATES).map(candidate).collect();
    candidates.sort_by_cached_key(|(_, noted)| MeanRounds::of(&noted.maze));
    candidates.swap_remove(rank)
}

fn stream(seed: &Seed, candidate: usize) -> Stream {
    match candidate {
        0 => seed.stream("maze"),
        _ => seed.stream(&format!("maze {candidate}")),
    }
}

impl MeanRounds {
    /// Measures a maze, with the same result every time. A large one gets fewer games, since each
    /// takes longer.
    pub fn of(maze: &Maze) -> Self {
        let games = (8192 / maze.size().area() as u32).clamp(2, 32);
        let rng = &mut Seed::from("difficulty").stream("games");
        let run = solo_run::SoloRun::new(maze);
        let rounds: u32 = (0..games).map(|_| run.clone().race(rng)).sum();
        let tenths = (10 * rounds + games / 2) / games;
        Self { tenths }
    }

    /// The bare number.
    pub fn get(self) -> f64 {
        f64::from(self.tenths) / 10.0
    }
}
