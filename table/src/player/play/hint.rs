//! Advice for someone who plays alone against bots: Foresight's order, or what the Devil may foresee.

use ai::logic::{Fact, Step};
use ai::{Advice, Prediction, Predictor};
use rules::{Action, Order, Round, View};

use super::editor::Grounds;
use super::{Phase, Play, Tool};
use crate::language::Phrase;
use crate::player::effect::CameraMove;
use crate::player::proof::Proof;
use crate::say;

/// A hint that is yet to be worked out, which is too slow for a frame.
pub struct HintRequest {
    view: View,
    names: Vec<Phrase>,
    /// What the player's map shows, and so needs no proof.
    drawn: Vec<Fact>,
}

pub struct Hint {
    round: Round,
    counsel: Counsel,
}

enum Counsel {
    Order {
        order: Order,
        reason: String,
        proof: Vec<Step>,
    },
    Prediction(Prediction),
}

impl HintRequest {
    pub fn answer(self) -> Option<Hint> {
        let counsel = match Predictor::default().predict(&self.view) {
            Some(prediction) => Counsel::Prediction(prediction),
            None => {
                let advice = Advice::new(&self.view)?;
                Counsel::Order {
                    order: advice.order(),
                    reason: crate::words::reason(advice.why(), &self.names),
                    proof: advice.proof_from(self.drawn),
                }
            }
        };
        let round = self.view.public.turn.round;
        Some(Hint { round, counsel })
    }
}

impl Play {
    pub fn can_hint(&self) -> bool {
        let asker = self.race.sole_person();
        self.hints_allowed && asker.is_some_and(|seat| self.phase == Phase::Plan(seat))
    }

    /// Gives the hint that the player has asked for, which makes the game practice.
    pub fn take_hint_request(&mut self) -> Option<HintRequest> {
        if !std::mem::take(&mut self.hint_wanted) || !self.can_hint() {
            return None;
        }
        let seen = self.seen();
        let view = View::new(seen.public.clone(), (*seen.private.first()?).clone());
        let (names, drawn) = (self.race.names.clone(), self.drawn_facts());
        self.hinted = true;
        Some(HintRequest { view, names, drawn })
    }

    /// What the player's map shows.
    pub fn drawn_facts(&self) -> Vec<Fact> {
        let map = self.player_map();
        let fact = |edge| map.drawn(edge).map(|wall| Fact { edge, wall });
        self.race.board().size.edges().filter_map(fact).collect()
    }

    /// Gives a sealed order back unplayed, with what is to be said of it and the proof of that.
    pub fn hand_back(&mut self, words: String, proof: Vec<Step>) {
        self.given.clear();
        if let Some(editor) = &mut self.editor {
            let order = editor.draft.order();
            editor.grounds = Proof::new(proof).map(|proof| Grounds {
                order,
                proof,
                is_shown: false,
            });
            (self.phase, self.coach) = (Phase::Plan(editor.seat), Some(words));
        }
    }

    /// Puts the advised order in the editor, where it can still be changed.
    pub fn receive_hint(&mut self, hint: Hint) {
        self.hint_wanted = false;
        let current = hint.round == self.race.public.turn.round;
        let (true, Phase::Plan(_), Some(editor)) = (current, self.phase, &mut self.editor) else {
            return;
        };
        let (order, reason, proof) = match hint.counsel {
            Counsel::Order {
                order,
                reason,
                proof,
            } => (order, reason, proof),
            Counsel::Prediction(prediction) => {
                (editor.prediction, self.coach) = (Some(prediction), None);
                return;
            }
        };
        editor.draft.suggest(order.action.steps().to_vec());
        (editor.tool, editor.draft.swap) = match order.action {
            Action::Swap(target) => (Tool::Swap, Some(target)),
            _ => (Tool::Walk, None),
        };
        editor.grounds = Proof::new(proof).map(|proof| Grounds {
            order,
            proof,
            is_shown: false,
        });
        self.coach = Some(reason);
    }

    /// Those of the order in hand, for as long as that is the advised one.
    fn grounds(&self) -> Option<&Grounds> {
        let editor = self.editor.as_ref().filter(|_| self.can_hint())?;
        (editor.grounds.as_ref()).filter(|grounds| grounds.order == editor.draft.order())
    }

    pub fn has_proof(&self) -> bool {
        self.grounds().is_some()
    }

    pub fn shown_proof(&self) -> Option<&Proof> {
        let grounds = self.grounds().filter(|grounds| grounds.is_shown)?;
        Some(&grounds.proof)
    }

    /// Asks for advice, or for the next step of its proof.
    pub(super) fn ask_for_hint(&mut self) {
        match self.has_proof() {
            true => self.turn_proof(1),
            false if !self.hints_allowed => self.notice = Some(say!("race-no-hints").into()),
            false => self.hint_wanted = true,
        }
    }

    /// A proof that is put away opens on its first step, and one that is turned past an end is put away.
    pub(super) fn turn_proof(&mut self, by: isize) {
        let Some(grounds) = self
            .editor
            .as_mut()
            .and_then(|editor| editor.grounds.as_mut())
        else {
            return;
        };
        grounds.is_shown = !grounds.is_shown || grounds.proof.turn(by);
        match grounds.proof.cell().filter(|_| grounds.is_shown) {
            Some(cell) => self.move_camera(CameraMove::KeepInSight(cell)),
            None => while grounds.proof.turn(-1) {},
        }
    }
}
