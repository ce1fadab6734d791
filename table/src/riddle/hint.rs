//! A hint: the marks that are amiss, or else the next deduction, a step at a time.

use ai::logic::{Fact, Step};
use rules::Edge;

use super::RiddleTry;
use crate::player::{Facts, Pencil, Proof, Stroke};
use crate::say;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Hint {
    /// Marks that the clues prove wrong.
    Wrong(Vec<Edge>),
    /// Marks that the clues do not settle either way.
    Guessed(Vec<Edge>),
    Deduction(Proof),
}

impl Hint {
    fn edges(&self) -> Vec<Edge> {
        match self {
            Self::Wrong(edges) | Self::Guessed(edges) => edges.clone(),
            Self::Deduction(proof) => {
                let settled = proof.steps().iter().flat_map(|step| &step.settled);
                settled.map(|fact| fact.edge).collect()
            }
        }
    }
}

impl RiddleTry {
    /// Asks for a hint, turns to its next step, or at its end does what it says.
    pub(super) fn press_hint(&mut self) {
        match self.hint.take() {
            None => self.ask(),
            Some(Hint::Deduction(mut proof)) if proof.can_turn(1) => {
                proof.turn(1);
                self.hint = Some(Hint::Deduction(proof));
            }
            Some(Hint::Deduction(proof)) => {
                let news = self.news(proof.shown());
                self.draw(
                    news.iter()
                        .map(|fact| (fact.edge, Pencil::of(fact.wall)))
                        .collect(),
                );
            }
            // A stroke over its own kind of mark rubs out.
            Some(Hint::Wrong(edges) | Hint::Guessed(edges)) => {
                self.draw(
                    self.marks()
                        .filter(|mark| edges.contains(&mark.0))
                        .collect(),
                );
            }
        }
    }

    /// Puts away a hint that the player has acted on.
    pub(super) fn drop_spent_hint(&mut self) {
        let spent = self.hint.as_ref().is_some_and(|hint| match hint {
            Hint::Deduction(proof) => proof
                .steps()
                .last()
                .is_none_or(|last| self.news(last).is_empty()),
            Hint::Wrong(_) | Hint::Guessed(_) => self.marks_amiss().as_ref() != Some(hint),
        });
        self.hint.take_if(|_| spent);
    }

    /// The player's marks, where no fact has taken their place.
    pub(super) fn marks(&self) -> impl Iterator<Item = (Edge, Pencil)> {
        let uncertain = |&(edge, _): &(Edge, Pencil)| self.certain.is_wall(edge).is_none();
        self.sheet.marks().filter(uncertain)
    }

    fn ask(&mut self) {
        let deduction = || self.riddle.hint(|edge| self.taken_for_wall(edge));
        self.hint =
            (self.marks_amiss()).or_else(|| Some(Hint::Deduction(Proof::new(deduction()?)?)));
        let Some(edges) = self.hint.as_ref().map(Hint::edges) else {
            self.notice = Some(say!("riddle-already-proved").into());
            return;
        };
        if edges != self.paid_for {
            self.hints = self.hints.saturating_add(1);
            self.paid_for = edges;
        }
    }

    /// It goes by the clues, so that it tells nothing of the maze that they do not.
    fn marks_amiss(&self) -> Option<Hint> {
        let amiss = |proved: fn(Pencil) -> Option<bool>| {
            let marks = self
                .marks()
                .filter(|&(edge, mark)| self.proved.edge(edge) == proved(mark));
            Some(marks.map(|(edge, _)| edge).collect::<Vec<_>>()).filter(|edges| !edges.is_empty())
        };
        let wrong = amiss(|mark| Some(mark == Pencil::Open)).map(Hint::Wrong);
        wrong.or_else(|| amiss(|_| None).map(Hint::Guessed))
    }

    fn taken_for_wall(&self, edge: Edge) -> Option<bool> {
        let read = self.sheet.reads(&self.certain, edge);
        read.map(|pencil| pencil == Pencil::Wall)
    }

    /// What a step settles that the sheet does not show yet.
    fn news(&self, step: &Step) -> Vec<Fact> {
        let is_new = |fact: &Fact| self.taken_for_wall(fact.edge) != Some(fact.wall);
        step.settled.iter().copied().filter(is_new).collect()
    }

    /// As one drag, so that one undo takes it back.
    fn draw(&mut self, marks: Vec<(Edge, Pencil)>) {
        for (index, (edge, pencil)) in marks.into_iter().enumerate() {
            let first = index == 0;
            self.sheet.stroke(
                &self.certain,
                Stroke {
                    edge,
                    pencil,
                    first,
                },
            );
        }
    }
}
