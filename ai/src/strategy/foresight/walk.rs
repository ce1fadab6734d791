//! Weighs this round's walks exactly, step by step, with the outlook for what comes after.

use rules::{Board, Cell, Direction, Steps};

use super::outlook::{NEVER, Outlook, Sides, flanks, gamble};
use crate::belief::Beside;

/// A side is not followed if it is this many rounds worse than the best.
const HOPELESS: f32 = 1.0;

/// The longest detour that it fears when every side of a cell is a wall.
const WORST_DETOUR: f32 = 8.0;

/// The most cells that one search stands on. It matters only for the longest rolls.
const MOST_FOOTHOLDS: u32 = 4000;

/// The walks of one pawn in one round. Rounds are counted from the end of this one.
pub(super) struct Walks<'a> {
    pub board: &'a Board,
    pub outlook: &'a Outlook,
    /// The key's cell and the rounds to come for a walk that ends there, if it gains a key.
    pub at_key: Option<(Cell, f32)>,
    pub restarts: bool,
}

/// A cell on a walk, with what each way of ending the walk there leaves to do.
#[derive(Clone, Copy)]
pub(super) struct Foothold {
    pub cell: Cell,
    pub walls: [f32; 4],
    pub promising: Sides,
    pub stopped: f32,
    pub bumped: [f32; 4],
    /// For a pawn that leaves by each side, the rounds to come should it have to turn back.
    retreats: [f32; 4],
}

/// One way that a walk may end.
#[derive(Clone, Copy)]
pub(super) struct Ending {
    pub chance: f32,
    /// The rounds that it leaves: none on an exit.
    pub rounds: f32,
}

impl Ending {
    fn new(chance: f32, rounds: f32) -> Self {
        Self { chance, rounds }
    }
}

pub(super) fn mean(endings: &[Ending]) -> f32 {
    endings.iter().map(|end| end.chance * end.rounds).sum()
}

impl Walks<'_> {
    /// The best walk, and the rounds that it leaves.
    pub fn best(&self, from: Cell, steps: Steps) -> (Vec<Direction>, f32) {
        let mut path = vec![self.foothold(&[], from, None)];
        let (mut walk, rounds) = self.search(&mut path, steps.0, &mut { MOST_FOOTHOLDS });
        walk.reverse();
        (walk, rounds)
    }

    /// A walk that loses as much ground as it can.
    pub fn worst(&self, mut cell: Cell, steps: Steps) -> Vec<Direction> {
        let steps = (0..steps.0).map_while(|_| {
            let here = self.foothold(&[], cell, None);
            let losses = self
                .board
                .size
                .crossings(cell)
                .filter_map(|(way, _, next)| {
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
        match self.board.is_exit(cell) {
            true => 0.0,
            false => self.foothold(&[], cell, None).stopped,
        }
    }

    /// Each way that a walk may end.
    pub fn endings(&self, from: Cell, walk: &[Direction]) -> Vec<Ending> {
        let mut path = vec![self.foothold(&[], from, None)];
        let (mut going, mut endings) = (1.0, Vec::new());
        for &way in walk {
            let here = path[path.len() - 1];
            let next = self.board.size.neighbour(here.cell, way);
            let visited = path.iter().position(|foothold| Some(foothold.cell) == next);
            let turns_back = visited.is_some_and(|index| index + 2 == path.len());
            let wall = if turns_back {
                0.0
            } else {
                here.walls[way as usize]
            };
            endings.push(Ending::new(going * wall, here.bumped[way as usize]));
            going *= 1.0 - wall;
            match (next, visited) {
                (None, _) => return endings,
                (Some(exit), _) if self.board.is_exit(exit) => {
                    endings.push(Ending::new(going, 0.0));
                    return endings;
                }
                (_, Some(index)) => path.truncate(index + 1),
                (Some(next), None) => path.push(self.foothold(&path, next, Some(way))),
            }
        }
        endings.push(Ending::new(going, path[path.len() - 1].stopped));
        endings
    }

    /// The best steps from the end of the path, last first.
    fn search(&self, path: &mut Vec<Foothold>, steps: u8, work: &mut u32) -> (Vec<Direction>, f32) {
        let here = path[path.len() - 1];
        let may_stand = path.len() > 1 || self.at_key.is_some_and(|key| key.0 == here.cell);
        let mut best = (Vec::new(), here.stopped);
        if steps == 0 {
            return best;
        }
        for (way, _, next) in self.board.size.crossings(here.cell) {
            let spent = *work == 0 && !best.0.is_empty();
            if here.promising & 1 << way as usize == 0 || spent {
                continue;
            }
            *work = work.saturating_sub(1);
            let (mut walk, onward) = if self.board.is_exit(next) {
                (Vec::new(), 0.0)
            } else {
                path.push(self.foothold(path, next, Some(way)));
                let found = self.search(path, steps - 1, work);
                path.pop();
                found
            };
            let rounds = gamble(here.walls[way as usize], onward, here.bumped[way as usize]);
            if rounds < best.1 || (!may_stand && best.0.is_empty()) {
                walk.push(way);
                best = (walk, rounds);
            }
        }
        best
    }

    /// The cell reached by a step from the end of the path.
    pub fn foothold(&self, path: &[Foothold], cell: Cell, step: Option<Direction>) -> Foothold {
        let outlook = self.outlook;
        let entry = step.map(|way| way.opposite() as usize);
        let wall = |side: usize, hit: Sides| {
            let beside = [side + 1, side + 3].map(|next| match next % 4 {
                next if Some(next) == entry => Beside::Entered,
                next if hit & 1 << next != 0 => Beside::Hit,
                _ => Beside::Untried,
            });
            outlook.surrounds[cell].wall(side, beside)
        };
        let walls = [0, 1, 2, 3].map(|side| wall(side, 0));
        let mut fresh: Sides = 0;
        for (way, _, next) in self.board.size.crossings(cell) {
            let walked = path.iter().any(|foothold| foothold.cell == next);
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
                let tried = gamble(wall(side, hit), onward, bump + left[hit | 1 << side]);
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
        let sent_home = bump - outlook.bump[self.board.start];
        let hopeful = members(fresh).filter(|&side| beyond[side][0] <= best_rank + HOPELESS);
        Foothold {
            cell,
            walls,
            promising: hopeful.map(|side| 1 << side).sum(),
            stopped: (next_round + left[0]).min(with_key),
            bumped: after_hit.map(|rounds| match self.restarts {
                true => next_round + rounds + sent_home,
                false => (next_round + rounds).min(with_key),
            }),
            retreats: after_hit.map(|rounds| rounds + outlook.step),
        }
    }
}

fn members(sides: Sides) -> impl Iterator<Item = usize> {
    (0..4).filter(move |side| sides & 1 << side != 0)
}
