//! Work that is too slow for a frame. Whoever pumps a client does it where it holds nothing up.

use super::play::{Appraisal, AppraisalRequest, Hint, HintRequest, Play};

pub struct Task {
    /// The client's count of games, by which an answer that comes too late is known.
    game: u32,
    question: Question,
}

enum Question {
    Hint(Box<HintRequest>),
    Appraisal(Box<AppraisalRequest>),
}

pub struct Answer {
    game: u32,
    finding: Finding,
}

enum Finding {
    Hint(Option<Box<Hint>>),
    Appraisal(Box<Appraisal>),
}

impl Task {
    pub(super) fn next(play: &mut Play, game: u32) -> Option<Self> {
        let question = if let Some(hint) = play.take_hint_request() {
            Question::Hint(hint.into())
        } else {
            Question::Appraisal(play.take_appraisal_request()?.into())
        };
        Some(Self { game, question })
    }

    pub fn answer(self) -> Answer {
        let finding = match self.question {
            Question::Hint(request) => Finding::Hint(request.answer().map(Box::new)),
            Question::Appraisal(request) => Finding::Appraisal(request.answer().into()),
        };
        let game = self.game;
        Answer { game, finding }
    }
}

impl Answer {
    pub(super) fn hand_to(self, play: &mut Play, game: u32) {
        match self.finding {
            _ if self.game != game => {}
            Finding::Hint(Some(hint)) => play.receive_hint(*hint),
            Finding::Hint(None) => {}
            Finding::Appraisal(appraisal) => play.receive_appraisal(*appraisal),
        }
    }
}
