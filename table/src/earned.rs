//! What a game comes to for the person who played it.

use rules::{MazeSource, SeatId};

use super::daily::{Day, RaceResult};
use super::descent::{Challenge, Circle};
use super::host::Snapshot;
use super::local::Notes;
use super::profile::Outcome;
use super::protocol::Occupant;
use super::rating::{Bout, Standing};

/// The rounds after which a rated game can no longer be given up for nothing.
const FREE_ROUNDS: usize = 2;

impl Outcome {
    /// What a finished game was played for, if anything.
    pub fn of_game(table: &Snapshot, notes: &Notes) -> Option<Self> {
        let game = table.game.as_ref()?;
        let record = game.record()?;
        if let Some(attempt) = &notes.attempt {
            let (_, Challenge::Race(race)) = Circle::find(&attempt.challenge)? else {
                return None;
            };
            let stars = race.stars(&record, &game.public().reveals, notes.hinted);
            let challenge = attempt.challenge.clone();
            return Some(Self::Stars { challenge, stars });
        }
        if let Some(day) = Day::of_race(game.seed()) {
            let result = RaceResult::of(&record);
            // A day's seed may be typed into any other game, but only its race has notes of it.
            return notes.is_day_race.then_some(Self::DayRace { day, result });
        }
        Self::rated(table, notes, |person| Standing::of(person, &record.ending))
    }

    /// What it costs to discard this unfinished game.
    pub fn of_giving_up(table: &Snapshot, notes: &Notes) -> Option<Self> {
        let game = table.game.as_ref().filter(|_| table.is_under_way())?;
        let counts = game.rounds().len() >= FREE_ROUNDS && notes.attempt.is_none();
        Self::rated(table, notes, |_| Standing::Lost).filter(|_| counts)
    }

    fn rated(table: &Snapshot, notes: &Notes, result: impl Fn(SeatId) -> Standing) -> Option<Self> {
        let [person] = table.setup.seats_of(&Occupant::Person)[..] else {
            return None;
        };
        let drawn = matches!(table.setup.maze, MazeSource::Drawn(_));
        let practice = notes.hinted || drawn || table.seed_was_given;
        let bout = Bout::new(&table.setup, person, result(person)).filter(|_| !practice)?;
        let seed = table.game.as_ref()?.seed().to_string();
        Some(Self::Rated { seed, bout })
    }
}
