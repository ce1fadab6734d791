//! Why Foresight advises an order.

use rules::{Action, Cell, Direction, Move, Round, SeatId};

use super::Advice;
use super::contrast::{Contrast, Obstacle, through};
use super::steps::PlannedStep;
use crate::belief::prior;
use crate::logic::{Clue, Fact, Step, Track};
use crate::{Known, Likelihood};

/// An edge looks open once a wall there is this much less likely than elsewhere.
const PROMISING: f32 = 0.6;

/// Why an order is the best.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reason {
    /// It walks backwards, since this rival is likely to swap.
    Dodge(SeatId),
    /// It swaps with this rival, who stands on this cell, saving these rounds over the best walk.
    Swap(SeatId, Cell, f32),
    /// It stands still to pick up the key.
    StandForKey,
    /// It stands still, since no step gains anything.
    NoStepHelps,
    /// It walks for this cause, and gets to its goal with this chance.
    Walk(Cause, Goal, Likelihood),
}

/// What speaks for the way that a walk takes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cause {
    /// It ends on the key.
    Key,
    /// It avoids something on this side of this cell.
    Avoids(Obstacle, Direction, Cell),
    /// It follows the move that this rival made in this round.
    Follows(SeatId, Round, Move),
    /// It crosses this side of this cell, whose proof ends with this clue.
    Proved(Clue, Direction, Cell),
    /// It turns off the Devil's fresh trail to this cell, since following it would do this.
    Leaves(Cell, Contrast),
    /// The straight way looks worse further on.
    Detour,
    /// It heads straight for an exit.
    Straight,
}

/// Where a walk ends if nothing stops it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Goal {
    /// On an exit.
    Exit,
    /// One step away.
    NextCell,
    /// On this cell, several steps away.
    Cell(Cell),
}

impl Advice<'_> {
    /// Why [`order`](Self::order) is the best, as data.
    pub fn why(&self) -> Reason {
        if let Some(rival) = self.dodged() {
            return Reason::Dodge(rival);
        }
        let order = self.order();
        let Action::Swap(target) = order.action else {
            return self.why_walk(&self.steps(order.action.steps()));
        };
        let [swapped, walked] = [&order, &self.walk].map(|o| self.rounds(o).unwrap_or(0.0));
        let from = self.view.public.turn.pawn(target).cell;
        Reason::Swap(target, from, walked - swapped)
    }

    /// The proof of the edges that [`order`](Self::order) relies on: those of its steps that were
    /// deduced to be open, and a deduced wall that its reason names.
    pub fn proof(&self) -> Vec<Step> {
        self.proof_from([])
    }

    /// That [`proof`](Self::proof), for a player whose map already shows these facts.
    pub fn proof_from(&self, shown: impl IntoIterator<Item = Fact>) -> Vec<Step> {
        let steps = self.steps(self.order().action.steps());
        let crossed = steps.iter().filter_map(|step| step.edge());
        let named = match self.why() {
            Reason::Walk(Cause::Avoids(_, way, cell), ..)
            | Reason::Walk(Cause::Leaves(_, Contrast::Meets(_, way, cell)), ..) => {
                self.view.board().size.edge(cell, way)
            }
            _ => None,
        };
        let open = crossed.filter(|&edge| self.proved.is_open(edge));
        let mut proved = self.proved.clone();
        for fact in shown {
            proved.give(fact);
        }
        proved.proof(open.chain(named))
    }

    fn why_walk(&self, steps: &[PlannedStep]) -> Reason {
        let (board, pawn) = (self.view.board(), self.view.pawn());
        let end = steps.last().map_or(pawn.cell, |last| last.to());
        let for_key = board.key == Some(end) && !pawn.key;
        let goal = match steps.len() {
            0 if for_key => return Reason::StandForKey,
            0 => return Reason::NoStepHelps,
            _ if board.is_exit(end) => Goal::Exit,
            1 => Goal::NextCell,
            _ => Goal::Cell(end),
        };
        let distance = |cell| board.distance_to_exit(cell);
        let detour = steps.iter().any(|s| distance(s.to()) > distance(s.from));
        let avoided = steps.iter().find_map(|&step| self.avoided(step));
        let cause = (for_key.then_some(Cause::Key))
            .or_else(|| self.left_trail().map(|(end, why)| Cause::Leaves(end, why)))
            .or(avoided.filter(|_| detour))
            .or_else(|| self.proved_step(steps))
            .or_else(|| self.followed(steps))
            .or(avoided)
            .or(detour.then_some(Cause::Detour));

        Reason::Walk(
            cause.unwrap_or(Cause::Straight),
            goal,
            self.likelihood(through(steps)),
        )
    }

    /// The wall, known or likely, that keeps a step from another way towards an exit.
    fn avoided(&self, step: PlannedStep) -> Option<Cause> {
        let (board, cell) = (self.view.board(), step.from);
        let nearer = |next| board.distance_to_exit(next) < board.distance_to_exit(cell);
        let sides = board.size.crossings(cell);
        let (way, ..) = sides
            .filter(|&(way, _, next)| way != step.way && nearer(next))
            .max_by(|a, b| self.odds[a.1].wall().total_cmp(&self.odds[b.1].wall()))?;
        Some(Cause::Avoids(self.obstacle(cell, way)?, way, cell))
    }

    /// The first step of a walk that a rune proves open. A 0 comes last, as anyone can read it.
    fn proved_step(&self, steps: &[PlannedStep]) -> Option<Cause> {
        let by_runes = steps.iter().filter_map(|step| {
            let edge = step.edge().filter(|&edge| self.proved.is_open(edge))?;
            let clue = self.proved.clue(edge)?;
            let beside_zero = edge.cells().map(|c| self.proved.rune(c)).contains(&Some(0));
            let cause = Cause::Proved(clue, step.way, step.from);
            matches!(clue, Clue::Rune(..)).then_some((beside_zero, cause))
        });
        Some(by_runes.min_by_key(|&(beside_zero, _)| beside_zero)?.1)
    }

    /// The rival's move that vouches for the most untried edges of a walk.
    fn followed(&self, steps: &[PlannedStep]) -> Option<Cause> {
        let hopeful = PROMISING * prior(self.view.board());
        let mut edges: Vec<_> = steps.iter().filter_map(|s| s.edge()).collect();
        edges
            .retain(|&e| self.knowledge.edge(e) == Known::Unknown && self.odds[e].wall() < hopeful);
        let vouched = |moved: &Move| {
            let track = Track::new(self.view.board().size, moved.from, moved.to, moved.steps);
            edges
                .iter()
                .filter(|&&e| track.may_cross_directly(e))
                .count()
        };
        let walks = self.rivals_walks().filter(|walk| vouched(walk.2) > 0);
        let (round, seat, moved) = walks.max_by_key(|walk| vouched(walk.2))?;
        Some(Cause::Follows(seat, round, *moved))
    }
}
