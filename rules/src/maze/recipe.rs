use rand::Rng;
use rand::seq::IndexedRandom;
use serde::{Deserialize, Serialize};

use super::{Layout, Maze, scatter};
use crate::{Cell, Seed, Size, WallChance};

/// Where a game's maze comes from. Kept apart from the public [`Rules`](crate::Rules), since a
/// drawn maze is the secret itself.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum MazeSource {
    /// A new maze for each seed.
    Generated(Recipe),
    /// Always this maze.
    Drawn(Maze),
}

impl MazeSource {
    /// The maze of the game with this seed.
    pub fn maze(&self, seed: &Seed) -> Maze {
        match self {
            Self::Generated(recipe) => recipe.generate(&mut seed.stream("maze")),
            Self::Drawn(maze) => maze.clone(),
        }
    }
}

/// How to generate a maze.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Recipe {
    /// The board's size.
    pub size: Size,
    /// The method.
    pub style: Style,
    /// For `scatter`: the chance that an edge begins as a wall.
    pub walls: WallChance,
    /// For `scatter`: whether each bare corner is given a wall, so that the corner rule holds.
    pub close_corners: bool,
    /// Where the exit goes.
    pub exit: ExitPlacement,
}

/// A method of generating mazes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Style {
    /// Walls strewn at random, with many ways through.
    #[default]
    Scatter,
}

/// Where a generated maze has its exit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum ExitPlacement {
    /// Where the style puts it.
    #[default]
    Usual,
    /// As near the middle of the board as can be reached.
    Centre,
    /// A random cell, at least three quarters as long a walk as the farthest.
    Far,
}

impl Default for Recipe {
    fn default() -> Self {
        Self {
            size: Size::default(),
            style: Style::default(),
            walls: WallChance::default(),
            close_corners: true,
            exit: ExitPlacement::default(),
        }
    }
}

impl Recipe {
    /// Draws one maze.
    pub fn generate(&self, rng: &mut impl Rng) -> Maze {
        let mut layout = match self.style {
            Style::Scatter => scatter::generate(self, rng),
        };
        if let Some(exit) = self.exit.choose(&layout, rng) {
            layout.exits = vec![exit];
        }
        Maze(layout)
    }
}

impl ExitPlacement {
    fn choose(self, layout: &Layout, rng: &mut impl Rng) -> Option<Cell> {
        let candidates = || -> Vec<(Cell, u32)> {
            let reach = layout.distances_from(&[layout.start]);
            reach.reached().filter(|&(_, steps)| steps > 0).collect()
        };
        match self {
            Self::Usual => None,
            Self::Centre => {
                let size = layout.edges.size();
                let centre = Cell::new(size.width() / 2, size.height() / 2);
                let cells = candidates().into_iter().map(|(cell, _)| cell);
                cells.min_by_key(|cell| cell.manhattan(centre))
            }
            Self::Far => {
                let mut cells = candidates();
                let farthest = cells.iter().map(|&(_, steps)| steps).max()?;
                cells.retain(|&(_, steps)| 4 * steps >= 3 * farthest);
                cells.choose(rng).map(|&(cell, _)| cell)
            }
        }
    }
}
