//! The runes on a board, and one step of a proof that rests on them.

use std::collections::HashMap;

use ai::logic::{Clue, Fact, Step};
use rules::{Cell, Edge, Maze, PublicView, Round, Rune};
use serde::Serialize;

use crate::player::sheet::{Facts, RuneState, Sheet};

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct RuneScene {
    pub cell: Cell,
    /// The walls beside it, or `None` while it sleeps.
    pub walls: Option<u8>,
    /// Whether every side is known or pencilled, so that it has no more to tell.
    pub settled: bool,
    /// Whether the pencil marks beside it cannot all be right.
    pub contradicted: bool,
    /// How far it has got with waking, from 0 to 1.
    pub flare: Option<f32>,
}

impl RuneScene {
    pub fn new(cell: Cell, walls: Option<u8>) -> Self {
        Self {
            cell,
            walls,
            settled: false,
            contradicted: false,
            flare: None,
        }
    }

    /// Dims or flags it, as the facts and marks beside it demand.
    pub fn compare(&mut self, sheet: &Sheet, facts: &impl Facts) {
        let state = self.walls.map(|count| sheet.rune(facts, self.cell, count));
        self.settled = state == Some(RuneState::Settled);
        self.contradicted = state == Some(RuneState::Contradicted);
    }

    /// A rune on each of `cells`. Those not among `awake` sleep.
    pub fn all(cells: &[Cell], awake: &[Rune]) -> Vec<Self> {
        let walls: HashMap<_, _> = awake.iter().map(|rune| (rune.cell, rune.walls)).collect();
        let scene = |&cell| Self::new(cell, walls.get(&cell).copied());
        cells.iter().map(scene).collect()
    }

    /// A game's runes as they were while that round was planned.
    pub fn in_round(public: &PublicView, round: Round) -> Vec<Self> {
        Self::all(&public.briefing.rune_cells, public.runes_in(round))
    }

    /// The runes on these cells of a maze in plain sight, all awake.
    pub fn of_maze(maze: &Maze, cells: impl IntoIterator<Item = Cell>) -> Vec<Self> {
        let read = |cell| Self::new(cell, Some(Rune::read(maze, cell, Round::FIRST).walls));
        cells.into_iter().map(read).collect()
    }
}

/// One step of a proof: these clues, so these edges.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct ProofScene {
    /// The runes that it reads.
    pub runes: Vec<Cell>,
    /// The edges that meet at the corner whose rule it uses.
    pub corner: Option<[Edge; 4]>,
    /// The two ends of the rival's move that it uses.
    pub track: Option<[Cell; 2]>,
    /// The edges, already settled, that it rests on.
    pub given: Vec<Edge>,
    /// The edge that is supposed for the sake of argument, and whether as a wall.
    pub supposed: Option<(Edge, bool)>,
    /// The edges that it settles, and whether each is a wall.
    pub settled: Vec<(Edge, bool)>,
}

impl From<&Step> for ProofScene {
    fn from(step: &Step) -> Self {
        let pair = |fact: &Fact| (fact.edge, fact.wall);
        let mut scene = Self {
            given: step.given.iter().map(|fact| fact.edge).collect(),
            supposed: step.supposed.as_ref().map(pair),
            settled: step.settled.iter().map(pair).collect(),
            ..Self::default()
        };
        match step.clue {
            Clue::Rune(cell, _) => scene.runes.push(cell),
            Clue::Corner(edges) => scene.corner = Some(edges),
            Clue::Track(track) => scene.track = Some(track.ends()),
        }
        scene
    }
}
