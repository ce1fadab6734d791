//! A Star 4: A Star, also drawing what one corner or one rune gives away.

use rules::{Bump, Edge, Order, Stream, View};

use super::a_star;
use crate::logic::Solver;
use crate::route::{Cost, STEP};
use crate::strategy::Tokens;
use crate::{Knowledge, Known, Strategy};

/// At a rune table, an edge that is proved open is worth this detour.
const UNPROVED: Cost = 2 * STEP;

pub(crate) struct AStar4 {
    tokens: Tokens,
    /// What it has drawn from the runes, and for how many rounds.
    solver: Option<Solver>,
    rounds_read: usize,
}

impl AStar4 {
    pub fn new(tokens: Tokens) -> Self {
        Self {
            tokens,
            solver: None,
            rounds_read: 0,
        }
    }

    /// Takes one step for each round since it was last asked, from what it knew in that round.
    fn read_runes(&mut self, view: &View) -> &Solver {
        let (board, seat) = (view.board(), view.seat());
        let solver = self.solver.get_or_insert_with(|| Solver::for_board(board));
        let reveals = &view.public.reveals;
        let rounds = reveals.iter().map(|reveal| reveal.round);
        let rounds = rounds.chain([view.public.turn.round]).enumerate();
        for (index, round) in rounds.skip(self.rounds_read) {
            if let Some(last) = index.checked_sub(1)
                && let Some(witnessed) = view.private.witnessed.get(last)
                && let Some(walk) = witnessed.walk_of(seat, seat)
            {
                solver.give_walk(board, walk, reveals[last].illusion);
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
        let (tokens, bump) = (self.tokens, view.rules().bump);
        let unread = |edge: Edge| edge_cost(knowledge.edge(edge), bump);
        if view.public.runes.is_empty() {
            return a_star::follow(view, tokens, rng, unread);
        }
        let solver = self.read_runes(view);
        a_star::follow(view, tokens, rng, |edge| match solver.edge(edge) {
            Some(wall) => (!wall).then_some(STEP),
            None => unread(edge).map(|cost| cost + UNPROVED),
        })
    }
}

pub(crate) fn edge_cost(known: Known, bump: Bump) -> Option<Cost> {
    a_star::edge_cost(known, bump).filter(|_| known != Known::Deduced)
}
