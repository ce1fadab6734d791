//! Practice games, and the lessons drawn from them.
//!
//! A win is far too much luck to learn small differences from. So each round is also played with a
//! few other walks, against the same walls, dice and rivals' orders, and the lesson is how the
//! positions that they lead to compare.

use rand::RngExt;
use rules::{Game, Seed, Stream};

use super::lesson::{Lesson, Subject};
use super::table::{Kind, Outcome, Table};
use crate::Bot;
use crate::strategy::foresight::race::signs::Signs;
use crate::strategy::foresight::race::{Fork, Instinct, Race, Step};

/// How much of the next round's surprise is passed back to this one.
const TRACE: f32 = 0.6;

/// The share of tried edges that become lessons about walls.
const WALL_LESSONS: f32 = 0.4;

/// The most other walks for a round. They are found by misjudging, a little more at each attempt.
const OTHER_WALKS: usize = 3;
const ATTEMPTS: u8 = 10;
const WHIM: f32 = 0.08;

/// One round as the learner saw it.
struct Turn {
    /// The chance of winning before its walk, and after.
    before: f32,
    after: f32,
    /// `None` on an exit, which the instinct does not judge.
    signs: Option<Signs>,
    /// The other walks' endings, and the chance of winning that each led to.
    others: Vec<(Signs, f32)>,
}

/// The lessons of some games, and the share of the default duels among them that were won.
pub(super) fn play(seed: &Seed, instinct: &Instinct, games: u32) -> (Vec<Lesson>, f32) {
    let mut practice = Practice {
        instinct,
        rng: seed.stream("whims"),
        lessons: Vec::new(),
    };
    let mut duels = Vec::new();
    for game in 0..games {
        let share = practice.game(Kind::of(game), &seed.child(&game.to_string()));
        duels.extend(share.filter(|_| Kind::of(game) == Kind::Duel));
    }
    let wins = duels.iter().sum::<f32>() / duels.len() as f32;
    (practice.lessons, wins)
}

struct Practice<'a> {
    instinct: &'a Instinct,
    rng: Stream,
    lessons: Vec<Lesson>,
}

impl Practice<'_> {
    /// The learner's share of the win, unless the maze is not one for the instinct.
    fn game(&mut self, kind: Kind, seed: &Seed) -> Option<f32> {
        let mut table = Table::new(kind, seed);
        let rival = |seat| {
            let bot = Bot::new(kind.rival().spot(), seed.child("rivals"));
            (bot, table.game.view(seat))
        };
        let mut rivals: Vec<_> = table.game.rules().seats.ids().skip(1).map(rival).collect();
        let mut turns = Vec::new();
        loop {
            let orders = rivals.iter_mut().map(|(bot, view)| {
                table.game.refresh(view);
                bot.order(view)
            });
            let orders: Vec<_> = orders.collect();
            let (mut turn, best, others) = table.race(|race, game| {
                let fork = race.weigh(self.instinct);
                let best = Outcome::of(fork.best().0, game);
                let others = self.other_walks(race, &fork, &best, game);
                (self.follow(race, &fork, &best), best, others)
            })?;
            for (other, signs) in others {
                let mut table = table.clone();
                let ended = table.play(&other.tried, &orders);
                let chance = || table.race(|race, _| race.weigh(self.instinct).best().1);
                turn.others.push((signs, ended.or_else(chance)?));
            }
            turns.push(turn);
            if let Some(share) = table.play(&best.tried, &orders) {
                self.look_back(turns, share);
                return Some(share);
            }
        }
    }

    fn other_walks(
        &mut self,
        race: &Race,
        fork: &Fork,
        best: &Outcome,
        game: &Game,
    ) -> Vec<(Outcome, Signs)> {
        let mut others: Vec<(Outcome, _)> = Vec::new();
        for attempt in 1..=ATTEMPTS {
            let (walk, _) = self.misjudge(fork, WHIM * f32::from(attempt)).best();
            let other = Outcome::of(walk, game);
            let is_new = other != *best && others.iter().all(|seen| seen.0 != other);
            if is_new && !other.out && others.len() < OTHER_WALKS {
                let (taken, hit) = other.split();
                let signs = race.signs(taken, hit);
                others.push((other, signs));
            }
        }
        others
    }

    fn misjudge(&mut self, fork: &Fork, whim: f32) -> Fork {
        let mut shake = |chance: f32| {
            chance + whim * chance * (1.0 - chance) * self.rng.random_range(-1.0..1.0f32)
        };
        let stopped = fork.stopped.map(&mut shake);
        let bumped: Vec<_> = fork.steps.iter().map(|step| shake(step.bumped)).collect();
        let steps = fork.steps.iter().zip(bumped).map(|(step, bumped)| Step {
            bumped,
            onward: self.misjudge(&step.onward, whim),
            ..*step
        });
        let steps = steps.collect();
        Fork { stopped, steps }
    }

    /// Follows the walk that is played, noting which edges were walls.
    fn follow(&mut self, race: &Race, fork: &Fork, walk: &Outcome) -> Turn {
        let ((taken, hit), before) = (walk.split(), fork.best().1);
        let (mut here, mut after) = (fork, before);
        for (index, &way) in walk.tried.iter().enumerate() {
            let step = here.steps.iter().find(|step| step.way == way);
            let step = step.expect("the walk came from this fork");
            let bumps = index == taken.len();
            if step.wall > 0.0 && self.rng.random::<f32>() < WALL_LESSONS {
                let signs = race.signs(&walk.tried[..index], Some(way));
                self.lessons.push(Lesson {
                    subject: Subject::Wall,
                    cases: vec![(signs, f32::from(u8::from(bumps)))],
                });
            }
            here = &step.onward;
            after = here.stopped.filter(|_| !bumps).unwrap_or(step.bumped);
        }
        Turn {
            before,
            after,
            signs: (!walk.out).then(|| race.signs(taken, hit)),
            others: Vec::new(),
        }
    }

    /// An ending was worth the next round's best chance, plus a share of the surprises that
    /// followed, as in TD(λ). The learner's own luck with walls is no surprise, which takes much
    /// noise out.
    fn look_back(&mut self, turns: Vec<Turn>, share: f32) {
        let (mut next, mut surprise) = (share, 0.0);
        for turn in turns.into_iter().rev() {
            let trace = if turn.signs.is_some() { TRACE } else { 1.0 };
            let mut cases = turn.others;
            cases.extend(turn.signs.map(|signs| (signs, next)));
            cases.iter_mut().for_each(|case| case.1 += surprise);
            cases.shrink_to_fit();
            if !cases.is_empty() {
                let subject = Subject::Win;
                self.lessons.push(Lesson { subject, cases });
            }
            surprise = trace * (next + surprise - turn.after);
            next = turn.before;
        }
    }
}
