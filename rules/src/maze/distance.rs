use std::collections::VecDeque;

use crate::{Cell, CellMap, Direction, Edge, Size};

/// How many steps each cell lies from the nearest of some source cells.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Distances(CellMap<Option<u32>>);

impl Distances {
    /// Searches breadth first, across the edges that are `passable`.
    pub fn measure(size: Size, sources: &[Cell], passable: impl Fn(Edge) -> bool) -> Self {
        let mut steps = CellMap::new(size, None);
        let mut queue = VecDeque::with_capacity(size.area());
        for &source in sources {
            steps[source] = Some(0);
            queue.push_back((source, 0));
        }
        while let Some((cell, distance)) = queue.pop_front() {
            for (_, edge, next) in size.crossings(cell) {
                if steps[next].is_none() && passable(edge) {
                    steps[next] = Some(distance + 1);
                    queue.push_back((next, distance + 1));
                }
            }
        }
        Self(steps)
    }

    /// The cell's distance, or `None` if it is cut off.
    #[inline]
    pub fn of(&self, cell: Cell) -> Option<u32> {
        self.0[cell]
    }

    /// Each cell that can be reached, with its distance, in reading order.
    pub fn reached(&self) -> impl Iterator<Item = (Cell, u32)> {
        self.0.iter().filter_map(|(cell, &d)| Some((cell, d?)))
    }

    /// One shortest walk from the cell to a source, given the test that was measured with.
    pub fn route(&self, from: Cell, passable: impl Fn(Edge) -> bool) -> Vec<Direction> {
        let mut route = Vec::new();
        let mut cell = from;
        while let Some(closer) = self.of(cell).and_then(|steps| steps.checked_sub(1)) {
            let mut crossings = self.0.size().crossings(cell);
            let found =
                crossings.find(|&(_, e, next)| self.of(next) == Some(closer) && passable(e));
            let Some((way, _, next)) = found else { break };
            route.push(way);
            cell = next;
        }
        route
    }
}
