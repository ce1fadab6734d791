//! The Devil's chance of winning, from everyone's true distances. This round is taken as he guesses
//! it, and the later ones by a plain model of how fast each side gets on.

use std::cmp::Ordering;

use rules::{Round, SeatId};

use super::guess::Guess;
use super::situation::Situation;
use crate::route::Position;

/// The chance that a mortal's next step is one nearer the gate, with no runes and with them everywhere.
const BLIND_STEP: f32 = 0.6;
const READ_STEP: f32 = 0.83;

/// How often his snare catches, and what that then brings.
const CATCH: f32 = 0.4;
const PRIZE: usize = 2;

/// A longer race is scaled down to this many steps, and given up after this many rounds.
const MAX_STEPS: usize = 32;
const MAX_ROUNDS: usize = 64;

/// A tie goes to the fewest steps. His last ones are told apart up to this many.
const LAST_STEPS: usize = 3;

type ByDistance = [f32; MAX_STEPS + 1];

pub(super) struct Race<'a> {
    situation: &'a Situation<'a>,
    scale: f32,
    /// Each guess, with the scaled steps that it leaves.
    guesses: Vec<(&'a Guess, usize)>,
    /// For each later round in which he may get out, and by how many last steps: the chance that a
    /// mortal who is now so far from the gate has beaten him.
    beaten: Vec<[ByDistance; LAST_STEPS]>,
}

impl<'a> Race<'a> {
    pub fn new(situation: &'a Situation<'a>) -> Self {
        let (view, rules) = (situation.view, situation.view.rules());
        let sure = BLIND_STEP + (READ_STEP - BLIND_STEP) * f32::from(rules.runes.get()) / 100.0;
        let faces = rules.die.faces();
        // The chance of gaining at least so many steps in a round.
        let (mut at_least, mut unbumped) = ([0.0; MAX_STEPS + 2], 1.0);
        for (steps, chance) in at_least.iter_mut().enumerate() {
            let rolled = faces
                .iter()
                .filter(|face| usize::from(face.get()) >= steps)
                .count();
            *chance = unbumped * rolled as f32 / faces.len() as f32;
            unbumped *= sure;
        }
        let in_one_round = std::array::from_fn(|last| {
            std::array::from_fn(|far| at_least[far] * share(far.cmp(&(last + 1))))
        });
        let a_round_earlier = |later: &ByDistance| {
            std::array::from_fn(|far| {
                let short = (0..far.min(13))
                    .map(|gain| (at_least[gain] - at_least[gain + 1]) * later[far - gain]);
                at_least[far] + short.sum::<f32>()
            })
        };
        let rounds = std::iter::successors(Some(in_one_round), |later: &[_; LAST_STEPS]| {
            Some(later.each_ref().map(a_round_earlier))
        });
        let farthest = view
            .public
            .turn
            .racers()
            .map(|(_, pawn)| situation.distance(Position::of(pawn)));
        let mut race = Self {
            situation,
            scale: (MAX_STEPS as f32 / farthest.fold(1.0, f32::max)).min(1.0),
            guesses: Vec::new(),
            beaten: rounds.take(MAX_ROUNDS).collect(),
        };
        race.guesses = Vec::from_iter(situation.guesses.iter().map(|it| (it, race.left(it))));
        race
    }

    /// If he walks a true shortest way.
    pub fn by_walking(&self) -> f32 {
        let (situation, pawn) = (self.situation, self.situation.view.pawn());
        let far = situation.distance(Position::of(pawn));
        if far > f32::from(pawn.steps.0) {
            return self.later(far - f32::from(pawn.steps.0), None);
        }
        let beats_him = |guess: &Guess, left| {
            let roll = situation.view.public.turn.pawn(guess.seat).roll;
            let order = guess
                .crossings
                .len()
                .cmp(&(far as usize))
                .then(pawn.roll.cmp(&roll));
            f32::from(left == 0) * share(order)
        };
        self.unbeaten(None, beats_him)
    }

    /// If he swaps, which leaves that mortal where he stands, unless it gets out.
    pub fn by_swapping(&self, target: SeatId) -> f32 {
        let (situation, own) = (self.situation, Position::of(self.situation.view.pawn()));
        let theirs = situation
            .guesses
            .iter()
            .filter(|guess| guess.seat == target && self.left(guess) > 0);
        let chance = |guess: &Guess| {
            let sent_back = situation.distance(guess.end.moved_to(own.cell));
            guess.chance
                * self.later(
                    situation.distance(own.moved_to(guess.end.cell)),
                    Some((target, sent_back)),
                )
        };
        theirs.map(chance).sum()
    }

    /// If this round leaves him so far from the gate, and maybe one mortal elsewhere than it walks.
    fn later(&self, far: f32, moved: Option<(SeatId, f32)>) -> f32 {
        let (rules, round) = (
            self.situation.view.rules(),
            self.situation.view.public.turn.round,
        );
        let catch = if rules.snare { CATCH } else { 0.0 };
        let (mut racing, mut won) = ([0.0; MAX_STEPS + 1], 0.0);
        racing[self.scaled(far)] = 1.0;
        for (later, beaten) in (1..).zip(&self.beaten) {
            let pace = rules.pace().steps_in(Round(round.0 + later)).count();
            let (mut next, mut out) = ([0.0; MAX_STEPS + 1], [0.0; LAST_STEPS]);
            for (far, &chance) in racing.iter().enumerate().skip(1) {
                for (steps, share) in [(pace, 1.0 - catch), (pace + PRIZE, catch)] {
                    match far > steps {
                        true => next[far - steps] += chance * share,
                        false => out[far.min(LAST_STEPS) - 1] += chance * share,
                    }
                }
            }
            for (&out, beaten) in out.iter().zip(beaten).filter(|&(&out, _)| out > 0.0) {
                let by_the_moved = moved.map_or(0.0, |(_, far)| beaten[self.scaled(far)]);
                let by_others = self.unbeaten(moved.map(|(seat, _)| seat), |_, left| beaten[left]);
                won += out * (1.0 - by_the_moved) * by_others;
            }
            racing = next;
            if racing.iter().all(|&chance| chance == 0.0) {
                break;
            }
        }
        won
    }

    /// The chance that no mortal but `except` beats him.
    fn unbeaten(&self, except: Option<SeatId>, beats_him: impl Fn(&Guess, usize) -> f32) -> f32 {
        let mortals = self.guesses.chunk_by(|a, b| a.0.seat == b.0.seat);
        let others = mortals.filter(|guesses| Some(guesses[0].0.seat) != except);
        others
            .map(|guesses| {
                1.0 - guesses
                    .iter()
                    .map(|&(guess, left)| guess.chance * beats_him(guess, left))
                    .sum::<f32>()
            })
            .product::<f32>()
            .max(0.0)
    }

    fn left(&self, guess: &Guess) -> usize {
        self.scaled(self.situation.distance(guess.end))
    }

    fn scaled(&self, steps: f32) -> usize {
        ((steps * self.scale).ceil() as usize).min(MAX_STEPS)
    }
}

/// A mortal's share of the win, from how its claim compares with his. The lesser wins.
fn share(claim: Ordering) -> f32 {
    match claim {
        Ordering::Less => 1.0,
        Ordering::Equal => 0.5,
        Ordering::Greater => 0.0,
    }
}
