//! Hints and move review. Everything here is judged only by what one mortal knew.

mod reading;
mod reason;

use rules::{Action, EdgeMap, Order, SeatId, View};

use crate::Knowledge;
use crate::belief::Evidence;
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
    chances(view, &knowledge, &evidence)
}

pub(crate) fn chances(view: &View, knowledge: &Knowledge, evidence: &Evidence) -> EdgeMap<f32> {
    let mut chances = EdgeMap::new(view.board().size, 0.0);
    for (edge, odds) in evidence.weigh(view, knowledge).iter() {
        chances[edge] = odds.wall();
    }
    chances
}

/// What Foresight makes of the round that a mortal is planning. It counts rounds alone, and leaves
/// out the instinct with which the bot plays on its rivals.
pub struct Advice<'a> {
    view: &'a View,
    prospects: Prospects,
    walk: Order,
    /// A swap or a dodge that is better than the walk.
    trick: Option<Order>,
}

impl<'a> Advice<'a> {
    /// Thinks about a view, unless it is the Devil's, who has nothing to guess.
    pub fn new(view: &'a View) -> Option<Self> {
        if view.maze().is_some() || view.pawn().resigned {
            return None;
        }
        let (knowledge, evidence) = study(view);
        let (odds, corners) = evidence.reconcile(view, &knowledge);
        Some(Self::of(view, Prospects::new(view, &odds, &corners)))
    }

    fn of(view: &'a View, prospects: Prospects) -> Self {
        let (walk, _) = prospects.quickest(view);
        Self {
            view,
            trick: prospects.trick(view, &walk),
            walk: Order::walk(walk),
            prospects,
        }
    }

    /// The order that Foresight advises, swaps included.
    pub fn order(&self) -> Order {
        self.trick.as_ref().unwrap_or(&self.walk).clone()
    }

    /// The walk that leaves the fewest rounds.
    pub fn walk(&self) -> Order {
        self.walk.clone()
    }

    /// The rival whose swap the advice is meant to spoil, if it is to walk backwards.
    pub(crate) fn dodged(&self) -> Option<SeatId> {
        match self.trick.as_ref()?.action {
            Action::Walk(_) => self.prospects.thief(self.view),
            _ => None,
        }
    }

    /// The expected rounds to an exit after this order, this round included, or `None` if the
    /// order is illegal. Differences between orders are more exact than the figures themselves.
    /// It leaves out what a swap token is worth, so measure a walk against [`walk`](Self::walk).
    pub fn rounds(&self, order: &Order) -> Option<f32> {
        self.view.public.check(self.view.seat(), order).ok()?;
        Some(1.0 + self.prospects.rounds_after(self.view, &order.action))
    }
}
