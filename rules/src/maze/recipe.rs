use rand::Rng;
use serde::{Deserialize, Serialize};

use super::{
    BuildStage, BuildStep, Layout, Maze, NotedMaze, Notice, caves, corridors, doors, scatter,
};
use crate::{Cell, Chance, Doors, RockShare, Size, WallChance};

/// Where a game's maze comes from. Kept apart from the public [`Rules`](crate::Rules), since a
/// drawn maze is the secret itself. The bots' crate turns one into a maze, with `choose_maze`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum MazeSource {
    /// A new maze for each seed.
    Generated(Recipe),
    /// Always this maze.
    Drawn(Maze),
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
    /// For `caves`: the share of cells that begin as rock.
    pub rock: RockShare,
    /// How many doors to cut.
    pub doors: Doors,
    /// Which of several candidates to play.
    pub difficulty: Difficulty,
}

setting_enum! {
    /// A method of generating mazes.
    #[non_exhaustive]
    pub enum Style {
        /// Walls strewn at random, with many ways through.
        #[default]
        Scatter,
        /// Long passages, with one way between any two cells.
        Corridors,
        /// Open ground between masses of rock.
        Caves,
    }
}

setting_enum! {
    /// Which of several generated mazes is played, once they are sorted by how long they take.
    pub enum Difficulty {
        /// The first, unmeasured.
        #[default]
        Any,
        /// A quick one, but not the quickest.
        Easy,
        /// The middle one.
        Normal,
        /// A slow one, but not the slowest.
        Hard,
    }
}

setting_enum! {
    /// Where a generated maze has its exit.
    pub enum ExitPlacement {
        /// Where the style puts it.
        #[default]
        Usual,
        /// As near the middle of the board as can be reached.
        Centre,
        /// A random cell, at least three quarters as long a walk as the farthest.
        Far,
    }
}

impl Default for Recipe {
    fn default() -> Self {
        Self {
            size: Size::default(),
            style: Style::default(),
            walls: WallChance::default(),
            close_corners: true,
            exit: ExitPlacement::default(),
            rock: RockShare::default(),
            doors: Doors::default(),
            difficulty: Difficulty::default(),
        }
    }
}

impl Recipe {
    /// Draws one candidate. It takes a bot to judge a [`Difficulty`], so for the maze of a game
    /// call `choose_maze` in the bots' crate.
    pub fn generate(&self, rng: &mut impl Rng) -> Maze {
        self.generate_watched(rng, |_| {}).maze
    }

    /// Draws the same candidate, and tells `watch` each step of the work.
    pub fn generate_watched(
        &self,
        rng: &mut impl Rng,
        mut watch: impl FnMut(BuildStep),
    ) -> NotedMaze {
        let watch = &mut watch;
        let mut layout = match self.style {
            Style::Scatter => {
                scatter::generate(self.size, self.walls, self.close_corners, rng, watch)
            }
            Style::Corridors => corridors::generate(self.size, rng, watch),
            Style::Caves => caves::generate(self.size, self.rock, rng, watch),
        };
        if let Some(exit) = self.exit.choose(&layout, rng) {
            layout.exits = vec![exit];
        }
        watch(BuildStep::Begin(BuildStage::Ends));
        watch(BuildStep::Start(layout.start));
        watch(BuildStep::Exit(layout.exits[0]));

        let wanted = self.doors;
        let placed = doors::cut(&mut layout, wanted, watch);
        let notice = (placed < wanted).then_some(Notice::FewerDoors { placed, wanted });
        NotedMaze {
            maze: Maze(layout),
            notices: notice.into_iter().collect(),
        }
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
                rng.pick(&cells).map(|&(cell, _)| cell)
            }
        }
    }
}
