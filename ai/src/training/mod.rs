//! Learns Foresight's instinct from practice games, for the `train` example.

mod learner;
mod practice;
mod practice_game;
mod sample;

use std::collections::VecDeque;
use std::thread;

use rand::RngExt;
use rules::Seed;

use crate::strategy::foresight::race::Instinct;
use learner::Learner;

/// In each epoch this many threads play so many games, while the earlier samples are learnt from.
const THREADS: u32 = 2;
const GAMES: u32 = 1500;

/// The samples in one step of learning, and the most steps in an epoch.
const BATCH: usize = 192;
const MAX_STEPS: usize = 2500;

/// The learning rate falls evenly from the first to the last.
const RATES: [f32; 2] = [1.2e-3, 1e-4];

/// Samples go stale as the instinct improves, so it keeps the later half, up to this many epochs'.
const MAX_EPOCHS: usize = 50;

/// Trains for some epochs, and returns the weights as `instinct.f32` holds them. After each,
/// `report` gets its number and the share of its default duels that were won.
pub fn train(epochs: usize, mut report: impl FnMut(usize, f32)) -> Vec<u8> {
    let seed = Seed::from("instinct");
    let mut rng = seed.stream("learner");
    let mut learner = Learner::new(&mut rng);
    let mut kept = VecDeque::<Vec<_>>::new();
    for epoch in 0..epochs {
        let instinct = Instinct::new(learner.weights());
        let rate = RATES[0] + (RATES[1] - RATES[0]) * epoch as f32 / epochs as f32;
        let practised = thread::scope(|scope| {
            let spawn = |thread| {
                let (seed, instinct) = (seed.child(&format!("{epoch} {thread}")), &instinct);
                scope.spawn(move || practice::play(&seed, instinct, GAMES))
            };
            let threads: Vec<_> = (0..THREADS).map(spawn).collect();
            let samples: Vec<_> = kept.iter().flatten().collect();
            for _ in 0..MAX_STEPS.min(3 * samples.len() / BATCH) {
                let batch = [(); BATCH].map(|()| samples[rng.random_range(0..samples.len())]);
                learner.learn(&batch, rate);
            }
            let done = threads.into_iter().map(|thread| thread.join());
            done.collect::<Result<Vec<_>, _>>()
        });
        let practised = practised.unwrap_or_else(|panic| std::panic::resume_unwind(panic));
        let (samples, wins): (Vec<_>, Vec<f32>) = practised.into_iter().unzip();
        kept.push_back(samples.into_iter().flatten().collect());
        kept.drain(..kept.len().saturating_sub(MAX_EPOCHS.min(3 + epoch / 2)));
        report(epoch + 1, wins.iter().sum::<f32>() / THREADS as f32);
    }
    learner.weights().flat_map(f32::to_le_bytes).collect()
}

#[cfg(test)]
mod tests {
    use super::sample::{Output, Sample};
    use super::*;
    use crate::strategy::foresight::race::instinct::Evaluator;

    /// Judged by the network that plays, so the two must also agree on how the weights are laid out.
    fn miss(learner: &Learner, samples: &[Sample]) -> f32 {
        let instinct = Instinct::new(learner.weights());
        let mut evaluator = Evaluator::new(&instinct);
        let mut total = 0.0;
        for Sample { output, cases } in samples {
            for (features, target) in cases {
                let prediction = evaluator.predict(features);
                total += ([prediction.win, prediction.wall][*output as usize] - target).powi(2);
            }
        }
        total
    }

    #[test]
    fn a_learner_fits_the_samples_of_its_practice() {
        let seed = Seed::from("lessons");
        let blank = Instinct::new(std::iter::empty());
        for output in [Output::Win, Output::Wall] {
            let mut learner = Learner::new(&mut seed.stream("learner"));
            let (mut samples, _) = practice::play(&seed, &blank, 6);
            samples.retain(|sample| sample.output as usize == output as usize);
            let before = miss(&learner, &samples);
            for _ in 0..150 {
                learner.learn(&Vec::from_iter(&samples), 0.02);
            }
            let after = miss(&learner, &samples);
            assert!(after < before / 2.0, "from {before} to {after}");
        }
    }
}
