//! The engine: applies clues to a map of settled edges, and remembers why each is settled.

use std::mem::take;
use std::sync::Arc;

use rules::{Cell, CellMap, Edge, EdgeMap, Size};

use super::{Clue, Fact, Step, Track};

/// The edges that are settled, the clues, and the proof of all that followed from them.
///
/// It looks again only at the clues that a newly settled edge touches, so it is cheap to keep up
/// to date. Every edge and cell that it is told of must lie on its board.
///
/// ```
/// use devils_labyrinth_ai::logic::Solver;
/// use rules::{Cell, Direction, Size};
///
/// let size = Size::default();
/// let mut solver = Solver::new(size, true);
/// solver.add_rune(Cell::new(0, 0), 0);
/// solver.add_rune(Cell::new(1, 0), 2);
/// solver.chain();
/// let edge = size.edge(Cell::new(1, 0), Direction::South).unwrap();
/// assert_eq!(solver.edge(edge), Some(true));
/// assert_eq!(solver.proof([edge]).len(), 2);
/// ```
#[derive(Clone, Debug)]
pub struct Solver {
    /// Whether each edge is a wall, and its place in `facts`.
    edges: EdgeMap<Option<(bool, u16)>>,
    runes: CellMap<Option<u8>>,
    /// The deduced edges that were given afterwards, and so need no proof any more.
    pub(super) confirmed: EdgeMap<bool>,
    corner_rule: bool,
    tracks: Vec<Track>,
    /// The settled edges, in order. Those past `applied` are the worklist.
    facts: Vec<Fact>,
    pub(super) records: Vec<Record>,
    new_runes: Vec<Cell>,
    applied: Applied,
    broken: Option<Clue>,
    pub(super) progress: Progress,
}

/// How much of the worklist is done.
#[derive(Clone, Copy, Debug, Default)]
struct Applied {
    /// The facts whose runes and corners have been looked at.
    near: usize,
    /// The facts whose tracks have been looked at.
    far: usize,
    /// The tracks that have been looked at.
    tracks: usize,
}

/// How much of a game has been read.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Progress {
    pub walks: usize,
    pub lanterns: usize,
    pub runes: usize,
    pub reveals: usize,
}

/// One deduction. Its premises are worked out only when a proof is asked for.
#[derive(Clone, Debug)]
pub(super) struct Record {
    pub ground: Ground,
    /// How many facts it could draw on.
    pub seen: usize,
    /// The places of the facts that it settled.
    pub settled: std::ops::Range<usize>,
}

#[derive(Clone, Debug)]
pub(super) enum Ground {
    Clue(Clue),
    Refutation(Arc<[Step]>),
}

impl Solver {
    /// A board of which nothing is known, but whether it keeps the corner rule.
    pub fn new(size: Size, corner_rule: bool) -> Self {
        Self {
            edges: EdgeMap::new(size, None),
            runes: CellMap::new(size, None),
            confirmed: EdgeMap::new(size, false),
            corner_rule,
            tracks: Vec::new(),
            facts: Vec::new(),
            records: Vec::new(),
            new_runes: Vec::new(),
            applied: Applied::default(),
            broken: None,
            progress: Progress::default(),
        }
    }

    /// The board's size.
    pub fn size(&self) -> Size {
        self.edges.size()
    }

    /// Whether an edge is a wall, if that is settled.
    #[inline]
    pub fn edge(&self, edge: Edge) -> Option<bool> {
        self.edges[edge].map(|(wall, _)| wall)
    }

    /// Whether an edge is settled as a wall.
    #[inline]
    pub fn is_wall(&self, edge: Edge) -> bool {
        self.edge(edge) == Some(true)
    }

    /// Whether an edge is settled as no wall. It may be a locked door.
    #[inline]
    pub fn is_open(&self, edge: Edge) -> bool {
        self.edge(edge) == Some(false)
    }

    /// The count of the rune on this cell, if it has been told of one.
    #[inline]
    pub fn rune(&self, cell: Cell) -> Option<u8> {
        self.runes[cell]
    }

    /// Every settled edge, in the order that they were settled. The list only ever grows.
    pub fn facts(&self) -> &[Fact] {
        &self.facts
    }

    /// A clue that was found not to hold. Nothing more is deduced from then on.
    pub fn broken(&self) -> Option<Clue> {
        self.broken
    }

    /// Takes a fact without proof. If the opposite is settled, it changes nothing and is false.
    pub fn give(&mut self, fact: Fact) -> bool {
        self.confirmed[fact.edge] |= self.edge(fact.edge) == Some(fact.wall);
        self.settle(fact);
        self.edge(fact.edge) == Some(fact.wall)
    }

    /// Takes a rune as a clue, unless it has one on that cell.
    pub fn add_rune(&mut self, cell: Cell, walls: u8) {
        if self.runes[cell].is_none() {
            self.runes[cell] = Some(walls);
            self.new_runes.push(cell);
        }
    }

    /// Takes a track as a clue. It is read again whenever a wall is found near it.
    pub fn add_track(&mut self, track: Track) {
        self.tracks.push(track);
    }

    /// Draws all that follows from any one clue and what was settled before this call. Returns
    /// whether anything did.
    pub fn step(&mut self) -> bool {
        let seen = self.facts.len();
        self.apply_near(seen);
        self.apply_tracks(seen);
        self.facts.len() > seen
    }

    /// Takes steps until nothing more follows. Tracks come last, being slower to read.
    pub fn chain(&mut self) {
        loop {
            let seen = self.facts.len();
            self.apply_near(seen);
            if self.facts.len() == seen {
                self.apply_tracks(seen);
            }
            if self.facts.len() == seen {
                return;
            }
        }
    }

    /// Chains, then supposes a fact about an unsettled edge. If a clue breaks within `depth`
    /// [steps](Self::step) of that, it settles the opposite, chains again and returns true.
    pub fn refute(&mut self, supposed: Fact, depth: u32) -> bool {
        self.chain();
        if self.broken.is_some() || self.edge(supposed.edge).is_some() {
            return false;
        }
        let (seen, records, applied) = (self.facts.len(), self.records.len(), self.applied);
        self.settle(supposed);
        (0..depth).all(|_| self.step());
        let broken = self.broken.take();
        let steps = broken.map(|clue| self.refutation(supposed, clue, records));
        for fact in self.facts.drain(seen..) {
            self.edges[fact.edge] = None;
        }
        self.records.truncate(records);
        self.applied = applied;
        let Some(steps) = steps else {
            return false;
        };
        self.conclude(Ground::Refutation(steps.into()), seen, [!supposed]);
        self.chain();
        true
    }

    /// Chains, and [refutes](Self::refute) all that it can within that depth.
    pub fn suppose(&mut self, depth: u32) {
        self.chain();
        self.drop_spent_tracks();
        let mut before = None;
        while before.replace(self.facts.len()) != Some(self.facts.len()) {
            for edge in self.size().edges() {
                if self.edge(edge).is_none() && self.is_worth_supposing(edge) {
                    let _ = self.refute(Fact::wall(edge), depth)
                        || self.refute(Fact::open(edge), depth);
                }
            }
        }
    }

    /// A track that an open path fits can tell no more. They must all have been applied.
    fn drop_spent_tracks(&mut self) {
        let mut tracks = take(&mut self.tracks);
        tracks.retain(|track| !track.fits(|edge| self.is_open(edge)));
        self.applied.tracks = tracks.len();
        self.tracks = tracks;
    }

    /// Corners alone refute nothing: they only add walls, which break no corner.
    fn is_worth_supposing(&self, edge: Edge) -> bool {
        let has_rune = |edge: Edge| edge.cells().iter().any(|&cell| self.rune(cell).is_some());
        let nearly_forced = |corner: &[Edge; 4]| {
            let open = corner.iter().filter(|&&edge| self.is_open(edge));
            self.corner_rule && open.count() == 2
        };
        has_rune(edge)
            || self.size().corners_of(edge).any(|c| nearly_forced(&c))
            || self.tracks.iter().any(|track| track.may_cross(edge))
    }

    /// Where an edge stands in [`facts`](Self::facts).
    pub(super) fn place(&self, edge: Edge) -> Option<usize> {
        self.edges[edge].map(|(_, place)| place.into())
    }

    /// Whether an edge is a wall, if that is among the first `seen` facts.
    #[inline]
    pub(super) fn edge_within(&self, seen: usize, edge: Edge) -> Option<bool> {
        let (wall, place) = self.edges[edge]?;
        (usize::from(place) < seen).then_some(wall)
    }

    fn apply_near(&mut self, seen: usize) {
        let found = &mut Vec::new();
        for cell in take(&mut self.new_runes) {
            self.apply_rune(cell, seen, found);
        }
        for place in self.applied.near..seen {
            let Fact { edge, wall } = self.facts[place];
            for cell in edge.cells() {
                self.apply_rune(cell, seen, found);
            }
            if self.corner_rule && !wall {
                for corner in self.size().corners_of(edge) {
                    self.apply(Clue::Corner(corner), seen, found);
                }
            }
        }
        self.applied.near = seen;
    }

    fn apply_rune(&mut self, cell: Cell, seen: usize, found: &mut Vec<Fact>) {
        if let Some(walls) = self.runes[cell] {
            self.apply(Clue::Rune(cell, walls), seen, found);
        }
    }

    fn apply_tracks(&mut self, seen: usize) {
        let Applied { far, tracks, .. } = self.applied;
        let first = if far == seen { tracks } else { 0 };
        for index in first..self.tracks.len() {
            let track = self.tracks[index];
            let narrows = |fact: &Fact| fact.wall && track.may_cross(fact.edge);
            if index >= tracks || self.facts[far..seen].iter().any(narrows) {
                self.apply(Clue::Track(track), seen, &mut Vec::new());
            }
        }
        (self.applied.far, self.applied.tracks) = (seen, self.tracks.len());
    }

    /// Two clues that disagree within a step are caught in the next, which looks at both again.
    fn apply(&mut self, clue: Clue, seen: usize, found: &mut Vec<Fact>) {
        if self.broken.is_some() {
            return;
        }
        match clue.settle(self.size(), |edge| self.edge_within(seen, edge), found) {
            Ok(()) if found.is_empty() => {}
            Ok(()) => self.conclude(Ground::Clue(clue), seen, found.drain(..)),
            Err(_) => self.broken = Some(clue),
        }
    }

    fn settle(&mut self, fact: Fact) {
        if self.edges[fact.edge].is_none() {
            self.edges[fact.edge] = Some((fact.wall, self.facts.len() as u16));
            self.facts.push(fact);
        }
    }

    fn conclude(&mut self, ground: Ground, seen: usize, facts: impl IntoIterator<Item = Fact>) {
        let first = self.facts.len();
        facts.into_iter().for_each(|fact| self.settle(fact));
        let settled = first..self.facts.len();
        if !settled.is_empty() {
            self.records.push(Record {
                ground,
                seen,
                settled,
            });
        }
    }
}
