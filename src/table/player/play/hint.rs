//! Foresight's advice, for a mortal who plays alone against bots.

use ai::Advice;
use rules::{Action, Order, Round, View};

use super::{Phase, Play, Tool};

/// A hint that is yet to be worked out, which is too slow for a frame.
pub struct HintRequest {
    view: View,
    names: Vec<String>,
}

pub struct Hint {
    round: Round,
    order: Order,
    reason: String,
}

impl HintRequest {
    pub fn answer(self) -> Option<Hint> {
        let advice = Advice::new(&self.view)?;
        Some(Hint {
            round: self.view.public.turn.round,
            order: advice.order(),
            reason: advice.reason(&self.names),
        })
    }
}

impl Play {
    pub fn can_hint(&self) -> bool {
        let asker = self
            .race
            .sole_person()
            .filter(|&seat| !self.race.is_devil(seat));
        self.hints_allowed && asker.is_some_and(|seat| self.phase == Phase::Plan(seat))
    }

    /// Gives the hint that the player has asked for, which makes the game practice.
    pub fn take_hint_request(&mut self) -> Option<HintRequest> {
        if !std::mem::take(&mut self.hint_wanted) || !self.can_hint() {
            return None;
        }
        let seen = self.race.seen(self.sight());
        let view = View::new(seen.public.clone(), (*seen.private.first()?).clone());
        self.hinted = true;
        let names = self.race.names.clone();
        Some(HintRequest { view, names })
    }

    /// Puts the advised order in the editor, where it can still be changed.
    pub fn receive_hint(
        &mut self,
        Hint {
            round,
            order,
            reason,
        }: Hint,
    ) {
        let current = round == self.race.public.turn.round;
        let (true, Phase::Plan(_), Some(editor)) = (current, self.phase, &mut self.editor) else {
            return;
        };
        editor.draft.suggest(order.action.steps().to_vec());
        (editor.tool, editor.draft.swap) = match order.action {
            Action::Swap(target) => (Tool::Swap, Some(target)),
            _ => (Tool::Walk, None),
        };
        self.coach = Some(reason);
    }
}
