//! Cheapest routes to an exit, through doors and by way of the key.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rules::{Board, Cell, CellMap, Chance, Direction, Edge, Pawn, Steps, Stream};

/// The price of a route, in fractions of a [`STEP`]. Whole numbers keep ties exact.
pub(crate) type Cost = u32;

/// The price of crossing an edge that is surely open.
pub(crate) const STEP: Cost = 64;

/// A key is only picked up where a walk ends, which wastes the rest of the roll.
const KEY_STOP: Cost = 2 * STEP;

/// All of a pawn's state that a route depends on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Position {
    pub cell: Cell,
    pub key: bool,
}

impl Position {
    pub fn of(pawn: &Pawn) -> Self {
        Self {
            cell: pawn.cell,
            key: pawn.key,
        }
    }

    /// After a swap, which moves no key.
    pub fn moved_to(self, cell: Cell) -> Self {
        Self { cell, ..self }
    }
}

/// The cost of reaching an exit, given each edge's cost: at least a [`STEP`], or `None` if shut.
pub(crate) struct Routes<'a, EdgeCost> {
    board: &'a Board,
    edge_cost: EdgeCost,
    costs: CellMap<[Cost; 2]>,
}

impl<'a, EdgeCost: Fn(Edge) -> Option<Cost>> Routes<'a, EdgeCost> {
    /// Prices every cell.
    pub fn everywhere(board: &'a Board, edge_cost: EdgeCost) -> Self {
        Self::search(board, edge_cost, None)
    }

    /// Prices only the cheapest routes from one position, by A*.
    pub fn from(position: Position, board: &'a Board, edge_cost: EdgeCost) -> Self {
        Self::search(board, edge_cost, Some(position))
    }

    /// Searches back from the exits, so that a walk can choose among all the routes that tie.
    fn search(board: &'a Board, edge_cost: EdgeCost, goal: Option<Position>) -> Self {
        let mut costs = CellMap::new(board.size, [Cost::MAX; 2]);
        let mut open = BinaryHeap::with_capacity(64);
        let guess = |cell: Cell| goal.map_or(0, |goal| STEP * goal.cell.manhattan(cell));
        let mut offer = |open: &mut BinaryHeap<_>, cell, key: bool, cost| {
            let best = &mut costs[cell][usize::from(key)];
            if cost < *best {
                *best = cost;
                open.push(Reverse(Entry::new(
                    cost + guess(cell),
                    Position { cell, key },
                )));
            }
        };
        for &exit in &board.exits {
            offer(&mut open, exit, false, 0);
            if board.key.is_some() {
                offer(&mut open, exit, true, 0);
            }
        }
        let mut bound = Cost::MAX;
        while let Some(Reverse(entry)) = open.pop() {
            let (estimate, position @ Position { cell, key }) = entry.unpack();
            if estimate > bound {
                break;
            }
            if Some(position) == goal {
                bound = estimate;
            }
            let cost = estimate - guess(cell);
            if key && board.key == Some(cell) {
                offer(&mut open, cell, false, cost + KEY_STOP);
            }
            for (_, edge, before) in board.size.crossings(cell) {
                let locked = board.locked_doors.contains(&edge);
                if let Some(edge_cost) = edge_cost(edge).filter(|_| !(locked && key)) {
                    offer(&mut open, before, key || locked, cost + edge_cost);
                }
            }
        }
        Self {
            board,
            edge_cost,
            costs,
        }
    }

    /// The cost of the cheapest route, if there is one.
    pub fn cost(&self, position: Position) -> Option<Cost> {
        Some(self.costs[position.cell][usize::from(position.key)]).filter(|&cost| cost < Cost::MAX)
    }

    /// The beginning of a cheapest route, with ties broken at random at every step.
    pub fn walk(&self, mut position: Position, steps: Steps, rng: &mut Stream) -> Vec<Direction> {
        let mut walk = Vec::with_capacity(steps.count());
        while walk.len() < steps.count() {
            let mut chosen = None;
            for (seen, step) in (1..).zip(self.best_steps(position)) {
                if seen == 1 || rng.happens(1, seen) {
                    chosen = Some(step);
                }
            }
            // No step is best on an exit, nor where it pays to stop for the key.
            let Some((way, next)) = chosen else { break };
            walk.push(way);
            position = next;
        }
        walk
    }

    /// The chance that a [`walk`](Self::walk) from this position begins with these steps.
    pub fn chance_of(&self, mut position: Position, steps: &[Direction]) -> f32 {
        let mut chance = 1.0;
        for &step in steps {
            let Some((_, next)) = self.best_steps(position).find(|&(way, _)| way == step) else {
                return 0.0;
            };
            chance /= self.best_steps(position).count() as f32;
            position = next;
        }
        chance
    }

    fn best_steps(&self, from: Position) -> impl Iterator<Item = (Direction, Position)> {
        let crossings = self.board.size.crossings(from.cell);
        crossings.filter_map(move |(way, edge, cell)| {
            let locked = self.board.locked_doors.contains(&edge);
            let key = from.key && !locked;
            let next = Position { cell, key };
            let cost = self.cost(next)? + (self.edge_cost)(edge)?;
            ((from.key || !locked) && Some(cost) == self.cost(from)).then_some((way, next))
        })
    }
}

/// A position under its estimate, packed so that the heap compares one word.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Entry(u64);

impl Entry {
    fn new(estimate: Cost, Position { cell, key }: Position) -> Self {
        let position = u32::from_le_bytes([cell.x, cell.y, key.into(), 0]);
        Self(u64::from(estimate) << 32 | u64::from(position))
    }

    fn unpack(self) -> (Cost, Position) {
        let [x, y, key, ..] = self.0.to_le_bytes();
        let (cell, key) = (Cell::new(x, y), key == 1);
        ((self.0 >> 32) as Cost, Position { cell, key })
    }
}
