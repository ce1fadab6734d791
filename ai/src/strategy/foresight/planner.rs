//! Weighs this round's walks exactly, step by step, with the outlook for what comes after.

use rules::{Bump, Cell, CellMap, Chance, Direction, EdgeMap, Steps, Stream, View};

use super::outlook::{NEVER, Outlook, Penalties, expected, flanks};
use crate::belief::{Links, Odds, Sides};

/// The longest detour that it fears when every side of a cell is a wall.
const WORST_DETOUR: f32 = 8.0;

/// The most cells that one search stands on. It matters only for the longest rolls.
const MAX_WAYPOINTS: u32 = 4000;

/// The most rounds that chance may add to the end of a walk.
const WHIM: f32 = 0.1;

/// Weighs walks by one seat's beliefs. Rounds are counted from the end of this one.
pub(crate) struct Planner<'a> {
    pub view: &'a View,
    pub(super) outlook: Outlook,
    /// The key's cell and the rounds to come for a walk that ends there, if it gains a key.
    at_key: Option<(Cell, f32)>,
    /// What chance adds to ending a walk on each cell.
    whims: Option<CellMap<f32>>,
}

/// A cell on a walk, with what each way of ending the walk there leaves to do.
#[derive(Clone, Copy)]
pub(super) struct Waypoint {
    pub cell: Cell,
    /// The chance of a wall on each side, and the sides that are worth trying.
    pub walls: [f32; 4],
    pub promising: Sides,
    /// The rounds to come after stopping here, and after a bump into each side.
    pub stopped: f32,
    pub bumped: [f32; 4],
    /// For a pawn that leaves by each side, the rounds to come should it have to turn back.
    retreats: [f32; 4],
}

/// One way that a walk may end.
#[derive(Clone, Copy)]
pub(super) struct WalkEnd {
    pub chance: f32,
    /// The rounds that it leaves: none on an exit.
    pub rounds: f32,
}

impl WalkEnd {
    fn new(chance: f32, rounds: f32) -> Self {
        Self { chance, rounds }
    }
}

/// The rounds that a walk can be expected to leave.
pub(super) fn mean(endings: &[WalkEnd]) -> f32 {
    endings.iter().map(|end| end.chance * end.rounds).sum()
}

impl<'a> Planner<'a> {
    pub fn new(view: &'a View, odds: &EdgeMap<Odds>, links: &Links) -> Self {
        let board = view.board();
        let planner = |key, at_key| Self {
            view,
            outlook: Outlook::new(view, odds, links, key, at_key),
            at_key,
            whims: None,
        };
        if board.has_trap {
            return planner(false, None);
        }
        let with_key = planner(board.key.is_some(), None);
        let wanted = !view.pawn().key && !board.locked_doors.is_empty();
        match board.key.filter(|_| wanted) {
            Some(key) => planner(false, Some((key, with_key.standing(key)))),
            None => with_key,
        }
    }

    /// Lets chance choose among walks that are all but as good, so that a snare is harder to lay.
    pub fn vary(&mut self, rng: &mut Stream) {
        let size = self.view.board().size;
        self.whims = Some(CellMap::from_fn(size, |_| WHIM * rng.fraction()));
    }

    /// This seat's best walk, and the rounds that it leaves.
    pub fn quickest(&self) -> (Vec<Direction>, f32) {
        self.best(self.view.pawn().cell, self.view.pawn().steps)
    }

    /// The rounds that a walk of this seat's can be expected to leave.
    pub fn rounds_after_walk(&self, walk: &[Direction]) -> f32 {
        mean(&self.endings(self.view.pawn().cell, walk))
    }

    /// The best walk, and the rounds that it leaves.
    pub fn best(&self, from: Cell, steps: Steps) -> (Vec<Direction>, f32) {
        let mut path = vec![self.waypoint(&[], from, None)];
        let (mut walk, rounds) = self.search(&mut path, steps.0, &mut { MAX_WAYPOINTS });
        walk.reverse();
        (walk, rounds)
    }

    /// A walk that loses as much ground as it can.
    pub fn worst(&self, mut cell: Cell, steps: Steps) -> Vec<Direction> {
        let steps = (0..steps.0).map_while(|_| {
            let here = self.waypoint(&[], cell, None);
            let crossings = self.view.board().size.crossings(cell);
            let losses = crossings.filter_map(|(way, _, next)| {
                let open = 1.0 - here.walls[way as usize];
                let loss = open * (self.standing(next) - here.stopped).min(WORST_DETOUR);
                (loss > 0.0).then_some((loss, way, next))
            });
            let (_, way, next) = losses.max_by(|a, b| a.0.total_cmp(&b.0))?;
            cell = next;
            Some(way)
        });
        steps.collect()
    }

    /// The rounds to come for a pawn that ends the round on this cell.
    pub fn standing(&self, cell: Cell) -> f32 {
        match self.view.board().is_exit(cell) {
            true => 0.0,
            false => self.waypoint(&[], cell, None).stopped,
        }
    }

    /// Each way that a walk may end.
    pub(super) fn endings(&self, from: Cell, walk: &[Direction]) -> Vec<WalkEnd> {
        let mut path = vec![self.waypoint(&[], from, None)];
        let (mut going, mut endings) = (1.0, Vec::new());
        for &way in walk {
            let here = path[path.len() - 1];
            let next = self.view.board().size.neighbour(here.cell, way);
            let visited = path.iter().position(|waypoint| Some(waypoint.cell) == next);
            let turns_back = visited.is_some_and(|index| index + 2 == path.len());
            let wall = match turns_back {
                true => 0.0,
                false => here.walls[way as usize],
            };
            endings.push(WalkEnd::new(going * wall, here.bumped[way as usize]));
            going *= 1.0 - wall;
            match (next, visited) {
                (None, _) => return endings,
                (Some(exit), _) if self.view.board().is_exit(exit) => {
                    endings.push(WalkEnd::new(going, 0.0));
                    return endings;
                }
                (_, Some(index)) => path.truncate(index + 1),
                (Some(next), None) => path.push(self.waypoint(&path, next, Some(way))),
            }
        }
        endings.push(WalkEnd::new(going, path[path.len() - 1].stopped));
        endings
    }

    /// The best steps from the end of the path, last first.
    fn search(&self, path: &mut Vec<Waypoint>, steps: u8, work: &mut u32) -> (Vec<Direction>, f32) {
        let here = path[path.len() - 1];
        let may_stand = path.len() > 1 || self.at_key.is_some_and(|key| key.0 == here.cell);
        let mut best = (Vec::new(), here.stopped);
        if steps == 0 {
            return best;
        }
        for (way, _, next) in self.view.board().size.crossings(here.cell) {
            let spent = *work == 0 && !best.0.is_empty();
            if here.promising & 1 << way as usize == 0 || spent {
                continue;
            }
            *work = work.saturating_sub(1);
            let (mut walk, onward) = if self.view.board().is_exit(next) {
                (Vec::new(), 0.0)
            } else {
                path.push(self.waypoint(path, next, Some(way)));
                let found = self.search(path, steps - 1, work);
                path.pop();
                found
            };
            let rounds = expected(here.walls[way as usize], onward, here.bumped[way as usize]);
            if rounds < best.1 || (!may_stand && best.0.is_empty()) {
                walk.push(way);
                best = (walk, rounds);
            }
        }
        best
    }

    /// The cell reached by a step from the end of the path.
    pub(super) fn waypoint(
        &self,
        path: &[Waypoint],
        cell: Cell,
        step: Option<Direction>,
    ) -> Waypoint {
        let (board, outlook) = (self.view.board(), &self.outlook);
        let wall = |side, hit| outlook.side_odds[cell].wall_after(side, step, hit);
        let walls = [0, 1, 2, 3].map(|side| wall(side, 0));
        let mut fresh: Sides = 0;
        for (way, _, next) in board.size.crossings(cell) {
            let walked = path.iter().any(|waypoint| waypoint.cell == next);
            fresh |= usize::from(!walked && walls[way as usize] < 1.0) << way as usize;
        }

        let (beyond, bump) = (outlook.beyond(cell), outlook.bump[cell]);
        let rank = |side: usize| beyond[side][0] + bump * walls[side] / (1.0 - walls[side]);
        let best_rank = members(fresh).map(rank).fold(NEVER, f32::min);
        let retreat = path
            .last()
            .zip(step)
            .map(|(last, way)| last.retreats[way as usize]);
        let mut left = [retreat.unwrap_or(NEVER).min(best_rank + WORST_DETOUR); 16];
        for hit in (0..16).rev().filter(|hit| hit & !fresh == 0) {
            for side in members(fresh & !hit) {
                let onward = beyond[side][flanks(side, hit)];
                let tried = expected(wall(side, hit), onward, bump + left[hit | 1 << side]);
                left[hit] = left[hit].min(tried);
            }
        }

        // The outlook charges for the exit's own step, but not for the round that takes it.
        let next_round = 1.0 - outlook.step;
        let with_key = self
            .at_key
            .filter(|key| key.0 == cell)
            .map_or(NEVER, |key| key.1);
        let after_hit = [1, 2, 4, 8].map(|hit| left[hit & fresh]);
        let sent_home = bump - outlook.bump[board.start];
        let Penalties {
            caution, hopeless, ..
        } = outlook.penalties;
        let hopeful = members(fresh).filter(|&side| beyond[side][0] <= best_rank + hopeless);
        Waypoint {
            cell,
            walls,
            promising: hopeful.map(|side| 1 << side).sum(),
            stopped: (next_round + left[0]).min(with_key)
                + self.whims.as_ref().map_or(0.0, |whims| whims[cell]),
            bumped: after_hit.map(|rounds| match self.view.rules().bump {
                Bump::Restart => next_round + rounds + sent_home,
                Bump::Stop => (next_round + rounds).min(with_key) + caution,
            }),
            retreats: after_hit.map(|rounds| rounds + outlook.step),
        }
    }
}

fn members(sides: Sides) -> impl Iterator<Item = usize> {
    (0..4).filter(move |side| sides & 1 << side != 0)
}
