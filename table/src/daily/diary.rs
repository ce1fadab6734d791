//! What one person made of each day.

use std::collections::BTreeMap;
use std::iter::successors;

use chrono::{DateTime, FixedOffset, NaiveDate, TimeDelta};
use rules::{Finish, GameRecord, Walk};

use super::Day;

/// The date as the clock has it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Today {
    pub day: Day,
    /// The date in the last time zone. A day is on time until it has ended there, so that no
    /// journey can skip one.
    earliest: Day,
}

impl Today {
    pub fn at(now: DateTime<FixedOffset>) -> Self {
        let day = Day(now.date_naive());
        let earliest = Day((now.naive_utc() - TimeDelta::hours(12)).date()).min(day);
        Self { day, earliest }
    }

    pub fn is_late_for(self, day: Day) -> bool {
        day < self.earliest
    }
}

/// A first try, from the moment that it is begun.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Try<T> {
    pub late: bool,
    pub result: Option<T>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RiddleResult {
    pub stars: u8,
    pub seconds: u32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RaceResult {
    pub rounds: Vec<Stride>,
    pub escaped: bool,
}

/// How a round went, without where.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stride {
    Clear,
    Bump,
}

impl RaceResult {
    pub fn of(record: &GameRecord) -> Self {
        let stride = |walk: &Walk| match walk.bumped {
            true => Stride::Bump,
            false => Stride::Clear,
        };
        let walks = record.rounds.iter().filter_map(|round| round.walks.first());
        Self {
            rounds: walks.map(stride).collect(),
            escaped: record.ending.finish == Finish::Exit,
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Entry {
    pub riddle: Option<Try<RiddleResult>>,
    pub race: Option<Try<RaceResult>>,
}

impl<T> Try<T> {
    /// Begins the try, unless one was begun before.
    pub fn begin(slot: &mut Option<Self>, late: bool) -> &mut Self {
        slot.get_or_insert(Self { late, result: None })
    }

    /// Only the first result counts.
    pub fn finish(&mut self, result: T) {
        self.result.get_or_insert(result);
    }

    /// A finished try is taken whole, late or not, unless this one is finished too.
    fn absorb(slot: &mut Option<Self>, later: Option<Self>) {
        let rank = |one: &Option<Self>| one.as_ref().map(|one| one.result.is_some());
        if rank(&later) > rank(slot) {
            *slot = later;
        }
    }
}

impl Entry {
    pub fn riddle_result(&self) -> Option<RiddleResult> {
        self.riddle.as_ref()?.result
    }

    pub fn race_result(&self) -> Option<&RaceResult> {
        self.race.as_ref()?.result.as_ref()
    }

    /// Whether the riddle was solved or the gate reached, in a try that was begun on time.
    pub fn is_lit(&self) -> bool {
        let riddle = self.riddle.as_ref().filter(|first| !first.late);
        let race = self.race.as_ref().filter(|first| !first.late);
        riddle.is_some_and(|first| first.result.is_some())
            || race.is_some_and(|first| first.result.as_ref().is_some_and(|race| race.escaped))
    }
}

/// Streaks are worked out from the dates and never stored, so no clock can harm them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Diary(BTreeMap<Day, Entry>);

impl Diary {
    pub fn on(&self, day: Day) -> Entry {
        self.0.get(&day).cloned().unwrap_or_default()
    }

    pub fn edit(&mut self, day: Day) -> &mut Entry {
        self.0.entry(day).or_default()
    }

    pub fn entries(&self) -> impl Iterator<Item = (Day, &Entry)> {
        self.0.iter().map(|(&day, entry)| (day, entry))
    }

    /// The days whose race was begun and has no result yet.
    pub fn open_races(&self) -> impl Iterator<Item = Day> {
        let is_open = |entry: &Entry| entry.race.is_some() && entry.race_result().is_none();
        self.entries()
            .filter_map(move |(day, entry)| is_open(entry).then_some(day))
    }

    /// The riddles that were begun and have no result yet.
    pub fn open_riddles(&mut self) -> impl Iterator<Item = (Day, &mut Try<RiddleResult>)> {
        let entries = self.0.iter_mut();
        let riddles = entries.filter_map(|(&day, entry)| Some((day, entry.riddle.as_mut()?)));
        riddles.filter(|(_, riddle)| riddle.result.is_none())
    }

    /// Takes in what a later diary adds.
    pub fn absorb(&mut self, later: Self) {
        for (day, Entry { riddle, race }) in later.0 {
            let entry = self.edit(day);
            Try::absorb(&mut entry.riddle, riddle);
            Try::absorb(&mut entry.race, race);
        }
    }

    /// The days in a row that can still be added to.
    pub fn streak(&self, today: Today) -> usize {
        let is_alive = |&(first, last): &(NaiveDate, NaiveDate)| {
            (today.earliest.0 - last).num_days() <= 1 && (first - today.day.0).num_days() <= 1
        };
        self.runs().filter(is_alive).map(length).max().unwrap_or(0)
    }

    pub fn best_streak(&self) -> usize {
        self.runs().map(length).max().unwrap_or(0)
    }

    /// The first and last date of each run of lit days.
    fn runs(&self) -> impl Iterator<Item = (NaiveDate, NaiveDate)> {
        let lit = |date: &NaiveDate| self.0.get(&Day(*date)).is_some_and(Entry::is_lit);
        let dates = self.0.keys().map(|day| day.0);
        let firsts = dates.filter(move |date| date.pred_opt().filter(lit).is_none());
        firsts.filter_map(move |first| {
            let run = successors(Some(first), NaiveDate::succ_opt).take_while(lit);
            Some((first, run.last()?))
        })
    }
}

fn length((first, last): (NaiveDate, NaiveDate)) -> usize {
    (last - first).num_days() as usize + 1
}
