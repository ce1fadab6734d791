//! All that is kept of an unfinished riddle.

use std::collections::BTreeMap;

use rules::{Direction, Edge};

use crate::player::Pencil;

/// Its edges must be on the riddle's board.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Work {
    /// In the order of their edges.
    pub marks: Vec<(Edge, Pencil)>,
    /// For each act that can be undone, what the edges that it changed held before.
    pub acts: Vec<Vec<(Edge, Option<Pencil>)>>,
    pub way: Vec<Direction>,
    /// The wall of each bump, in order.
    pub struck: Vec<Edge>,
    pub hints: u32,
    /// The edges of the last hint that was counted.
    pub paid_for: Vec<Edge>,
    pub seconds: u32,
}

impl Work {
    /// Whether anything but the clock differs.
    pub fn differs_from(&self, other: &Self) -> bool {
        let seconds = other.seconds;
        *other
            != Self {
                seconds,
                ..self.clone()
            }
    }

    /// All that two windows have done since they both had `base`. Where they disagree, this wins.
    pub fn merged(self, base: &Self, mut theirs: Self) -> Self {
        let [before, ours, mut marks] =
            [base, &self, &theirs].map(|work| BTreeMap::from_iter(work.marks.clone()));
        marks.retain(|edge, _| ours.contains_key(edge) || !before.contains_key(edge));
        marks.extend(
            ours.into_iter()
                .filter(|(edge, pencil)| before.get(edge) != Some(pencil)),
        );
        theirs
            .acts
            .extend(self.acts.into_iter().skip(base.acts.len()));
        theirs
            .struck
            .extend(self.struck.into_iter().skip(base.struck.len()));
        let hints = self.hints.saturating_sub(base.hints);
        Self {
            marks: marks.into_iter().collect(),
            way: if self.way == base.way {
                theirs.way
            } else {
                self.way
            },
            hints: theirs.hints.saturating_add(hints),
            paid_for: if hints == 0 {
                theirs.paid_for
            } else {
                self.paid_for
            },
            seconds: self.seconds.max(theirs.seconds),
            ..theirs
        }
    }
}
