//! Foresight: the walk that leaves the fewest rounds to come, or the best chance in a race.

mod outlook;
mod planner;
pub(crate) mod race;
mod swap;

use rules::{Bump, EdgeMap, Order, Stream, View};

use super::{a_star, bayes_star};
use crate::belief::{Evidence, Links, Odds, terrain};
use crate::{Knowledge, Strategy};
pub(crate) use planner::Planner;
use race::{Instinct, Race};

/// The rounds that it may go without finding anything out.
const PATIENCE: u32 = 2;

/// The steps that a risk is worth in corridors with restarts. Only the number of bumps counts there,
/// which a cheapest route keeps lower than the outlook does.
const UNFORGIVING_PRICE: f32 = 40.0;

#[derive(Clone, Default)]
pub(crate) struct Foresight {
    evidence: Evidence,
    /// What the whole table can tell, from this seat's moves too.
    common: Evidence,
    /// The edges that it has crossed or hit, and the rounds since it last added to them.
    tried: Option<EdgeMap<bool>>,
    idle_rounds: u32,
    rounds_read: usize,
}

impl Foresight {
    /// Reads the new rounds, and gives the odds of each wall with what links them.
    pub fn beliefs(&mut self, view: &View, knowledge: &Knowledge) -> (EdgeMap<Odds>, Links) {
        self.evidence.update(&view.public, Some(view.seat()));
        self.evidence.reconcile(view, knowledge)
    }

    /// The race that it is in, if the table is of a kind that its instinct knows.
    pub fn race<'a>(&mut self, planner: &'a Planner, odds: &'a EdgeMap<Odds>) -> Option<Race<'a>> {
        let view = planner.view;
        if !race::is_familiar(&view.public) {
            return None;
        }
        self.common.update(&view.public, None);
        let common = self.common.weigh(view, &Knowledge::new(view.board()));
        Race::new(planner, odds, common)
    }

    /// Whether it has long found out nothing. The outlook is only an estimate and could lead in a
    /// circle, which a cheapest route cannot.
    fn is_stuck(&mut self, view: &View) -> bool {
        let (size, seat) = (view.board().size, view.seat());
        let tried = self.tried.get_or_insert_with(|| EdgeMap::new(size, false));
        let rounds = view.private.witnessed.iter().skip(self.rounds_read);
        for walk in rounds.filter_map(|round| round.walk_of(seat, seat)) {
            let bump = walk.bump(size).and_then(|(cell, way)| size.edge(cell, way));
            self.idle_rounds += 1;
            for edge in walk.crossings(size).map(|(edge, _)| edge).chain(bump) {
                if !std::mem::replace(&mut tried[edge], true) {
                    self.idle_rounds = 0;
                }
            }
        }
        self.rounds_read = view.private.witnessed.len();
        self.idle_rounds
            > match view.rules().bump {
                Bump::Stop => PATIENCE,
                // It has to walk back after every bump.
                Bump::Restart => u32::from(size.width() + size.height()) / 2,
            }
    }
}

impl Strategy for Foresight {
    fn order(&mut self, view: &View, knowledge: &Knowledge, rng: &mut Stream) -> Order {
        let (odds, links) = self.beliefs(view, knowledge);
        if terrain::is_unforgiving(&view.public.briefing) {
            let edge_cost = |edge| bayes_star::priced(odds[edge], UNFORGIVING_PRICE);
            return a_star::follow(view, rng, edge_cost);
        }
        if self.is_stuck(view) {
            let edge_cost = |edge| bayes_star::edge_cost(odds[edge], view.rules().bump);
            return a_star::follow(view, rng, edge_cost);
        }
        let mut planner = Planner::new(view, &odds, &links);
        if view.rules().has_snare() {
            planner.vary(rng);
        }
        let (quickest, rounds) = planner.quickest();
        if let Some(order) = planner.swap_or_dodge(&quickest) {
            return order;
        }
        let race = self.race(&planner, &odds);
        let instinct = race.map(|race| race.weigh(Instinct::learnt()).best().0);

        // No prediction is worth passing up a sure way out, or stopping short of the exit.
        let (board, from) = (view.board(), view.pawn().cell);
        let end = board.size.cells_along(from, &quickest).last();
        let may_finish = end.is_some_and(|cell| board.is_exit(cell));
        let wastes_exit = |walk: &[_]| may_finish && (rounds == 0.0 || quickest.starts_with(walk));
        Order::walk(
            instinct
                .filter(|walk| !wastes_exit(walk))
                .unwrap_or(quickest),
        )
    }
}
