//! Training samples: features, and the chance that the instinct should have given for them.

use crate::strategy::foresight::race::features::Features;

/// Which of the instinct's two chances a sample is about.
#[derive(Clone, Copy)]
pub(super) enum Output {
    Win,
    Wall,
}

pub(super) struct Sample {
    pub output: Output,
    /// Endings of one round, which shared its luck, and the chance that each turned out to have.
    pub cases: Vec<(Features, f32)>,
}
