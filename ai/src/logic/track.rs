//! What a public move shows: the paths that fit it, and the edges that it proves open.

use std::collections::VecDeque;

use rules::{Briefing, Bump, Cell, CellMap, Edge, Move, Role, SeatId, Size, Steps};

/// The fact that someone got from one cell to another in at most so many steps, through no wall.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Track {
    size: Size,
    from: Cell,
    to: Cell,
    steps: u32,
}

impl Track {
    /// A track between two cells of a board of this size.
    pub fn new(size: Size, from: Cell, to: Cell, steps: Steps) -> Self {
        let steps = steps.0.into();
        Self {
            size,
            from,
            to,
            steps,
        }
    }

    /// The track of a move, unless it went nowhere or may have been sent back to the start.
    pub fn of(briefing: &Briefing, moved: &Move) -> Option<Self> {
        (moved.from != moved.to && !may_have_restarted(briefing, moved))
            .then(|| Self::new(briefing.board.size, moved.from, moved.to, moved.steps))
    }

    /// Where it began and where it ended.
    pub fn ends(&self) -> [Cell; 2] {
        [self.from, self.to]
    }

    /// The most steps that it took.
    pub fn steps(&self) -> u32 {
        self.steps
    }

    /// The edges that every fitting path crosses, and which are therefore open.
    pub fn proven(&self, passable: impl Fn(Edge) -> bool) -> Vec<Edge> {
        self.needed(passable).unwrap_or_default()
    }

    /// Whether any path fits.
    pub(super) fn fits(&self, passable: impl Fn(Edge) -> bool) -> bool {
        self.steps_left(passable)[self.from].is_some()
    }

    /// The edges that every fitting path crosses, or `None` if no path fits.
    pub(super) fn needed(&self, passable: impl Fn(Edge) -> bool) -> Option<Vec<Edge>> {
        let left = self.steps_left(&passable);
        let (mut cell, mut needed) = (self.from, Vec::new());
        for nearer in (0..left[self.from]?).rev() {
            let mut crossings = self.size.crossings(cell);
            let (_, edge, next) =
                crossings.find(|&(_, edge, next)| left[next] == Some(nearer) && passable(edge))?;
            if !self.fits(|other| other != edge && passable(other)) {
                needed.push(edge);
            }
            cell = next;
        }
        Some(needed)
    }

    /// Up to `limit` fitting paths that visit no cell twice, shortest first.
    pub fn paths(&self, passable: impl Fn(Edge) -> bool, limit: usize) -> Vec<Vec<Cell>> {
        let left = self.steps_left(&passable);
        let mut found = Vec::new();
        let shortest = left[self.from].map_or(u32::MAX, u32::from);
        for length in (shortest..=self.steps).step_by(2) {
            let mut pending = vec![vec![self.from]];
            while let Some(path) = pending.pop().filter(|_| found.len() < limit) {
                let (tip, taken) = (path[path.len() - 1], path.len() as u32 - 1);
                if tip == self.to {
                    found.extend((taken == length).then_some(path));
                    continue;
                }
                for (_, edge, next) in self.size.crossings(tip) {
                    let in_time =
                        left[next].is_some_and(|left| taken + 1 + u32::from(left) <= length);
                    if in_time && passable(edge) && !path.contains(&next) {
                        pending.push([&path[..], &[next]].concat());
                    }
                }
            }
        }
        found
    }

    /// Whether some fitting path is shorter than the steps, so that the walk may have been cut short.
    pub fn has_steps_to_spare(&self, passable: impl Fn(Edge) -> bool) -> bool {
        let shortest = self.paths(passable, 1).pop();
        shortest.is_some_and(|cells| cells.len() as u32 <= self.steps)
    }

    /// Whether an edge lies on a path that would fit on an empty board.
    pub fn may_cross(&self, edge: Edge) -> bool {
        let [a, b] = edge.cells();
        let via = |first, second: Cell| self.from.manhattan(first) + 1 + second.manhattan(self.to);
        via(a, b).min(via(b, a)) <= self.steps
    }

    /// Whether an edge lies on a path of the fewest steps that an empty board would allow.
    pub(crate) fn may_cross_directly(&self, edge: Edge) -> bool {
        let direct = self.from.manhattan(self.to);
        let between = |cell: Cell| self.from.manhattan(cell) + cell.manhattan(self.to) == direct;
        direct <= self.steps && edge.cells().into_iter().all(between)
    }

    /// The steps to the end from each cell that a fitting walk could touch. It searches only
    /// those, since a search of the whole board for every edge of every move would be felt.
    fn steps_left(&self, passable: impl Fn(Edge) -> bool) -> CellMap<Option<u8>> {
        let mut left = CellMap::new(self.size, None);
        left[self.to] = Some(0);
        let mut queue = VecDeque::with_capacity(16);
        queue.push_back((self.to, 0));
        while let Some((cell, steps)) = queue.pop_front() {
            for (_, edge, next) in self.size.crossings(cell) {
                let in_reach = u32::from(steps) + 1 + next.manhattan(self.from) <= self.steps;
                if in_reach && left[next].is_none() && passable(edge) {
                    left[next] = Some(steps + 1);
                    queue.push_back((next, steps + 1));
                }
            }
        }
        left
    }
}

/// Whether a mortal ended nearer than its steps allowed, which hints at a wall beside that cell.
pub fn stopped_short(briefing: &Briefing, seat: SeatId, moved: &Move) -> bool {
    briefing.rules.seats[seat] != Role::Devil
        && moved.walked()
        && moved.from.manhattan(moved.to) < moved.steps.0.into()
        && !briefing.board.is_exit(moved.to)
        && !may_have_restarted(briefing, moved)
}

/// Whether a move ended on the start in a game where a bump sends a pawn back there.
pub fn may_have_restarted(briefing: &Briefing, moved: &Move) -> bool {
    briefing.rules.bump == Bump::Restart && moved.to == briefing.board.start
}
