//! A small neural network that corrects Foresight's guesses about a walk's ending.
//!
//! It only adds and multiplies, in a fixed order, so it gives the same result on every machine.

use std::sync::LazyLock;

use super::features::{FEATURES, Features};

/// The width of each layer, from the features to the two corrections.
pub(crate) const WIDTHS: [usize; 4] = [FEATURES, 192, 32, 2];

pub(crate) struct Instinct {
    first: Layer<{ WIDTHS[1] }>,
    second: Layer<{ WIDTHS[2] }>,
    last: Layer<{ WIDTHS[3] }>,
}

/// The network's output for one way that a walk may end.
#[derive(Clone, Copy, Default)]
pub(crate) struct Prediction {
    /// The chance of winning after it.
    pub win: f32,
    /// For a bump, the chance that the wall is there.
    pub wall: f32,
}

impl Instinct {
    /// The one that the `train` example wrote.
    pub fn learnt() -> &'static Self {
        static LEARNT: LazyLock<Instinct> = LazyLock::new(|| {
            let (weights, _) = include_bytes!("instinct.f32").as_chunks();
            Instinct::new(weights.iter().copied().map(f32::from_le_bytes))
        });
        &LEARNT
    }

    /// Each layer takes a row of weights for each of its inputs, and then a row of biases.
    pub fn new(mut weights: impl Iterator<Item = f32>) -> Self {
        Self {
            first: Layer::new(WIDTHS[0], &mut weights),
            second: Layer::new(WIDTHS[1], &mut weights),
            last: Layer::new(WIDTHS[2], &mut weights),
        }
    }
}

/// Runs the network. One ending is much like the last, so it adds up only what has changed.
pub(crate) struct Evaluator<'a> {
    instinct: &'a Instinct,
    seen: [f32; FEATURES],
    first: [f32; WIDTHS[1]],
}

impl<'a> Evaluator<'a> {
    pub fn new(instinct: &'a Instinct) -> Self {
        Self {
            instinct,
            seen: [0.0; FEATURES],
            first: instinct.first.biases,
        }
    }

    pub fn predict(&mut self, features: &Features) -> Prediction {
        let Instinct {
            first,
            second,
            last,
        } = self.instinct;
        let changes = std::array::from_fn::<_, FEATURES, _>(|i| features.values[i] - self.seen[i]);
        (self.first, self.seen) = (first.add(self.first, &changes), features.values);
        let hidden = second.add(second.biases, &self.first.map(relu));
        let corrections = last.add(last.biases, &hidden.map(relu));
        let [win, wall] = [0, 1].map(|i| sigmoid(features.guesses[i] + corrections[i]));
        Prediction { win, wall }
    }
}

struct Layer<const WIDTH: usize> {
    weights: Vec<[f32; WIDTH]>,
    biases: [f32; WIDTH],
}

impl<const WIDTH: usize> Layer<WIDTH> {
    fn new(inputs: usize, weights: &mut impl Iterator<Item = f32>) -> Self {
        let mut row = || std::array::from_fn(|_| weights.next().unwrap_or(0.0));
        Self {
            weights: (0..inputs).map(|_| row()).collect(),
            biases: row(),
        }
    }

    fn add<const INPUTS: usize>(
        &self,
        mut sums: [f32; WIDTH],
        inputs: &[f32; INPUTS],
    ) -> [f32; WIDTH] {
        // Listing the inputs that matter first spares a branch that cannot be predicted.
        let (mut live, mut count) = ([0; INPUTS], 0);
        for (index, &input) in inputs.iter().enumerate() {
            live[count] = index;
            count += usize::from(input != 0.0);
        }
        for &index in &live[..count] {
            for (sum, weight) in sums.iter_mut().zip(&self.weights[index]) {
                *sum += inputs[index] * weight;
            }
        }
        sums
    }
}

fn relu(sum: f32) -> f32 {
    sum.max(0.0)
}

/// The chance that has these log odds.
pub(crate) fn sigmoid(log_odds: f32) -> f32 {
    1.0 / (1.0 + libm::expf(-log_odds))
}
