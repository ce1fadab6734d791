//! A Star 4: A Star, also avoiding the walls that the corner rule gives away.

use rules::{Bump, Order, Stream, View};

use super::a_star;
use crate::route::Cost;
use crate::strategy::Tokens;
use crate::{Knowledge, Known, Strategy};

pub(crate) struct AStar4(pub Tokens);

impl Strategy for AStar4 {
    fn order(&mut self, view: &View, knowledge: &Knowledge, rng: &mut Stream) -> Order {
        let bump = view.rules().bump;
        a_star::follow(view, self.0, rng, |edge| {
            edge_cost(knowledge.edge(edge), bump)
        })
    }
}

pub(crate) fn edge_cost(known: Known, bump: Bump) -> Option<Cost> {
    a_star::edge_cost(known, bump).filter(|_| known != Known::Deduced)
}
