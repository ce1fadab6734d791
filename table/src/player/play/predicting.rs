//! What a person who plays the Devil foresees, worked out once a round.

use ai::{Prediction, Predictor};
use rules::{Illegal, Round, View};

use super::{Phase, Play, Tool};
use crate::player::cursor::Cursor;
use crate::player::effect::CameraMove;
use crate::player::race::Sight;

#[derive(Default)]
pub(super) struct Predicting {
    /// It goes away with each request, and comes back with the answer.
    predictor: Predictor,
    asked: Option<Round>,
    latest: Option<(Round, Prediction)>,
}

/// A prediction that is yet to be worked out, which on a large board is too slow for a frame.
pub struct PredictionRequest {
    predictor: Predictor,
    view: View,
}

pub struct Predicted {
    predictor: Predictor,
    round: Round,
    prediction: Option<Prediction>,
}

impl PredictionRequest {
    pub fn answer(mut self) -> Predicted {
        Predicted {
            prediction: self.predictor.predict(&self.view),
            predictor: self.predictor,
            round: self.view.public.turn.round,
        }
    }
}

impl Play {
    /// This round's prediction, while the Devil plans with his map in sight.
    pub fn prediction(&self) -> Option<&Prediction> {
        let (round, prediction) = self.predicting.latest.as_ref()?;
        (*round == self.race.public.turn.round && self.devil_plans()).then_some(prediction)
    }

    /// Once a round, as soon as it is rolled, so that the answer is there when the reveal ends.
    pub fn take_prediction_request(&mut self) -> Option<PredictionRequest> {
        let (public, round) = (&self.race.public, self.race.public.turn.round);
        let devil = self.race.rules().seats.devil()?;
        if self.predicting.asked == Some(round) || !self.is_racing(devil) {
            return None;
        }
        let private = *self.race.seen(Sight::Seat(devil)).private.first()?;
        let view = View::new(public.clone(), private.clone());
        self.predicting.asked = Some(round);
        let predictor = std::mem::take(&mut self.predicting.predictor);
        Some(PredictionRequest { predictor, view })
    }

    pub fn receive_prediction(&mut self, answer: Predicted) {
        self.predicting.predictor = answer.predictor;
        self.predicting.latest = answer.prediction.map(|found| (answer.round, found));
    }

    /// Puts the cursor on the costliest edge, which may be far from the Devil's own pawn.
    pub(super) fn take_up_illusion(&mut self) {
        let best = self.prediction().and_then(|found| found.illusions.first());
        let (best, public) = (best.map(|cost| cost.edge), &self.race.public);
        let Some(editor) = &mut self.editor else {
            return;
        };
        if public.turn.illusions.get() == 0 {
            return self.refuse(Illegal::NoIllusionLeft);
        } else if !public.may_cast() {
            return self.refuse(Illegal::IllusionResting);
        }
        let beside = Cursor::beside(self.race.board().size, public.turn.pawn(editor.seat).cell);
        let cursor = editor.draft.illusion.or(best).map_or(beside, Cursor::on);
        editor.tool = Tool::Edge(cursor);
        self.move_camera(CameraMove::KeepInSight(cursor.cell));
    }

    fn devil_plans(&self) -> bool {
        matches!(self.phase, Phase::Plan(seat)
            if self.race.is_devil(seat) && self.sight() == Sight::Seat(seat))
    }
}
