//! Foresight's advice to one mortal, judged only by what that mortal knows.

pub(crate) mod contrast;
pub(crate) mod reason;
mod steps;

use rules::{Action, EdgeMap, Move, Order, Round, SeatId, View};

use crate::Knowledge;
use crate::belief::{Evidence, Links, Odds, prior};
use crate::logic::Solver;
use crate::strategy::foresight::Planner;

/// Among runes, about this share of the unproved edges that look surest turn out the other way.
const LEAST_DOUBT: f32 = 0.18;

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
        let odds = self.evidence.weigh(view, &self.certainties());
        EdgeMap::from_fn(odds.size(), |edge| odds[edge].wall())
    }
}

/// Bayes Star's chance that each edge is a wall: exactly 0 or 1 where the seat is sure.
pub fn wall_chances(view: &View) -> EdgeMap<f32> {
    Observations::of(view).wall_chances(view)
}

/// The chance of a wall as a player is told it. A ring of runes passes a hunch round and round
/// until it looks like a certainty, which does for choosing a way but not for quoting.
pub(crate) fn quoted(view: &View, chance: f32) -> f32 {
    if view.public.runes.is_empty() || chance == 0.0 || chance == 1.0 {
        return chance;
    }
    let usual = prior(view.board());
    let doubt = LEAST_DOUBT.min(usual.min(1.0 - usual) / 2.0);
    chance.clamp(doubt, 1.0 - doubt)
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
