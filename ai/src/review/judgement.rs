//! One order, weighed against Foresight's advice. What then happened counts only as luck.

use rules::{Action, Edge, Order};

use crate::{Advice, Contrast, Likelihood, Obstacle};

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
    /// A walk backwards that spoilt a rival's swap.
    Clever,
    /// The Devil neither cast nor laid a snare.
    MissedSnare,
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
    /// Nothing proved the wall that was there.
    Gamble,
    /// There was no wall, but an illusion.
    Illusion,
}

/// A kind of error, which can be practised.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Blunder {
    /// Walking into a wall that was known, or could have been proved.
    Wall,
    /// Trying an edge that is too likely to be one.
    Risk,
    /// Taking a way that leads nowhere, or far round.
    Detour,
    /// Stopping too soon.
    Stop,
    /// Swapping for a worse place.
    Swap,
}

impl Blunder {
    fn of(advice: &Advice, order: &Order) -> Self {
        match advice.contrast(order.action.steps()) {
            _ if matches!(order.action, Action::Swap(_)) => Self::Swap,
            Some(
                Contrast::Meets(
                    Obstacle::DoubtfulWall | Obstacle::ShortStop(..) | Obstacle::LikelyWall,
                    ..,
                )
                | Contrast::Risks(..),
            ) => Self::Risk,
            Some(Contrast::Meets(..) | Contrast::Rim(..)) => Self::Wall,
            Some(Contrast::Stops(..)) => Self::Stop,
            _ => Self::Detour,
        }
    }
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
    pub hazard: Option<Likelihood>,
    /// If it bumped, whether that could have been foreseen.
    pub bumped: Option<Bumped>,
    /// The steps that it took over edges which only a deduction showed to be open.
    pub deduced: usize,
    /// What was wrong with a slip, a mistake or a walk into a wall that could have been foreseen.
    pub blunder: Option<Blunder>,
    /// Whether the race was lost anyway, or the walk may have been held back from a swap.
    pub is_excused: bool,
}

/// An order, and what came of it.
pub(crate) struct Deed<'a> {
    pub order: &'a Order,
    /// The steps that were taken, and whether the next one bumped.
    pub taken: usize,
    pub bumped: bool,
    /// Whether only an illusion stopped it.
    pub is_fooled: bool,
    /// Whether it spoilt a swap.
    pub is_clever: bool,
    /// Whether the Devil got out first, whatever the order.
    pub is_lost: bool,
}

impl Judgement {
    /// Whether the order is worth trying again: a mistake, or a walk into a foreseeable wall.
    pub fn deserves_retry(&self) -> bool {
        let is_grave = self.verdict == Verdict::Mistake || self.blunder == Some(Blunder::Wall);
        is_grave && !self.is_excused
    }

    pub(crate) fn new(
        advice: &Advice,
        Deed {
            order,
            taken,
            bumped,
            is_fooled,
            is_clever,
            is_lost,
        }: Deed,
    ) -> Self {
        let advised = advice.order();
        let swaps = |order: &Order| matches!(order.action, Action::Swap(_));
        let standard = match swaps(order) {
            true => advised.clone(),
            false => advice.walk(),
        };
        let rounds = |order: &Order| advice.rounds(order).unwrap_or(0.0);
        let mut loss = (rounds(order) - rounds(&standard)).clamp(0.0, MAX_LOSS);
        // A dodge loses ground on purpose, so a walk that loses as much is as good.
        if !swaps(order) && advice.dodged().is_some() {
            loss = loss.min((rounds(order) - rounds(&advised)).abs());
        }
        if loss >= SOUND
            && !swaps(order)
            && let Some(plain) = advice.loss_without_counting(order.action.steps())
        {
            loss = loss.min(plain.max(LEVEL));
        }
        if let Some(cut) = cut_against_the_snare(advice, order) {
            let forgiven = rounds(&cut) - rounds(&standard);
            loss = loss.min((loss - forgiven).max(LEVEL));
        }
        loss *= f32::from(!is_clever);
        let verdict = match (loss, swaps(order), swaps(&advised)) {
            _ if is_clever => Verdict::Clever,
            (SLIP.., ..) => Verdict::Mistake,
            (SOUND.., ..) => Verdict::Slip,
            (_, false, true) => Verdict::MissedSwap,
            (_, true, false) => Verdict::EarlySwap,
            (LEVEL.., ..) => Verdict::Sound,
            _ => Verdict::Best,
        };

        let steps = advice.steps(order.action.steps());
        let still_going = steps.iter().scan(1.0, |going, step| {
            *going *= 1.0 - step.hazard;
            Some(*going)
        });
        let expected_steps: f32 = still_going.sum();
        let blocked = steps.get(taken).filter(|_| bumped);
        let bumped = blocked.map(|step| match is_fooled {
            true => Bumped::Illusion,
            false => Bumped::at(advice, step.edge()),
        });
        let is_deduced = |&edge: &Edge| {
            let beside_zero = edge
                .cells()
                .map(|cell| advice.proved.rune(cell))
                .contains(&Some(0));
            advice.proved.is_deduced(edge) && !beside_zero
        };
        let blunder = match (bumped, verdict) {
            (_, Verdict::Best | Verdict::Clever) => None,
            (Some(Bumped::Known | Bumped::Provable), _) => Some(Blunder::Wall),
            (_, Verdict::Slip | Verdict::Mistake) => Some(Blunder::of(advice, order)),
            _ => None,
        };
        let is_slow = matches!(blunder, Some(Blunder::Stop | Blunder::Detour));
        Self {
            deduced: steps[..taken]
                .iter()
                .filter_map(|step| step.edge())
                .filter(is_deduced)
                .count(),
            blunder,
            is_excused: is_lost || (is_slow && is_held_back(advice, order)),
            advised,
            verdict,
            loss,
            expected_steps,
            luck: taken as f32 - expected_steps,
            hazard: blocked.map(|step| advice.likelihood(step.hazard)),
            bumped,
        }
    }
}

/// The best walk, cut to the length of one that stops a cell or two sooner where a snare may lie.
fn cut_against_the_snare(advice: &Advice, order: &Order) -> Option<Order> {
    let (best, length) = (advice.walk(), order.action.steps().len());
    let (view, best) = (advice.view, best.action.steps());
    let end = advice.steps(best).last()?.to();
    let is_wary = length > 0 && (length + 1..=length + 2).contains(&best.len());
    let may_be_snared = view.rules().has_snare() && !view.board().is_exit(end);
    (is_wary && may_be_snared).then(|| Order::walk(best[..length].to_vec()))
}

/// Whether a walk leaves steps unused or gains no ground, while a rival could swap with the seat.
fn is_held_back(advice: &Advice, order: &Order) -> bool {
    let (view, steps) = (advice.view, advice.steps(order.action.steps()));
    let (pawn, distance) = (view.pawn(), |cell| view.board().distance_to_exit(cell));
    let end = steps.last().map_or(pawn.cell, |last| last.to());
    let holds_back = steps.len() < pawn.steps.count() || distance(end) >= distance(pawn.cell);
    let mut rivals = view.rules().seats.ids();
    holds_back && rivals.any(|rival| view.public.check_swap(rival, view.seat()).is_ok())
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
