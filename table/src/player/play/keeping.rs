//! The order in hand, kept while its player's side is made anew.

use rules::{Action, Order, Round};
use serde::{Deserialize, Serialize};

use super::{OrderEditor, Phase, Play, Tool};

/// A lone player's order for one round, as far as it has got.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct KeptOrder {
    pub round: Round,
    pub order: Order,
    pub sealed: bool,
}

impl Play {
    pub fn kept_order(&self) -> Option<KeptOrder> {
        let editor = self.editor.as_ref()?;
        Some(KeptOrder {
            round: self.race.public.turn.round,
            order: editor.draft.order(),
            sealed: self.given.contains(&editor.seat),
        })
    }

    /// Draws the order again, and seals it if it was. It comes from another device, so whatever
    /// could not have been drawn is left out.
    pub fn restore_order(&mut self, kept: &KeptOrder) {
        let public = &self.race.public;
        let seat = self.race.sole_person().filter(|&seat| self.is_racing(seat));
        let Some(seat) = seat.filter(|_| kept.round == public.turn.round) else {
            return;
        };
        let mut editor = OrderEditor::new(&self.race, seat);
        let draft = &mut editor.draft;
        if draft.steps() != kept.order.action.steps() {
            draft.step_to(public.turn.pawn(seat).cell);
            for &way in kept.order.action.steps() {
                if self.race.board().size.neighbour(draft.tip(), way).is_some() {
                    draft.step(way);
                }
            }
        }
        if let Action::Swap(target) = kept.order.action
            && public.check_swap(seat, target).is_ok()
        {
            (draft.swap, editor.tool) = (Some(target), Tool::Swap);
        }
        draft.illusion = kept.order.illusion.filter(|&edge| {
            self.race.is_devil(seat)
                && self.race.board().size.contains_edge(edge)
                && public.check_illusion(edge).is_ok()
        });
        let may_lay = self.race.is_devil(seat) && draft.illusion.is_none();
        draft.snare =
            (kept.order.snare).filter(|&cell| may_lay && public.check_snare(cell).is_ok());
        let order = draft.order();
        self.editor = Some(editor);
        if kept.sealed {
            self.give(seat, order);
        } else if !self.given.contains(&seat) {
            self.enter(Phase::Plan(seat));
        } else {
            // The host has an order, which need not be this one.
            self.editor = None;
        }
    }
}
