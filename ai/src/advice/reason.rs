//! Why Foresight advises an order. [`words`](crate::words) makes the sentence.

use rules::{Action, Cell, Direction, Move, Round, SeatId};

use super::Advice;
use super::steps::PlannedStep;
use crate::Known;
use crate::belief::prior;
use crate::logic::{Track, stopped_short};

/// An edge is avoided as a likely wall from this chance on.
const LIKELY: f32 = 0.6;

/// An edge looks open once a wall there is this much less likely than elsewhere.
const PROMISING: f32 = 0.6;

/// Why an order is the best.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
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
    Walk(Cause, Goal, f32),
}

/// What speaks for the way that a walk takes.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Cause {
    /// It ends on the key.
    Key,
    /// It avoids something on this side of this cell.
    Avoids(Obstacle, Direction, Cell),
    /// It follows the move that this rival made in this round.
    Follows(SeatId, Round, Move),
    /// The straight way looks worse further on.
    Detour,
    /// It heads straight for an exit.
    Straight,
}

/// What a walk avoids.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Obstacle {
    /// A wall that was hit or seen.
    KnownWall,
    /// A wall that the corner rule proves.
    DeducedWall,
    /// A door that the seat has no key to.
    LockedDoor,
    /// A bump that was probably no illusion.
    DoubtfulWall,
    /// A likely wall, beside which this rival stopped short in this round.
    ShortStop(SeatId, Round),
    /// A wall that is likely on other grounds.
    LikelyWall,
}

/// Where a walk ends if nothing stops it.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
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
            .or(avoided.filter(|_| detour))
            .or_else(|| self.followed(steps))
            .or(avoided)
            .or(detour.then_some(Cause::Detour));
        let chance = steps.iter().map(|step| 1.0 - step.hazard).product();
        Reason::Walk(cause.unwrap_or(Cause::Straight), goal, chance)
    }

    /// The wall, known or likely, that keeps a step from another way towards an exit.
    fn avoided(&self, step: PlannedStep) -> Option<Cause> {
        let (board, cell) = (self.view.board(), step.from);
        let nearer = |next| board.distance_to_exit(next) < board.distance_to_exit(cell);
        let sides = board.size.crossings(cell);
        let (way, edge, _) = sides
            .filter(|&(way, _, next)| way != step.way && nearer(next))
            .max_by(|a, b| self.odds[a.1].wall().total_cmp(&self.odds[b.1].wall()))?;
        let obstacle = match self.knowledge.edge(edge) {
            Known::Wall => Obstacle::KnownWall,
            Known::Deduced => Obstacle::DeducedWall,
            Known::Locked if !self.view.pawn().key => Obstacle::LockedDoor,
            _ if self.odds[edge].wall() < LIKELY => return None,
            Known::Doubtful => Obstacle::DoubtfulWall,
            _ => self.short_stop(cell).unwrap_or(Obstacle::LikelyWall),
        };
        Some(Cause::Avoids(obstacle, way, cell))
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

    /// The latest mortal rival to end on a cell with steps to spare, and not for the key.
    fn short_stop(&self, cell: Cell) -> Option<Obstacle> {
        let briefing = &self.view.public.briefing;
        let stops = self.rivals_walks().filter(|&(_, seat, moved)| {
            moved.to == cell && stopped_short(briefing, seat, moved) && !moved.key_gained
        });
        let (round, seat, _) = stops.last()?;
        Some(Obstacle::ShortStop(seat, round))
    }

    fn rivals_walks(&self) -> impl Iterator<Item = (Round, SeatId, &Move)> {
        let reveals = self.view.public.reveals.iter();
        reveals
            .flat_map(|reveal| SeatId::zip(&reveal.moves).map(|(s, m)| (reveal.round, s, m)))
            .filter(|&(_, seat, moved)| seat != self.view.seat() && moved.walked())
    }
}
