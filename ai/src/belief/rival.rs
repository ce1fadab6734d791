//! Reads one rival's moves as clues.
//!
//! A clue covers a whole stay on a cell, since its parts explain each other: two bumps there were
//! at different sides, and the side that the rival then left by was neither.

use std::collections::VecDeque;

use rules::{Board, Briefing, Bump, Cell, Direction, Edge, EdgeMap, Move, Role, SeatId};

use super::clue::Clue;
use super::corners::Sides;
use super::odds::prior;
use super::paths::{self, Path};
use crate::logic::may_have_restarted;

/// How a rival with a purpose weighs a step away from the exit, and one back the way it came,
/// against a step towards it.
const AWAY: f32 = 0.02;
const BACK: f32 = 0.01;

/// The weight of stopping short by choice, against bumping.
const BLUFF: f32 = 0.01;

/// The odds that a rival has a purpose: at first, and at most.
const FIRST_PURPOSE: f32 = 10.0;
const MAX_PURPOSE: f32 = 100.0;

/// How those odds change with each cell gained, with none, and with a move backwards.
const ON_GAIN: f32 = 1.8;
const ON_STANDSTILL: f32 = 0.7;
const ON_LOSS: f32 = 0.35;

/// The weight of the Devil's shunning a side because it is a wall, against his not caring.
const DEVIL_AVOIDS: f32 = 0.3;

/// A weight for each set of sides that the rival may have hit during its stay.
type Hits = [f32; 16];

const NO_HITS: Hits = {
    let mut hits = [0.0; 16];
    hits[0] = 1.0;
    hits
};

#[derive(Clone)]
pub(super) struct Rival {
    is_devil: bool,
    cell: Cell,
    /// The side that it probably came in by.
    entry: Option<Direction>,
    hits: Hits,
    /// The chance that it hit each edge on an earlier stay, and so avoids it.
    learnt: EdgeMap<f32>,
    /// The odds that it heads for an exit rather than wanders.
    purpose: f32,
}

impl Rival {
    pub fn new(briefing: &Briefing, seat: SeatId) -> Self {
        Self {
            is_devil: briefing.rules.seats[seat] == Role::Devil,
            cell: briefing.board.start,
            entry: None,
            hits: NO_HITS,
            learnt: EdgeMap::new(briefing.board.size, 0.0),
            purpose: FIRST_PURPOSE,
        }
    }

    /// Reads one move, and adds the clue of any stay that it ends.
    pub fn watch(
        &mut self,
        briefing: &Briefing,
        moved: &Move,
        illusion: bool,
        clues: &mut VecDeque<Clue>,
    ) {
        let Briefing { board, rules, .. } = briefing;
        // The weight of a walk that ends early at no wall: a bluff, an illusion or the key.
        let mut unforced = BLUFF + 0.3 / (1.0 + self.purpose);
        if illusion {
            unforced += 0.5 / rules.seats.mortal_count() as f32;
        }
        let restarts = rules.bump == Bump::Restart;
        let may_bump = !(self.is_devil || restarts || moved.key_gained);
        let sent_home = !self.is_devil && may_have_restarted(briefing, moved);

        if moved.walked() && !sent_home {
            self.judge_purpose(board, moved);
            if moved.from != moved.to {
                clues.extend(self.leave(board, moved, may_bump.then_some(unforced)));
            } else if may_bump {
                self.bump(board, unforced);
            }
        }
        if moved.cell != self.cell {
            clues.push_back(self.stay(board));
            (self.cell, self.entry, self.hits) = (moved.cell, None, NO_HITS);
        }
    }

    /// The clue in its stay so far.
    pub fn stay(&self, board: &Board) -> Clue {
        let stays = self.stays(prior(board));
        let mut accounts: Vec<_> = stays.map(|(sides, w, fit)| (w * fit, w, sides)).collect();
        Clue::new(&mut accounts, |sides| {
            self.edges(board, sides).map(|edge| (edge, true))
        })
    }

    /// Each set of sides that it may have hit, with its weight and its chance of being walls.
    fn stays(&self, wall: f32) -> impl Iterator<Item = (Sides, f32, f32)> {
        let hits = self.hits.into_iter().enumerate().filter(|&(_, w)| w > 0.0);
        hits.map(move |(sides, weight)| (sides, weight, power(wall, sides.count_ones())))
    }

    fn edges(&self, board: &Board, sides: Sides) -> impl Iterator<Item = Edge> {
        let crossings = board.size.crossings(self.cell);
        crossings.filter_map(move |(way, edge, _)| (sides & bit(way) != 0).then_some(edge))
    }

    /// Progress suggests a purpose; going backwards or standing still suggests none.
    fn judge_purpose(&mut self, board: &Board, moved: &Move) {
        let [before, after] = [moved.from, moved.to].map(|cell| board.distance_to_exit(cell));
        let ratio = match before.cmp(&after) {
            std::cmp::Ordering::Greater => power(ON_GAIN, before - after),
            std::cmp::Ordering::Equal => ON_STANDSTILL,
            std::cmp::Ordering::Less => ON_LOSS,
        };
        self.purpose = (self.purpose * ratio).clamp(0.05, MAX_PURPOSE);
    }

    /// The chance that it tries each direction from a cell.
    fn direction_chances(
        &self,
        board: &Board,
        cell: Cell,
        back: Option<Direction>,
        hit: Sides,
    ) -> [f32; 4] {
        let distance = board.distance_to_exit(cell);
        let mut weights = [0.0; 4];
        for (way, edge, next) in board.size.crossings(cell) {
            let pull = match Some(way) == back {
                true => BACK,
                false if board.distance_to_exit(next) < distance => 1.0,
                false => AWAY,
            };
            let untried = if hit & bit(way) == 0 { 1.0 } else { 0.0 };
            weights[way as usize] = pull * untried * (1.0 - self.learnt[edge]);
        }
        let trust = self.purpose / (1.0 + self.purpose);
        let total = weights.iter().sum::<f32>().max(1e-9);
        weights.map(|weight| trust * weight / total + (1.0 - trust) / 4.0)
    }

    /// It ended where it began, so it probably hit one more side.
    fn bump(&mut self, board: &Board, unforced: f32) {
        let mut hits = self.hits.map(|weight| weight * unforced);
        for (sides, weight, _) in self.stays(1.0) {
            let chances = self.direction_chances(board, self.cell, self.entry, sides);
            for (way, ..) in board.size.crossings(self.cell) {
                hits[sides | bit(way)] += weight * chances[way as usize];
            }
        }
        self.hits = normalised(hits);
    }

    /// It walked to another cell. `unforced` is `None` if that walk cannot have ended in a bump.
    fn leave(&mut self, board: &Board, moved: &Move, unforced: Option<f32>) -> Option<Clue> {
        let wall = prior(board);
        if self.is_devil {
            self.hits = self.sides_devil_avoided(board);
        }
        let paths = paths::list(board.size, moved, |cell, back| {
            self.direction_chances(board, cell, Some(back), 0)
        });
        let is_short = |path: Path| path.len < moved.steps.0;
        let cut_short = unforced.map_or(0.2, |unforced| wall + unforced);

        let mut accounts = Vec::with_capacity(4 * paths.len());
        for (sides, weight, fit) in self.stays(wall) {
            let chances = self.direction_chances(board, self.cell, self.entry, sides);
            for &path in paths.iter().filter(|t| sides & bit(t.first()) == 0) {
                let ending = if is_short(path) { cut_short } else { 1.0 };
                let weight = weight * chances[path.first() as usize] * path.weight * ending;
                let fit = fit * power(1.0 - wall, path.len.into());
                accounts.push((weight * fit, weight, (sides, path)));
            }
        }
        let total: f32 = accounts.iter().map(|account| account.0).sum();
        if total < f32::MIN_POSITIVE {
            return None;
        }
        let clue = Clue::new(&mut accounts, |(sides, path)| {
            let crossed = path.edges(board.size, self.cell).map(|edge| (edge, false));
            crossed.chain(self.edges(board, sides).map(|edge| (edge, true)))
        });

        // By the side that it came in: the chance that its walk was whole, and that it was short.
        let mut arrivals = [[0.0; 2]; 4];
        let mut hit = [0.0; 4];
        for &(likelihood, _, (sides, path)) in &accounts {
            let entry = path.last().opposite() as usize;
            arrivals[entry][usize::from(is_short(path))] += likelihood / total;
            for way in Direction::ALL.into_iter().filter(|&w| sides & bit(w) != 0) {
                hit[way as usize] += likelihood / total;
            }
        }
        for (way, edge, _) in board.size.crossings(self.cell) {
            self.learnt[edge] = (self.learnt[edge] + hit[way as usize]).min(0.99);
        }
        self.cell = moved.to;
        self.entry = Some(accounts[0].2.1.last().opposite());
        self.hits = unforced.map_or(NO_HITS, |u| self.arrive(board, arrivals, u));
        Some(clue)
    }

    /// The sides that it may have hit at the end of the walk that brought it here.
    fn arrive(&self, board: &Board, arrivals: [[f32; 2]; 4], unforced: f32) -> Hits {
        let mut hits = [0.0; 16];
        for (entry, [whole, short]) in Direction::ALL.into_iter().zip(arrivals) {
            let short = short / (prior(board) + unforced);
            hits[0] += whole + short * unforced;
            if short > 0.0 {
                let chances = self.direction_chances(board, self.cell, Some(entry), 0);
                for (way, ..) in board.size.crossings(self.cell).filter(|c| c.0 != entry) {
                    hits[bit(way)] += short * chances[way as usize];
                }
            }
        }
        normalised(hits)
    }

    /// The Devil needs no bump to pass over a wall, though he may pass over an open edge too.
    fn sides_devil_avoided(&self, board: &Board) -> Hits {
        let distance = board.distance_to_exit(self.cell);
        let mut hits = NO_HITS;
        for (way, _, next) in board.size.crossings(self.cell) {
            if board.distance_to_exit(next) < distance && Some(way) != self.entry {
                for sides in (0..16).filter(|sides| sides & bit(way) == 0) {
                    hits[sides | bit(way)] = hits[sides] * DEVIL_AVOIDS;
                }
            }
        }
        hits
    }
}

fn bit(way: Direction) -> Sides {
    1 << way as usize
}

/// Unlike `powi`, this rounds alike on every machine.
fn power(base: f32, exponent: u32) -> f32 {
    (0..exponent).fold(1.0, |product, _| product * base)
}

/// Scales the weights to add up to 1, and drops those too small to matter.
fn normalised(hits: Hits) -> Hits {
    let total: f32 = hits.iter().sum();
    hits.map(|weight| Some(weight / total).filter(|&w| w > 1e-3).unwrap_or(0.0))
}
