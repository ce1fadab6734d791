//! Quick simulations of a table that is being set up, which can be stopped after any round.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use rules::{MazeSource, Pace, Rules, SeatId, Seed};

use super::{Arena, Contestant, SeatedGame, Share, Tally};
use crate::{Rung, Strength};

/// On more cells than this, Bayes Star stands in for Foresight, which would finish too few games.
const MAX_CELLS_FOR_FORESIGHT: usize = 400;

/// What a table can expect.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Estimate {
    /// The games that it rests on.
    pub games: u32,
    /// The rounds that a game takes.
    pub rounds: Share,
    /// The Devil's chance of winning, if he plays.
    pub devil_wins: Option<Share>,
}

/// Estimates a table's length and the Devil's odds, more exactly each time that it is refined.
pub struct Forecast {
    trials: Trials,
    tally: Tally,
}

impl Forecast {
    /// Give a strength for each seat (A Star plays any others), and a seed that is not the table's.
    pub fn new(rules: Rules, mazes: MazeSource, strengths: &[Strength], seed: Seed) -> Self {
        Self {
            trials: Trials::new(rules, mazes, strengths, seed),
            tally: Tally::default(),
        }
    }

    /// Plays on for about this long, or until cancelled. It is `None` until a game has ended.
    pub fn refine(&mut self, time: Duration, cancel: &AtomicBool) -> Option<Estimate> {
        let began = Instant::now();
        while let Some(game) = self.trials.play(began, time, cancel) {
            self.tally.merge(&game);
        }
        let devil = self.trials.arena.rules.seats.devil();
        (self.tally.games() > 0).then(|| Estimate {
            games: self.tally.games(),
            rounds: self.tally.rounds(),
            devil_wins: devil.map(|seat| self.tally.wins(seat)),
        })
    }
}

/// Looks for the pace at which the Devil wins as often as all the mortals together.
///
/// It raises his pace after each loss and lowers it after each win, by less at every change of
/// direction, so it homes in on even odds.
pub struct FairPace {
    trials: Trials,
    devil: SeatId,
    hundredths: f64,
    last_won: Option<bool>,
    reversals: u32,
}

impl FairPace {
    /// As [`Forecast::new`], but `None` for a table with no Devil.
    pub fn new(
        rules: Rules,
        mazes: MazeSource,
        strengths: &[Strength],
        seed: Seed,
    ) -> Option<Self> {
        Some(Self {
            devil: rules.seats.devil()?,
            hundredths: rules.pace().get().into(),
            trials: Trials::new(rules, mazes, strengths, seed),
            last_won: None,
            reversals: 0,
        })
    }

    /// Plays on for about this long, or until cancelled, and gives the best pace so far.
    pub fn refine(&mut self, time: Duration, cancel: &AtomicBool) -> Pace {
        let began = Instant::now();
        while let Some(game) = self.trials.play(began, time, cancel) {
            let won = game.wins(self.devil).mean > 0.5;
            self.reversals += u32::from(self.last_won.replace(won) == Some(!won));
            let factor = 1.0 + 0.8 / f64::from(self.reversals + 2);
            self.hundredths *= if won { 1.0 / factor } else { factor };
            let (least, most) = Pace::RANGE.into_inner();
            self.hundredths = self.hundredths.clamp(least.into(), most.into());
            self.trials.arena.rules.devil_pace =
                Some(Pace::clamped(self.hundredths.round() as u16));
        }
        self.trials.arena.rules.pace()
    }

    /// The games played so far. A few hundred bring the odds within about five points of even.
    pub fn games(&self) -> u32 {
        self.trials.finished
    }
}

/// An endless series of games.
struct Trials {
    arena: Arena,
    contestants: Vec<Box<dyn Contestant>>,
    finished: u32,
    unfinished: Option<SeatedGame>,
}

impl Trials {
    fn new(rules: Rules, mazes: MazeSource, strengths: &[Strength], seed: Seed) -> Self {
        let size = match &mazes {
            MazeSource::Generated(recipe) => recipe.size,
            MazeSource::Drawn(maze) => maze.size(),
        };
        let best = match size.area() > MAX_CELLS_FOR_FORESIGHT {
            true => Rung::BayesStar,
            false => Rung::Foresight,
        };
        let enter = |seat: SeatId| {
            let strength = strengths.get(seat.index()).copied();
            let strength = strength.unwrap_or(Rung::AStar.spot());
            match rules.seats.devil() == Some(seat) {
                true => strength.contestant(),
                false => strength.min(best.spot()).contestant(),
            }
        };
        Self {
            contestants: rules.seats.ids().map(enter).collect(),
            arena: Arena::new(rules, mazes, seed),
            finished: 0,
            unfinished: None,
        }
    }

    /// The next game's result, or `None` if it had to stop first. It then carries on next time.
    fn play(&mut self, began: Instant, time: Duration, cancel: &AtomicBool) -> Option<Tally> {
        let mut tally = Tally::default();
        while began.elapsed() < time && !cancel.load(Ordering::Relaxed) {
            let game = self.unfinished.get_or_insert_with(|| {
                let (maze, seed) = self.arena.deal(self.finished);
                SeatedGame::new(&self.arena.rules, maze, &seed, 0, &mut self.contestants)
            });
            if game.play_round(&mut self.contestants, &mut tally).ok()? {
                self.unfinished = None;
                self.finished += 1;
                tally.close_observation();
                return Some(tally);
            }
        }
        None
    }
}
