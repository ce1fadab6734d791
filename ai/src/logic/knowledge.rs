//! A mortal's map: what its own walks and lantern have shown, and what follows from them.

use itertools::Itertools;
use rules::{Board, Edge, EdgeKind, EdgeMap, Lantern, View, Walk};

use super::{Fact, Track};

/// What is known of one inner edge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Known {
    /// Nothing.
    Unknown,
    /// It was crossed or seen to be open, or it is a door that needs no key.
    Open,
    /// It was hit or seen.
    Wall,
    /// It was hit only in rounds when an illusion could have lain there.
    Doubtful,
    /// The corner rule says that it must be a wall.
    Deduced,
    /// It is a door that costs a key.
    Locked,
}

/// The facts that one mortal has gathered about the maze.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Knowledge {
    edges: EdgeMap<Known>,
    corner_rule: bool,
    rounds_read: usize,
    lanterns_read: usize,
}

impl Knowledge {
    /// What everyone knows before the first step: the doors.
    pub fn new(board: &Board) -> Self {
        let mut knowledge = Self {
            edges: EdgeMap::new(board.size, Known::Unknown),
            corner_rule: board.corner_rule,
            rounds_read: 0,
            lanterns_read: 0,
        };
        for &door in &board.locked_doors {
            knowledge.clear(door, Known::Locked);
        }
        for &door in &board.doors {
            knowledge.clear(door, Known::Open);
        }
        knowledge
    }

    /// What is known of an edge of this board.
    #[inline]
    pub fn edge(&self, edge: Edge) -> Known {
        self.edges[edge]
    }

    /// Whether an edge is a wall beyond doubt, be it found or deduced.
    pub fn is_wall(&self, edge: Edge) -> bool {
        matches!(self.edges[edge], Known::Wall | Known::Deduced)
    }

    /// Reads the rounds of one seat's view that are new since the last call.
    pub fn update(&mut self, view: &View) {
        let reveals = view.public.reveals.iter().enumerate();
        for (round, reveal) in reveals.skip(self.rounds_read) {
            for walk in view.private.mapped_walks(round) {
                self.learn_walk(view.board(), walk, reveal.illusion);
            }
        }
        self.rounds_read = view.private.witnessed.len();
        for lantern in view.private.lanterns.iter().skip(self.lanterns_read) {
            self.learn_lantern(lantern);
        }
        self.lanterns_read = view.private.lanterns.len();
    }

    /// Notes a mortal's walk, from a round with or without an illusion.
    pub fn learn_walk(&mut self, board: &Board, walk: &Walk, illusion: bool) {
        for (edge, _) in walk.crossings(board.size) {
            self.learn_open(edge);
        }
        let bump = walk.bump(board.size);
        let Some(edge) = bump.and_then(|(cell, way)| board.size.edge(cell, way)) else {
            return;
        };
        let doubtful = illusion && board.may_hold_illusion(edge);
        self.edges[edge] = match self.edges[edge] {
            Known::Unknown | Known::Doubtful if doubtful => Known::Doubtful,
            Known::Unknown | Known::Doubtful | Known::Deduced => Known::Wall,
            certain => certain,
        };
    }

    /// Notes what a lantern showed.
    pub fn learn_lantern(&mut self, lantern: &Lantern) {
        for (way, edge, _) in self.edges.size().crossings(lantern.cell()) {
            match lantern.side(way) {
                EdgeKind::Wall => self.edges[edge] = Known::Wall,
                EdgeKind::Open => self.learn_open(edge),
                _ => {}
            }
        }
    }

    /// Notes the edges that a track proves open, given the walls known so far, and returns them.
    pub fn learn_track(&mut self, track: &Track) -> Vec<Edge> {
        let proven = track.proven(|edge| !self.is_wall(edge));
        proven.iter().for_each(|&edge| self.learn_open(edge));
        proven
    }

    /// Notes that an edge is certainly no wall.
    pub fn learn_open(&mut self, edge: Edge) {
        if self.may_be_wall(edge) {
            self.clear(edge, Known::Open);
        }
    }

    /// This map with proved edges drawn in, as if they had been seen.
    pub(crate) fn with(mut self, facts: &[Fact]) -> Self {
        for &Fact { edge, wall } in facts {
            match wall {
                true => self.edges[edge] = Known::Wall,
                false => self.learn_open(edge),
            }
        }
        self
    }

    fn may_be_wall(&self, edge: Edge) -> bool {
        !matches!(self.edges[edge], Known::Open | Known::Locked)
    }

    /// Marks an edge as no wall, which may leave a corner with one place for its wall.
    fn clear(&mut self, edge: Edge, known: Known) {
        self.edges[edge] = known;
        if !self.corner_rule {
            return;
        }
        for corner in self.edges.size().corners_of(edge) {
            let places = corner.into_iter().filter(|&edge| self.may_be_wall(edge));
            if let Some([wall]) = places.collect_array() {
                self.edges[wall] = match self.edges[wall] {
                    Known::Unknown | Known::Deduced => Known::Deduced,
                    _ => Known::Wall,
                };
            }
        }
    }
}
