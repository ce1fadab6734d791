//! Where a rival is likely to go: it plans by what the whole table knows, and meets the walls
//! that this seat expects.

use std::cmp::Reverse;

use rules::{Board, Bump, Cell, CellMap, Edge, EdgeMap, Pawn};

use crate::belief::Odds;
use crate::route::{Position, Routes, STEP};
use crate::strategy::bayes_star;

/// The extra steps at which a way is a quarter as likely to be chosen as the cheapest.
const SLACK: f32 = 0.7;

/// Stands for the price of a cell that the rival cannot reach, in steps.
const FAR: f32 = 100.0;

pub(super) struct Course {
    /// The price of its cheapest route from each cell to an exit, and from its own cell to each.
    pub onward: CellMap<f32>,
    pub approach: CellMap<f32>,
    /// The chance that it tries each edge in this round, and that it ever does.
    pub tries_now: EdgeMap<f32>,
    pub tries_ever: EdgeMap<f32>,
    /// The chance that it ever comes by each cell, and that it ends this round there.
    pub passes: CellMap<f32>,
    pub ends: CellMap<f32>,
    /// The chance that it reaches an exit with each step of this round.
    pub finishes: Vec<f32>,
    /// The steps that it can expect to take on the rest of its way, and the walls to hit.
    pub steps: f32,
    pub bumps: f32,
}

/// A step that the rival may try.
#[derive(Clone, Copy)]
struct Try {
    chance: f32,
    edge: Edge,
    next: Cell,
}

impl Course {
    pub fn new(board: &Board, pawn: &Pawn, common: &EdgeMap<Odds>, odds: &EdgeMap<Odds>) -> Self {
        let size = board.size;
        let edge_costs = EdgeMap::from_fn(size, |e| bayes_star::edge_cost(common[e], Bump::Stop));
        let prices = |board: &Board| {
            let routes = Routes::everywhere(board, |edge| edge_costs[edge]);
            CellMap::from_fn(size, |cell| {
                let cost = routes.cost(Position { cell, key: false });
                cost.map_or(FAR, |cost| cost as f32 / STEP as f32)
            })
        };
        let mut towards_rival = board.clone();
        towards_rival.exits = vec![pawn.cell];
        let mut course = Self {
            onward: prices(board),
            approach: prices(&towards_rival),
            tries_now: EdgeMap::new(size, 0.0),
            tries_ever: EdgeMap::new(size, 0.0),
            passes: CellMap::new(size, 0.0),
            ends: CellMap::new(size, 0.0),
            finishes: vec![0.0; pawn.steps.count()],
            steps: 0.0,
            bumps: 0.0,
        };
        let mut tries = CellMap::new(size, [None; 4]);
        for cell in size.cells() {
            for (way, edge, next) in size.crossings(cell) {
                let gain = course.onward[cell] - course.onward[next];
                tries[cell][way as usize] =
                    edge_costs[edge].filter(|_| gain > 0.0).map(|edge_cost| {
                        let excess = (edge_cost as f32 / STEP as f32 - gain) / SLACK;
                        let chance = 1.0 / ((1.0 + excess * excess) * (1.0 + excess * excess));
                        Try { chance, edge, next }
                    });
            }
            let total: f32 = tries[cell].iter().flatten().map(|step| step.chance).sum();
            (tries[cell].iter_mut().flatten()).for_each(|step| step.chance /= total);
        }
        let mut cells: Vec<_> = size.cells().collect();
        tiny_sort::stable::sort_by_key(&mut cells, |&cell| Reverse(course.onward[cell].to_bits()));
        course.follow_round(board, pawn, &tries, odds);
        course.follow_race(pawn.cell, &cells, &tries, odds);
        course
    }

    fn follow_round(
        &mut self,
        board: &Board,
        pawn: &Pawn,
        tries: &CellMap<[Option<Try>; 4]>,
        odds: &EdgeMap<Odds>,
    ) {
        let mut walking = vec![(pawn.cell, 1.0)];
        for finish in &mut self.finishes {
            for (cell, chance) in std::mem::take(&mut walking) {
                for step in tries[cell].iter().flatten() {
                    let tried = chance * step.chance;
                    let through = tried * odds[step.edge].open();
                    self.tries_now[step.edge] += tried;
                    self.ends[cell] += tried - through;
                    match walking.iter_mut().find(|(cell, _)| *cell == step.next) {
                        _ if board.is_exit(step.next) => *finish += through,
                        Some((_, chance)) => *chance += through,
                        None => walking.push((step.next, through)),
                    }
                }
            }
        }
        (walking.into_iter()).for_each(|(cell, chance)| self.ends[cell] += chance);
    }

    /// `cells` run from the dearest to the cheapest, so each is complete before it is left.
    fn follow_race(
        &mut self,
        from: Cell,
        cells: &[Cell],
        tries: &CellMap<[Option<Try>; 4]>,
        odds: &EdgeMap<Odds>,
    ) {
        self.passes[from] = 1.0;
        for &cell in cells {
            let steps = || tries[cell].iter().flatten();
            // A wall turns it aside, so it leaves by open sides more often than it first tries them.
            let leaves = |step: &Try| step.chance * (odds[step.edge].open() + 0.05);
            let (here, total) = (self.passes[cell], steps().map(leaves).sum::<f32>());
            for step in steps() {
                self.steps += here * step.chance;
                self.tries_ever[step.edge] += here * step.chance;
                self.bumps += here * step.chance * odds[step.edge].wall();
                self.passes[step.next] += here * leaves(step) / total;
            }
        }
    }
}
