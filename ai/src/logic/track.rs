//! What a public move shows: the paths that fit it, and the edges that it proves open.

use std::collections::{HashMap, VecDeque};

use rules::{Briefing, Bump, Cell, Edge, Move, Role, SeatId, Size, Steps};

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

    /// The edges that every fitting path crosses, and which are therefore open.
    pub fn proven(&self, passable: impl Fn(Edge) -> bool) -> Vec<Edge> {
        let Some(path) = self.paths(&passable, 1).pop() else {
            return Vec::new();
        };
        let edge_between = |pair: &[Cell]| {
            let mut crossings = self.size.crossings(pair[0]);
            crossings.find_map(|(_, edge, next)| (next == pair[1]).then_some(edge))
        };
        let needed = |&edge: &Edge| {
            let without = self.steps_left(|other| other != edge && passable(other));
            !without.contains_key(&self.from)
        };
        path.windows(2)
            .filter_map(edge_between)
            .filter(needed)
            .collect()
    }

    /// Up to `limit` fitting paths that visit no cell twice, shortest first.
    pub fn paths(&self, passable: impl Fn(Edge) -> bool, limit: usize) -> Vec<Vec<Cell>> {
        let left = self.steps_left(&passable);
        let mut found = Vec::new();
        let shortest = left.get(&self.from).copied().unwrap_or(u32::MAX);
        for length in (shortest..=self.steps).step_by(2) {
            let mut pending = vec![vec![self.from]];
            while let Some(path) = pending.pop().filter(|_| found.len() < limit) {
                let (tip, taken) = (path[path.len() - 1], path.len() as u32 - 1);
                if tip == self.to {
                    found.extend((taken == length).then_some(path));
                    continue;
                }
                for (_, edge, next) in self.size.crossings(tip) {
                    let in_time = left
                        .get(&next)
                        .is_some_and(|left| taken + 1 + left <= length);
                    if in_time && passable(edge) && !path.contains(&next) {
                        pending.push([&path[..], &[next]].concat());
                    }
                }
            }
        }
        found
    }

    /// Whether an edge lies on a path of the fewest steps that an empty board would allow.
    pub(crate) fn may_cross_directly(&self, edge: Edge) -> bool {
        let direct = self.from.manhattan(self.to);
        let between = |cell: Cell| self.from.manhattan(cell) + cell.manhattan(self.to) == direct;
        direct <= self.steps && edge.cells().into_iter().all(between)
    }

    /// The steps to the end from each cell that a fitting walk could touch. It searches only
    /// those, since a search of the whole board for every edge of every move would be felt.
    fn steps_left(&self, passable: impl Fn(Edge) -> bool) -> HashMap<Cell, u32> {
        let mut left = HashMap::from([(self.to, 0)]);
        let mut queue = VecDeque::from([(self.to, 0)]);
        while let Some((cell, steps)) = queue.pop_front() {
            for (_, edge, next) in self.size.crossings(cell) {
                let in_reach = steps + 1 + next.manhattan(self.from) <= self.steps;
                if in_reach && passable(edge) && !left.contains_key(&next) {
                    left.insert(next, steps + 1);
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
