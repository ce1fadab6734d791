//! Foresight's advice to one mortal, judged only by what that mortal knows.

pub(crate) mod contrast;
pub(crate) mod likelihood;
mod prospects;
pub(crate) mod reason;
mod steps;

use rules::{Action, Direction, EdgeMap, Move, Order, Round, SeatId, View};

use crate::belief::{Evidence, Links, Odds, prior};
use crate::logic::Solver;
use crate::strategy::foresight::Planner;
use crate::{Knowledge, Likelihood};

/// All that one seat has found out: its own map, what it can prove, and what its
/// rivals' moves gave away.
pub(crate) struct Observations {
    pub knowledge: Knowledge,
    pub proved: Solver,
    evidence: Evidence,
}

impl Observations {
    pub fn of(view: &View) -> Self {
        let mut observations = Self {
            knowledge: Knowledge::new(view.board()),
            proved: Solver::for_board(view.board()),
            evidence: Evidence::default(),
        };
        observations.update(view);
        observations
    }

    /// Reads the rounds that are new since the last call.
    pub fn update(&mut self, view: &View) {
        self.knowledge.update(view);
        self.proved.update(view);
        if !view.public.runes.is_empty() {
            self.proved.suppose(Solver::SHORT);
        }
        self.evidence.update(&view.public, Some(view.seat()));
    }

    /// Its own map, with all that is proved drawn in.
    fn certainties(&self) -> Knowledge {
        self.knowledge.clone().with(self.proved.facts())
    }

    pub fn wall_chances(&self, view: &View) -> EdgeMap<f32> {
        let odds = match view.public.runes.is_empty() {
            true => self.evidence.weigh(view, &self.certainties()),
            false => self.evidence.reconcile(view, &self.certainties()).0,
        };
        EdgeMap::from_fn(odds.size(), |edge| odds[edge].wall())
    }
}

/// The chance that each edge is a wall: exactly 0 or 1 where the seat can prove it. Among runes
/// it is counted, and otherwise it is Bayes Star's.
pub fn wall_chances(view: &View) -> EdgeMap<f32> {
    Observations::of(view).wall_chances(view)
}

/// What Foresight makes of the round that a mortal is planning. It counts rounds alone, and leaves
/// out the instinct with which the bot plays on its rivals.
pub struct Advice<'a> {
    pub(crate) view: &'a View,
    knowledge: Knowledge,
    pub(crate) proved: Solver,
    odds: EdgeMap<Odds>,
    links: Links,
    planner: Planner<'a>,
    walk: Order,
    /// A swap or a dodge that is better than the walk.
    better: Option<Order>,
}

impl<'a> Advice<'a> {
    /// Thinks about a view, unless it is the Devil's, who has nothing to guess.
    pub fn new(view: &'a View) -> Option<Self> {
        let races_blind = view.maze().is_none() && !view.pawn().resigned;
        races_blind.then(|| Self::from_observations(view, &Observations::of(view)))
    }

    pub(crate) fn from_observations(view: &'a View, observed: &Observations) -> Self {
        let (odds, links) = observed.evidence.reconcile(view, &observed.certainties());
        let planner = Planner::new(view, &odds, &links);
        let (walk, _) = planner.quickest();
        Self {
            view,
            knowledge: observed.knowledge.clone(),
            proved: observed.proved.clone(),
            odds,
            links,
            better: planner.swap_or_dodge(&walk),
            walk: Order::walk(walk),
            planner,
        }
    }

    /// The order that Foresight advises, swaps included.
    pub fn order(&self) -> Order {
        self.better.as_ref().unwrap_or(&self.walk).clone()
    }

    /// The walk that leaves the fewest rounds.
    pub fn walk(&self) -> Order {
        self.walk.clone()
    }

    /// The rival whose swap the advice is meant to spoil, if it is to walk backwards.
    pub(crate) fn dodged(&self) -> Option<SeatId> {
        match self.better.as_ref()?.action {
            Action::Walk(_) => self.planner.likely_swapper().map(|(_, rival)| rival),
            _ => None,
        }
    }

    pub(crate) fn likelihood(&self, chance: f32) -> Likelihood {
        Likelihood::on(self.view.board(), chance)
    }

    /// The rounds that a walk gives away for someone who sees no more than can be proved in a few
    /// steps, if counting has settled more than that.
    pub(crate) fn loss_without_counting(&self, walk: &[Direction]) -> Option<f32> {
        let (size, usual) = (self.odds.size(), prior(self.view.board()));
        let counted = Vec::from_iter(
            size.edges()
                .filter(|&edge| self.odds[edge].is_all_but_certain()),
        );
        let mut odds = (!counted.is_empty()).then(|| self.odds.clone())?;
        counted
            .into_iter()
            .for_each(|edge| odds[edge] = Odds::unproved(usual.into()));
        let planner = Planner::new(self.view, &odds, &self.links);
        Some(planner.rounds_after_walk(walk) - planner.quickest().1)
    }

    fn rivals_walks(&self) -> impl Iterator<Item = (Round, SeatId, &Move)> {
        let reveals = self.view.public.reveals.iter();
        reveals
            .flat_map(|reveal| SeatId::zip(&reveal.moves).map(|(s, m)| (reveal.round, s, m)))
            .filter(|&(_, seat, moved)| seat != self.view.seat() && moved.walked())
    }

    /// The expected rounds to an exit after this order, this round included, or `None` if the
    /// order is illegal. Differences between orders are more exact than the figures themselves.
    /// It leaves out what a swap token is worth, so measure a walk against [`walk`](Self::walk).
    pub fn rounds(&self, order: &Order) -> Option<f32> {
        self.view.public.check(self.view.seat(), order).ok()?;
        let rounds_after = match &order.action {
            Action::Swap(target) => self.planner.rounds_after_swap(*target),
            action => self.planner.rounds_after_walk(action.steps()),
        };
        Some(1.0 + rounds_after)
    }
}
