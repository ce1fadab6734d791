//! What the finished games say of the people who played them.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::fs;
use std::time::{Duration, SystemTime};

use rules::SeatId;
use table::host::Snapshot;
use table::protocol::evening::{entrants, is_company, seats_beaten};
use table::protocol::{Evening, Occupant};
use table::stored::EveningV2;

use super::{Home, Records, Unwritable, file};

/// A game that ended longer ago than this belongs to another evening.
const NIGHT: Duration = Duration::from_secs(8 * 60 * 60);
/// How many of the latest games are searched for the evening, so that a frame stays short.
const SEARCHED: usize = 12;

/// One person's games in company.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Career {
    pub games: u32,
    pub wins: u32,
    pub points: u32,
}

fn is_hot_seat(table: &Snapshot) -> bool {
    is_company(table.setup.players()) && table.setup.seats_of(&Occupant::Guest).is_empty()
}

impl Home {
    /// The evening has a file of its own, since the dates of games need not be in their order.
    pub(super) fn keep_evening(&self, finished: &Snapshot) -> Result<(), Unwritable> {
        match is_hot_seat(finished) {
            true => file::write(&self.within("evening"), &EveningV2::from(&finished.evening)),
            false => Ok(()),
        }
    }

    /// The evening of the people round this screen, as their last game left it.
    pub fn evening(&self) -> Evening {
        let path = self.within("evening");
        let Ok(ended) = fs::metadata(&path).and_then(|file| file.modified()) else {
            return self.evening_of_an_earlier_release().unwrap_or_default();
        };
        let age = ended.elapsed().unwrap_or_else(|ahead| ahead.duration());
        let stored = file::read::<EveningV2>(&path).ok().filter(|_| age < NIGHT);
        stored
            .and_then(|stored| stored.open().ok())
            .unwrap_or_default()
    }

    /// It is only in the latest game.
    fn evening_of_an_earlier_release(&self) -> Option<Evening> {
        let tonight = |ended: &SystemTime| ended.elapsed().is_ok_and(|age| age < NIGHT);
        let games = self.finished_games().into_iter();
        let recent = games.filter(|(_, ended)| tonight(ended)).take(SEARCHED);
        let mut tables = recent.filter_map(|(file, _)| Some(file.load().ok()?.save.table));
        Some(tables.find(is_hot_seat)?.evening)
    }
}

impl Records {
    /// Everyone who has played in earnest with other people, the most points first.
    pub fn people(&self) -> Vec<(String, Career)> {
        let mut people = BTreeMap::<String, Career>::new();
        let games = self.0.iter().filter_map(|record| record.game.as_ref().ok());
        for game in games.filter(|g| g.practice.is_none() && is_company(g.setup.players())) {
            let players = game.setup.players();
            let seats = SeatId::zip(entrants(players));
            for (seat, name) in seats.filter(|(seat, _)| players[seat.index()].is_human()) {
                let career = people.entry(name.to_string()).or_default();
                career.games += 1;
                career.wins += u32::from(game.ending.winners.contains(&seat));
                career.points += seats_beaten(&game.ending, seat);
            }
        }
        let mut people = Vec::from_iter(people);
        people.sort_by_key(|(_, career)| Reverse(career.points));
        people
    }
}
