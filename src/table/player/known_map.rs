//! The map that is drawn for one sight, kept up round by round.

use ai::Knowledge;
use ai::logic::{self, Track};
use rules::{Board, CellMap, Direction, Edge, EdgeKind, EdgeMap, Lantern, Role, SeatId, Walk};
use serde::{Serialize, Serializer};

use super::race::Seen;

/// Some of a table's seats. It is serialised as a list.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SeatSet(u8);

impl SeatSet {
    pub fn set(&mut self, seat: SeatId, member: bool) {
        self.0 = self.0 & !(1 << seat.0) | u8::from(member) << seat.0;
    }

    pub fn contains(self, seat: SeatId) -> bool {
        self.0 >> seat.0 & 1 == 1
    }

    pub fn iter(self) -> impl Iterator<Item = SeatId> + Clone {
        (0..8).map(SeatId).filter(move |&seat| self.contains(seat))
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }
}

impl FromIterator<SeatId> for SeatSet {
    fn from_iter<I: IntoIterator<Item = SeatId>>(seats: I) -> Self {
        Self(seats.into_iter().fold(0, |bits, seat| bits | 1 << seat.0))
    }
}

impl Serialize for SeatSet {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}

pub struct KnownMap {
    pub knowledge: Knowledge,
    /// Who was seen to cross each edge.
    pub trodden: EdgeMap<SeatSet>,
    /// Which mortals take each edge for a wall, as far as was seen.
    pub feared: EdgeMap<SeatSet>,
    /// The edges that a public move proved open.
    pub proven: EdgeMap<bool>,
    /// Who ended a walk on each cell with steps to spare.
    pub short_stops: CellMap<SeatSet>,
    pub visited: CellMap<bool>,
    rounds: usize,
}

impl KnownMap {
    pub fn new(seen: &Seen) -> Self {
        let board = &seen.public.briefing.board;
        let mut known_map = Self {
            knowledge: Knowledge::new(board),
            trodden: EdgeMap::new(board.size, SeatSet::default()),
            feared: EdgeMap::new(board.size, SeatSet::default()),
            proven: EdgeMap::new(board.size, false),
            short_stops: CellMap::new(board.size, SeatSet::default()),
            visited: CellMap::new(board.size, false),
            rounds: 0,
        };
        known_map.visited[board.start] = true;
        known_map.light_lanterns(seen);
        known_map
    }

    /// Reads on until it holds this many rounds.
    pub fn catch_up(&mut self, seen: &Seen, rounds: usize) {
        while self.rounds < rounds {
            self.read_round(seen);
            self.rounds += 1;
            self.light_lanterns(seen);
        }
    }

    /// Whether the edge is a wall beyond doubt.
    pub fn is_wall(&self, edge: Edge) -> bool {
        self.knowledge.is_wall(edge)
    }

    fn read_round(&mut self, seen: &Seen) {
        let (briefing, round) = (&seen.public.briefing, self.rounds);
        let reveal = &seen.public.reveals[round];
        for seat in briefing.rules.seats.ids() {
            if let Some(walk) = seen.walk(round, seat) {
                self.read_walk(&briefing.board, seat, walk, reveal.illusion);
            }
        }
        let unseen = SeatId::zip(&reveal.moves).filter(|&(s, _)| seen.walk(round, s).is_none());
        for (seat, moved) in unseen {
            if logic::stopped_short(briefing, seat, moved) {
                self.short_stops[moved.to].set(seat, true);
            }
            let proven = Track::of(briefing, moved).map(|track| self.knowledge.learn_track(&track));
            for edge in proven.into_iter().flatten() {
                self.proven[edge] = true;
            }
        }
    }

    fn read_walk(&mut self, board: &Board, seat: SeatId, walk: &Walk, illusion: bool) {
        self.knowledge.learn_walk(board, walk, illusion);
        for (edge, cell) in walk.crossings(board.size) {
            self.trodden[edge].set(seat, true);
            self.feared[edge].set(seat, false);
            self.visited[cell] = true;
        }
        let bump = walk.bump(board.size);
        if let Some(edge) = bump.and_then(|(cell, way)| board.size.edge(cell, way)) {
            let knows_better = self.trodden[edge].iter().any(|other| other == seat);
            self.feared[edge].set(seat, !knows_better && board.door(edge).is_none());
        }
    }

    fn light_lanterns(&mut self, seen: &Seen) {
        for view in &seen.private {
            if let Some(lantern) = view.lanterns.get(self.rounds) {
                self.knowledge.learn_lantern(lantern);
            }
        }
        // The Devil can work out what the mortals' lanterns show.
        let Some(maze) = seen.maze() else { return };
        let reveal = self
            .rounds
            .checked_sub(1)
            .map(|last| &seen.public.reveals[last]);
        for (seat, role) in SeatId::zip(seen.public.briefing.rules.seats.roles()) {
            if !matches!(role, Role::Mortal { lantern: true, .. }) {
                continue;
            }
            let cell = reveal.map_or(maze.start(), |reveal| reveal.moves[seat.index()].cell);
            let lantern = Lantern::lit(maze, cell);
            for way in Direction::ALL {
                if let Some(edge) = maze.size().edge(cell, way) {
                    self.feared[edge].set(seat, lantern.side(way) == EdgeKind::Wall);
                }
            }
        }
    }
}
