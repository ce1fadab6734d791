use serde::{Deserialize, Serialize};

use super::Distances;
use crate::{Cell, Edge, EdgeKind, EdgeMap, Size};

/// A maze being drawn, which may not be playable yet. `Maze::try_from` checks it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "StoredLayout", into = "StoredLayout")]
#[non_exhaustive]
pub struct Layout {
    /// What every inner edge is.
    pub edges: EdgeMap<EdgeKind>,
    /// Where every pawn begins.
    pub start: Cell,
    /// The cells that win the game.
    pub exits: Vec<Cell>,
    /// Where keys are found.
    pub key: Option<Cell>,
}

/// Why a [`Layout`] cannot be played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says it")]
pub enum BadMaze {
    #[error("{0} is off the board")]
    OffBoard(Cell),
    #[error("the maze has no exit")]
    NoExit,
    #[error("the start is also an exit")]
    StartIsExit,
    #[error("the exit at {0} cannot be reached from the start, locked doors counting as shut")]
    ExitOutOfReach(Cell),
    #[error("the key at {0} cannot be reached from the start, locked doors counting as shut")]
    KeyOutOfReach(Cell),
    #[error("the key lies on the start or on an exit")]
    KeyMisplaced,
    #[error("there is a locked door but no key")]
    NoKey,
    #[error("the list of edges does not fit the board's size")]
    WrongEdgeCount,
}

impl Layout {
    /// A board with no walls, to be crossed from the top left to the bottom right.
    pub fn open(size: Size) -> Self {
        Self {
            edges: EdgeMap::new(size, EdgeKind::Open),
            start: Cell::new(0, 0),
            exits: vec![size.last_cell()],
            key: None,
        }
    }

    /// The steps from the nearest of `sources` to each cell, with locked doors shut.
    pub fn distances_from(&self, sources: &[Cell]) -> Distances {
        Distances::measure(self.edges.size(), sources, |edge| {
            self.edges[edge].is_passable()
        })
    }

    pub(super) fn edges_of(&self, kind: EdgeKind) -> impl Iterator<Item = Edge> {
        let edges = self.edges.iter();
        edges.filter_map(move |(edge, &found)| (found == kind).then_some(edge))
    }

    pub(super) fn check(&self) -> Result<(), BadMaze> {
        let mut marks = self.exits.iter().chain(&self.key).chain([&self.start]);
        if let Some(&cell) = marks.find(|&&cell| !self.edges.size().contains(cell)) {
            return Err(BadMaze::OffBoard(cell));
        }
        if self.exits.is_empty() {
            return Err(BadMaze::NoExit);
        }
        if self.exits.contains(&self.start) {
            return Err(BadMaze::StartIsExit);
        }
        let reach = self.distances_from(&[self.start]);
        if let Some(&exit) = self.exits.iter().find(|&&exit| reach.of(exit).is_none()) {
            return Err(BadMaze::ExitOutOfReach(exit));
        }
        match self.key {
            Some(key) if key == self.start || self.exits.contains(&key) => {
                Err(BadMaze::KeyMisplaced)
            }
            Some(key) if reach.of(key).is_none() => Err(BadMaze::KeyOutOfReach(key)),
            None if self.edges_of(EdgeKind::LockedDoor).next().is_some() => Err(BadMaze::NoKey),
            _ => Ok(()),
        }
    }
}

/// The form in saves and messages, which cannot be trusted to fit its size.
#[derive(Serialize, Deserialize)]
struct StoredLayout {
    size: Size,
    edges: Vec<EdgeKind>,
    start: Cell,
    exits: Vec<Cell>,
    key: Option<Cell>,
}

impl From<Layout> for StoredLayout {
    fn from(layout: Layout) -> Self {
        Self {
            size: layout.edges.size(),
            edges: layout.edges.iter().map(|(_, &kind)| kind).collect(),
            start: layout.start,
            exits: layout.exits,
            key: layout.key,
        }
    }
}

impl TryFrom<StoredLayout> for Layout {
    type Error = BadMaze;

    fn try_from(stored: StoredLayout) -> Result<Self, BadMaze> {
        if stored.edges.len() != stored.size.edge_count() {
            return Err(BadMaze::WrongEdgeCount);
        }
        let mut edges = EdgeMap::new(stored.size, EdgeKind::Open);
        for (edge, kind) in stored.size.edges().zip(stored.edges) {
            edges[edge] = kind;
        }
        Ok(Self {
            edges,
            start: stored.start,
            exits: stored.exits,
            key: stored.key,
        })
    }
}
