//! The secret at the heart of the game: where the walls are.

mod area;
mod caves;
mod corridors;
mod distance;
mod doors;
mod layout;
mod notice;
mod recipe;
mod scatter;
mod step;
mod text;

use std::cell::LazyCell;

use derive_more::{Display, Into};
use serde::{Deserialize, Serialize};

pub use distance::Distances;
pub use layout::{BadMaze, Layout};
pub use notice::{NotedMaze, Notice};
pub use recipe::{Difficulty, ExitPlacement, MazeSource, Recipe, Style};
pub use step::{BuildStage, BuildStep, Ground, Sketch};
pub use text::{BadText, Fault, Wanted};

use crate::{Board, Cell, Direction, Edge, EdgeKind, EdgeMap, Size};

/// A [`Layout`] that can be played: an exit and the key can be reached from the start. It is
/// displayed as block art, which [`Maze::read`] turns back into the same maze.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Display, Into)]
#[serde(try_from = "Layout", into = "Layout")]
pub struct Maze(Layout);

impl Maze {
    /// The board's size.
    pub fn size(&self) -> Size {
        self.0.edges.size()
    }

    /// What every inner edge is.
    pub fn edges(&self) -> &EdgeMap<EdgeKind> {
        &self.0.edges
    }

    /// What lies on that side of a cell; the rim is a wall.
    pub fn side(&self, cell: Cell, way: Direction) -> EdgeKind {
        let edge = self.size().edge(cell, way);
        edge.map_or(EdgeKind::Wall, |edge| self.0.edges[edge])
    }

    /// Where every pawn begins.
    pub fn start(&self) -> Cell {
        self.0.start
    }

    /// The exits, in reading order.
    pub fn exits(&self) -> &[Cell] {
        &self.0.exits
    }

    /// Where keys are found, if there is a locked door.
    pub fn key(&self) -> Option<Cell> {
        self.0.key
    }

    /// The inner walls, in reading order.
    pub fn walls(&self) -> impl Iterator<Item = Edge> {
        self.0.edges_of(EdgeKind::Wall)
    }

    /// Whether every inner corner touches a wall.
    pub fn keeps_corner_rule(&self) -> bool {
        let is_wall = |edge: &Edge| self.0.edges[*edge] == EdgeKind::Wall;
        self.size().corners().all(|edges| edges.iter().any(is_wall))
    }

    /// The true distance from each cell to the nearest exit, with the locked door shut.
    pub fn distances_to_exit(&self) -> Distances {
        self.0.distances_from(self.exits())
    }

    /// The steps from the start to the nearest exit, with the locked door shut.
    pub fn shortest(&self) -> u32 {
        let steps = self.distances_to_exit().of(self.start());
        steps.expect("a maze is checked to have a way out")
    }

    /// One walk of that length.
    pub fn shortest_route(&self) -> Vec<Direction> {
        let passable = |edge| self.0.edges[edge].is_passable();
        self.distances_to_exit().route(self.start(), passable)
    }

    /// The facts about this maze that everyone is told.
    pub fn board(&self) -> Board {
        let twentieths = (20.0 * self.walls().count() as f64) / self.size().edge_count() as f64;
        Board {
            size: self.size(),
            start: self.start(),
            exits: self.exits().to_vec(),
            doors: self.0.edges_of(EdgeKind::Door).collect(),
            locked_doors: self.0.edges_of(EdgeKind::LockedDoor).collect(),
            key: self.key(),
            wall_percent: 5 * twentieths.round() as u8,
            corner_rule: self.keeps_corner_rule(),
            has_trap: self.has_trap(),
        }
    }

    /// Whether an exit can be reached from only one side of some locked door.
    fn has_trap(&self) -> bool {
        let reach = LazyCell::new(|| self.distances_to_exit());
        self.0.edges_of(EdgeKind::LockedDoor).any(|door| {
            let [one, other] = door.cells().map(|cell| reach.of(cell).is_some());
            one != other
        })
    }
}

impl TryFrom<Layout> for Maze {
    type Error = BadMaze;

    fn try_from(mut layout: Layout) -> Result<Self, BadMaze> {
        tiny_sort::stable::sort(&mut layout.exits);
        layout.exits.dedup();
        layout.check()?;
        Ok(Self(layout))
    }
}
