//! How accurately the people here played, for the end of the game.

use ai::Review;
use rules::SeatId;

use super::Play;
use crate::protocol::GameResult;
use crate::words::judgement::accuracy;

/// Judging every order takes a while, so whoever drives the play does it away from the frame.
pub struct AppraisalRequest {
    result: GameResult,
    people: Vec<(SeatId, String)>,
}

impl AppraisalRequest {
    /// A sentence for each person who had an order to judge.
    pub fn answer(self) -> Vec<String> {
        let Some(review) = Review::of_record(self.result.record) else {
            return Vec::new();
        };
        let accounts = review.with_timeouts(self.result.timed_out).accounts();
        let sentence = |(seat, name): &(SeatId, String)| {
            let accuracy = accuracy(accounts.get(seat.index())?)?;
            let verb = if name == "You" { "were" } else { "was" };
            Some(format!("{name} {verb} {accuracy}."))
        };
        self.people.iter().filter_map(sentence).collect()
    }
}

impl Play {
    /// Once, when the game has ended. A phone's result has no room for it.
    pub fn take_appraisal_request(&mut self) -> Option<AppraisalRequest> {
        let finale =
            (self.finale.as_mut()).filter(|finale| finale.appraisal.is_none() && !self.touch)?;
        finale.appraisal = Some(Vec::new());
        let named = |seat| (seat, self.race.name(seat).to_owned());
        let people: Vec<_> = self.race.people().map(named).collect();
        let result = finale.result.clone();
        (!people.is_empty()).then_some(AppraisalRequest { result, people })
    }

    pub fn receive_appraisal(&mut self, sentences: Vec<String>) {
        if let Some(finale) = &mut self.finale {
            finale.appraisal = Some(sentences);
        }
    }
}
