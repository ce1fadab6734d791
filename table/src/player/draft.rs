//! An order being put together.

use std::array;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rules::{
    Board, Cell, CellMap, Direction, Distances, Edge, EdgeKind, Maze, Order, Pawn, SeatId, Size,
};

use super::sheet::Footing;

/// The extra steps that a clicked walk will take to keep to edges known to be open.
const SAFE_DETOUR: usize = 4;

/// How far round a clicked walk will go to keep off untried edges.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Detour {
    /// A few steps, and only for a way that is wholly safe.
    Short,
    /// However far.
    Any,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draft {
    size: Size,
    from: Cell,
    most: usize,
    steps: Vec<Direction>,
    /// Whether the steps were filled in for the player and not yet touched.
    suggested: bool,
    pub swap: Option<SeatId>,
    pub illusion: Option<Edge>,
    pub snare: Option<Cell>,
}

impl Draft {
    pub fn new(board: &Board, pawn: &Pawn) -> Self {
        Self {
            most: pawn.steps.count(),
            ..Self::unlimited(board.size, pawn.cell)
        }
    }

    /// A walk that no die limits.
    pub fn unlimited(size: Size, from: Cell) -> Self {
        Self {
            size,
            from,
            most: usize::MAX,
            steps: Vec::new(),
            suggested: false,
            swap: None,
            illusion: None,
            snare: None,
        }
    }

    /// Fills in the start of a route. The first step typed replaces it.
    pub fn suggest(&mut self, route: Vec<Direction>) {
        self.steps = route;
        self.steps.truncate(self.most);
        self.suggested = true;
    }

    pub fn steps(&self) -> &[Direction] {
        &self.steps
    }

    /// The cells of the walk, from the pawn's own.
    pub fn cells(&self) -> Vec<Cell> {
        self.size.cells_along(self.from, &self.steps).collect()
    }

    pub fn tip(&self) -> Cell {
        self.cells().pop().unwrap_or(self.from)
    }

    /// The edges that the walk crosses, in order.
    pub fn edges(&self) -> impl Iterator<Item = Edge> {
        let steps = self.cells().into_iter().zip(&self.steps);
        steps.filter_map(|(cell, &way)| self.size.edge(cell, way))
    }

    /// Where the next step typed would begin.
    pub fn next_from(&self) -> Cell {
        if self.suggested {
            self.from
        } else {
            self.tip()
        }
    }

    /// Adds a step, unless none is left.
    pub fn step(&mut self, way: Direction) {
        self.take_over();
        if self.steps.len() < self.most {
            self.steps.push(way);
        }
    }

    pub fn undo(&mut self) {
        self.suggested = false;
        if self.swap.take().is_none() && self.steps.pop().is_none() {
            (self.illusion, self.snare) = (None, None);
        }
    }

    /// Cuts the walk back to a cell that is on it, or else extends it towards the cell. An edge with
    /// no footing is barred, and a blocked one is a last resort. False if every way is barred.
    pub fn lead_to(
        &mut self,
        cell: Cell,
        detour: Detour,
        footing: impl Fn(Edge) -> Option<Footing>,
    ) -> bool {
        if self.cut_back_to(cell) {
            return true;
        }
        let (size, tip) = (self.size, self.tip());
        let route = |price: fn(u32) -> Price| {
            cheapest(size, tip, cell, |edge| match footing(edge)? {
                Footing::Known | Footing::Pencilled => Some(price(0)),
                Footing::Untried => Some(price(1)),
                Footing::Blocked => Some([1, 0, 0]),
            })
        };
        let direct = route(|untried| [0, 1, untried]);
        let careful = route(|untried| [0, untried, 1]);
        let is_safe = |&(edge, _): &(Edge, Cell)| {
            matches!(footing(edge), Some(Footing::Known | Footing::Pencilled))
        };
        let is_worth_it = detour == Detour::Any
            || careful.len() <= direct.len() + SAFE_DETOUR && careful.iter().all(is_safe);
        // A step to a neighbour is taken at its word: the player may mean to try that edge.
        let mut sides = size.crossings(tip);
        let route = match sides.find(|&(_, edge, beyond)| beyond == cell && footing(edge).is_some())
        {
            Some((_, edge, _)) => vec![(edge, cell)],
            None if is_worth_it => careful,
            None => direct,
        };
        // Coming back to a cell cuts the walk there, so that it keeps no dead end.
        route.iter().for_each(|&(_, cell)| self.step_to(cell));
        !route.is_empty()
    }

    /// Cuts the walk back to a cell that is on it, or else steps to the cell if it is beside the tip.
    pub fn step_to(&mut self, cell: Cell) {
        if self.cut_back_to(cell) {
            return;
        }
        let mut sides = self.size.crossings(self.tip());
        if let Some((way, ..)) = sides.find(|&(.., beyond)| beyond == cell) {
            self.step(way);
        }
    }

    /// False if the cell is not on the walk.
    fn cut_back_to(&mut self, cell: Cell) -> bool {
        self.take_over();
        let Some(index) = self.cells().iter().position(|&visited| visited == cell) else {
            return false;
        };
        self.steps.truncate(index);
        true
    }

    fn take_over(&mut self) {
        self.swap = None;
        if std::mem::take(&mut self.suggested) {
            self.steps.clear();
        }
    }

    /// Whether sealing it would waste steps that the seat has.
    pub fn is_idle(&self) -> bool {
        self.steps.is_empty() && self.swap.is_none() && self.most > 0
    }

    pub fn order(&self) -> Order {
        let mut order = match self.swap {
            Some(target) => Order::swap(target),
            None => Order::walk(self.steps.iter().copied()),
        };
        (order.illusion, order.snare) = (self.illusion, self.snare);
        order
    }
}

/// What a route costs, the weightiest part first.
type Price = [u32; 3];

/// Each edge of a cheapest route with the cell beyond it, or none if every way has no price.
fn cheapest(
    size: Size,
    from: Cell,
    to: Cell,
    price: impl Fn(Edge) -> Option<Price>,
) -> Vec<(Edge, Cell)> {
    let mut costs = CellMap::new(size, None);
    let mut open = BinaryHeap::from([Reverse((Price::default(), to))]);
    let over = |edge, cost: Price| {
        price(edge).map(|price| array::from_fn(|part| cost[part] + price[part]))
    };
    while let Some(Reverse((cost, cell))) = open.pop() {
        if costs[cell].is_none() {
            costs[cell] = Some(cost);
            let sides = size.crossings(cell);
            open.extend(
                sides.filter_map(|(_, edge, next)| Some(Reverse((over(edge, cost)?, next)))),
            );
        }
    }
    let onward = |cell: Cell| {
        let cost = costs[cell]?;
        let mut sides = size.crossings(cell).map(|(_, edge, next)| (edge, next));
        sides.find(|&(edge, next)| costs[next].and_then(|rest| over(edge, rest)) == Some(cost))
    };
    std::iter::successors(onward(from), |&(_, cell)| onward(cell)).collect()
}

/// Whether a pawn can truly cross an edge.
pub fn lets_through(maze: &Maze, pawn: &Pawn, edge: Edge) -> bool {
    match maze.edges()[edge] {
        EdgeKind::LockedDoor => pawn.key,
        kind => kind.is_passable(),
    }
}

/// A shortest walk to an exit for a pawn that sees the maze.
pub fn true_route(maze: &Maze, pawn: &Pawn) -> Vec<Direction> {
    let passable = |edge| lets_through(maze, pawn, edge);
    Distances::measure(maze.size(), maze.exits(), passable).route(pawn.cell, passable)
}
