//! When Foresight swaps. It gets the cell where its target's walk ends, so it predicts that walk.

use rules::{Direction, SeatId, View};

use super::walk::{Ending, Walks, mean};

/// The lead that wins three games in four: in rounds, and more for each round to come.
const SAFE_LEAD: f32 = 1.0;
const SAFE_LEAD_A_ROUND: f32 = 0.5;

/// The chance of winning that a token is worth: a little, and more for each round to come.
const TOKEN: f32 = 0.05;
const TOKEN_A_ROUND: f32 = 0.03;

/// What it is worth besides while the target could swap back.
const ARMED: f32 = 0.0;
const ARMED_A_ROUND: f32 = 0.02;

/// The rounds to come for this seat and for a rival, once this round is over.
pub(super) struct Race {
    pub own: f32,
}

impl Race {
    pub fn after_swap(view: &View, walks: &Walks, target: SeatId) -> Self {
        let standing = walks.standing(view.pawn().cell);
        let endings = predict(view, walks, target).into_iter();
        // A target that reaches an exit voids the swap.
        let rounds = |end: Ending| {
            if end.rounds > 0.0 {
                end.rounds
            } else {
                standing
            }
        };
        Self {
            own: endings.map(|end| end.chance * rounds(end)).sum(),
        }
    }
}

/// How a rival's walk may end, if it plans as this seat does.
fn predict(view: &View, walks: &Walks, rival: SeatId) -> Vec<Ending> {
    let pawn = view.public.turn.pawn(rival);
    walks.endings(pawn.cell, &walks.best(pawn.cell, pawn.steps).0)
}

/// The chance of finishing first. A lead counts for more the nearer the end is.
fn chance_of_winning(own: f32, theirs: f32) -> f32 {
    match (own > 0.0, theirs > 0.0) {
        (false, false) => 0.5,
        (false, true) => 1.0,
        (true, false) => 0.0,
        (true, true) => {
            let lead = theirs - own;
            0.5 + 0.5 * lead / (lead.abs() + SAFE_LEAD + SAFE_LEAD_A_ROUND * own.min(theirs))
        }
    }
}

/// The rival to swap with instead of taking this walk, if that gains more than a token is worth.
pub(super) fn worthwhile(view: &View, walks: &Walks, walk: &[Direction]) -> Option<SeatId> {
    let own = view.pawn();
    let (standing, walked) = (walks.standing(own.cell), walks.endings(own.cell, walk));
    let surplus = |target: SeatId| {
        let theirs = predict(view, walks, target);
        let gain = |end: &Ending| {
            let versus = |own: &Ending| own.chance * chance_of_winning(own.rounds, end.rounds);
            let swapped = match end.rounds > 0.0 {
                true => chance_of_winning(end.rounds, standing),
                false => 0.0,
            };
            end.chance * (swapped - walked.iter().map(versus).sum::<f32>())
        };
        let armed = view.public.turn.pawn(target).swaps.get() >= own.swaps.get();
        let left = mean(&theirs).min(mean(&walked));
        let worth = TOKEN
            + TOKEN_A_ROUND * left.min(12.0)
            + if armed {
                ARMED + ARMED_A_ROUND * left.min(12.0)
            } else {
                0.0
            };
        theirs.iter().map(gain).sum::<f32>() - worth
    };
    let targets = view.public.swap_targets(view.seat());
    let surpluses = targets.map(|target| (surplus(target), target));
    let (surplus, target) = surpluses.max_by(|a, b| a.0.total_cmp(&b.0))?;
    (surplus > 0.0).then_some(target)
}
