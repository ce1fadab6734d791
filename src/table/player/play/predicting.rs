//! What a person who plays the Devil foresees, worked out once a round.

use ai::{Prediction, Predictor};
use rules::{Illegal, Round, View};

use super::{Phase, Play, Tool};
use crate::table::player::cursor::Cursor;
use crate::table::player::effect::CameraMove;
use crate::table::player::race::Sight;

#[derive(Default)]
pub(super) struct Predicting {
    predictor: Predictor,
    latest: Option<(Round, Prediction)>,
}

impl Play {
    /// This round's prediction, while the Devil plans with his map in sight.
    pub fn prediction(&self) -> Option<&Prediction> {
        let (round, prediction) = self.predicting.latest.as_ref()?;
        (*round == self.race.public.turn.round && self.devil_plans()).then_some(prediction)
    }

    pub(super) fn predict(&mut self) {
        if !self.devil_plans() || self.prediction().is_some() {
            return;
        }
        let seen = self.race.seen(self.sight());
        let Some(&private) = seen.private.first() else {
            return;
        };
        let view = View::new(seen.public.clone(), private.clone());
        let prediction = self.predicting.predictor.predict(&view);
        self.predicting.latest = prediction.map(|found| (view.public.turn.round, found));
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
