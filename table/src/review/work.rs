//! The judging, which is too slow for a frame. Whoever shows a review does it elsewhere.

use std::sync::Arc;

use ai::{DevilJudgement, Insight, Judgement, Review};
use rules::SeatId;

use super::study::Study;

pub struct Inquiry(Arc<Review>, Subject);

#[derive(Clone, Copy)]
enum Subject {
    Mortals,
    Devil,
    /// What a seat knew at a moment.
    Mind(SeatId, usize),
}

pub struct Discovery(Found);

enum Found {
    Mortals(Vec<Option<Judgement>>),
    Devil(DevilJudgement),
    Mind(SeatId, usize, Box<Insight>),
}

impl Inquiry {
    /// Hands over what it finds, a round at a time, until `take` gives false.
    pub fn pursue(self, mut take: impl FnMut(Discovery) -> bool) {
        let (Self(review, subject), mut take) = (self, |found| take(Discovery(found)));
        match subject {
            Subject::Mortals => review.judgements().map(Found::Mortals).all(take),
            Subject::Devil => review.devil_judgements().map(Found::Devil).all(take),
            Subject::Mind(seat, moment) => take(Found::Mind(
                seat,
                moment,
                review.insight(seat, moment).into(),
            )),
        };
    }
}

impl Study {
    /// What is to be worked out: the whole game once, and the mind that is shown, one at a time.
    pub fn take_inquiries(&mut self) -> Vec<Inquiry> {
        let mut subjects = Vec::new();
        if self.fresh_insight().is_none() && !std::mem::replace(&mut self.is_looking, true) {
            subjects.push(Subject::Mind(self.seat, self.moment));
        }
        if !std::mem::replace(&mut self.is_judging, true) {
            subjects.extend([Subject::Mortals, Subject::Devil]);
        }
        let inquiry = |subject| Inquiry(Arc::clone(&self.review), subject);
        subjects.into_iter().map(inquiry).collect()
    }

    pub fn receive(&mut self, Discovery(found): Discovery) {
        match found {
            Found::Mortals(round) => {
                for (seat, (account, judged)) in SeatId::zip(self.accounts.iter_mut().zip(&round)) {
                    account.note(&self.review, seat, self.judgements.len(), judged.as_ref());
                }
                self.judgements.push(round);
            }
            Found::Devil(round) => self.devils.push(round),
            Found::Mind(seat, moment, insight) => {
                (self.insight, self.is_looking) = (Some(((seat, moment), *insight)), false);
            }
        }
    }

    /// Does all of it here and now, for a caller with no frames to keep up.
    pub fn think(&mut self) {
        for inquiry in self.take_inquiries() {
            inquiry.pursue(|found| {
                self.receive(found);
                true
            });
        }
    }

    /// Whether findings are still to come.
    pub fn is_thinking(&self) -> bool {
        self.progress().is_some() || self.fresh_insight().is_none()
    }
}
