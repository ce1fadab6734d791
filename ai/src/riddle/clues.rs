//! A riddle's clues, and what each grade of reasoning makes of them.

use rules::{Cell, Direction, Distances, Edge, Size};

use super::Grade;
use crate::logic::{Solver, Track};

/// A riddle runs from here to the opposite corner.
const START: Cell = Cell::new(0, 0);

/// The longest chain of runes in an easy riddle.
const SHORT_CHAIN: usize = 4;
/// The most steps from a supposition to its contradiction in a hard one. Old codes depend on it.
const SHORT_SUPPOSITION: u32 = 4;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Clues {
    pub size: Size,
    pub runes: Vec<(Cell, u8)>,
    pub tracks: Vec<Track>,
}

impl Clues {
    fn runes_alone(&self, corner_rule: bool) -> Solver {
        let mut solver = Solver::new(self.size, corner_rule);
        for &(cell, walls) in &self.runes {
            solver.add_rune(cell, walls);
        }
        solver
    }

    pub fn solve(&self, grade: Grade) -> Solver {
        let mut solver = self.runes_alone(grade != Grade::Easy);
        if grade == Grade::Easy {
            (0..SHORT_CHAIN).all(|_| solver.step());
            return solver;
        }
        self.tracks
            .iter()
            .for_each(|&track| solver.add_track(track));
        solver.chain();
        if grade == Grade::Hard && !has_way(&solver) {
            solver.suppose(SHORT_SUPPOSITION);
        }
        solver
    }

    pub fn prove_a_way(&self, grade: Grade) -> bool {
        has_way(&self.solve(grade))
    }

    /// Whether it is no easier than its grade says.
    pub fn need(&self, grade: Grade) -> bool {
        let lesser_reasoning_fails = match grade {
            Grade::Easy => return !has_way(&self.zeros()),
            Grade::Tricky => {
                let mut solver = self.runes_alone(false);
                solver.chain();
                !has_way(&solver)
            }
            Grade::Hard => !self.prove_a_way(Grade::Tricky),
        };
        lesser_reasoning_fails && !self.zeros_prove_half(&self.solve(grade))
    }

    /// The sides of the zeros, as open edges.
    fn zeros(&self) -> Solver {
        let mut solver = Solver::new(self.size, false);
        for &(cell, _) in self.runes.iter().filter(|&&(_, walls)| walls == 0) {
            solver.add_rune(cell, 0);
        }
        solver.step();
        solver
    }

    /// Whether the zeros' sides make up half of any shortest way that is proved.
    fn zeros_prove_half(&self, solver: &Solver) -> bool {
        let (zeros, distances) = (self.zeros(), to_exit(solver));
        let mut cells: Vec<_> = distances.reached().collect();
        tiny_sort::stable::sort_by_key(&mut cells, |&(_, distance)| distance);
        let mut most = rules::CellMap::new(self.size, 0);
        for (cell, distance) in cells {
            let onward = self.size.crossings(cell).filter(|&(_, edge, next)| {
                solver.is_open(edge) && distances.of(next) < Some(distance)
            });
            let counts = onward.map(|(_, edge, next)| most[next] + u32::from(zeros.is_open(edge)));
            most[cell] = counts.max().unwrap_or(0);
        }
        distances
            .of(START)
            .is_some_and(|length| 2 * most[START] >= length)
    }
}

fn to_exit(solver: &Solver) -> Distances {
    let size = solver.size();
    Distances::measure(size, &[size.last_cell()], |edge| solver.is_open(edge))
}

fn has_way(solver: &Solver) -> bool {
    to_exit(solver).of(START).is_some()
}

/// The shortest way over edges that are settled as open.
pub(super) fn way(solver: &Solver) -> Option<Vec<Direction>> {
    let distances = to_exit(solver);
    distances.of(START)?;
    Some(distances.route(START, |edge| solver.is_open(edge)))
}

/// The cells of a way from the start.
pub(super) fn cells(size: Size, way: &[Direction]) -> Vec<Cell> {
    size.cells_along(START, way).collect()
}

/// The edges that a way from the start crosses.
pub(super) fn edges(size: Size, way: &[Direction]) -> Vec<Edge> {
    let steps = size.cells_along(START, way).zip(way);
    steps
        .filter_map(|(cell, &step)| size.edge(cell, step))
        .collect()
}
