//! Where the Devil casts an illusion: across the walks that he expects of the leading mortals.

use std::collections::BTreeMap;

use rules::{Chance, Edge, Round, SeatId, Stream};

use super::guess::{Guess, bumped};
use super::situation::Situation;
use crate::route::Position;

/// The steps that an illusion must cost a lone mortal, and more for each step that the leader has
/// left per illusion in hand, up to a limit.
const MIN_LOSS: f32 = 1.0;
const LOSS_A_STEP: f32 = 0.4;
const MAX_STEPS: f32 = 8.0;

/// He asks this share more for each further mortal, since they give him more chances.
const CROWD: f32 = 0.2;

/// How fast a mortal's threat fades with each step behind the leader.
const FADE: f32 = 0.15;

/// About the true steps that the leader gains in a round.
const STEPS_A_ROUND: f32 = 1.5;

impl Situation<'_> {
    /// Each step of a guess that he may block now, with the steps that the mortal would lose.
    pub fn losses(&self) -> impl Iterator<Item = (&Guess, Edge, f32)> {
        let allowed = self.view.public.illusion_edges();
        let steps = (self.guesses.iter())
            .flat_map(|guess| guess.crossings.iter().map(move |step| (guess, step)));
        let legal = steps.filter(move |&(_, &(edge, _))| allowed[edge]);
        legal.map(|(guess, &(edge, before))| {
            let stopped = self.distance(bumped(self.view, before));
            (guess, edge, stopped - self.distance(guess.end))
        })
    }

    /// What an illusion on each edge is worth to him: the steps lost, counting the leaders' most.
    pub fn illusion_worths(&self, swap_target: Option<SeatId>) -> BTreeMap<Edge, f32> {
        let (lead, mut worths) = (self.lead(), BTreeMap::new());
        for (guess, edge, loss) in self.losses() {
            // He wants the mortal whose place he takes to get as far as it can.
            let threat = match Some(guess.seat) == swap_target {
                true => -1.0,
                false => 1.0 / (1.0 + FADE * (self.distance(guess.end) - lead).max(0.0)),
            };
            *worths.entry(edge).or_insert(0.0) += guess.chance * threat * loss;
        }
        worths
    }

    /// The edge where an illusion is worth most, and that worth.
    pub fn best_illusion(&self, swap_target: Option<SeatId>) -> Option<(Edge, f32)> {
        let worths = self.illusion_worths(swap_target).into_iter();
        worths.max_by(|a, b| a.1.total_cmp(&b.1))
    }

    /// The worth that he holds out for. It falls as the chances to use what he has grow few.
    pub fn illusion_price(&self) -> f32 {
        let mortals = self.view.rules().seats.mortal_count() as f32;
        let lone = MIN_LOSS + LOSS_A_STEP * self.steps_per_illusion().min(MAX_STEPS);
        lone * (1.0 + CROWD * (mortals - 1.0))
    }

    /// The best edge, if it is worth an illusion now.
    pub fn ripe_illusion(&self, swap_target: Option<SeatId>) -> Option<Edge> {
        let (edge, worth) = self.best_illusion(swap_target)?;
        (worth >= self.illusion_price()).then_some(edge)
    }

    /// Any step of any guess, in as many rounds as make his illusions last the race.
    pub(super) fn careless_illusion(&self, rng: &mut Stream) -> Option<Edge> {
        let due = rng.fraction() * self.steps_per_illusion() < STEPS_A_ROUND;
        let edges: Vec<_> = self.illusion_worths(None).into_keys().collect();
        rng.pick(&edges).copied().filter(|_| due)
    }

    /// Whether he could still cast all that he holds, if he cast none now and walked on to the gate.
    pub fn can_save_illusions(&self) -> bool {
        let (rules, turn) = (self.view.rules(), &self.view.public.turn);
        let held = u32::from(turn.illusions.get());
        let rests = held.saturating_sub(1) * u32::from(rules.illusion_rest);
        let before_last = (0..held + rests).map(|later| Round(turn.round.0 + later));
        let walked = before_last.map(|round| f32::from(rules.pace().steps_in(round).0));
        walked.sum::<f32>() < self.distance(Position::of(self.view.pawn()))
    }

    fn steps_per_illusion(&self) -> f32 {
        self.lead() / f32::from(self.view.public.turn.illusions.get().max(1))
    }
}
