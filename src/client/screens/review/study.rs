//! Where the player is in a review, and what has been worked out so far in the background.

use std::sync::Arc;

use ai::logic::Step;
use ai::{Account, Insight, Judgement, Review};
use egui::Context;
use rules::{Board, Edge, EdgeMap, Move, RoundRecord, SeatId, Seats, Style};

use super::devils_rounds::DevilsRounds;
use crate::client::art::Look;
use crate::client::board::Camera;
use crate::client::job::Job;
use crate::client::screens::share::Share;

/// Keeps a frame short while a long game's judgements pour in.
const ROUNDS_A_FRAME: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Tab {
    Round,
    Summary,
    Share,
}

impl Tab {
    pub const ALL: [(Self, &str); 3] = [
        (Self::Round, "This round"),
        (Self::Summary, "Summary"),
        (Self::Share, "Share"),
    ];

    pub fn next(self) -> Self {
        Self::ALL[(self as usize + 1) % Self::ALL.len()].0
    }
}

/// What a proof is of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Claim {
    /// The wall that the followed seat hit.
    Wall,
    /// The edges that the advice relies on.
    Advice,
}

/// A seat and a moment.
type Place = (SeatId, usize);

pub struct Study {
    pub review: Arc<Review>,
    pub style: Option<Style>,
    pub names: Vec<String>,
    pub looks: Vec<Look>,
    pub share: Share,
    /// The rounds played before the one that is shown.
    pub moment: usize,
    /// The seat that is followed.
    pub seat: SeatId,
    /// Whether the board is shown as that seat knew it.
    pub blind: bool,
    /// The proof that is open, and the step of it that is shown.
    pub proving: Option<(Claim, usize)>,
    pub tab: Tab,
    pub camera: Camera,
    /// For each edge and seat, the moment from which it had been crossed.
    pub trodden: EdgeMap<[usize; Seats::MOST_SEATS]>,
    /// Each illusion, with the moment before its round.
    pub illusions: Vec<(usize, Edge)>,
    /// The greatest distance from an exit that any seat had.
    pub farthest: u32,
    pub accounts: Vec<Account>,
    pub devils: DevilsRounds,
    /// A list for each round that has been judged so far.
    judgements: Vec<Vec<Option<Judgement>>>,
    judging: Job<Vec<Option<Judgement>>>,
    insight: Option<(Place, Insight)>,
    looking: Job<(Place, Insight)>,
}

impl Study {
    /// Opens on a seat, or else on the first mortal. It reads the whole game, so not in a frame.
    pub fn new(
        review: Review,
        style: Option<Style>,
        (names, looks): (Vec<String>, Vec<Look>),
        share: Share,
        seat: Option<SeatId>,
    ) -> Self {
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
            style,
            names,
            looks,
            share,
            moment: 0,
            seat: seat.or(mortal).unwrap_or(SeatId::FIRST),
            blind: false,
            proving: None,
            tab: Tab::Round,
            camera: Camera::default(),
            trodden,
            illusions: rounds()
                .filter_map(|(m, round)| Some((m, round.illusion()?)))
                .collect(),
            farthest: farthest.unwrap_or(0).max(1),
            accounts: vec![Account::default(); seats.count()],
            devils: DevilsRounds::default(),
            judgements: Vec::new(),
            judging: Job::default(),
            insight: None,
            looking: Job::default(),
            review,
        }
    }

    /// Takes in what the jobs have found, and asks about what is shown.
    pub fn think(&mut self, ctx: &Context) {
        if !self.judging.is_running() {
            let review = Arc::clone(&self.review);
            // Sending fails once the review is closed, which ends the work.
            self.judging = Job::stream(move |judged, _| {
                let _ = review.judgements().try_for_each(|round| judged.send(round));
            });
        }
        for round in self.judging.drain().take(ROUNDS_A_FRAME) {
            for (seat, (account, judged)) in SeatId::zip(self.accounts.iter_mut().zip(&round)) {
                account.note(&self.review, seat, self.judgements.len(), judged.as_ref());
            }
            self.judgements.push(round);
        }
        self.devils.think(&self.review);
        if let Some(found) = self.looking.take(ctx) {
            self.insight = Some(found);
        }
        let place @ (seat, moment) = (self.seat, self.moment);
        if self.fresh_insight().is_none() && !self.looking.is_running() {
            let review = Arc::clone(&self.review);
            self.looking = Job::start(move || (place, review.insight(seat, moment)));
            ctx.request_repaint();
        }
    }

    /// The rounds judged so far, until all are.
    pub fn progress(&self) -> Option<usize> {
        let devils = self.devils.progress(&self.review).unwrap_or(usize::MAX);
        Some(self.judgements.len().min(devils)).filter(|&judged| judged < self.review.end())
    }

    /// The followed seat's mind, at this moment or while scrubbing at the last one worked out.
    pub fn insight(&self) -> Option<&Insight> {
        let ((seat, _), insight) = self.insight.as_ref()?;
        (*seat == self.seat).then_some(insight)
    }

    pub fn fresh_insight(&self) -> Option<&Insight> {
        let (place, insight) = self.insight.as_ref()?;
        (*place == (self.seat, self.moment)).then_some(insight)
    }

    /// A seat's order in the round that is shown, once it has been judged.
    pub fn judgement(&self, seat: SeatId) -> Option<&Judgement> {
        match self.judgements.get(self.moment) {
            Some(round) => round[seat.index()].as_ref(),
            None if seat == self.seat => Some(&self.fresh_insight()?.judged.as_ref()?.0),
            None => None,
        }
    }

    pub fn go_to(&mut self, moment: usize) {
        self.moment = moment.min(self.review.end());
        self.follow(self.seat);
    }

    /// Goes to a round, and to the page about it.
    pub fn open_round(&mut self, moment: usize) {
        self.go_to(moment);
        self.tab = Tab::Round;
    }

    pub fn step(&mut self, rounds: isize) {
        self.go_to(self.moment.saturating_add_signed(rounds));
    }

    pub fn follow(&mut self, seat: SeatId) {
        self.proving = None;
        self.seat = seat;
        let cell = self.review.turn(self.moment).pawn(seat).cell;
        self.camera.keep_in_sight(cell);
    }

    pub fn follow_next(&mut self, by: i8) {
        let next = (self.seat.0 as i8 + by).rem_euclid(self.names.len() as i8);
        self.follow(SeatId(next as u8));
    }

    pub fn zoom(&mut self, factor: f32) {
        self.camera.zoom(factor);
        match self.proving {
            Some(_) => self.turn_proof(0),
            None => self.follow(self.seat),
        }
    }

    /// Whether the board is shown as it was known, as it always is under a proof.
    pub fn is_blind(&self) -> bool {
        self.blind || self.proving.is_some()
    }

    pub fn look_blind(&mut self, blind: bool) {
        (self.blind, self.proving) = (blind, None);
    }

    /// The steps of a proof in the round that is shown; none if it has no such proof.
    pub fn proof_of(&self, claim: Claim) -> &[Step] {
        self.fresh_insight().map_or(&[], |insight| match claim {
            Claim::Wall => &insight.bump_proof,
            Claim::Advice => &insight.advice_proof,
        })
    }

    /// The open proof, up to the step that is shown.
    pub fn proof_so_far(&self) -> &[Step] {
        let steps = |(claim, index)| self.proof_of(claim).get(..=index);
        self.proving.and_then(steps).unwrap_or_default()
    }

    pub fn prove(&mut self, claim: Option<Claim>) {
        self.proving = claim.map(|claim| (claim, 0));
        self.turn_proof(0);
    }

    /// Opens each of the round's proofs in turn, and then none.
    pub fn prove_next(&mut self) {
        let later: &[_] = match self.proving {
            None => &[Claim::Wall, Claim::Advice],
            Some((Claim::Wall, _)) => &[Claim::Advice],
            Some((Claim::Advice, _)) => &[],
        };
        let has_proof = |&claim: &Claim| !self.proof_of(claim).is_empty();
        self.prove(later.iter().copied().find(has_proof));
    }

    pub fn turn_proof(&mut self, steps: isize) {
        let Some((claim, index)) = self.proving else {
            return;
        };
        let last = self.proof_of(claim).len().saturating_sub(1);
        self.proving = Some((claim, index.saturating_add_signed(steps).min(last)));
        let shown = self.proof_so_far().last().and_then(|s| s.settled.first());
        if let Some(cell) = shown.map(|fact| fact.edge.cell()) {
            self.camera.keep_in_sight(cell);
        }
    }

    /// Whether a seat's time ran out in the round that is shown.
    pub fn timed_out(&self, seat: SeatId) -> bool {
        self.review.timed_out(seat, self.moment)
    }

    /// The followed seat's next turning point, or the one before. It goes round at the ends.
    pub fn jump(&mut self, forwards: bool) {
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

    pub fn account(&self) -> &Account {
        &self.accounts[self.seat.index()]
    }

    pub fn is_at_end(&self) -> bool {
        self.moment == self.review.end()
    }

    /// The truth of the round that is shown, and what everyone saw of it.
    pub fn round(&self) -> Option<(&RoundRecord, &[Move])> {
        let game = self.review.game();
        let round = game.rounds().get(self.moment)?;
        Some((round, &game.public().reveals[self.moment].moves))
    }

    /// Whether the board shows guesses rather than walls.
    pub fn shows_beliefs(&self) -> bool {
        self.is_blind() && !self.is_devil(self.seat)
    }

    pub fn board(&self) -> &Board {
        &self.review.game().public().briefing.board
    }

    pub fn seats(&self) -> impl Iterator<Item = SeatId> + use<> {
        self.review.game().rules().seats.ids()
    }

    /// The seats in the order of painting, which leaves the followed one on top.
    pub fn followed_last(&self) -> Vec<SeatId> {
        let rivals = self.seats().filter(|&seat| seat != self.seat);
        rivals.chain([self.seat]).collect()
    }

    pub fn name(&self, seat: SeatId) -> &str {
        &self.names[seat.index()]
    }

    pub fn look(&self, seat: SeatId) -> Look {
        self.looks[seat.index()]
    }

    pub fn is_devil(&self, seat: SeatId) -> bool {
        self.look(seat) == Look::Devil
    }
}
