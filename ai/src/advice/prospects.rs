//! Why one cell is a worse place to end a walk than another: what lies between each and the gate.

use rules::{Cell, Distances, Edge, Seed, Steps};

use super::Advice;
use super::contrast::Contrast;
use crate::route::{Position, Routes};
use crate::strategy::bayes_star;

/// A wall is blamed only if it is this near the walk's end.
const NEAR: u32 = 3;

/// The steps of the way on that are looked at, and how much less often they must be clear.
const AHEAD: u8 = 6;
const WORSE: f32 = 0.03;

impl Advice<'_> {
    /// What speaks against the first cell, if anything does that can be named.
    pub(super) fn compare_ends(&self, ends @ [own, advised]: [Cell; 2]) -> Option<Contrast> {
        let hoped = self.hoped_distances(None);
        let [far, near] = ends.map(|end| hoped.of(end).unwrap_or(u32::MAX));
        if far > near {
            return (self.dead_end(own, far))
                .or(Some(Contrast::Farther([(own, far), (advised, near)])));
        }
        let [poor, better] = ends.map(|end| (end, self.likelihood(self.way_on(end))));
        (poor.1.chance < better.1.chance - WORSE).then_some(Contrast::Prospects([poor, better]))
    }

    /// The steps to an exit, if every edge is open but the proved walls other than this one.
    fn hoped_distances(&self, spared: Option<Edge>) -> Distances {
        let board = self.view.board();
        let passable = |edge| Some(edge) == spared || !self.proved.is_wall(edge);
        Distances::measure(board.size, &board.exits, passable)
    }

    /// The wall near a cell without which it would be most steps nearer an exit.
    fn dead_end(&self, end: Cell, far: u32) -> Option<Contrast> {
        let size = self.view.board().size;
        let near = size.cells().filter(|cell| cell.manhattan(end) <= NEAR);
        let sides = near.flat_map(|cell| {
            size.crossings(cell)
                .map(move |(way, edge, _)| (cell, way, edge))
        });
        let walls = sides.filter(|&(.., edge)| self.proved.is_wall(edge));
        let without = |(cell, way, edge): (Cell, _, _)| {
            Some((
                self.hoped_distances(Some(edge)).of(end)?,
                cell.manhattan(end),
                cell,
                way,
            ))
        };
        let (left, _, cell, way) = walls
            .filter_map(without)
            .min_by_key(|&(left, apart, ..)| (left, apart))?;
        (left < far).then_some(Contrast::DeadEnd(end, self.obstacle(cell, way)?, way, cell))
    }

    /// The chance that the first steps of the best route from a cell are clear.
    fn way_on(&self, cell: Cell) -> f32 {
        let (board, from) = (
            self.view.board(),
            Position::of(self.view.pawn()).moved_to(cell),
        );
        let routes = Routes::from(from, board, |edge| {
            bayes_star::edge_cost(self.odds[edge], self.view.rules().bump)
        });
        let way = routes.walk(from, Steps(AHEAD), &mut Seed::from("way on").stream("ties"));
        let sides = board.size.cells_along(cell, &way).zip(&way);
        sides
            .filter_map(|(cell, &way)| Some(self.odds[board.size.edge(cell, way)?].open()))
            .product()
    }
}
