//! The race against the leading rival: each walk weighed by its chance of winning.
//!
//! The fewest rounds are not always the best chance, since every step also shows the rival the
//! way. What that costs is learnt from played games, as a correction to the outlook.

mod course;
mod dash;
pub(crate) mod features;
mod heading;
pub(crate) mod instinct;
mod situation;

use std::ops::RangeInclusive;

use rules::{Briefing, Bump, Die, Direction, EdgeMap, Pawn, PublicView, Role};

use super::outlook::expected;
use super::planner::{Planner, Waypoint};
use crate::belief::Odds;
use features::OF_ROUND;
pub(crate) use instinct::Instinct;
use instinct::{Evaluator, Prediction};
use situation::Situation;

/// The sides of the boards that the instinct was learnt on, and their shares of walls.
pub(crate) const SIDES: RangeInclusive<u8> = 5..=12;
const WALL_PERCENTS: RangeInclusive<u8> = 30..=40;

/// Whether a table is like those that the instinct was learnt on. Elsewhere it is not trusted.
pub(super) fn is_familiar(public: &PublicView) -> bool {
    let Briefing { board, rules, .. } = &public.briefing;
    let sides = [board.size.width(), board.size.height()];
    let plain_maze = sides.iter().all(|side| SIDES.contains(side))
        && board.corner_rule
        && WALL_PERCENTS.contains(&board.wall_percent)
        && board.exits.len() == 1
        && board.doors.is_empty()
        && board.locked_doors.is_empty();
    let plain_seats = rules.seats.roles().iter().all(|&role| role == Role::MORTAL);
    // The rolls are checked too, since they bound the search and may come from another machine.
    let on_die = |pawn: &Pawn| rules.die.faces().contains(&pawn.roll);
    let plain_die = rules.die == Die::default() && public.turn.pawns.iter().all(on_die);
    let no_runes = public.briefing.rune_cells.is_empty();
    plain_maze && plain_seats && plain_die && no_runes && rules.bump == Bump::Stop
}

/// Weighs this round's walks by the instinct.
pub(crate) struct Race<'a> {
    planner: &'a Planner<'a>,
    situation: Situation<'a>,
    round: [f32; OF_ROUND],
}

/// A cell on a walk, with the chance of winning for each thing that may come next.
pub(crate) struct WalkTree {
    /// `None` where it may not stop.
    pub stopped: Option<f32>,
    pub steps: Vec<Branch>,
}

pub(crate) struct Branch {
    pub way: Direction,
    /// The chance of a wall, and of winning after a bump into it.
    pub wall: f32,
    pub bumped: f32,
    pub onward: WalkTree,
}

impl<'a> Race<'a> {
    /// `None` if no rival is left. `odds` are this seat's own, and `common` the whole table's.
    pub(super) fn new(
        planner: &'a Planner,
        odds: &'a EdgeMap<Odds>,
        common: EdgeMap<Odds>,
    ) -> Option<Self> {
        let situation = Situation::new(planner, odds, common)?;
        Some(Self {
            planner,
            round: situation.round(),
            situation,
        })
    }

    /// Every promising walk.
    pub fn weigh(&self, instinct: &Instinct) -> WalkTree {
        let mut path = vec![
            self.planner
                .waypoint(&[], self.planner.view.pawn().cell, None),
        ];
        self.tree(&mut path, &mut Evaluator::new(instinct))
    }

    fn tree(&self, path: &mut Vec<Waypoint>, evaluator: &mut Evaluator) -> WalkTree {
        let (board, taken) = (self.planner.view.board(), path.len() - 1);
        let here = path[taken];
        if board.is_exit(here.cell) {
            let (stopped, steps) = (Some(self.situation.chance_on_exit(taken)), Vec::new());
            return WalkTree { stopped, steps };
        }
        let arrival = self.situation.arrival(&self.round, path);
        let mut judge = |hit| evaluator.predict(&self.situation.ending(&arrival, path, hit));
        let stopped = (taken > 0).then(|| judge(None).win);
        let may_try = |way: usize| {
            taken < self.planner.view.pawn().steps.count() && here.promising & 1 << way != 0
        };
        let crossings = board.size.crossings(here.cell);
        let tries: Vec<_> = crossings
            .filter(|&(way, ..)| may_try(way as usize))
            .map(|(way, _, next)| match here.walls[way as usize] > 0.0 {
                true => (way, next, judge(Some(way))),
                false => (way, next, Prediction::default()),
            })
            .collect();
        let steps = tries.into_iter().map(|(way, next, prediction)| {
            path.push(self.planner.waypoint(path, next, Some(way)));
            let onward = self.tree(path, evaluator);
            path.pop();
            Branch {
                way,
                wall: prediction.wall,
                bumped: prediction.win,
                onward,
            }
        });
        let steps = steps.collect();
        WalkTree { stopped, steps }
    }

    /// What the instinct is shown for a walk that takes these steps, and then stops or bumps.
    #[cfg(feature = "training")]
    pub fn features(&self, steps: &[Direction], hit: Option<Direction>) -> features::Features {
        let from = self.planner.view.pawn().cell;
        let mut path = vec![self.planner.waypoint(&[], from, None)];
        let cells = self.planner.view.board().size.cells_along(from, steps);
        for (cell, &way) in cells.skip(1).zip(steps) {
            path.push(self.planner.waypoint(&path, cell, Some(way)));
        }
        let arrival = self.situation.arrival(&self.round, &path);
        self.situation.ending(&arrival, &path, hit)
    }
}

impl WalkTree {
    /// The best walk from here, and its chance of winning.
    pub fn best(&self) -> (Vec<Direction>, f32) {
        let mut best = (Vec::new(), self.stopped.unwrap_or(-1.0));
        for step in &self.steps {
            let (mut walk, onward) = step.onward.best();
            let chance = expected(step.wall, onward, step.bumped);
            if chance > best.1 {
                walk.insert(0, step.way);
                best = (walk, chance);
            }
        }
        best
    }
}

#[cfg(test)]
mod tests;
