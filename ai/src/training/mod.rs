//! Learns Foresight's instinct from practice games, for the `train` example.

mod learner;
mod lesson;
mod practice;
mod table;

use std::collections::VecDeque;
use std::thread;

use rand::RngExt;
use rules::Seed;

use crate::strategy::foresight::race::Instinct;
use learner::Learner;

/// Each term has this many threads play so many games, while the earlier terms' lessons are learnt.
const THREADS: u32 = 2;
const GAMES: u32 = 1500;

/// The lessons in one step of learning, and the most steps in a term.
const BATCH: usize = 192;
const MOST_STEPS: usize = 2500;

/// The learning rate falls evenly from the first to the last.
const RATES: [f32; 2] = [1.2e-3, 1e-4];

/// Lessons go stale as the instinct improves, so it keeps the later half, up to this many terms'.
const MOST_TERMS: usize = 50;

/// Trains for some terms, and returns the weights as `instinct.f32` holds them. After each term,
/// `report` gets its number and the share of its default duels that were won.
pub fn train(terms: usize, mut report: impl FnMut(usize, f32)) -> Vec<u8> {
    let seed = Seed::from("instinct");
    let mut rng = seed.stream("learner");
    let mut learner = Learner::new(&mut rng);
    let mut kept = VecDeque::<Vec<_>>::new();
    for term in 0..terms {
        let instinct = Instinct::new(learner.weights());
        let rate = RATES[0] + (RATES[1] - RATES[0]) * term as f32 / terms as f32;
        let practised = thread::scope(|scope| {
            let spawn = |thread| {
                let (seed, instinct) = (seed.child(&format!("{term} {thread}")), &instinct);
                scope.spawn(move || practice::play(&seed, instinct, GAMES))
            };
            let threads: Vec<_> = (0..THREADS).map(spawn).collect();
            let lessons: Vec<_> = kept.iter().flatten().collect();
            for _ in 0..MOST_STEPS.min(3 * lessons.len() / BATCH) {
                let batch = [(); BATCH].map(|()| lessons[rng.random_range(0..lessons.len())]);
                learner.learn(&batch, rate);
            }
            let done = threads.into_iter().map(|thread| thread.join());
            done.collect::<Result<Vec<_>, _>>()
        });
        let practised = practised.unwrap_or_else(|panic| std::panic::resume_unwind(panic));
        let (lessons, wins): (Vec<_>, Vec<f32>) = practised.into_iter().unzip();
        kept.push_back(lessons.into_iter().flatten().collect());
        kept.drain(..kept.len().saturating_sub(MOST_TERMS.min(3 + term / 2)));
        report(term + 1, wins.iter().sum::<f32>() / THREADS as f32);
    }
    learner.weights().flat_map(f32::to_le_bytes).collect()
}

#[cfg(test)]
mod tests {
    use super::lesson::{Lesson, Subject};
    use super::*;
    use crate::strategy::foresight::race::instinct::Mind;

    /// Judged by the network that plays, so the two must also agree on how the weights are laid out.
    fn miss(learner: &Learner, lessons: &[Lesson]) -> f32 {
        let instinct = Instinct::new(learner.weights());
        let mut mind = Mind::new(&instinct);
        let mut total = 0.0;
        for Lesson { subject, cases } in lessons {
            for (signs, target) in cases {
                let hunch = mind.hunch(signs);
                total += ([hunch.win, hunch.wall][*subject as usize] - target).powi(2);
            }
        }
        total
    }

    #[test]
    fn a_learner_fits_the_lessons_of_its_practice() {
        let seed = Seed::from("lessons");
        let blank = Instinct::new(std::iter::empty());
        for subject in [Subject::Win, Subject::Wall] {
            let mut learner = Learner::new(&mut seed.stream("learner"));
            let (mut lessons, _) = practice::play(&seed, &blank, 6);
            lessons.retain(|lesson| lesson.subject as usize == subject as usize);
            let before = miss(&learner, &lessons);
            for _ in 0..150 {
                learner.learn(&Vec::from_iter(&lessons), 0.02);
            }
            let after = miss(&learner, &lessons);
            assert!(after < before / 2.0, "from {before} to {after}");
        }
    }
}
