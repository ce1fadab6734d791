//! Hints and move review. Everything here is judged only by what one mortal knew.

mod reading;
mod reason;

use rules::{Action, EdgeMap, Order, SeatId, View};

use crate::Knowledge;
use crate::belief::Evidence;
use crate::bot::Tricks;
use crate::strategy::foresight::Prospects;
pub(crate) use reading::Reading;

pub(crate) fn study(view: &View) -> (Knowledge, Evidence) {
    let (mut knowledge, mut evidence) = (Knowledge::new(view.board()), Evidence::default());
    knowledge.update(view);
    evidence.update(&view.public, view.seat());
    (knowledge, evidence)
}

/// Bayes Star's chance that each edge is a wall: exactly 0 or 1 where the seat is sure.
pub fn wall_chances(view: &View) -> EdgeMap<f32> {
    let (knowledge, evidence) = study(view);
    let mut chances = EdgeMap::new(view.board().size, 0.0);
    for (edge, odds) in evidence.weigh(view, &knowledge).iter() {
        chances[edge] = odds.wall();
    }
    chances
}

/// What Foresight makes of the round that a mortal is planning. It counts rounds alone, and leaves
/// out the instinct with which the bot plays on its rivals.
pub struct Advice<'a> {
    view: &'a View,
    prospects: Prospects,
}

impl<'a> Advice<'a> {
    /// Thinks about a view, unless it is the Devil's, who has nothing to guess.
    pub fn new(view: &'a View) -> Option<Self> {
        if view.maze().is_some() || view.pawn().resigned {
            return None;
        }
        let (knowledge, evidence) = study(view);
        let (odds, corners) = evidence.reconcile(view, &knowledge);
        let prospects = Prospects::new(view, &odds, &corners);
        Some(Self { view, prospects })
    }

    /// The order that Foresight advises, swaps included.
    pub fn order(&self) -> Order {
        self.prospects.best(self.view, Tricks::Spent)
    }

    /// The walk that leaves the fewest rounds.
    pub fn walk(&self) -> Order {
        self.prospects.best(self.view, Tricks::Kept)
    }

    /// The rival whose swap the advice is meant to spoil, if it is to walk backwards.
    pub(crate) fn dodged(&self) -> Option<SeatId> {
        let (thief, order) = (self.prospects.thief(self.view)?, self.order());
        (matches!(order.action, Action::Walk(_)) && order != self.walk()).then_some(thief)
    }

    /// The expected rounds to an exit after this order, this round included, or `None` if the
    /// order is illegal. Differences between orders are more exact than the figures themselves.
    /// It leaves out what a swap token is worth, so measure a walk against [`walk`](Self::walk).
    pub fn rounds(&self, order: &Order) -> Option<f32> {
        self.view.public.check(self.view.seat(), order).ok()?;
        Some(1.0 + self.prospects.rounds_after(self.view, &order.action))
    }
}
