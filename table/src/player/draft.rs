//! An order being put together.

use rules::{Board, Cell, Direction, Distances, Edge, EdgeKind, Maze, Order, Pawn, SeatId, Size};

/// The extra steps that a clicked walk will take to keep to edges known to be open.
const SAFE_DETOUR: usize = 4;

/// How willingly a clicked walk crosses an edge, from the most to the least.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Going {
    Safe,
    Unsure,
    /// A pencilled wall, which is crossed only if there is no other way.
    Shunned,
    Barred,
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
            self.illusion = None;
        }
    }

    /// Cuts the walk back to a cell that is on it, or else extends it towards the cell, over safe
    /// edges if that is not far round. False if every way is barred.
    pub fn lead_to(&mut self, cell: Cell, going: impl Fn(Edge) -> Going) -> bool {
        if self.cut_back_to(cell) {
            return true;
        }
        let route = |worst: Going| {
            let open = |edge| going(edge) <= worst;
            Distances::measure(self.size, &[cell], open).route(self.tip(), open)
        };
        let [sure, hopeful, any] = [Going::Safe, Going::Unsure, Going::Shunned].map(route);
        // A step to a neighbour is taken at its word: the player may mean to try that edge.
        let steps = if any.len() == 1 || hopeful.is_empty() {
            any
        } else if !sure.is_empty() && sure.len() <= hopeful.len() + SAFE_DETOUR {
            sure
        } else {
            hopeful
        };
        steps.iter().for_each(|&way| self.step(way));
        !steps.is_empty()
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
        order.illusion = self.illusion;
        order
    }
}

/// A shortest walk to an exit for a pawn that sees the maze.
pub fn true_route(maze: &Maze, pawn: &Pawn) -> Vec<Direction> {
    let passable = |edge| match maze.edges()[edge] {
        EdgeKind::LockedDoor => pawn.key,
        kind => kind.is_passable(),
    };
    Distances::measure(maze.size(), maze.exits(), passable).route(pawn.cell, passable)
}
