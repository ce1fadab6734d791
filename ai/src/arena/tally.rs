//! An arena's results. They are kept as whole numbers, so the order of the games cannot show.

use std::time::Duration;

use rules::{Ending, Finish, RoundRecord, SeatId, Seats};

/// A win in parts that one to six winners can share evenly.
const WIN: u64 = 60;

/// An average over games.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Share {
    /// The average.
    pub mean: f64,
    /// Half the width of its 95% interval, in which a maze with its rotations is one observation.
    /// With a single maze nothing is known of the spread, and it is `None`.
    pub ci95: Option<f64>,
}

/// What came of an arena's games. Seats are numbered as in its rules.
#[derive(Clone, Debug, Default)]
pub struct Tally {
    observations: u32,
    games: Sum,
    rounds: Sum,
    out_of_rounds: u32,
    seats: [SeatTally; Seats::MOST_SEATS],
}

#[derive(Clone, Copy, Debug, Default)]
struct SeatTally {
    wins: Sum,
    bumps: u64,
    thinking: Duration,
    slowest: Duration,
}

/// A quantity's total over the observations, with what its variance needs.
#[derive(Clone, Copy, Debug, Default)]
struct Sum {
    total: u64,
    squares: u128,
    times_games: u128,
}

impl Sum {
    fn close(&mut self, games: u64) {
        self.squares = u128::from(self.total).pow(2);
        self.times_games = u128::from(self.total) * u128::from(games);
    }

    fn merge(&mut self, other: Self) {
        self.total += other.total;
        self.squares += other.squares;
        self.times_games += other.times_games;
    }
}

impl Tally {
    /// The games played.
    pub fn games(&self) -> u32 {
        self.games.total as u32
    }

    /// The games that ended at the round limit.
    pub fn out_of_rounds(&self) -> u32 {
        self.out_of_rounds
    }

    /// The rounds that a game took.
    pub fn rounds(&self) -> Share {
        self.per_game(self.rounds, 1.0)
    }

    /// A seat's share of the wins, with shared wins split.
    pub fn wins(&self, seat: SeatId) -> Share {
        self.per_game(self.seats[seat.index()].wins, WIN as f64)
    }

    /// The share of a seat's rounds that ended in a bump.
    pub fn bumps(&self, seat: SeatId) -> f64 {
        self.seats[seat.index()].bumps as f64 / self.rounds.total.max(1) as f64
    }

    /// How long a seat took over an average move.
    pub fn mean_move(&self, seat: SeatId) -> Duration {
        let thinking = self.seats[seat.index()].thinking;
        thinking.div_f64(self.rounds.total.max(1) as f64)
    }

    /// How long a seat took over its slowest move.
    pub fn slowest_move(&self, seat: SeatId) -> Duration {
        self.seats[seat.index()].slowest
    }

    /// The ratio estimator, since the last maze may have had fewer games than the rest.
    fn per_game(&self, sum: Sum, unit: f64) -> Share {
        let games = self.games.total.max(1) as f64;
        let mean = sum.total as f64 / games;
        let residuals = sum.squares as f64 - 2.0 * mean * sum.times_games as f64
            + mean * mean * self.games.squares as f64;
        let count = f64::from(self.observations);
        let spread = || (residuals.max(0.0) * count / (count - 1.0)).sqrt() / games;
        Share {
            mean: mean / unit,
            ci95: (self.observations > 1).then(|| 1.96 * spread() / unit),
        }
    }

    pub(super) fn note_move(&mut self, seat: SeatId, took: Duration) {
        let tally = &mut self.seats[seat.index()];
        tally.thinking += took;
        tally.slowest = tally.slowest.max(took);
    }

    pub(super) fn note_game(
        &mut self,
        rounds: &[RoundRecord],
        ending: &Ending,
        seat_in: impl Fn(SeatId) -> SeatId,
    ) {
        for (chair, walk) in rounds.iter().flat_map(|round| SeatId::zip(&round.walks)) {
            self.seats[seat_in(chair).index()].bumps += u64::from(walk.bumped);
        }
        self.games.total += 1;
        self.rounds.total += u64::from(ending.round.0);
        self.out_of_rounds += u32::from(ending.finish == Finish::RoundLimit);
        for &chair in &ending.winners {
            self.seats[seat_in(chair).index()].wins.total += WIN / ending.winners.len() as u64;
        }
    }

    /// Makes all the games noted so far one observation.
    pub(super) fn close_observation(&mut self) {
        let games = self.games.total;
        self.observations = 1;
        self.games.close(games);
        self.rounds.close(games);
        for seat in &mut self.seats {
            seat.wins.close(games);
        }
    }

    pub(super) fn merge(&mut self, other: &Self) {
        self.observations += other.observations;
        self.out_of_rounds += other.out_of_rounds;
        self.games.merge(other.games);
        self.rounds.merge(other.rounds);
        for (seat, other) in self.seats.iter_mut().zip(&other.seats) {
            seat.wins.merge(other.wins);
            seat.bumps += other.bumps;
            seat.thinking += other.thinking;
            seat.slowest = seat.slowest.max(other.slowest);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Mazes played twice each, of which the first seat won this many games.
    fn paired(wins: &[u64]) -> Share {
        let mut tally = Tally::default();
        for &won in wins {
            let mut maze = Tally::default();
            maze.games.total = 2;
            maze.seats[0].wins.total = won * WIN;
            maze.close_observation();
            tally.merge(&maze);
        }
        tally.wins(SeatId::FIRST)
    }

    #[test]
    fn a_maze_with_its_rotations_is_one_observation() {
        assert_eq!(paired(&[1, 1, 1, 1]).ci95, Some(0.0));
        assert_eq!(paired(&[2]).ci95, None);
        let split = paired(&[2, 0, 2, 0]);
        let standard_error = (1.0_f64 / 3.0).sqrt() / 2.0;
        assert_eq!(split.mean, 0.5);
        assert!((split.ci95.unwrap() - 1.96 * standard_error).abs() < 1e-12);
    }
}
