//! When the Devil swaps: late, once a mortal has done most of the walking for him.

use rules::SeatId;

use super::guess::Guess;
use super::race::Race;
use super::situation::Situation;
use crate::route::Position;

/// The steps that a swap must save him, and more for each step that it would leave him to walk.
const MIN_GAIN: f32 = 0.5;
const GAIN_A_STEP: f32 = 0.35;
const MAX_STEPS: f32 = 16.0;

/// A swap that adds this much to his chance of winning is worth making whatever it saves, if it
/// leaves him likely to win.
const DECISIVE: f32 = 0.2;
const LIKELY: f32 = 0.7;

/// What a swap with one mortal may be expected to bring the Devil.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct SwapGain {
    /// The mortal.
    pub target: SeatId,
    /// The steps that it saves over walking, or costs if it is negative.
    pub steps: f32,
    /// The steps that it leaves him to walk.
    pub left: f32,
    /// His chance of winning after it.
    pub chance: f32,
    /// His chance of winning if he walks instead, and never swaps.
    pub chance_by_walking: f32,
}

impl SwapGain {
    /// Whether it gains enough that a later swap is not worth waiting for.
    pub fn is_ripe(&self) -> bool {
        let gain = self.chance - self.chance_by_walking;
        (gain > 0.0 && self.satisfies(1.0)) || (gain >= DECISIVE && self.chance >= LIKELY)
    }

    /// The less his skill, the sooner he settles for a small gain.
    pub(super) fn satisfies(&self, skill: f32) -> bool {
        self.steps >= MIN_GAIN + skill * GAIN_A_STEP * self.left.min(MAX_STEPS)
    }
}

impl Situation<'_> {
    /// The swaps that he may order now, the best first.
    pub fn swaps(&self) -> Vec<SwapGain> {
        let (view, own) = (self.view, Position::of(self.view.pawn()));
        if view.public.swap_targets(view.seat()).next().is_none() {
            return Vec::new();
        }
        let after_walk = (self.distance(own) - f32::from(view.pawn().steps.0)).max(0.0);
        let left = |guess: &Guess| match view.board().is_exit(guess.end.cell) {
            true => self.distance(own),
            false => self.distance(own.moved_to(guess.end.cell)),
        };
        let race = Race::new(self);
        let chance_by_walking = race.by_walking();
        let gain = |target| {
            let theirs = self.guesses.iter().filter(|guess| guess.seat == target);
            let left = theirs.map(|guess| guess.chance * left(guess)).sum::<f32>();
            SwapGain {
                target,
                steps: after_walk - left,
                left,
                chance: race.by_swapping(target),
                chance_by_walking,
            }
        };
        let mut swaps: Vec<_> = view.public.swap_targets(view.seat()).map(gain).collect();
        tiny_sort::stable::sort_by(&mut swaps, |a, b| {
            b.chance
                .total_cmp(&a.chance)
                .then(a.left.total_cmp(&b.left))
        });
        swaps
    }

    /// His chance of winning if he walks, and never swaps.
    pub fn chance_by_walking(&self) -> f32 {
        Race::new(self).by_walking()
    }
}
