//! Practice games, and the samples drawn from them.
//!
//! A win is far too much luck to learn small differences from. So each round is also played with a
//! few other walks, against the same walls, dice and rivals' orders, and the sample is how the
//! positions that they lead to compare.

use rand::RngExt;
use rules::{Game, Seed, Stream};

use super::practice_game::{Kind, Outcome, PracticeGame};
use super::sample::{Output, Sample};
use crate::Bot;
use crate::strategy::foresight::race::features::Features;
use crate::strategy::foresight::race::{Branch, Instinct, Race, WalkTree};

/// How much of the next round's surprise is passed back to this one.
const TRACE: f32 = 0.6;

/// The share of tried edges that become samples about walls.
const WALL_SAMPLES: f32 = 0.4;

/// The most other walks for a round. They are found by misjudging, a little more at each attempt.
const OTHER_WALKS: usize = 3;
const ATTEMPTS: u8 = 10;
const NOISE: f32 = 0.08;

/// One round as the learner saw it.
struct PlayedRound {
    /// The chance of winning before its walk, and after.
    before: f32,
    after: f32,
    /// `None` on an exit, which the instinct does not judge.
    features: Option<Features>,
    /// The other walks' endings, and the chance of winning that each led to.
    others: Vec<(Features, f32)>,
}

/// The samples of some games, and the share of the default duels among them that were won.
pub(super) fn play(seed: &Seed, instinct: &Instinct, games: u32) -> (Vec<Sample>, f32) {
    let mut practice = Practice {
        instinct,
        rng: seed.stream("whims"),
        samples: Vec::new(),
    };
    let mut duels = Vec::new();
    for game in 0..games {
        let share = practice.game(Kind::of(game), &seed.child(&game.to_string()));
        duels.extend(share.filter(|_| Kind::of(game) == Kind::Duel));
    }
    let wins = duels.iter().sum::<f32>() / duels.len() as f32;
    (practice.samples, wins)
}

struct Practice<'a> {
    instinct: &'a Instinct,
    rng: Stream,
    samples: Vec<Sample>,
}

impl Practice<'_> {
    /// The learner's share of the win, unless the maze is not one for the instinct.
    fn game(&mut self, kind: Kind, seed: &Seed) -> Option<f32> {
        let mut trial = PracticeGame::new(kind, seed);
        let rival = |seat| {
            let bot = Bot::new(kind.rival().spot(), seed.child("rivals"));
            (bot, trial.game.view(seat))
        };
        let mut rivals: Vec<_> = trial.game.rules().seats.ids().skip(1).map(rival).collect();
        let mut rounds = Vec::new();
        loop {
            let orders = rivals.iter_mut().map(|(bot, view)| {
                trial.game.refresh(view);
                bot.order(view)
            });
            let orders: Vec<_> = orders.collect();
            let (mut round, best, others) = trial.race(|race, game| {
                let tree = race.weigh(self.instinct);
                let best = Outcome::of(tree.best().0, game);
                let others = self.other_walks(race, &tree, &best, game);
                (self.follow(race, &tree, &best), best, others)
            })?;
            for (other, features) in others {
                let mut trial = trial.clone();
                let ended = trial.play(&other.tried, &orders);
                let chance = || trial.race(|race, _| race.weigh(self.instinct).best().1);
                round.others.push((features, ended.or_else(chance)?));
            }
            rounds.push(round);
            if let Some(share) = trial.play(&best.tried, &orders) {
                self.look_back(rounds, share);
                return Some(share);
            }
        }
    }

    fn other_walks(
        &mut self,
        race: &Race,
        tree: &WalkTree,
        best: &Outcome,
        game: &Game,
    ) -> Vec<(Outcome, Features)> {
        let mut others: Vec<(Outcome, _)> = Vec::new();
        for attempt in 1..=ATTEMPTS {
            let (walk, _) = self.misjudge(tree, NOISE * f32::from(attempt)).best();
            let other = Outcome::of(walk, game);
            let is_new = other != *best && others.iter().all(|seen| seen.0 != other);
            if is_new && !other.out && others.len() < OTHER_WALKS {
                let (taken, hit) = other.split();
                let features = race.features(taken, hit);
                others.push((other, features));
            }
        }
        others
    }

    fn misjudge(&mut self, tree: &WalkTree, noise: f32) -> WalkTree {
        let mut shake = |chance: f32| {
            chance + noise * chance * (1.0 - chance) * self.rng.random_range(-1.0..1.0f32)
        };
        let stopped = tree.stopped.map(&mut shake);
        let bumped: Vec<_> = tree.steps.iter().map(|step| shake(step.bumped)).collect();
        let steps = tree.steps.iter().zip(bumped).map(|(step, bumped)| Branch {
            bumped,
            onward: self.misjudge(&step.onward, noise),
            ..*step
        });
        let steps = steps.collect();
        WalkTree { stopped, steps }
    }

    /// Follows the walk that is played, noting which edges were walls.
    fn follow(&mut self, race: &Race, tree: &WalkTree, walk: &Outcome) -> PlayedRound {
        let ((taken, hit), before) = (walk.split(), tree.best().1);
        let (mut here, mut after) = (tree, before);
        for (index, &way) in walk.tried.iter().enumerate() {
            let step = here.steps.iter().find(|step| step.way == way);
            let step = step.expect("the walk came from this fork");
            let bumps = index == taken.len();
            if step.wall > 0.0 && self.rng.random::<f32>() < WALL_SAMPLES {
                let features = race.features(&walk.tried[..index], Some(way));
                self.samples.push(Sample {
                    output: Output::Wall,
                    cases: vec![(features, f32::from(u8::from(bumps)))],
                });
            }
            here = &step.onward;
            after = here.stopped.filter(|_| !bumps).unwrap_or(step.bumped);
        }
        PlayedRound {
            before,
            after,
            features: (!walk.out).then(|| race.features(taken, hit)),
            others: Vec::new(),
        }
    }

    /// An ending was worth the next round's best chance, plus a share of the surprises that
    /// followed, as in TD(λ). The learner's own luck with walls is no surprise, which takes much
    /// noise out.
    fn look_back(&mut self, rounds: Vec<PlayedRound>, share: f32) {
        let (mut next, mut surprise) = (share, 0.0);
        for round in rounds.into_iter().rev() {
            let trace = if round.features.is_some() { TRACE } else { 1.0 };
            let mut cases = round.others;
            cases.extend(round.features.map(|features| (features, next)));
            cases.iter_mut().for_each(|case| case.1 += surprise);
            cases.shrink_to_fit();
            if !cases.is_empty() {
                let output = Output::Win;
                self.samples.push(Sample { output, cases });
            }
            surprise = trace * (next + surprise - round.after);
            next = round.before;
        }
    }
}
