//! A day and its results in words, which tell nothing of the mazes.

use std::cmp::Ordering;

use super::{Day, Diary, Entry, RaceResult, Stride, Today, Try};
use crate::language::Phrase;
use crate::words::{clock, stars};
use crate::{phrase, say};

/// Such as "2 under par".
fn against_par(rounds: u32, par: u32) -> Phrase {
    match rounds.cmp(&par) {
        Ordering::Less => phrase!("day-under-par", rounds = par - rounds),
        Ordering::Equal => phrase!("day-level-par"),
        Ordering::Greater => phrase!("day-over-par", rounds = rounds - par),
    }
}

impl RaceResult {
    /// Such as "8 rounds, 2 under par".
    pub fn verdict(&self, par: u32) -> String {
        let rounds = self.rounds.len() as u32;
        match self.escaped {
            true => say!("day-race-escaped", rounds, score = against_par(rounds, par)),
            false => say!("day-race-lost", rounds),
        }
    }

    fn squares(&self) -> String {
        let square = |stride: &Stride| match stride {
            Stride::Clear => '🟨',
            Stride::Bump => '🟥',
        };
        self.rounds.iter().map(square).collect()
    }
}

impl Entry {
    /// What is left to do for this day's candle.
    pub fn advice(&self, day: Day, today: Today) -> &'static str {
        let is_done = self.riddle_result().is_some() && self.race_result().is_some();
        match (self.is_lit(), today.is_late_for(day)) {
            (true, _) if day == today.day && is_done => {
                say!("day-advice-done")
            }
            (true, _) if day == today.day => say!("day-advice-lit-today"),
            (true, _) => say!("day-advice-lit"),
            (false, true) => say!("day-advice-late"),
            (false, false) => say!("day-advice-unlit"),
        }
    }
}

impl Diary {
    /// How the streak stands, if there is one.
    pub fn nudge(&self, today: Today) -> Option<String> {
        match (self.streak(today), self.on(today.day).is_lit()) {
            (0, _) => None,
            (1, true) => Some(say!("day-nudge-lit").into()),
            (days, true) => Some(say!("day-nudge-streak", days)),
            (days, false) => Some(say!("day-nudge-next", days = days + 1)),
        }
    }

    /// The text to paste to a friend, once the day has a result.
    pub fn share(&self, day: Day, today: Today) -> Option<String> {
        let entry = self.on(day);
        let riddle = finished(&entry.riddle).map(|(riddle, when)| {
            say!(
                "day-share-riddle",
                when,
                stars = stars(riddle.stars),
                time = clock(riddle.seconds)
            )
        });
        let race = finished(&entry.race).map(|(race, when)| {
            let line = say!(
                "day-share-race",
                when,
                verdict = race.verdict(day.race().par)
            );
            format!("{line}\n{}", race.squares())
        });
        riddle.as_ref().or(race.as_ref())?;
        let days = self.streak(today);
        let is_news = days > 1 && !today.is_late_for(day);
        let streak = is_news.then(|| format!("🔥 {}", say!("day-streak", days)));
        let title = say!("day-share-title", date = day.with_year());
        let lines = [Some(title), riddle, race, streak].into_iter().flatten();
        Some(lines.collect::<Vec<_>>().join("\n"))
    }
}

/// The result of a first try, if it has one, and whether it was on time or late.
fn finished<T>(first: &Option<Try<T>>) -> Option<(&T, &'static str)> {
    let Try { late, result } = first.as_ref()?;
    Some((result.as_ref()?, if *late { "late" } else { "timely" }))
}
