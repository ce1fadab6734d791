//! What a game comes to for the person who played it.

use rules::{MazeSource, SeatId};

use super::{Played, find};
use crate::host::Snapshot;
use crate::local::Notes;
use crate::profile::Outcome;
use crate::protocol::Occupant;
use crate::rating::{Bout, Standing};

/// The rounds after which a rated game can no longer be given up for nothing.
const FREE_ROUNDS: usize = 2;

impl Outcome {
    /// What a finished game was played for, if anything.
    pub fn of_game(table: &Snapshot, notes: &Notes) -> Option<Self> {
        let game = table.game.as_ref()?;
        let record = game.record()?;
        if let Some(attempt) = &notes.attempt {
            return Some(find(&attempt.challenge)?.outcome(Played {
                record: &record,
                reveals: &game.public().reveals,
                hinted: notes.hinted,
            }));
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
