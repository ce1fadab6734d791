//! A Star 4: A Star, also drawing what one corner or one rune gives away.

use rules::{Bump, Edge, Order, Stream, View};

use super::a_star;
use crate::logic::Solver;
use crate::route::{Cost, STEP};
use crate::{Knowledge, Known, Strategy};

/// At a rune table, an edge that is proved open is worth this detour.
const UNPROVED: Cost = 2 * STEP;

#[derive(Default)]
pub(crate) struct AStar4 {
    /// What it has drawn from the runes, and for how many rounds.
    solver: Option<Solver>,
    rounds_read: usize,
}

impl AStar4 {
    /// What it takes each edge to cost in the round that the view is planning.
    pub fn edge_costs(
        &mut self,
        view: &View,
        knowledge: &Knowledge,
    ) -> impl Fn(Edge) -> Option<Cost> {
        let solver = (!view.public.runes.is_empty()).then(|| self.read_runes(view));
        let unread = move |edge| edge_cost(knowledge.edge(edge), view.rules().bump);
        move |edge| match solver.map(|solver| solver.edge(edge)) {
            None => unread(edge),
            Some(None) => unread(edge).map(|cost| cost + UNPROVED),
            Some(Some(wall)) => (!wall).then_some(STEP),
        }
    }

    /// Takes one step for each round since it was last asked, from what it knew in that round.
    fn read_runes(&mut self, view: &View) -> &Solver {
        let board = view.board();
        let solver = self.solver.get_or_insert_with(|| Solver::for_board(board));
        let reveals = &view.public.reveals;
        let rounds = reveals.iter().map(|reveal| reveal.round);
        let rounds = rounds.chain([view.public.turn.round]).enumerate();
        for (index, round) in rounds.skip(self.rounds_read) {
            if let Some(last) = index.checked_sub(1) {
                for walk in view.private.mapped_walks(last) {
                    solver.give_walk(board, walk, reveals[last].illusion);
                }
            }
            if let Some(lantern) = view.private.lanterns.get(index) {
                solver.give_lantern(lantern);
            }
            for rune in view.public.runes_in(round) {
                solver.add_rune(rune.cell, rune.walls);
            }
            solver.step();
        }
        self.rounds_read = reveals.len() + 1;
        solver
    }
}

impl Strategy for AStar4 {
    fn order(&mut self, view: &View, knowledge: &Knowledge, rng: &mut Stream) -> Order {
        a_star::follow(view, rng, self.edge_costs(view, knowledge))
    }
}

fn edge_cost(known: Known, bump: Bump) -> Option<Cost> {
    a_star::edge_cost(known, bump).filter(|_| known != Known::Deduced)
}
