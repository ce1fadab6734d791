//! The beliefs behind a piece of advice, for putting numbers on a walk.

use rules::{Cell, Direction, Edge, EdgeMap, View};

use super::{Advice, Prospects};
use crate::Knowledge;
use crate::belief::{Beside, Corners, Evidence, Odds};

/// What one mortal believes of the maze in one round.
pub(crate) struct Reading<'a> {
    pub view: &'a View,
    pub knowledge: &'a Knowledge,
    pub odds: EdgeMap<Odds>,
    corners: Corners,
}

/// One step of a walk that is being weighed.
#[derive(Clone, Copy)]
pub(crate) struct Stride {
    pub from: Cell,
    pub way: Direction,
    /// The edge and the cell beyond it, or `None` at the rim.
    pub crossing: Option<(Edge, Cell)>,
    /// The chance that it is blocked, if those before it were not.
    pub hazard: f32,
}

impl<'a> Reading<'a> {
    pub fn new(view: &'a View, knowledge: &'a Knowledge, evidence: &Evidence) -> Self {
        let (odds, corners) = evidence.reconcile(view, knowledge);
        Self {
            view,
            knowledge,
            odds,
            corners,
        }
    }

    /// What Foresight makes of these beliefs.
    pub fn advice(&self) -> Advice<'a> {
        let prospects = Prospects::new(self.view, &self.odds, &self.corners);
        Advice::of(self.view, prospects)
    }

    /// The steps of a walk from the seat's cell, as far as the rim or an exit.
    pub fn strides(&self, walk: &[Direction]) -> Vec<Stride> {
        let (board, pawn) = (self.view.board(), self.view.pawn());
        let (mut from, mut key) = (pawn.cell, pawn.key);
        let mut strides: Vec<Stride> = Vec::new();
        for &way in walk {
            let crossing = board.size.crossing(from, way);
            let crossed = |edge| strides.iter().any(|s| s.edge() == Some(edge));
            let hazard = match crossing {
                None => 1.0,
                Some((door, _)) if board.locked_doors.contains(&door) => {
                    f32::from(!std::mem::take(&mut key))
                }
                Some((edge, _)) if crossed(edge) => 0.0,
                Some(_) => self.wall(from, way, strides.last().map(|last| last.way)),
            };
            strides.push(Stride {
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
        strides
    }

    /// Under the corner rule, the side that a pawn came in by changes the odds of the others.
    fn wall(&self, cell: Cell, way: Direction, last_step: Option<Direction>) -> f32 {
        let (side, entry) = (way as usize, last_step.map(|way| way.opposite() as usize));
        let beside = [side + 1, side + 3].map(|next| match Some(next % 4) == entry {
            true => Beside::Entered,
            false => Beside::Untried,
        });
        self.corners.around(&self.odds, cell).wall(side, beside)
    }
}

impl Stride {
    pub fn edge(self) -> Option<Edge> {
        self.crossing.map(|(edge, _)| edge)
    }

    pub fn to(self) -> Cell {
        self.crossing.map_or(self.from, |(_, cell)| cell)
    }
}

/// The chance that a walk meets no wall.
pub(crate) fn passage(strides: &[Stride]) -> f32 {
    strides.iter().map(|stride| 1.0 - stride.hazard).product()
}
