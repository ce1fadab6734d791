//! A proof that is shown a step at a time, in a hint, a riddle and a review alike.

use ai::logic::{Fact, Step};
use rules::Cell;

use crate::words;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Proof {
    steps: Vec<Step>,
    at: usize,
}

impl Proof {
    /// It opens on its first step, and there is none without one.
    pub fn new(steps: Vec<Step>) -> Option<Self> {
        (!steps.is_empty()).then_some(Self { steps, at: 0 })
    }

    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    pub fn shown(&self) -> &Step {
        &self.steps[self.at]
    }

    /// The number of the step that is shown, from 1, and of the last.
    pub fn place(&self) -> (usize, usize) {
        (self.at + 1, self.steps.len())
    }

    pub fn can_turn(&self, by: isize) -> bool {
        (self.at.checked_add_signed(by)).is_some_and(|to| to < self.steps.len())
    }

    /// False at either end, where it stays.
    pub fn turn(&mut self, by: isize) -> bool {
        let can = self.can_turn(by);
        self.at = self.at.saturating_add_signed(if can { by } else { 0 });
        can
    }

    pub fn sentence(&self) -> String {
        words::step(self.shown())
    }

    /// The cell that should be in sight.
    pub fn cell(&self) -> Option<Cell> {
        Some(self.shown().settled.first()?.edge.cell())
    }

    /// What the earlier steps have settled. What rests on a supposition lasts only as long as that.
    pub fn so_far(&self) -> impl Iterator<Item = &Fact> {
        let supposed = self.shown().supposed;
        let holds =
            move |old: &&Step| old.refutes || old.supposed.is_none() || old.supposed == supposed;
        (self.steps[..self.at].iter().filter(holds)).flat_map(|old| &old.settled)
    }
}
