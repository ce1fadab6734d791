//! Gradient descent on the instinct's weights, by Adam.

use ndarray::{Array2, ArrayView1, Zip, s};
use rand::RngExt;
use rules::Stream;

use super::sample::{Output, Sample};
use crate::strategy::foresight::race::instinct::{WIDTHS, sigmoid};

/// How much of the gradient's mean and of its square each step keeps.
const MOMENTUM: f32 = 0.9;
const MEMORY: f32 = 0.999;

/// The weights that play are a running mean of those that learn, which is steadier.
const AVERAGING: f32 = 0.9997;

/// The pull of each weight towards 0.
const DECAY: f32 = 0.02;

/// A sample about a wall is all or nothing, and would drown those about winning.
const WALL: f32 = 0.05;

/// The weight of the miss that the cases of a sample share, which is mostly luck.
const SHARED: f32 = 0.1;

pub(super) struct Learner {
    layers: Vec<Layer>,
    steps: u32,
}

/// Each array has a row for each input, and a last one for the biases.
struct Layer {
    weights: Array2<f32>,
    averaged: Array2<f32>,
    mean: Array2<f32>,
    square: Array2<f32>,
}

impl Learner {
    /// One that corrects nothing yet.
    pub fn new(rng: &mut Stream) -> Self {
        let layer = |index: usize| {
            let shape = (WIDTHS[index] + 1, WIDTHS[index + 1]);
            let last = index + 2 == WIDTHS.len();
            let spread = if last {
                0.0
            } else {
                (3.0 / shape.0 as f32).sqrt()
            };
            let weights = Array2::from_shape_fn(shape, |_| spread * rng.random_range(-1.0..1.0f32));
            Layer {
                averaged: weights.clone(),
                weights,
                mean: Array2::zeros(shape),
                square: Array2::from_elem(shape, 1e-6),
            }
        };
        let layers = (0..WIDTHS.len() - 1).map(layer).collect();
        Self { layers, steps: 0 }
    }

    pub fn weights(&self) -> impl Iterator<Item = f32> {
        self.layers
            .iter()
            .flat_map(|layer| &layer.averaged)
            .copied()
    }

    pub fn learn(&mut self, batch: &[&Sample], rate: f32) {
        let cases: Vec<_> = batch.iter().flat_map(|sample| &sample.cases).collect();
        let mut input = Array2::ones((cases.len(), WIDTHS[0] + 1));
        for (mut row, (features, _)) in input.rows_mut().into_iter().zip(&cases) {
            (row.slice_mut(s![..-1])).assign(&ArrayView1::from(&features.values));
        }
        let (mut inputs, mut sums) = (Vec::new(), Array2::zeros((0, 0)));
        for layer in &self.layers {
            sums = input.dot(&layer.weights);
            let mut next = Array2::ones((cases.len(), sums.ncols() + 1));
            (next.slice_mut(s![.., ..-1]))
                .zip_mut_with(&sums, |next, sum: &f32| *next = sum.max(0.0));
            inputs.push(std::mem::replace(&mut input, next));
        }
        // At first the mean is short, so that it soon forgets the random start.
        self.steps += 1;
        let averaging = AVERAGING.min(1.0 - 10.0 / (self.steps + 10) as f32);
        let mut errors = errors(batch, &sums);
        for (index, (layer, input)) in self.layers.iter_mut().zip(&inputs).enumerate().rev() {
            let gradient = input.t().dot(&errors);
            if index > 0 {
                errors = errors.dot(&layer.weights.slice(s![..-1, ..]).t());
                errors.zip_mut_with(&input.slice(s![.., ..-1]), |error, &fired| {
                    *error *= f32::from(u8::from(fired > 0.0));
                });
            }
            layer.descend(&gradient, rate, averaging);
        }
    }
}

/// The gradient of the loss at each correction. There is a row for each case of each sample.
fn errors(batch: &[&Sample], corrections: &Array2<f32>) -> Array2<f32> {
    let (mut errors, mut first) = (Array2::zeros(corrections.dim()), 0);
    for &&Sample { output, ref cases } in batch {
        let column = output as usize;
        let misses = cases.iter().zip(first..).map(|((features, target), row)| {
            sigmoid(features.guesses[column] + corrections[(row, column)]) - target
        });
        let misses: Vec<f32> = misses.collect();
        let shared = misses.iter().sum::<f32>() / misses.len() as f32;
        for (miss, row) in misses.into_iter().zip(first..) {
            let error = match output {
                Output::Win => miss - (1.0 - SHARED) * shared,
                Output::Wall => WALL * miss,
            };
            errors[(row, column)] = error / batch.len() as f32;
        }
        first += cases.len();
    }
    errors
}

impl Layer {
    fn descend(&mut self, gradient: &Array2<f32>, rate: f32, averaging: f32) {
        Zip::from(&mut self.weights)
            .and(&mut self.averaged)
            .and(&mut self.mean)
            .and(&mut self.square)
            .and(gradient)
            .for_each(|weight, averaged, mean, square, &gradient| {
                // The small terms keep an idle weight's means from sinking into slow subnormals.
                *mean = MOMENTUM * *mean + (1.0 - MOMENTUM) * gradient + 1e-20;
                *square = MEMORY * *square + (1.0 - MEMORY) * gradient * gradient + 1e-20;
                *weight -= rate * (*mean / (square.sqrt() + 1e-8) + DECAY * *weight);
                *averaged += (1.0 - averaging) * (*weight - *averaged);
            });
    }
}
