//! Foresight: the walk that leaves the fewest rounds to come.

mod outlook;
mod swap;
mod walk;

use rules::{Action, Bump, Cell, EdgeMap, Order, Stream, View};

use super::{a_star, bayes_star};
use crate::belief::{Corners, Evidence, Odds};
use crate::bot::Tricks;
use crate::{Knowledge, Strategy};
use outlook::Outlook;
use walk::Walks;

/// The rounds that it may go without finding anything out.
const PATIENCE: u32 = 2;

pub(crate) struct Foresight {
    tricks: Tricks,
    evidence: Evidence,
    /// The edges that it has crossed or hit, and the rounds since it last added to them.
    felt: Option<EdgeMap<bool>>,
    idle_rounds: u32,
    rounds_read: usize,
}

impl Foresight {
    pub fn new(tricks: Tricks) -> Self {
        Self {
            tricks,
            evidence: Evidence::default(),
            felt: None,
            idle_rounds: 0,
            rounds_read: 0,
        }
    }

    /// Whether it has long found out nothing. The outlook is only an estimate and could lead in a
    /// circle, which a cheapest route cannot.
    fn is_stuck(&mut self, view: &View) -> bool {
        let (size, seat) = (view.board().size, view.seat());
        let felt = self.felt.get_or_insert_with(|| EdgeMap::new(size, false));
        let rounds = view.private.witnessed.iter().skip(self.rounds_read);
        for walk in rounds.filter_map(|round| round.walk_of(seat, seat)) {
            let bump = walk.bump(size).and_then(|(cell, way)| size.edge(cell, way));
            self.idle_rounds += 1;
            for edge in walk.crossings(size).map(|(edge, _)| edge).chain(bump) {
                if !std::mem::replace(&mut felt[edge], true) {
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
        self.evidence.update(&view.public, view.seat());
        let (odds, corners) = self.evidence.reconcile(view, knowledge);
        if self.is_stuck(view) {
            let toll = |edge| bayes_star::toll(odds[edge], view.rules().bump);
            return a_star::follow(view, self.tricks, rng, toll);
        }
        Prospects::new(view, &odds, &corners).best(view, self.tricks)
    }
}

/// A seat's outlook, with what the key would add to it.
pub(crate) struct Prospects {
    outlook: Outlook,
    at_key: Option<(Cell, f32)>,
}

impl Prospects {
    pub fn new(view: &View, odds: &EdgeMap<Odds>, corners: &Corners) -> Self {
        let board = view.board();
        let keyed = Self {
            outlook: Outlook::new(view, odds, corners, board.key.is_some(), None),
            at_key: None,
        };
        let wanted = !view.pawn().key && !board.locked_doors.is_empty();
        let Some(key) = board.key.filter(|_| wanted) else {
            return keyed;
        };
        let at_key = Some((key, keyed.walks(view).standing(key)));
        let outlook = Outlook::new(view, odds, corners, false, at_key);
        Self { outlook, at_key }
    }

    pub fn best(&self, view: &View, tricks: Tricks) -> Order {
        let (walks, pawn) = (self.walks(view), view.pawn());
        let (walk, _) = walks.best(pawn.cell, pawn.steps);
        match tricks {
            Tricks::Spent => swap::improve(view, &walks, walk),
            Tricks::Kept => Order::walk(walk),
        }
    }

    /// The rounds to come after this one, for a legal order.
    pub fn rounds_after(&self, view: &View, action: &Action) -> f32 {
        let walks = self.walks(view);
        match action {
            Action::Swap(target) => swap::rounds_after(view, &walks, *target),
            _ => walk::mean(&walks.endings(view.pawn().cell, action.steps())),
        }
    }

    fn walks<'a>(&'a self, view: &'a View) -> Walks<'a> {
        Walks {
            board: view.board(),
            outlook: &self.outlook,
            at_key: self.at_key,
            restarts: view.rules().bump == Bump::Restart,
        }
    }
}
