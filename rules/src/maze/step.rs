//! A generation told step by step, for showing it. Generators hand each step to a closure, so an
//! empty one costs nothing.

use super::Layout;
use crate::{Cell, CellMap, Edge, EdgeKind, EdgeMap, Size};

/// One thing that a generator did. Play them in order onto a [`Sketch`].
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum BuildStep {
    /// A stage begins.
    Begin(BuildStage),
    /// An edge changes.
    Edge(Edge, EdgeKind),
    /// A cell changes.
    Ground(Cell, Ground),
    /// The start is placed.
    Start(Cell),
    /// The exit is placed.
    Exit(Cell),
    /// The key is placed.
    Key(Cell),
}

/// A part of a style's method.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum BuildStage {
    /// Strewing walls at random.
    Strew,
    /// Opening a way to every cell.
    Connect,
    /// Giving each bare corner a wall.
    Corners,
    /// Carving passages, and backing out of dead ends.
    Carve,
    /// Drawing noise.
    Noise,
    /// Blurring it.
    Blur,
    /// Turning the heights to rock.
    Rock,
    /// Flooding the largest cave.
    Flood,
    /// Walling the rock in.
    Enclose,
    /// Placing the start and the exit.
    Ends,
    /// Cutting doors where they save the longest walk.
    Doors,
}

/// What a generator has made of a cell so far.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Ground {
    /// Nothing yet.
    Bare,
    /// Noise, from 0 to 1.
    Height(f32),
    /// Solid.
    Rock,
    /// Flooded, or carved and still on the way back.
    Reached,
    /// Carved, and backed out of.
    Left,
}

/// A maze part of the way through its generation.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Sketch {
    /// The stage under way.
    pub stage: Option<BuildStage>,
    /// Every inner edge.
    pub edges: EdgeMap<EdgeKind>,
    /// Every cell.
    pub ground: CellMap<Ground>,
    /// The start, once it is placed.
    pub start: Option<Cell>,
    /// The exit, once it is placed.
    pub exit: Option<Cell>,
    /// The key, once it is placed.
    pub key: Option<Cell>,
}

impl Sketch {
    /// The board before the first step.
    pub fn new(size: Size) -> Self {
        Self {
            stage: None,
            edges: EdgeMap::new(size, EdgeKind::Open),
            ground: CellMap::new(size, Ground::Bare),
            start: None,
            exit: None,
            key: None,
        }
    }

    /// Plays the next step of a generation of this size.
    pub fn apply(&mut self, step: BuildStep) {
        match step {
            BuildStep::Begin(stage) => self.begin(stage),
            BuildStep::Edge(edge, kind) => self.edges[edge] = kind,
            BuildStep::Ground(cell, ground) => self.ground[cell] = ground,
            BuildStep::Start(cell) => self.start = Some(cell),
            BuildStep::Exit(cell) => self.exit = Some(cell),
            BuildStep::Key(cell) => self.key = Some(cell),
        }
    }

    fn begin(&mut self, stage: BuildStage) {
        let size = self.edges.size();
        match stage {
            BuildStage::Carve => self.edges = EdgeMap::new(size, EdgeKind::Wall),
            // A cave that is drawn again starts from nothing.
            BuildStage::Noise => *self = Self::new(size),
            _ => {}
        }
        self.stage = Some(stage);
    }
}

impl Layout {
    pub(super) fn set(&mut self, edge: Edge, kind: EdgeKind, watch: &mut impl FnMut(BuildStep)) {
        self.edges[edge] = kind;
        watch(BuildStep::Edge(edge, kind));
    }
}
