//! What one pair of eyes has found out about the edges, with only the bookkeeping done: a zero's
//! sides, the corner rule and rivals' tracks. Chains of runes are left to the player.

use std::collections::BTreeSet;

use ai::logic::{self, Fact, Solver, Track};
use ai::{Knowledge, Known};
use rules::{Board, Cell, Edge, EdgeMap, PublicView, Rune, SeatId, Walk};

pub struct Evidence {
    pub knowledge: Knowledge,
    /// The edges that a public move proved open.
    pub proven: EdgeMap<bool>,
    /// The edges that were hit, and have since been proved open.
    pub exposed: BTreeSet<Edge>,
    /// It takes one step of deduction a round, whether or not anybody has the assist on.
    pub assist: Solver,
    /// The moves that were seen only from outside.
    moves: Vec<SeenMove>,
    /// The edges that were hit, and may not be walls.
    suspects: BTreeSet<Edge>,
    /// The walls that the tracks have been read against.
    walls_read: EdgeMap<bool>,
    moves_read: usize,
}

struct SeenMove {
    seat: SeatId,
    to: Cell,
    track: Option<Track>,
    short: bool,
}

impl Evidence {
    pub fn new(board: &Board) -> Self {
        Self {
            knowledge: Knowledge::new(board),
            proven: EdgeMap::new(board.size, false),
            exposed: BTreeSet::new(),
            assist: Solver::for_board(board),
            moves: Vec::new(),
            suspects: BTreeSet::new(),
            walls_read: EdgeMap::new(board.size, false),
            moves_read: 0,
        }
    }

    /// Whether the edge is a wall, if the board shows that as a fact.
    pub fn fact(&self, edge: Edge) -> Option<bool> {
        match self.knowledge.edge(edge) {
            Known::Open | Known::Locked => Some(false),
            _ => self.knowledge.is_wall(edge).then_some(true),
        }
    }

    /// Who ended a walk where, with steps to spare even on the way round the known walls.
    /// A stop hints at a wall, so it is left out once every side of its cell is known to be open.
    pub fn short_stops(&self) -> impl Iterator<Item = (Cell, SeatId)> {
        let may_be_walled = |cell| {
            let mut sides = self.proven.size().crossings(cell);
            sides.any(|(_, edge, _)| self.fact(edge) != Some(false))
        };
        let short = self
            .moves
            .iter()
            .filter(move |moved| moved.short && may_be_walled(moved.to));
        short.map(|moved| (moved.to, moved.seat))
    }

    /// Takes in the round at this index, of which `walk` gives the walks that these eyes saw.
    pub fn read_round<'a>(
        &mut self,
        public: &PublicView,
        round: usize,
        walk: impl Fn(SeatId) -> Option<&'a Walk>,
    ) {
        let (briefing, reveal) = (&public.briefing, &public.reveals[round]);
        let (board, size) = (&briefing.board, briefing.board.size);
        for (seat, moved) in SeatId::zip(&reveal.moves) {
            let Some(walk) = walk(seat) else {
                self.moves.push(SeenMove {
                    seat,
                    to: moved.to,
                    track: Track::of(briefing, moved),
                    short: logic::stopped_short(briefing, seat, moved),
                });
                continue;
            };
            self.knowledge.learn_walk(board, walk, reveal.illusion);
            let hit = walk.bump(size).and_then(|(at, way)| size.edge(at, way));
            self.suspects
                .extend(hit.filter(|&edge| reveal.illusion && board.may_hold_illusion(edge)));
        }
    }

    /// Draws the conclusions for a new round, at whose start these runes woke.
    pub fn conclude(&mut self, woken: &[Rune]) {
        let size = self.proven.size();
        for rune in woken {
            self.assist.add_rune(rune.cell, rune.walls);
            for (_, edge, _) in size.crossings(rune.cell).filter(|_| rune.walls == 0) {
                self.knowledge.learn_open(edge);
            }
        }
        self.read_tracks();
        self.expose_illusions();
        self.assist.step();
    }

    /// Reads the new tracks, and any old one that a new wall may narrow, until no wall follows.
    fn read_tracks(&mut self) {
        let size = self.proven.size();
        loop {
            let new = |&edge: &Edge| self.knowledge.is_wall(edge) && !self.walls_read[edge];
            let walls: Vec<_> = size.edges().filter(new).collect();
            if walls.is_empty() && self.moves_read == self.moves.len() {
                break;
            }
            for (index, moved) in self.moves.iter_mut().enumerate() {
                let narrowed = |track: &Track| walls.iter().any(|&wall| track.may_cross(wall));
                let due = |track: &Track| index >= self.moves_read || narrowed(track);
                let Some(track) = moved.track.filter(due) else {
                    continue;
                };
                for edge in self.knowledge.learn_track(&track) {
                    self.proven[edge] = true;
                }
                moved.short &= track.has_steps_to_spare(|edge| !self.knowledge.is_wall(edge));
            }
            self.moves_read = self.moves.len();
            walls.iter().for_each(|&wall| self.walls_read[wall] = true);
        }
        for edge in size.edges() {
            if let Some(wall) = self.fact(edge) {
                self.assist.give(Fact { edge, wall });
            }
        }
    }

    /// The one place where chains are followed for the player, who would otherwise be told that a
    /// rightly proved edge may be a wall.
    fn expose_illusions(&mut self) {
        self.suspects.retain(|&edge| !self.assist.is_wall(edge));
        if self.suspects.is_empty() {
            return;
        }
        let mut solver = self.assist.clone();
        solver.chain();
        for edge in self.suspects.extract_if(.., |&edge| solver.is_open(edge)) {
            self.knowledge.learn_open(edge);
            self.exposed.insert(edge);
        }
        self.read_tracks();
    }
}
