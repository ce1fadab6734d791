//! One seat at one moment of a finished game: what it knew, and how its next order is judged.

use rules::{Action, EdgeMap, Order, SeatId};

use crate::advice::Observations;
use crate::logic::{Fact, Solver, Step};
use crate::review::Deed;
use crate::{Advice, Contrast, Judgement, Knowledge, Reason, Review, Verdict};

/// What one seat knew at one moment, and what it made of that.
#[non_exhaustive]
pub struct Insight {
    /// What it had seen, and what the corner rule made of that.
    pub knowledge: Knowledge,
    /// All that it could have proved.
    pub proved: Solver,
    /// The chance that each edge is a wall.
    pub chances: EdgeMap<f32>,
    /// Its next order, judged and explained.
    pub judged: Option<(Judgement, Explanation)>,
    /// The proof of the wall that the order then hit, if it had one.
    pub bump_proof: Vec<Step>,
    /// The proof of the edges that Foresight's order relies on.
    pub advice_proof: Vec<Step>,
}

/// Why an order was judged as it was.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Explanation {
    /// What sets it apart from Foresight's order.
    Contrast(Contrast),
    /// The reason for Foresight's order.
    Reason(Reason),
}

impl Review {
    /// What a seat knew at a moment, with its order judged.
    pub fn insight(&self, seat: SeatId, moment: usize) -> Insight {
        let view = self.view(seat, moment);
        let (observed, size) = (Observations::of(&view), view.board().size);
        let (mut bump_proof, mut advice_proof) = (Vec::new(), Vec::new());
        let judged = self.to_judge(&view).map(|deed| {
            let advice = Advice::from_observations(&view, &observed);
            let bump = self.game().rounds()[moment].walks[seat.index()].bump(size);
            let hit = bump.and_then(|(cell, way)| size.edge(cell, way));
            let proved = &observed.proved;
            bump_proof = proved.proof(hit.filter(|&edge| proved.is_wall(edge)));
            advice_proof = advice.proof();
            let order = deed.order;
            let judgement = Judgement::new(&advice, deed);
            let reason = explain(&advice, order, &judgement);
            (judgement, reason)
        });
        Insight {
            chances: observed.wall_chances(&view),
            knowledge: observed.knowledge,
            proved: observed.proved,
            judged,
            bump_proof,
            advice_proof,
        }
    }
}

impl Advice<'_> {
    /// Judges an order that is not played, as if only what can be proved stood in its way. The
    /// proof is of the wall that it meets, or else of the edges that it crosses. Facts that are
    /// `shown` need none.
    pub fn judge(
        &self,
        order: &Order,
        shown: impl IntoIterator<Item = Fact>,
    ) -> (Judgement, Explanation, Vec<Step>) {
        let steps = self.steps(order.action.steps());
        let stop = steps.iter().position(|step| step.hazard >= 1.0);
        let judgement = Judgement::new(
            self,
            Deed {
                order,
                taken: stop.unwrap_or(steps.len()),
                bumped: stop.is_some(),
                is_fooled: false,
                is_clever: false,
            },
        );
        let mut proved = self.proved.clone();
        for fact in shown {
            proved.give(fact);
        }
        let relied_on = stop.map_or(&steps[..], |stop| &steps[stop..=stop]);
        let edges = relied_on.iter().filter_map(|step| step.edge());
        let proof = proved.proof(edges.filter(|&edge| proved.edge(edge).is_some()));
        let why = explain(self, order, &judgement);
        (judgement, why, proof)
    }
}

/// The advice's own reason may hold for a worse walk too, so that is told how the two differ.
fn explain(advice: &Advice, order: &Order, judgement: &Judgement) -> Explanation {
    let two_walks = matches!(order.action, Action::Walk(_)) && judgement.advised == advice.walk();
    let contrast = advice.contrast(order.action.steps());
    match contrast
        .filter(|_| two_walks && !matches!(judgement.verdict, Verdict::Best | Verdict::Clever))
    {
        Some(contrast) => Explanation::Contrast(contrast),
        None => Explanation::Reason(advice.why()),
    }
}
