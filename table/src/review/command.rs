//! What can be asked of a review.

use rules::{Direction, Edge, SeatId};
use serde::{Deserialize, Serialize};

use super::study::{Claim, ReviewPage, Study};
use crate::player::{KeyCommand, Proof};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum ReviewCommand {
    Key(KeyCommand),
    /// Goes to the moment before a round, or to the end.
    GoTo(usize),
    /// The same, and to the page about that round.
    OpenRound(usize),
    Follow(SeatId),
    /// Shows the board as the followed seat knew it, or the truth.
    Blind(bool),
    Page(ReviewPage),
    /// Opens a proof, or closes the open one.
    Prove(Option<Claim>),
    /// Goes to the followed seat's next turning point.
    Jump,
    /// Asks for [`Study::second_chance`], which whoever shows the review opens.
    Retry,
    /// Says which edge is under the pointer.
    Point(Option<Edge>),
}

impl Study {
    /// Gives false for a Back that has nothing left to close. Nothing in a command is trusted.
    pub fn command(&mut self, command: ReviewCommand) -> bool {
        match command {
            ReviewCommand::Key(KeyCommand::Back) => return self.proving.take().is_some(),
            ReviewCommand::Key(key) => self.press(key),
            ReviewCommand::GoTo(moment) => self.go_to(moment),
            ReviewCommand::OpenRound(moment) => self.open_round(moment),
            ReviewCommand::Follow(seat) if seat.index() < self.names.len() => self.follow(seat),
            ReviewCommand::Follow(_) | ReviewCommand::Retry => {}
            ReviewCommand::Blind(blind) => (self.blind, self.proving) = (blind, None),
            ReviewCommand::Page(page) => self.page = page,
            ReviewCommand::Prove(claim) => self.prove(claim),
            ReviewCommand::Jump => self.jump(true),
            ReviewCommand::Point(edge) => {
                self.pointed = edge.filter(|&edge| self.board().size.contains_edge(edge));
            }
        }
        true
    }

    fn press(&mut self, key: KeyCommand) {
        use Direction::{East, North, South, West};
        use KeyCommand::{Confirm, Hint, Skip, Step, Undo};
        match (key, &mut self.proving) {
            (Step(East) | Confirm, Some((_, proof))) => _ = proof.turn(1),
            (Step(West) | Undo, Some((_, proof))) => _ = proof.turn(-1),
            (Hint, _) => self.prove_next(),
            (Step(West), _) => self.go_to(self.moment.saturating_sub(1)),
            (Step(East), _) => self.go_to(self.moment + 1),
            (Step(North), _) => self.follow_next(-1),
            (Step(South), _) => self.follow_next(1),
            (Confirm | Undo, _) => self.jump(key == Confirm),
            (Skip, _) => (self.blind, self.proving) = (!self.is_blind(), None),
            (KeyCommand::Study, _) => {
                self.page =
                    [ReviewPage::Summary, ReviewPage::Share, ReviewPage::Round][self.page as usize];
            }
            _ => {}
        }
    }

    fn go_to(&mut self, moment: usize) {
        (self.moment, self.proving) = (moment.min(self.review.end()), None);
    }

    fn open_round(&mut self, moment: usize) {
        self.go_to(moment);
        self.page = ReviewPage::Round;
    }

    fn follow(&mut self, seat: SeatId) {
        (self.seat, self.proving) = (seat, None);
    }

    fn follow_next(&mut self, by: i8) {
        let next = (self.seat.0 as i8 + by).rem_euclid(self.names.len() as i8);
        self.follow(SeatId(next as u8));
    }

    fn prove(&mut self, claim: Option<Claim>) {
        self.proving =
            claim.and_then(|claim| Some((claim, Proof::new(self.proof_of(claim).to_vec())?)));
    }

    /// Opens each of the round's proofs in turn, and then none.
    fn prove_next(&mut self) {
        let later: &[_] = match self.proving {
            None => &[Claim::Wall, Claim::Advice],
            Some((Claim::Wall, _)) => &[Claim::Advice],
            Some((Claim::Advice, _)) => &[],
        };
        let has_proof = |&claim: &Claim| !self.proof_of(claim).is_empty();
        self.prove(later.iter().copied().find(has_proof));
    }

    /// The followed seat's next turning point, or the one before. It goes round at the ends.
    fn jump(&mut self, forwards: bool) {
        let points = self.account().turning_points.iter();
        let moments = || points.clone().map(|point| point.moment);
        let found = match forwards {
            true => moments().find(|&m| m > self.moment).or(moments().next()),
            false => moments()
                .rfind(|&m| m < self.moment)
                .or(moments().next_back()),
        };
        if let Some(moment) = found {
            self.open_round(moment);
        }
    }
}
