//! Foresight's advice, for a mortal who plays alone against bots.

use ai::Advice;
use ai::logic::{Fact, Step};
use rules::{Action, Order, Round, View};

use super::editor::Proof;
use super::{Phase, Play, Tool};
use crate::player::effect::CameraMove;

/// A hint that is yet to be worked out, which is too slow for a frame.
pub struct HintRequest {
    view: View,
    names: Vec<String>,
    /// What the player's map shows, and so needs no proof.
    drawn: Vec<Fact>,
}

pub struct Hint {
    round: Round,
    order: Order,
    reason: String,
    proof: Vec<Step>,
}

impl HintRequest {
    pub fn answer(self) -> Option<Hint> {
        let advice = Advice::new(&self.view)?;
        Some(Hint {
            round: self.view.public.turn.round,
            order: advice.order(),
            reason: ai::words::reason(advice.why(), &self.names),
            proof: advice.proof_from(self.drawn),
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
        let seen = self.seen();
        let view = View::new(seen.public.clone(), (*seen.private.first()?).clone());
        let (map, names) = (self.player_map(), self.race.names.clone());
        let fact = |edge| map.drawn(edge).map(|wall| Fact { edge, wall });
        let drawn = self.race.board().size.edges().filter_map(fact).collect();
        self.hinted = true;
        Some(HintRequest { view, names, drawn })
    }

    /// Puts the advised order in the editor, where it can still be changed.
    pub fn receive_hint(&mut self, hint: Hint) {
        let current = hint.round == self.race.public.turn.round;
        let (true, Phase::Plan(_), Some(editor)) = (current, self.phase, &mut self.editor) else {
            return;
        };
        editor.draft.suggest(hint.order.action.steps().to_vec());
        (editor.tool, editor.draft.swap) = match hint.order.action {
            Action::Swap(target) => (Tool::Swap, Some(target)),
            _ => (Tool::Walk, None),
        };
        editor.proof = (!hint.proof.is_empty()).then_some(Proof {
            order: hint.order,
            steps: hint.proof,
            shown: None,
        });
        self.coach = Some(hint.reason);
    }

    /// The proof of the order in hand, for as long as that is the advised one.
    fn proof(&self) -> Option<&Proof> {
        let editor = self.editor.as_ref().filter(|_| self.can_hint())?;
        editor
            .proof
            .as_ref()
            .filter(|proof| proof.order == editor.draft.order())
    }

    pub fn has_proof(&self) -> bool {
        self.proof().is_some()
    }

    /// The proof's steps, and the index of the one on the board.
    pub fn shown_proof(&self) -> Option<(&[Step], usize)> {
        let proof = self.proof()?;
        Some((&proof.steps, proof.shown?))
    }

    /// Asks for advice, or for the next step of its proof.
    pub(super) fn ask_for_hint(&mut self) {
        match self.proof() {
            Some(proof) => self.show_proof_step(Some(proof.shown.map_or(0, |index| index + 1))),
            None => self.hint_wanted = true,
        }
    }

    pub(super) fn turn_proof_back(&mut self, all_the_way: bool) {
        let before = self
            .shown_proof()
            .and_then(|(_, index)| index.checked_sub(1));
        self.show_proof_step(before.filter(|_| !all_the_way));
    }

    fn show_proof_step(&mut self, index: Option<usize>) {
        let editor = self.editor.as_mut();
        let Some(proof) = editor.and_then(|editor| editor.proof.as_mut()) else {
            return;
        };
        proof.shown = index.filter(|&index| index < proof.steps.len());
        if let Some(index) = proof.shown
            && let Some(fact) = proof.steps[index].settled.first()
        {
            let cell = fact.edge.cell();
            self.move_camera(CameraMove::KeepInSight(cell));
        }
    }
}
