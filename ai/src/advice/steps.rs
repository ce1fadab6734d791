//! The chance that each step of a walk is blocked.

use rules::{Cell, Direction, Edge};

use super::Advice;

/// One step of a walk that is being weighed.
#[derive(Clone, Copy)]
pub(crate) struct PlannedStep {
    pub from: Cell,
    pub way: Direction,
    /// The edge and the cell beyond it, or `None` at the rim.
    pub crossing: Option<(Edge, Cell)>,
    /// The chance that it is blocked, if those before it were not.
    pub hazard: f32,
}

impl Advice<'_> {
    /// The steps of a walk from the seat's cell, as far as the rim or an exit.
    pub(crate) fn steps(&self, walk: &[Direction]) -> Vec<PlannedStep> {
        let (board, pawn) = (self.view.board(), self.view.pawn());
        let (mut from, mut key) = (pawn.cell, pawn.key);
        let mut steps: Vec<PlannedStep> = Vec::new();
        for &way in walk {
            let crossing = board.size.crossing(from, way);
            let crossed = |edge| steps.iter().any(|s| s.edge() == Some(edge));
            let hazard = match crossing {
                None => 1.0,
                Some((door, _)) if board.locked_doors.contains(&door) => {
                    f32::from(!std::mem::take(&mut key))
                }
                Some((edge, _)) if crossed(edge) => 0.0,
                Some(_) => {
                    let last_step = steps.last().map(|last| last.way);
                    let sides = self.links.around(&self.odds, from);
                    sides.wall_after(way as usize, last_step, 0)
                }
            };
            steps.push(PlannedStep {
                from,
                way,
                crossing,
                hazard,
            });
            match crossing {
                Some((_, next)) if !board.is_exit(next) => from = next,
                _ => break,
            }
        }
        steps
    }
}

impl PlannedStep {
    pub fn edge(self) -> Option<Edge> {
        self.crossing.map(|(edge, _)| edge)
    }

    pub fn to(self) -> Cell {
        self.crossing.map_or(self.from, |(_, cell)| cell)
    }
}
