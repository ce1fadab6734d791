//! All that one person has earned. Every result comes in by [`Profile::record`].

mod form;
mod judged;
mod outcome;
mod people;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

use ai::riddle::Code;
use itertools::Itertools;

use super::daily::{Day, Diary, RiddleResult, Try};
use super::descent::{Circle, Stars};
use super::protocol::Name;
use super::rating::{Bout, Side};
pub use form::{Exercise, Figure, Form, RiddleTimes, Weakness};
pub use judged::{JudgedGame, PastGame, SecondChance};
pub use outcome::{Outcome, Walls};
pub use people::{Change, People, PersonId};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Profile {
    pub name: Name,
    pub stars: Stars,
    pub diary: Diary,
    /// Each riddle that has been solved, by its code.
    pub riddles: BTreeMap<String, RiddleRecord>,
    /// The most mazes cleared in a run of Rush, with invisible walls and with visible ones.
    pub rush: [u32; 2],
    /// The rated games with their seeds, as they were counted. Each keeps its place and its table's
    /// rating, whatever becomes of the clock, the bots or its file.
    pub rated: Vec<(String, Bout)>,
    /// The latest games as a mortal, by their ids.
    pub judged: BTreeMap<String, JudgedGame>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RiddleRecord {
    pub first: RiddleResult,
    /// The quickest time for a proved way.
    pub best_seconds: Option<u32>,
}

impl Profile {
    /// Recording the same outcome again changes nothing.
    pub fn record(&mut self, outcome: Outcome) {
        match outcome {
            Outcome::Stars { challenge, stars } => self.stars.earn(&challenge, stars),
            Outcome::Riddle { code, result } => self.solve(code, result),
            Outcome::DayRiddleBegun { day, late } => {
                Try::begin(&mut self.diary.edit(day).riddle, late);
            }
            Outcome::DayRaceBegun { day, late } => {
                Try::begin(&mut self.diary.edit(day).race, late);
            }
            Outcome::DayRace { day, result } => {
                Try::begin(&mut self.diary.edit(day).race, true).finish(result);
            }
            Outcome::Rush { walls, cleared } => {
                self.rush[walls as usize] = self.best_run(walls).max(cleared);
            }
            Outcome::Rated { seed, .. } if self.has_rated(&seed) => {}
            Outcome::Rated { seed, bout } => self.rated.push((seed, bout)),
            Outcome::Judged { game, judged } => self.add_judged(game, judged),
            Outcome::Retried { game, moment } => {
                if let Some(judged) = self.judged.get_mut(&game) {
                    judged.waiting.retain(|chance| chance.moment != moment);
                }
            }
        }
        self.finish_days();
    }

    fn solve(&mut self, code: Code, first: RiddleResult) {
        let (code, best_seconds) = (code.to_string(), (first.stars > 0).then_some(first.seconds));
        if Circle::find(&code).is_some() {
            self.stars.earn(&code, first.stars);
        }
        self.add_riddle(
            code,
            RiddleRecord {
                first,
                best_seconds,
            },
        );
    }

    fn add_riddle(&mut self, code: String, later: RiddleRecord) {
        let known = self.riddles.entry(code).or_insert(later);
        known.best_seconds = known
            .best_seconds
            .into_iter()
            .chain(later.best_seconds)
            .min();
    }

    /// What has been put right in either copy of a game stays so.
    fn add_judged(&mut self, game: String, later: JudgedGame) {
        let waits =
            |own: &SecondChance| later.waiting.iter().any(|other| other.moment == own.moment);
        let known = self.judged.entry(game).or_insert_with(|| later.clone());
        known.waiting.retain(waits);
        let earliest = self.judged.iter().min_by_key(|(_, judged)| judged.ended);
        if let Some((earliest, _)) = earliest.filter(|_| self.judged.len() > judged::MAX_JUDGED) {
            self.judged.remove(&earliest.clone());
        }
    }

    /// The latest first.
    fn recent_games(&self) -> impl Iterator<Item = &JudgedGame> {
        self.judged
            .values()
            .sorted_by_key(|judged| std::cmp::Reverse(judged.ended))
    }

    /// The mistakes that wait, from the latest game on.
    pub fn second_chances(&self) -> impl Iterator<Item = &SecondChance> {
        self.recent_games().flat_map(|judged| &judged.waiting)
    }

    /// Those that Today offers.
    pub fn todays_chances(&self) -> Vec<SecondChance> {
        self.second_chances().take(3).cloned().collect()
    }

    /// A day has the first result of its riddle, wherever that was played.
    fn finish_days(&mut self) {
        for (day, begun) in self.diary.open_riddles() {
            begun.result = self.riddles.get(&day.riddle().to_string()).map(|r| r.first);
        }
    }

    /// Takes in all that another profile adds. Of two first tries, its own stands.
    pub fn absorb(&mut self, other: Self) {
        self.stars.add(&other.stars);
        self.diary.absorb(other.diary);
        for (code, record) in other.riddles {
            self.add_riddle(code, record);
        }
        self.rush = std::array::from_fn(|kind| self.rush[kind].max(other.rush[kind]));
        let rated = std::mem::take(&mut self.rated)
            .into_iter()
            .chain(other.rated);
        self.rated = rated.unique_by(|(seed, _)| seed.clone()).collect();
        for (game, judged) in other.judged {
            self.add_judged(game, judged);
        }
        self.finish_days();
    }

    pub fn has_solved(&self, day: Day) -> bool {
        self.riddles.contains_key(&day.riddle().to_string())
    }

    pub fn best_run(&self, walls: Walls) -> u32 {
        self.rush[walls as usize]
    }

    pub fn bouts(&self, side: Side) -> impl Iterator<Item = Bout> {
        let bouts = self.rated.iter().map(|&(_, bout)| bout);
        bouts.filter(move |bout| bout.side == side)
    }

    fn has_rated(&self, seed: &str) -> bool {
        self.rated.iter().any(|(counted, _)| counted == seed)
    }
}
