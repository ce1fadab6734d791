//! The Devil's swap, illusions and snares, weighed against the best that he could have foreseen.

use rules::{Action, Cell, Edge, Order, SeatId};

use super::{Review, Verdict};
use crate::devil::{Predictor, Situation};

/// The steps that a choice may fall short of the best and still be the best, sound, or only a slip.
const LEVEL: f32 = 0.1;
const SOUND: f32 = 1.0;
const SLIP: f32 = 2.5;

/// The same in his chance of winning, and the chance that leaves nothing to gain.
const LEVEL_CHANCE: f32 = 0.02;
const SOUND_CHANCE: f32 = 0.08;
const SLIP_CHANCE: f32 = 0.2;
const SURE: f32 = 0.995;

/// An illusion is early if it is worth less than this share of what he should hold out for.
const NEARLY: f32 = 0.75;

/// One round of the Devil's. A token that he was right to keep, or could not use, has no finding.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct DevilJudgement {
    /// Whether he walked into the gate with nobody able to stop him, so that nothing else mattered.
    pub is_last_step: bool,
    /// His chance of winning by walking.
    pub chance: f32,
    /// His swap, by his chance of winning after it.
    pub swap: Option<Finding<SeatId>>,
    /// His snare, in the steps that it should gain him.
    pub snare: Option<Finding<Cell>>,
    /// His illusion, in the steps that it should cost the mortals, counting the leaders' most.
    pub illusion: Option<Finding<Edge>>,
}

/// A token that was spent on a target, or should have been.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Finding<Target> {
    /// How the choice compares with the best.
    pub verdict: Verdict,
    /// What he chose, and its worth.
    pub chosen: Option<(Target, f32)>,
    /// The best that he had, and its worth.
    pub best: Option<(Target, f32)>,
}

impl Review {
    /// The Devil's order in each round, judged; nothing at a table without him.
    pub fn devil_judgements(&self) -> impl Iterator<Item = DevilJudgement> {
        let mut predictor = Predictor::default();
        let devil = self.game.rules().seats.devil();
        let rounds = self.game.rounds().iter().enumerate();
        rounds.map_while(move |(moment, round)| {
            let (view, order) = (self.view(devil?, moment), &round.orders[devil?.index()]);
            let situation = predictor.situation(&view);
            let chose = order.action != Action::Resign && !self.timed_out(devil?, moment);
            let situation = situation.filter(|_| chose);
            let chance = situation.as_ref().map_or(0.0, Situation::chance_by_walking);
            let is_out = view
                .board()
                .is_exit(round.walks[devil?.index()].end(view.board().size));
            let is_last_step = is_out && chance >= SURE;
            let situation = situation.as_ref().filter(|_| !is_last_step);
            let snare = situation.and_then(|seen| judge_snare(seen, order));
            // A good snare is as good a use of the round.
            let snared =
                order.snare.is_some() && snare.is_some_and(|snare| snare.verdict != Verdict::Slip);
            Some(DevilJudgement {
                is_last_step,
                chance,
                swap: situation.and_then(|seen| judge_swap(seen, order)),
                illusion: situation
                    .filter(|_| !snared)
                    .and_then(|seen| judge_illusion(seen, order)),
                snare,
            })
        })
    }
}

fn swap_target(order: &Order) -> Option<SeatId> {
    match order.action {
        Action::Swap(target) => Some(target),
        _ => None,
    }
}

fn judge_swap(situation: &Situation, order: &Order) -> Option<Finding<SeatId>> {
    let swaps = situation.swaps();
    let best = swaps.first()?;
    let chosen = swaps
        .iter()
        .find(|swap| Some(swap.target) == swap_target(order));
    let verdict = match chosen {
        None => best.is_ripe().then_some(Verdict::MissedSwap)?,
        Some(swap) => match best.chance.max(best.chance_by_walking) - swap.chance {
            SLIP_CHANCE.. => Verdict::Mistake,
            SOUND_CHANCE.. => Verdict::Slip,
            _ if !swap.is_ripe() && !best.is_ripe() => Verdict::EarlySwap,
            LEVEL_CHANCE.. => Verdict::Sound,
            _ => Verdict::Best,
        },
    };
    Some(Finding {
        verdict,
        chosen: chosen.map(|swap| (swap.target, swap.chance)),
        best: Some((best.target, best.chance)),
    })
}

/// A snare is a guess, so a poor one is at worst a slip.
fn judge_snare(situation: &Situation, order: &Order) -> Option<Finding<Cell>> {
    let snares = situation.snares();
    let best = snares.first().filter(|_| order.illusion.is_none())?;
    let worth = |cell| {
        snares
            .iter()
            .find(|snare| snare.cell == cell)
            .map_or(0.0, |snare| snare.steps)
    };
    let chosen = order.snare.map(|cell| (cell, worth(cell)));
    let verdict = match chosen.map(|(_, worth)| best.steps - worth) {
        None => Verdict::MissedSnare,
        Some(short) => short_by(short.min(SOUND)),
    };
    Some(Finding {
        verdict,
        chosen,
        best: Some((best.cell, best.steps)),
    })
}

fn judge_illusion(situation: &Situation, order: &Order) -> Option<Finding<Edge>> {
    let (target, price) = (swap_target(order), situation.illusion_price());
    let worths = situation.illusion_worths(target);
    let chosen = order
        .illusion
        .map(|edge| (edge, worths.get(&edge).copied().unwrap_or(0.0)));
    let best = situation.best_illusion(target);
    let most = best.map_or(0.0, |(_, worth)| worth);
    let early = most < NEARLY * price && situation.can_save_illusions();
    let verdict = match chosen {
        None => (most >= price).then_some(Verdict::MissedIllusion)?,
        Some((_, ..LEVEL)) => Verdict::Mistake,
        Some((_, worth)) if most - worth < SOUND && early => Verdict::EarlyIllusion,
        Some((_, worth)) => short_by(most - worth),
    };
    Some(Finding {
        verdict,
        chosen,
        best,
    })
}

fn short_by(steps: f32) -> Verdict {
    match steps {
        SLIP.. => Verdict::Mistake,
        SOUND.. => Verdict::Slip,
        LEVEL.. => Verdict::Sound,
        _ => Verdict::Best,
    }
}
