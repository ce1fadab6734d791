//! Foresight's advice, for a mortal who plays alone against bots.

use ai::Advice;
use egui::Context;
use rules::{Action, Order, Round, View};

use super::{Phase, Play, Tool};
use crate::client::job::Job;

/// The round that was asked about, the order advised, and why.
pub type Hint = Option<(Round, Order, String)>;

impl Play {
    pub fn can_hint(&self) -> bool {
        let asker = self
            .race
            .sole_person()
            .filter(|&seat| !self.race.is_devil(seat));
        self.hints_allowed && asker.is_some_and(|seat| self.phase == Phase::Plan(seat))
    }

    pub(super) fn ask_hint(&mut self) {
        let seen = self.race.seen(self.sight());
        let Some(&private) = seen
            .private
            .first()
            .filter(|_| self.can_hint() && !self.hint.is_running())
        else {
            return;
        };
        let (view, names) = (
            View::new(seen.public.clone(), private.clone()),
            self.race.names.clone(),
        );
        self.hinted = true;
        self.hint = Job::start(move || {
            let advice = Advice::new(&view)?;
            Some((
                view.public.turn.round,
                advice.order(),
                advice.reason(&names),
            ))
        });
    }

    /// Puts the advised order on the desk, where it can still be changed.
    pub fn take_hint(&mut self, ctx: &Context) {
        let current = |hint: &(Round, _, _)| hint.0 == self.race.public.turn.round;
        let hint = self.hint.take(ctx).flatten().filter(current);
        let (Some((_, order, reason)), Phase::Plan(_), Some(editor)) =
            (hint, self.phase, &mut self.editor)
        else {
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
