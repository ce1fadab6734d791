//! What the finished games add up to. Nothing is stored for this but the games themselves.

use std::collections::HashSet;
use std::time::SystemTime;

use ai::{Rung, Strength};
use rules::{Ending, MazeSource, SeatId, Seed};
use table::daily::Day;
use table::key;
use table::profile::{Change, Outcome, PersonId};
use table::protocol::Occupant;
use table::rating::{Bout, Standing};
use table::setup::Setup;
use table::stored::{Flaw, Save, Unreadable};

use super::{Home, SaveFile};

/// A file among the finished games.
pub struct Record {
    pub file: SaveFile,
    pub when: SystemTime,
    pub game: Result<Finished, Unreadable>,
}

/// A finished game, without its rounds.
pub struct Finished {
    pub setup: Setup,
    pub seed: Seed,
    pub ending: Ending,
    pub practice: Option<Practice>,
    /// Who was playing when it began.
    pub begun_by: PersonId,
}

/// Why a game stays out of the results.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Practice {
    /// A race of the Descent, or of the day.
    Challenge,
    Hinted,
    DrawnMaze,
    KnownSeed,
    DayRace,
}

/// One person's games against bots.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Results {
    pub games: u32,
    pub wins: u32,
    /// The wins that an equal of everyone at those tables would expect.
    pub fair_share: f32,
}

/// Every finished game, latest first.
pub struct Records(pub Vec<Record>);

impl Home {
    /// Reads every finished game, so it is too slow for a frame.
    pub fn records(&self) -> Records {
        let mut seeds = HashSet::new();
        let read = |(file, when): (SaveFile, SystemTime)| {
            let save = file.load().map(|loaded| loaded.save);
            let unfinished =
                || Flaw::Impossible(key!("store-holds-unfinished").into()).at(file.path());
            let game = save.and_then(|save| Finished::new(save, &mut seeds).ok_or_else(unfinished));
            Record { file, when, game }
        };
        let mut records: Vec<_> = self.finished_games().into_iter().rev().map(read).collect();
        records.reverse();
        Records(records)
    }
}

impl Finished {
    /// `seeds` are those of the games before it.
    fn new(save: Save, seeds: &mut HashSet<String>) -> Option<Self> {
        let (setup, game) = (save.table.setup, save.table.game?);
        let (ending, seed) = (game.ending()?.clone(), game.seed().clone());
        // A replay must not spoil the first game, even if the clock has put it earlier.
        let known = save.table.seed_was_given || !seeds.insert(seed.to_string());
        let practice = match setup.maze {
            _ if Day::of_race(&seed).is_some() => Some(Practice::DayRace),
            _ if save.notes.attempt.is_some() => Some(Practice::Challenge),
            _ if save.notes.hinted => Some(Practice::Hinted),
            MazeSource::Drawn(_) => Some(Practice::DrawnMaze),
            _ => known.then_some(Practice::KnownSeed),
        };
        Some(Self {
            setup,
            seed,
            ending,
            practice,
            begun_by: save.notes.person().unwrap_or_else(PersonId::first),
        })
    }

    /// The one person at this computer, if there was just one.
    pub fn person(&self) -> Option<SeatId> {
        let people = self.setup.seats_of(&Occupant::Person);
        people.first().copied().filter(|_| people.len() == 1)
    }

    /// How it counts towards the rating, if it does.
    pub fn bout(&self) -> Option<Bout> {
        let person = self.person().filter(|_| self.practice.is_none())?;
        Bout::new(&self.setup, person, Standing::of(person, &self.ending))
    }

    /// The strongest rival, if one mortal played bots alone and in earnest.
    fn strength(&self) -> Option<Strength> {
        let (person, seats) = (self.person()?, &self.setup.rules.seats);
        if self.practice.is_some() || seats.devil() == Some(person) {
            return None;
        }
        let mut strongest = None;
        for (seat, player) in SeatId::zip(self.setup.players()).filter(|&(s, _)| s != person) {
            let Occupant::Bot(strength) = player.occupant else {
                return None;
            };
            // The rivals are the other mortals, or the Devil where there are none.
            if seats.devil() != Some(seat) || seats.mortal_count() == 1 {
                strongest = strongest.max(Some(strength));
            }
        }
        strongest
    }
}

impl Records {
    /// Those that can be read, latest first.
    pub fn games(&self) -> impl DoubleEndedIterator<Item = &Finished> {
        self.0.iter().filter_map(|record| record.game.as_ref().ok())
    }

    /// Every rated game, the earliest first. A profile takes only those that it has not counted.
    pub fn rated(&self) -> impl Iterator<Item = Change> {
        self.games().rev().filter_map(|game| {
            let (seed, bout) = (game.seed.to_string(), game.bout()?);
            Some(Change::Record(
                game.begun_by.clone(),
                Outcome::Rated { seed, bout },
            ))
        })
    }

    /// The results against the strengths that lie nearest this rung.
    pub fn against(&self, rung: Rung) -> Results {
        let mut results = Results::default();
        for game in self.games() {
            if let Some((person, strength)) = game.person().zip(game.strength())
                && strength.nearest() == rung
            {
                results.games += 1;
                results.wins += u32::from(game.ending.winners.contains(&person));
                results.fair_share += 1.0 / game.setup.players().len() as f32;
            }
        }
        results
    }
}
