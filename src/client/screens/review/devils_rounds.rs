//! The Devil's rounds, which are judged in the background.

use std::sync::Arc;

use ai::{DevilJudgement, Review, Verdict};

use crate::client::job::Job;

/// His judgement in each round, as far as the background work has come.
#[derive(Default)]
pub struct DevilsRounds {
    pub rounds: Vec<DevilJudgement>,
    judging: Job<DevilJudgement>,
}

impl DevilsRounds {
    pub fn think(&mut self, review: &Arc<Review>) {
        if !self.judging.is_running() {
            let review = Arc::clone(review);
            self.judging = Job::stream(move |judged, _| {
                let mut rounds = review.devil_judgements();
                let _ = rounds.try_for_each(|round| judged.send(round));
            });
        }
        self.rounds.extend(self.judging.drain());
    }

    /// The rounds judged so far, at a table with a Devil.
    pub fn progress(&self, review: &Review) -> Option<usize> {
        let seats = &review.game().rules().seats;
        seats.devil().map(|_| self.rounds.len())
    }

    /// For the Summary: how many of his choices were good.
    pub fn tally(&self) -> String {
        let good = |(_, _, verdict): &_| matches!(verdict, Verdict::Best | Verdict::Sound);
        match self.choices().count() {
            0 => "no choice to judge".into(),
            all => format!(
                "{} of {all} choices good",
                self.choices().filter(good).count()
            ),
        }
    }

    /// Each finding's moment, token and verdict.
    pub fn choices(&self) -> impl Iterator<Item = (usize, &'static str, Verdict)> {
        self.rounds.iter().enumerate().flat_map(|(moment, round)| {
            let swap = round.swap.map(|found| (moment, "Swap", found.verdict));
            let illusion = round
                .illusion
                .map(|found| (moment, "Illusion", found.verdict));
            swap.into_iter().chain(illusion)
        })
    }
}
