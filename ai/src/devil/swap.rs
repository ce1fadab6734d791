//! When the Devil swaps: late, once a mortal has done most of the walking for him.

use rules::{SeatId, View};

use super::guess::{Distance, Guess};
use crate::route::Position;

/// The steps that a swap must save him, and more for each step that it would leave him to walk.
const MIN_GAIN: f32 = 0.5;
const GAIN_A_STEP: f32 = 0.35;

/// The mortal to swap with, if any. The less his skill, the sooner he settles for a small gain.
pub(super) fn target(
    view: &View,
    guesses: &[Guess],
    distance: Distance,
    skill: f32,
) -> Option<SeatId> {
    let own = Position::of(view.pawn());
    let after_walk = distance(own) - f32::from(view.pawn().steps.0);
    if after_walk <= 0.0 {
        return None;
    }
    let after_swap = |target: SeatId| {
        let theirs = guesses.iter().filter(|guess| guess.seat == target);
        let left = |guess: &Guess| match view.board().is_exit(guess.end.cell) {
            true => distance(own),
            false => distance(own.moved_to(guess.end.cell)),
        };
        theirs.map(|guess| guess.chance * left(guess)).sum::<f32>()
    };
    let targets = view.public.swap_targets(view.seat());
    let outcomes = targets.map(|target| (after_swap(target), target));
    let (left, target) = outcomes.min_by(|a, b| a.0.total_cmp(&b.0))?;
    let holds_out_for = MIN_GAIN + skill * GAIN_A_STEP * left.min(16.0);
    (after_walk - left >= holds_out_for).then_some(target)
}
