//! What sets another walk apart from the advised one, be it a player's order or the Devil's trail.

use rules::{Cell, Direction, Order, Round, SeatId};

use super::Advice;
use super::steps::PlannedStep;
use crate::logic::{Clue, Track, stopped_short};
use crate::{Known, Likelihood};

/// An edge is avoided as a likely wall from this chance on.
const LIKELY: f32 = 0.6;

/// A walk is called riskier if it gets through this much less often.
const RISKIER: f32 = 0.1;

/// The Devil's trail is fresh for this many rounds.
const FRESH: usize = 3;

/// The most paths that are tried for one of his moves.
const TRAIL_PATHS: usize = 8;

/// What a walk avoids.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Obstacle {
    /// A wall that was hit or seen.
    KnownWall,
    /// A wall that the corner rule proves.
    DeducedWall,
    /// A wall whose proof ends with this clue.
    ProvedWall(Clue),
    /// A door that the seat has no key to.
    LockedDoor,
    /// A bump that was probably no illusion.
    DoubtfulWall,
    /// A likely wall, beside which this rival stopped short in this round.
    ShortStop(SeatId, Round),
    /// A wall that is likely on other grounds.
    LikelyWall,
}

/// Something that a walk does and the advised walk does not.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Contrast {
    /// It runs into something on this side of this cell.
    Meets(Obstacle, Direction, Cell),
    /// It runs into the rim on this side of this cell.
    Rim(Direction, Cell),
    /// It tries this side of this cell, which is a wall with this chance.
    Risks(Likelihood, Direction, Cell),
    /// It stops on the first cell, where the advice walks on to the second.
    Stops(Cell, Cell),
    /// It walks on from this cell, where the advice stops.
    Passes(Cell),
    /// It ends on the first cell, which the obstacle on this side of the second makes a dead end
    /// or a long way round.
    DeadEnd(Cell, Obstacle, Direction, Cell),
    /// It ends on this cell, which is at least so many steps from an exit. Then the same of the advice.
    Farther([(Cell, u32); 2]),
    /// It ends on this cell, from which the best way on is clear with this chance. Then the same of
    /// the advice.
    Prospects([(Cell, Likelihood); 2]),
    /// From this cell it goes the first way, and the advice the second, with more ways round a wall.
    Turns(Cell, Direction, Direction),
}

impl Advice<'_> {
    /// How a walk differs from the best [`walk`](Self::walk), unless it is the same.
    pub fn contrast(&self, walk: &[Direction]) -> Option<Contrast> {
        let (best, other) = (self.steps(self.walk.action.steps()), self.steps(walk));
        let alike = best.iter().zip(&other).take_while(|(a, b)| a.way == b.way);
        let fork = alike.count();
        let shared = |step: &&PlannedStep| best.iter().any(|b| b.edge() == step.edge());
        let own = other[fork..].iter().filter(|step| !shared(step));
        let sure = own.clone().find_map(|step| match step.edge() {
            None => Some(Contrast::Rim(step.way, step.from)),
            Some(_) => {
                let obstacle = self.obstacle(step.from, step.way)?;
                Some(Contrast::Meets(obstacle, step.way, step.from))
            }
        });
        let risks = own.map(|step| (step.hazard, step));
        let riskier = through(&other[fork..]) < through(&best[fork..]) - RISKIER;
        let risk = risks.rev().max_by(|a, b| a.0.total_cmp(&b.0));
        let risk = risk.filter(|&(chance, _)| riskier && chance >= RISKIER);
        let danger = sure.or(risk
            .map(|(chance, step)| Contrast::Risks(self.likelihood(chance), step.way, step.from)));
        danger.or_else(|| match (best.get(fork), other.get(fork)) {
            (Some(advised), Some(own)) => {
                let ends = [other.last()?.to(), best.last()?.to()];
                self.compare_ends(ends).or(Some(Contrast::Turns(
                    advised.from,
                    own.way,
                    advised.way,
                )))
            }
            (Some(next), None) => Some(Contrast::Stops(next.from, best.last()?.to())),
            (None, Some(own)) => self
                .compare_ends([other.last()?.to(), own.from])
                .or(Some(Contrast::Passes(own.from))),
            (None, None) => None,
        })
    }

    /// If the best walk turns off a fresh move of the Devil's: where that move ended, and what
    /// speaks against the best way to follow it.
    pub(super) fn left_trail(&self) -> Option<(Cell, Contrast)> {
        let (public, walk) = (&self.view.public, self.walk.action.steps());
        let (devil, size) = (self.view.rules().seats.devil()?, self.view.board().size);
        let cells: Vec<_> = size.cells_along(self.view.pawn().cell, walk).collect();
        let fresh = public.reveals.iter().rev().take(FRESH);
        let mut tracks = fresh.filter_map(|r| Track::of(&public.briefing, &r.moves[devil.index()]));
        tracks.find_map(|track| {
            let [from, to] = track.ends();
            let joined = cells[..walk.len()].iter().position(|&cell| cell == from)?;
            let paths = track.paths(|edge| !self.proved.is_wall(edge), TRAIL_PATHS);
            let along = |path: &Vec<Cell>| path.iter().zip(&cells[joined..]).all(|(a, b)| a == b);
            if cells.contains(&to) || paths.iter().any(along) {
                return None;
            }
            let following = paths.iter().map(|path| {
                let ways = path.windows(2).filter_map(|pair| {
                    let mut sides = size.crossings(pair[0]);
                    sides.find_map(|(way, _, next)| (next == pair[1]).then_some(way))
                });
                let ways = walk[..joined].iter().copied().chain(ways);
                Order::walk(ways.take(self.view.pawn().steps.0.into()))
            });
            let rounds = |order: &Order| self.rounds(order).unwrap_or(f32::INFINITY);
            let best = following.min_by(|a, b| rounds(a).total_cmp(&rounds(b)))?;
            Some((to, self.contrast(best.action.steps())?))
        })
    }

    /// What is known or likely to block that side of a cell.
    pub(super) fn obstacle(&self, cell: Cell, way: Direction) -> Option<Obstacle> {
        let edge = self.view.board().size.edge(cell, way)?;
        let proved = self.proved.clue(edge).filter(|_| self.proved.is_wall(edge));
        Some(match (self.knowledge.edge(edge), proved) {
            (Known::Wall, _) => Obstacle::KnownWall,
            (Known::Deduced, _) | (_, Some(Clue::Corner(_))) => Obstacle::DeducedWall,
            (_, Some(clue)) => Obstacle::ProvedWall(clue),
            (Known::Locked, _) if !self.view.pawn().key => Obstacle::LockedDoor,
            _ if self.odds[edge].wall() < LIKELY => return None,
            (Known::Doubtful, _) => Obstacle::DoubtfulWall,
            _ => self.short_stop(cell).unwrap_or(Obstacle::LikelyWall),
        })
    }

    /// The latest mortal rival to end on a cell with steps to spare, and not for the key.
    fn short_stop(&self, cell: Cell) -> Option<Obstacle> {
        let briefing = &self.view.public.briefing;
        let passable = |edge| !self.proved.is_wall(edge);
        let spared =
            |moved| Track::of(briefing, moved).is_none_or(|t| t.has_steps_to_spare(passable));
        let stops = self.rivals_walks().filter(|&(_, seat, moved)| {
            let short = moved.to == cell && stopped_short(briefing, seat, moved);
            short && spared(moved) && !moved.key_gained
        });
        let (round, seat, _) = stops.last()?;
        Some(Obstacle::ShortStop(seat, round))
    }
}

/// The chance that none of these steps is blocked.
pub(super) fn through(steps: &[PlannedStep]) -> f32 {
    steps.iter().map(|step| 1.0 - step.hazard).product()
}
