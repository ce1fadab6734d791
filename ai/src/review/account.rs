//! One seat's game, summed up: its dice, its luck with the walls, its orders and its turning points.

use rules::SeatId;

use super::{Bumped, Judgement, Review, Verdict};

/// The most turning points that a seat keeps.
const MAX_TURNING_POINTS: usize = 5;

/// The steps by which a walk must beat or miss its odds to be a turning point.
const NOTABLE_LUCK: f32 = 1.5;

/// The deduced steps that make a walk one.
const NOTABLE_PROOF: usize = 2;

/// About what a round gains, which puts steps and rounds on one scale.
const STEPS_A_ROUND: f32 = 2.0;

/// Why a round mattered to a seat.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Turning {
    /// Its order gave away this many rounds.
    Error(f32),
    /// It walked where Foresight would have swapped.
    MissedSwap,
    /// It hit a wall that it could have proved.
    ProvableBump,
    /// It walked this many steps backwards, and so spoilt a rival's swap.
    SpoiltSwap(u32),
    /// It took this many steps that only a deduction showed to be safe.
    Deduced(usize),
    /// A swap, its own or a rival's, brought it this many steps nearer an exit.
    Swapped(i32),
    /// It hit an illusion, or as the Devil it cast one that was hit.
    Illusion,
    /// Its walk went this many steps further than the odds promised.
    Luck(f32),
}

/// A round that mattered.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct TurningPoint {
    /// The rounds played before it.
    pub moment: usize,
    /// Why it mattered.
    pub turning: Turning,
}

/// The sum of the rounds that have been [noted](Self::note).
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Account {
    /// The orders that were judged.
    pub orders: u32,
    /// Those that were slips.
    pub slips: u32,
    /// Those that were mistakes.
    pub mistakes: u32,
    /// Its bumps into what was known or could have been proved.
    pub foreseeable_bumps: u32,
    /// Its bumps into other walls.
    pub gambles: u32,
    /// Its bumps into illusions.
    pub illusions: u32,
    /// The rounds that its orders gave away in all.
    pub loss: f32,
    /// The pips that it rolled in those rounds.
    pub rolled: u32,
    /// The pips that the die gives in as many, on average.
    pub usual: f64,
    /// The steps that its walks took beyond their odds.
    pub luck: f32,
    /// The weightiest rounds, in the order of play.
    pub turning_points: Vec<TurningPoint>,
}

impl Account {
    /// The percentage of its orders that were neither slips nor mistakes, if any were judged.
    pub fn accuracy(&self) -> Option<u32> {
        (100 * (self.orders - self.slips - self.mistakes) + self.orders / 2)
            .checked_div(self.orders)
    }

    /// Adds the round that followed a moment.
    pub fn note(
        &mut self,
        review: &Review,
        seat: SeatId,
        moment: usize,
        judged: Option<&Judgement>,
    ) {
        if let Some(judgement) = judged {
            let faces = review.game.rules().die.faces();
            let pips: f64 = faces.iter().map(|face| f64::from(face.get())).sum();
            self.orders += 1;
            self.slips += u32::from(judgement.verdict == Verdict::Slip);
            self.mistakes += u32::from(judgement.verdict == Verdict::Mistake);
            match judgement.bumped {
                Some(Bumped::Gamble) => self.gambles += 1,
                Some(Bumped::Illusion) => self.illusions += 1,
                Some(_) => self.foreseeable_bumps += 1,
                None => {}
            }
            self.loss += judgement.loss;
            self.rolled += u32::from(review.turn(moment).pawn(seat).roll.get());
            self.usual += pips / faces.len() as f64;
            self.luck += judgement.luck;
        }
        let causes = [
            judged.and_then(Turning::of),
            judged.and_then(Turning::provable),
            judged.and_then(Turning::deduced),
            (review.spoilt_swap(seat, moment).map(Turning::SpoiltSwap))
                .or_else(|| swapped(review, seat, moment)),
            fooled(review, seat, moment).then_some(Turning::Illusion),
        ];
        let heavier = |a: &Turning, b: &Turning| a.weight().total_cmp(&b.weight());
        let turning = causes.into_iter().flatten().max_by(heavier);
        let points = &mut self.turning_points;
        points.extend(turning.map(|turning| TurningPoint { moment, turning }));
        if points.len() > MAX_TURNING_POINTS {
            let lightest =
                (0..points.len()).min_by(|&a, &b| heavier(&points[a].turning, &points[b].turning));
            points.remove(lightest.unwrap_or(0));
        }
    }
}

impl Turning {
    fn of(judgement: &Judgement) -> Option<Self> {
        match judgement.verdict {
            Verdict::Slip | Verdict::Mistake => Some(Self::Error(judgement.loss)),
            Verdict::MissedSwap => Some(Self::MissedSwap),
            _ => (judgement.luck.abs() >= NOTABLE_LUCK).then_some(Self::Luck(judgement.luck)),
        }
    }

    fn provable(judgement: &Judgement) -> Option<Self> {
        (judgement.bumped == Some(Bumped::Provable)).then_some(Self::ProvableBump)
    }

    fn deduced(judgement: &Judgement) -> Option<Self> {
        let is_good = matches!(judgement.verdict, Verdict::Best | Verdict::Sound);
        (is_good && judgement.deduced >= NOTABLE_PROOF).then_some(Self::Deduced(judgement.deduced))
    }

    /// Roughly in rounds. What was the seat's own doing counts double, for better or worse.
    fn weight(self) -> f32 {
        match self {
            Self::Error(rounds) => 2.0 * rounds,
            Self::ProvableBump => 3.0,
            Self::SpoiltSwap(steps) => 3.0 + steps as f32 / STEPS_A_ROUND,
            Self::Deduced(steps) => 2.0 * steps as f32 / STEPS_A_ROUND,
            Self::MissedSwap | Self::Illusion => 1.5,
            Self::Swapped(steps) => 1.0 + steps.abs() as f32 / STEPS_A_ROUND,
            Self::Luck(steps) => steps.abs() / STEPS_A_ROUND,
        }
    }
}

fn swapped(review: &Review, seat: SeatId, moment: usize) -> Option<Turning> {
    let moved = &review.game.public().reveals[moment].moves[seat.index()];
    let [before, after] = [moved.to, moved.cell].map(|cell| review.distances.of(cell));
    let gain = before? as i32 - after? as i32;
    (moved.to != moved.cell).then_some(Turning::Swapped(gain))
}

fn fooled(review: &Review, seat: SeatId, moment: usize) -> bool {
    let mut seats = review.game.rules().seats.ids();
    match review.game.rules().seats.devil() == Some(seat) {
        true => seats.any(|victim| review.hit_illusion(victim, moment)),
        false => review.hit_illusion(seat, moment),
    }
}

impl Review {
    /// Each seat's account of the whole game. It judges every order, so it takes a while.
    pub fn accounts(&self) -> Vec<Account> {
        let mut accounts = vec![Account::default(); self.game.rules().seats.count()];
        for (moment, round) in self.judgements().enumerate() {
            for (seat, account) in SeatId::zip(&mut accounts) {
                account.note(self, seat, moment, round[seat.index()].as_ref());
            }
        }
        accounts
    }

    /// Whether only an illusion stopped a seat in the round that followed a moment.
    pub fn hit_illusion(&self, seat: SeatId, moment: usize) -> bool {
        let (round, maze) = (&self.game.rounds()[moment], self.game.maze());
        let bump = round.walks[seat.index()].bump(maze.size());
        bump.is_some_and(|(cell, way)| maze.side(cell, way).is_passable())
    }
}
