//! Foresight's swaps, and its dodges of its rivals'.
//!
//! A swap takes the cell where its target's walk ends. So it pays to predict that walk, and a
//! target that sees the swap coming can walk backwards.

use rules::{Direction, Order, Reveal, SeatId, SwapRange, View};

use super::outlook::NEVER;
use super::planner::{Planner, WalkEnd, mean};
use crate::strategy::swap::LATE;

/// The lead that wins three games in four: in rounds, and more for each round to come.
const SAFE_LEAD: f32 = 1.2;
const SAFE_LEAD_A_ROUND: f32 = 0.35;

/// The chance of winning that a token is worth for each round to come, and what it is worth
/// besides against a rival that would swap back.
const TOKEN: f32 = 0.018;
const LAST_WORD: f32 = 0.043;

/// The chance that a rival takes a tempting swap, and what is left of it after each one passed up.
const EAGERNESS: f32 = 0.7;
const AFTER_PASSING: f32 = 0.3;

/// The rounds that a rival must trail by to be tempted.
const TEMPTING: f32 = 0.2;

impl Planner<'_> {
    /// A swap or a dodge, if either is better than this walk.
    pub fn swap_or_dodge(&self, walk: &[Direction]) -> Option<Order> {
        let walked = self.endings(self.view.pawn().cell, walk);
        let surplus = |target| (Duel::new(self, target).surplus(&walked), target);
        let targets = self.view.public.swap_targets(self.view.seat());
        match targets.map(surplus).max_by(|a, b| a.0.total_cmp(&b.0)) {
            Some((surplus, target)) if surplus > 0.0 => Some(Order::swap(target)),
            _ => self.dodge(&walked).map(Order::walk),
        }
    }

    /// The rounds to come after a swap with this seat, which is void if that seat reaches an exit.
    pub fn rounds_after_swap(&self, target: SeatId) -> f32 {
        let duel = Duel::new(self, target);
        average(&duel.theirs, |rounds| {
            if rounds > 0.0 { rounds } else { duel.own_cell }
        })
    }

    /// The rival who is likeliest to swap with this seat, and how likely.
    pub fn likely_swapper(&self) -> Option<(f32, SeatId)> {
        let (view, own) = (self.view, self.view.pawn());
        if view.board().distance_to_exit(own.cell) > LATE {
            return None;
        }
        let threats = view.public.turn.racers().filter(|&(seat, pawn)| {
            view.public.check_swap(seat, view.seat()).is_ok()
                && self.standing(pawn.cell) > self.standing(own.cell) + TEMPTING
        });
        let threats = threats.map(|(seat, _)| (eagerness(view, seat), seat));
        threats.max_by(|a, b| a.0.total_cmp(&b.0))
    }

    /// A walk backwards, if a rival is so likely to swap that this is better than walking on.
    fn dodge(&self, walked: &[WalkEnd]) -> Option<Vec<Direction>> {
        let (own, (eagerness, rival)) = (self.view.pawn(), self.likely_swapper()?);
        let duel = Duel::new(self, rival);
        let chance =
            |endings| eagerness * duel.robbed(endings) + (1.0 - eagerness) * duel.racing(endings);
        let backwards = self.worst(own.cell, own.steps);
        let dodged = self.endings(own.cell, &backwards);
        (chance(&dodged) > chance(walked)).then_some(backwards)
    }
}

/// How likely a rival is to swap when tempted, judging by the chances that it has passed up.
fn eagerness(view: &View, rival: SeatId) -> f32 {
    let distance = |cell| view.board().distance_to_exit(cell);
    let passed_up = |reveal: &&Reveal| {
        let (own, theirs) = (
            reveal.moves[view.seat().index()],
            reveal.moves[rival.index()],
        );
        let in_range = view.rules().swap_range == SwapRange::Any
            || own.from.manhattan(theirs.from) <= theirs.roll.get().into();
        let tempting =
            own.from != theirs.from && distance(own.from) <= LATE.min(distance(theirs.from));
        in_range && tempting && theirs.walked()
    };
    let passes = view.public.reveals.iter().filter(passed_up);
    passes.fold(EAGERNESS, |chance, _| chance * AFTER_PASSING)
}

/// The race against one rival, in rounds to come.
struct Duel {
    /// How its walk may end, if it plans as this seat does.
    theirs: Vec<WalkEnd>,
    /// The rounds to come from where each of the two stands.
    own_cell: f32,
    their_cell: f32,
    /// The best of the other seats, after their planner.
    field: f32,
    /// What a swap token is worth for each round to come.
    token: f32,
}

impl Duel {
    fn new(planner: &Planner, rival: SeatId) -> Self {
        let view = planner.view;
        let (own, pawn) = (view.pawn(), view.public.turn.pawn(rival));
        let racers = view.public.turn.racers();
        let others = racers.filter(|&(seat, _)| seat != rival && seat != view.seat());
        let rounds = others.map(|(_, pawn)| (planner.standing(pawn.cell) - 1.0).max(0.1));
        Self {
            theirs: planner.endings(pawn.cell, &planner.best(pawn.cell, pawn.steps).0),
            own_cell: planner.standing(own.cell),
            their_cell: planner.standing(pawn.cell),
            field: rounds.fold(NEVER, f32::min),
            token: match pawn.swaps >= own.swaps {
                true => TOKEN + LAST_WORD * eagerness(view, rival),
                false => TOKEN,
            },
        }
    }

    /// What swapping adds to the chance of winning, less what the token is worth.
    fn surplus(&self, walked: &[WalkEnd]) -> f32 {
        let swapped = average(&self.theirs, |rounds| match rounds > 0.0 {
            true => self.chance(rounds, self.own_cell),
            false => 0.0,
        });
        let to_come = mean(&self.theirs).min(mean(walked)).min(12.0);
        swapped - self.racing(walked) - self.token * to_come
    }

    /// The chance of winning if both walk.
    fn racing(&self, walked: &[WalkEnd]) -> f32 {
        average(walked, |own| {
            average(&self.theirs, |theirs| self.chance(own, theirs))
        })
    }

    /// The chance of winning if the rival swaps.
    fn robbed(&self, walked: &[WalkEnd]) -> f32 {
        average(walked, |rounds| match rounds > 0.0 {
            true => self.chance(self.their_cell, rounds),
            false => 1.0,
        })
    }

    /// The chance of finishing first. A lead counts for more the nearer the end is.
    fn chance(&self, own: f32, theirs: f32) -> f32 {
        let theirs = theirs.min(self.field);
        let (lead, safe) = (
            theirs - own,
            SAFE_LEAD + SAFE_LEAD_A_ROUND * own.min(theirs),
        );
        match (own > 0.0, theirs > 0.0) {
            (false, true) => 1.0,
            (true, false) => 0.0,
            _ => 0.5 + 0.5 * lead / (lead.abs() + safe),
        }
    }
}

fn average(endings: &[WalkEnd], of: impl Fn(f32) -> f32) -> f32 {
    endings.iter().map(|end| end.chance * of(end.rounds)).sum()
}
