//! What the instinct should have said.

use crate::strategy::foresight::race::signs::Signs;

/// Which of the instinct's two chances a lesson is about.
#[derive(Clone, Copy)]
pub(super) enum Subject {
    Win,
    Wall,
}

pub(super) struct Lesson {
    pub subject: Subject,
    /// Endings of one round, which shared its luck, and the chance that each turned out to have.
    pub cases: Vec<(Signs, f32)>,
}
