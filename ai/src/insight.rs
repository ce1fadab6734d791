//! One seat at one moment of a finished game: what it knew, and how its next order is judged.

use rules::{Action, Cell, EdgeMap, Order, SeatId};

use crate::advice::Observations;
use crate::logic::{Fact, Solver, Step};
use crate::review::Deed;
use crate::{Advice, Contrast, Goal, Judgement, Knowledge, Likelihood, Reason, Review, Verdict};

/// Fewer rounds than this are no saving to speak of.
const SLIGHT: f32 = 0.1;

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
    /// What is wrong with a walk that may be tried again, so the advice must not be told.
    Flaw(Contrast),
    /// A walk that is good enough gets to its own goal with this chance.
    Odds(Goal, Likelihood),
    /// A swap with this rival, who stands on this cell, saves nothing over the best walk.
    VainSwap(SeatId, Cell),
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
    /// `shown` need none. The explanation is of this order alone, if there is anything to say.
    pub fn judge(
        &self,
        order: &Order,
        shown: impl IntoIterator<Item = Fact>,
    ) -> (Judgement, Option<Explanation>, Vec<Step>) {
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
                is_lost: false,
            },
        );
        let mut proved = self.proved.clone();
        for fact in shown {
            proved.give(fact);
        }
        let relied_on = stop.map_or(&steps[..], |stop| &steps[stop..=stop]);
        let edges = relied_on.iter().filter_map(|step| step.edge());
        let proof = proved.proof(edges.filter(|&edge| proved.edge(edge).is_some()));
        let why = self.describe(order, &judgement);
        (judgement, why, proof)
    }

    fn describe(&self, order: &Order, judgement: &Judgement) -> Option<Explanation> {
        if *order == judgement.advised {
            return Some(Explanation::Reason(self.why()));
        } else if let Action::Swap(target) = order.action {
            let from = self.view.public.turn.pawn(target).cell;
            return Some(match self.rounds(&self.walk())? - self.rounds(order)? {
                saved @ SLIGHT.. => Explanation::Reason(Reason::Swap(target, from, saved)),
                _ => Explanation::VainSwap(target, from),
            });
        } else if judgement.blunder.is_some() {
            return self.contrast(order.action.steps()).map(Explanation::Flaw);
        }
        let steps = self.steps(order.action.steps());
        let goal = match steps.last()?.to() {
            end if self.view.board().is_exit(end) => Goal::Exit,
            _ if steps.len() == 1 => Goal::NextCell,
            end => Goal::Cell(end),
        };
        let chance: f32 = steps.iter().map(|step| 1.0 - step.hazard).product();
        (chance > 0.0).then(|| Explanation::Odds(goal, self.likelihood(chance)))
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
