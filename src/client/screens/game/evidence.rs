//! What can be read from a rival's public move: the paths that fit it.

use std::collections::{HashMap, VecDeque};

use rules::{Briefing, Bump, Cell, Edge, Move, Role, SeatId, Size};

/// A walk of at most `steps` that led from one cell to another.
pub struct Clue {
    size: Size,
    from: Cell,
    to: Cell,
    steps: u32,
}

impl Clue {
    /// The clue in a move, unless it went nowhere or may have been sent back to the start.
    pub fn of(briefing: &Briefing, moved: &Move) -> Option<Self> {
        (moved.from != moved.to && !may_have_restarted(briefing, moved)).then_some(Self {
            size: briefing.board.size,
            from: moved.from,
            to: moved.to,
            steps: moved.steps.0.into(),
        })
    }

    /// The edges that every fitting walk crosses, and which are therefore open.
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

    /// Up to `most` fitting paths that visit no cell twice, shortest first.
    pub fn paths(&self, passable: impl Fn(Edge) -> bool, most: usize) -> Vec<Vec<Cell>> {
        let left = self.steps_left(&passable);
        let mut found = Vec::new();
        let shortest = left.get(&self.from).copied().unwrap_or(u32::MAX);
        for length in (shortest..=self.steps).step_by(2) {
            let mut pending = vec![vec![self.from]];
            while let Some(path) = pending.pop().filter(|_| found.len() < most) {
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

pub fn may_have_restarted(briefing: &Briefing, moved: &Move) -> bool {
    briefing.rules.bump == Bump::Restart && moved.to == briefing.board.start
}

#[cfg(test)]
mod tests {
    use rules::Direction::{East, South};

    use super::*;

    fn clue(to: (u8, u8), steps: u32) -> Clue {
        Clue {
            size: Size::default(),
            from: Cell::new(2, 2),
            to: Cell::new(to.0, to.1),
            steps,
        }
    }

    #[test]
    fn a_straight_move_proves_its_edges_unless_a_detour_fits() {
        assert_eq!(clue((5, 2), 3).proven(|_| true).len(), 3);
        assert_eq!(clue((5, 2), 4).proven(|_| true).len(), 3);
        assert_eq!(clue((5, 2), 5).proven(|_| true), []);
    }

    #[test]
    fn a_known_wall_can_leave_one_path() {
        let edge = |x, y, way| Size::default().edge(Cell::new(x, y), way).unwrap();
        let corner = clue((3, 3), 2);
        assert_eq!(corner.paths(|_| true, 9).len(), 2);
        assert_eq!(corner.proven(|_| true), []);
        let proven = corner.proven(|e| e != edge(2, 2, East));
        assert_eq!(proven, [edge(2, 2, South), edge(2, 3, East)]);
    }

    #[test]
    fn paths_come_shortest_first_and_stop_at_the_limit() {
        let paths = clue((3, 2), 15).paths(|_| true, 4);
        assert_eq!(paths.iter().map(Vec::len).collect::<Vec<_>>(), [2, 4, 4, 6]);
    }
}
