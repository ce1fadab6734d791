//! Where the player is in a review, and what has been worked out so far.

use std::sync::Arc;

use ai::logic::Step;
use ai::{Account, DevilJudgement, Insight, Judgement, Review};
use rules::{Board, Edge, EdgeMap, Move, RoundRecord, SeatId, Seats};
use serde::{Deserialize, Serialize};

use super::replay::Replay;
use crate::host::Snapshot;
use crate::key;
use crate::language::{Key, Phrase};
use crate::player::{Look, Proof, names};
use crate::profile::{PastGame, SecondChance};
use crate::protocol::{GameResult, Occupant, Player};
use crate::setup::Setup;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum ReviewPage {
    Round,
    Summary,
    Share,
}

/// What a proof is of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Claim {
    /// The wall that the followed seat hit.
    Wall,
    /// The edges that the advice relies on.
    Advice,
}

const UNFINISHED: Key = key!("review-unfinished");

/// A seat and a moment.
type Place = (SeatId, usize);

pub struct Study {
    pub(super) review: Arc<Review>,
    pub(super) past: Arc<PastGame>,
    pub(super) names: Vec<Phrase>,
    pub(super) looks: Vec<Look>,
    pub(super) replay: Replay,
    /// The rounds played before the one that is shown.
    pub(super) moment: usize,
    /// The seat that is followed.
    pub(super) seat: SeatId,
    /// Whether the board is shown as that seat knew it.
    pub(super) blind: bool,
    /// The proof that is open.
    pub(super) proving: Option<(Claim, Proof)>,
    pub(super) page: ReviewPage,
    pub(super) pointed: Option<Edge>,
    /// For each edge and seat, the moment from which it had been crossed.
    pub(super) trodden: EdgeMap<[usize; Seats::MOST_SEATS]>,
    /// Each illusion, with the moment before its round.
    pub(super) illusions: Vec<(usize, Edge)>,
    /// The greatest distance from an exit that any seat had.
    pub(super) farthest: u32,
    pub(super) accounts: Vec<Account>,
    pub(super) devils: Vec<DevilJudgement>,
    /// A list for each round that has been judged so far.
    pub(super) judgements: Vec<Vec<Option<Judgement>>>,
    pub(super) is_judging: bool,
    pub(super) insight: Option<(Place, Insight)>,
    pub(super) is_looking: bool,
}

impl Study {
    /// Opens on the first person at a table. It reads the whole game, so not in a frame.
    pub fn of_table(table: &Snapshot) -> Result<Self, String> {
        let (setup, review) = (&table.setup, table.game.as_ref().and_then(Review::of));
        let review = review.ok_or(UNFINISHED)?;
        let review = review.with_timeouts(table.timed_out.clone());
        let replay = Replay::new(review.game().seed(), Some(setup));
        let past = review.game().record().map(|record| PastGame {
            setup: setup.clone(),
            record,
        });
        Ok(Self::new(
            review,
            past.ok_or(UNFINISHED)?,
            &setup.seats_of(&Occupant::Person),
            replay,
        ))
    }

    /// The same for a game as its host told it. Only the host knows its set-up.
    pub fn of_result(
        result: GameResult,
        players: &[Player],
        people: &[SeatId],
        setup: Option<&Setup>,
    ) -> Result<Self, String> {
        let past = PastGame::new(players, &result);
        let (review, past) = Review::of_record(result.record)
            .zip(past)
            .ok_or(key!("review-inconsistent"))?;
        let review = review.with_timeouts(result.timed_out);
        let replay = Replay::new(review.game().seed(), setup);
        Ok(Self::new(review, past, people, replay))
    }

    /// Opens on the first of the people here, or else on the first mortal.
    fn new(review: Review, past: PastGame, people: &[SeatId], replay: Replay) -> Self {
        let review = Arc::new(review);
        let (game, seats) = (review.game(), &review.game().rules().seats);
        let size = game.maze().size();
        let mut trodden = EdgeMap::new(size, [usize::MAX; Seats::MOST_SEATS]);
        let rounds = || game.rounds().iter().enumerate();
        for (moment, round) in rounds().rev() {
            for (seat, walk) in round.walks.iter().enumerate() {
                for (edge, _) in walk.crossings(size) {
                    trodden[edge][seat] = moment + 1;
                }
            }
        }
        let distances = |seat| (0..=review.end()).map(move |moment| (seat, moment));
        let distances = seats.ids().flat_map(distances);
        let farthest = distances.filter_map(|(s, m)| review.distance(s, m)).max();
        let mortal = seats.ids().find(|&seat| Some(seat) != seats.devil());
        Self {
            names: names(past.setup.players(), seats.devil(), people),
            looks: Look::all(past.setup.players(), seats.devil()),
            past: past.into(),
            replay,
            moment: 0,
            seat: people.first().copied().or(mortal).unwrap_or(SeatId::FIRST),
            blind: false,
            proving: None,
            page: ReviewPage::Round,
            pointed: None,
            trodden,
            illusions: rounds()
                .filter_map(|(m, round)| Some((m, round.illusion()?)))
                .collect(),
            farthest: farthest.unwrap_or(0).max(1),
            accounts: vec![Account::default(); seats.count()],
            devils: Vec::new(),
            judgements: Vec::new(),
            is_judging: false,
            insight: None,
            is_looking: false,
            review,
        }
    }

    /// The rounds judged so far, until all are.
    pub(super) fn progress(&self) -> Option<usize> {
        let devils = self
            .review
            .game()
            .rules()
            .seats
            .devil()
            .map_or(usize::MAX, |_| self.devils.len());
        Some(self.judgements.len().min(devils)).filter(|&judged| judged < self.review.end())
    }

    /// The followed seat's mind, at this moment or while scrubbing at the last one worked out.
    pub(super) fn insight(&self) -> Option<&Insight> {
        let ((seat, _), insight) = self.insight.as_ref()?;
        (*seat == self.seat).then_some(insight)
    }

    pub(super) fn fresh_insight(&self) -> Option<&Insight> {
        let (place, insight) = self.insight.as_ref()?;
        (*place == (self.seat, self.moment)).then_some(insight)
    }

    /// A seat's order in the round that is shown, once it has been judged.
    pub(super) fn judgement(&self, seat: SeatId) -> Option<&Judgement> {
        match self.judgements.get(self.moment) {
            Some(round) => round[seat.index()].as_ref(),
            None if seat == self.seat => Some(&self.fresh_insight()?.judged.as_ref()?.0),
            None => None,
        }
    }

    /// The followed seat's order in the round that is shown, if it is worth trying again.
    pub fn second_chance(&self) -> Option<SecondChance> {
        SecondChance::of(
            &self.past,
            self.seat,
            self.moment,
            self.judgement(self.seat)?,
        )
    }

    /// Whether the board is shown as it was known, as it always is under a proof.
    pub(super) fn is_blind(&self) -> bool {
        self.blind || self.proving.is_some()
    }

    /// The steps of a proof in the round that is shown; none if it has no such proof.
    pub(super) fn proof_of(&self, claim: Claim) -> &[Step] {
        self.fresh_insight().map_or(&[], |insight| match claim {
            Claim::Wall => &insight.bump_proof,
            Claim::Advice => &insight.advice_proof,
        })
    }

    /// Whether a seat's time ran out in the round that is shown.
    pub(super) fn timed_out(&self, seat: SeatId) -> bool {
        self.review.timed_out(seat, self.moment)
    }

    pub(super) fn account(&self) -> &Account {
        &self.accounts[self.seat.index()]
    }

    pub(super) fn is_at_end(&self) -> bool {
        self.moment == self.review.end()
    }

    /// The truth of the round that is shown, and what everyone saw of it.
    pub(super) fn round(&self) -> Option<(&RoundRecord, &[Move])> {
        let game = self.review.game();
        let round = game.rounds().get(self.moment)?;
        Some((round, &game.public().reveals[self.moment].moves))
    }

    /// Whether the board shows guesses rather than walls.
    pub(super) fn shows_beliefs(&self) -> bool {
        self.is_blind() && !self.is_devil(self.seat)
    }

    pub(super) fn board(&self) -> &Board {
        &self.review.game().public().briefing.board
    }

    pub(super) fn seats(&self) -> impl Iterator<Item = SeatId> + use<> {
        self.review.game().rules().seats.ids()
    }

    /// The seats in the order of painting, which leaves the followed one on top.
    pub(super) fn followed_last(&self) -> Vec<SeatId> {
        let rivals = self.seats().filter(|&seat| seat != self.seat);
        rivals.chain([self.seat]).collect()
    }

    pub(super) fn name(&self, seat: SeatId) -> &Phrase {
        &self.names[seat.index()]
    }

    pub(super) fn look(&self, seat: SeatId) -> Look {
        self.looks[seat.index()]
    }

    pub(super) fn is_devil(&self, seat: SeatId) -> bool {
        self.look(seat) == Look::Devil
    }
}
