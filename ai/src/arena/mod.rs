//! Bots against bots, on paired games.

mod contestant;
mod forecast;
mod seated_game;
mod tally;

use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicU32, Ordering};
use std::thread;

use rules::{MazeSource, Rules, SeatId, Seed};

pub use contestant::{Contestant, Entrant, Excuse, Foul};
pub use forecast::{Estimate, FairPace, Forecast};
use seated_game::SeatedGame;
pub use tally::{Share, Tally};

use crate::Strength;

/// Plays each maze and its dice once for each rotation of the mortals, so that luck cancels out.
/// The seed alone decides the results, whatever the number of threads.
///
/// ```
/// use devils_labyrinth_ai::{Arena, Rung};
/// use rules::{MazeSource, Recipe, Rules, SeatId, Seats, Seed};
///
/// let mazes = MazeSource::Generated(Recipe::default());
/// let arena = Arena::new(Rules::new(Seats::mortals(2)?), mazes, Seed::from("duel"));
/// let tally = arena.play_strengths(&[Rung::AStar.spot(), Rung::Random.spot()], 20)?;
/// assert!(tally.wins(SeatId::FIRST).mean > 0.9);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Arena {
    rules: Rules,
    mazes: MazeSource,
    seed: Seed,
    threads: NonZeroUsize,
}

impl Arena {
    /// An arena that uses one thread.
    pub fn new(rules: Rules, mazes: MazeSource, seed: Seed) -> Self {
        Self {
            rules,
            mazes,
            seed,
            threads: NonZeroUsize::MIN,
        }
    }

    /// Shares the games among this many threads.
    pub fn with_threads(self, threads: NonZeroUsize) -> Self {
        Self { threads, ..self }
    }

    /// Plays built-in bots, a strength for each seat.
    pub fn play_strengths(&self, strengths: &[Strength], games: u32) -> Result<Tally, Foul> {
        let enter = |seat: SeatId| match strengths.get(seat.index()) {
            Some(strength) => Ok(strength.contestant()),
            None => Err("it was given no strength".into()),
        };
        self.play(games, enter, || {})
    }

    /// Plays this many games in all. Each thread calls `enter` once for each seat, and `played`
    /// after each game.
    pub fn play(
        &self,
        games: u32,
        enter: impl Fn(SeatId) -> Result<Box<dyn Contestant>, Excuse> + Sync,
        played: impl Fn() + Sync,
    ) -> Result<Tally, Foul> {
        let turns = self.rules.seats.mortal_count() as u32;
        let mazes = games.div_ceil(turns);
        let next = AtomicU32::new(0);
        let take = || {
            let step = |index| (index < mazes).then(|| index + 1);
            next.try_update(Ordering::Relaxed, Ordering::Relaxed, step)
        };
        let work = || {
            let seat = |seat| enter(seat).map_err(|excuse| Foul { seat, excuse });
            let contestants: Result<Vec<_>, _> = self.rules.seats.ids().map(seat).collect();
            let (mut contestants, mut tally) = (contestants?, Tally::default());
            while let Ok(index) = take() {
                let turns = turns.min(games - index * turns);
                tally.merge(&self.play_maze(index, turns, &mut contestants, &played)?);
            }
            Ok(tally)
        };
        let work = || work().inspect_err(|_| next.store(mazes, Ordering::Relaxed));

        thread::scope(|scope| {
            // If the system refuses a thread, the others play its share.
            let spawn = |_| thread::Builder::new().spawn_scoped(scope, work).ok();
            let threads = self.threads.get().min(mazes as usize);
            let workers: Vec<_> = (1..threads).map_while(spawn).collect();
            let mut tally = work()?;
            for worker in workers {
                let done = worker.join();
                tally.merge(&done.unwrap_or_else(|panic| std::panic::resume_unwind(panic))?);
            }
            Ok(tally)
        })
    }

    fn play_maze(
        &self,
        index: u32,
        turns: u32,
        contestants: &mut [Box<dyn Contestant>],
        played: &impl Fn(),
    ) -> Result<Tally, Foul> {
        let (maze, seed) = self.deal(index);
        let mut tally = Tally::default();
        for turn in 0..turns {
            let mut game = SeatedGame::new(&self.rules, maze.clone(), &seed, turn, contestants);
            while !game.play_round(contestants, &mut tally)? {}
            played();
        }
        tally.close_observation();
        Ok(tally)
    }

    /// The maze with this number, and the seed of its dice.
    fn deal(&self, index: u32) -> (rules::Maze, Seed) {
        let seed = self.seed.child(&format!("game {index}"));
        (crate::choose_maze(&self.mazes, &seed).maze, seed)
    }
}
