//! One order, weighed against Foresight's advice. What then happened counts only as luck.

use rules::{Action, Edge, Order, RoundRecord};

use crate::Advice;

/// The rounds that an order may give away and still be the best, sound, or only a slip.
const LEVEL: f32 = 0.03;
const SOUND: f32 = 0.25;
const SLIP: f32 = 0.6;

/// A way that looks shut has no finite price, and must not swamp a whole game's account.
const MAX_LOSS: f32 = 10.0;

/// How good an order was, for all that its player could know.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// The advised order, or one as good.
    Best,
    /// Within a quarter of a round of it.
    Sound,
    /// Up to 0.6 rounds worse.
    Slip,
    /// Worse than that.
    Mistake,
    /// A fair walk where Foresight would have swapped.
    MissedSwap,
    /// A swap that loses no ground, where Foresight would have kept the token.
    EarlySwap,
    /// The Devil kept an illusion that was worth casting.
    MissedIllusion,
    /// He aimed one well, in a round that offered too little.
    EarlyIllusion,
}

/// Whether a bump could have been foreseen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bumped {
    /// It was the rim, a locked door, or a wall that the seat had already hit or seen.
    Known,
    /// The wall could have been proved beforehand.
    Provable,
    /// Nothing proved a wall there. It may have been an illusion.
    Gamble,
}

/// An order's worth, and its luck.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Judgement {
    /// What Foresight advised.
    pub advised: Order,
    /// How the order compares with that.
    pub verdict: Verdict,
    /// The rounds that it could be expected to give away. A token that is kept loses none.
    pub loss: f32,
    /// The steps that the walk could be expected to take before a wall stopped it.
    pub expected_steps: f32,
    /// The steps that it took beyond those.
    pub luck: f32,
    /// If it bumped, the chance that it had of a wall just there.
    pub hazard: Option<f32>,
    /// If it bumped, whether that could have been foreseen.
    pub bumped: Option<Bumped>,
}

impl Judgement {
    pub(crate) fn new(advice: &Advice, round: &RoundRecord) -> Self {
        let seat = advice.view.seat().index();
        let (order, walk) = (&round.orders[seat], &round.walks[seat]);
        let advised = advice.order();
        let swaps = |order: &Order| matches!(order.action, Action::Swap(_));
        let standard = match swaps(order) {
            true => advised.clone(),
            false => advice.walk(),
        };
        let rounds = |order| advice.rounds(order).unwrap_or(0.0);
        let mut loss = (rounds(order) - rounds(&standard)).clamp(0.0, MAX_LOSS);
        // A dodge loses ground on purpose, so a walk that loses as much is as good.
        if !swaps(order) && advice.dodged().is_some() {
            loss = loss.min((rounds(order) - rounds(&advised)).abs());
        }
        let verdict = match (loss, swaps(order), swaps(&advised)) {
            (SLIP.., ..) => Verdict::Mistake,
            (SOUND.., ..) => Verdict::Slip,
            (_, false, true) => Verdict::MissedSwap,
            (_, true, false) => Verdict::EarlySwap,
            (LEVEL.., ..) => Verdict::Sound,
            _ => Verdict::Best,
        };

        let steps = advice.steps(&walk.plan);
        let still_going = steps.iter().scan(1.0, |going, step| {
            *going *= 1.0 - step.hazard;
            Some(*going)
        });
        let expected_steps: f32 = still_going.sum();
        let blocked = steps.get(walk.taken).filter(|_| walk.bumped);
        Self {
            advised,
            verdict,
            loss,
            expected_steps,
            luck: walk.taken as f32 - expected_steps,
            hazard: blocked.map(|step| step.hazard),
            bumped: blocked.map(|step| Bumped::at(advice, step.edge())),
        }
    }
}

impl Bumped {
    fn at(advice: &Advice, edge: Option<Edge>) -> Self {
        let proved = &advice.proved;
        match edge.filter(|&edge| advice.view.board().door(edge).is_none()) {
            Some(edge) if !proved.is_wall(edge) => Self::Gamble,
            Some(edge) if proved.is_deduced(edge) => Self::Provable,
            _ => Self::Known,
        }
    }
}
