//! The mazes of one run of Rush.

use rules::{Maze, Recipe, Seed, Size, WallChance};

use super::MeanRounds;

/// More than anyone can walk in 20 seconds: the shortest routes add up to over 350 steps.
const MAZES: u8 = 24;

const CANDIDATES: usize = 25;

/// Mazes from 3x3 upwards, easiest first. Each is typical of its size, so that one run is as hard
/// as the next, whether the walls are shown or not.
pub fn rush_ladder(seed: &Seed) -> Vec<Maze> {
    let rng = &mut seed.stream("rush");
    let mut recipe = Recipe::default();
    recipe.walls = WallChance::clamped(40);
    let maze = |number: u8| {
        recipe.size = Size::new(3 + number.div_ceil(2), 3 + number / 2).expect("under 64 a side");
        typical((0..CANDIDATES).map(|_| recipe.generate(rng)).collect())
    };
    let mut ladder: Vec<_> = (0..MAZES).map(maze).collect();
    // The first stays first, as the run begins at 3x3.
    ladder[1..].sort_by_cached_key(MeanRounds::of);
    ladder
}

/// Of the mazes with the median shortest route, the one of median difficulty.
fn typical(mut mazes: Vec<Maze>) -> Maze {
    mazes.sort_by_cached_key(Maze::shortest);
    let steps = mazes[mazes.len() / 2].shortest();
    mazes.retain(|maze| maze.shortest() == steps);
    mazes.sort_by_cached_key(MeanRounds::of);
    mazes.swap_remove(mazes.len() / 2)
}
