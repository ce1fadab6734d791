//! A day and its results in words, which tell nothing of the mazes.

use std::cmp::Ordering;

use super::{Day, Diary, Entry, RaceResult, Stride, Today, Try};
use crate::words::{clock, plural, stars};

/// Such as "2 under par".
pub fn against_par(rounds: u32, par: u32) -> String {
    match rounds.cmp(&par) {
        Ordering::Less => format!("{} under par", par - rounds),
        Ordering::Equal => "level with par".into(),
        Ordering::Greater => format!("{} over par", rounds - par),
    }
}

impl RaceResult {
    /// Such as "8 rounds, 2 under par".
    pub fn verdict(&self, par: u32) -> String {
        let rounds = self.rounds.len() as u32;
        match self.escaped {
            true => format!("{}, {}", plural(rounds, "round"), against_par(rounds, par)),
            false => format!("Lost in the dark after {}", plural(rounds, "round")),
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

impl Day {
    /// Such as "31 December".
    pub fn name(self) -> String {
        self.0.format("%-d %B").to_string()
    }

    pub fn heading(self, today: Today) -> String {
        let date = self.0.format("%A %-d %B");
        match self == today.day {
            true => format!("Today, {date}"),
            false => date.to_string(),
        }
    }

    pub fn riddle_title(self) -> String {
        format!("The riddle of {}", self.name())
    }
}

impl Entry {
    /// What is left to do for this day's candle.
    pub fn advice(&self, day: Day, today: Today) -> &'static str {
        let is_done = self.riddle_result().is_some() && self.race_result().is_some();
        match (self.is_lit(), today.is_late_for(day)) {
            (true, _) if day == today.day && is_done => {
                "Today’s candle is lit. Come back tomorrow."
            }
            (true, _) if day == today.day => "Today’s candle is lit.",
            (true, _) => "This day’s candle is lit.",
            (false, true) => "A late day can be played, but lights no candle.",
            (false, false) => "Finish either one to light the day’s candle.",
        }
    }
}

impl Diary {
    /// How the streak stands, if there is one.
    pub fn nudge(&self, today: Today) -> Option<String> {
        match (self.streak(today), self.on(today.day).is_lit()) {
            (0, _) => None,
            (1, true) => Some("Today’s candle is lit".into()),
            (days, true) => Some(format!("Lit for {days} days in a row")),
            (days, false) => Some(format!("Make it {} days in a row", days + 1)),
        }
    }

    /// The text to paste to a friend, once the day has a result.
    pub fn share(&self, day: Day, today: Today) -> Option<String> {
        let entry = self.on(day);
        let riddle = line("Riddle", entry.riddle.as_ref(), |riddle| {
            format!("{} in {}", stars(riddle.stars), clock(riddle.seconds))
        });
        let race = line("Race", entry.race.as_ref(), |race| {
            format!("{}\n{}", race.verdict(day.race().par), race.squares())
        });
        riddle.as_ref().or(race.as_ref())?;
        let days = self.streak(today);
        let is_news = days > 1 && !today.is_late_for(day);
        let streak = is_news.then(|| format!("🔥 {days} days in a row"));
        let title = format!("Devil’s Labyrinth, {}", day.0.format("%-d %B %Y"));
        let lines = [Some(title), riddle, race, streak].into_iter().flatten();
        Some(lines.collect::<Vec<_>>().join("\n"))
    }
}

fn line<T>(name: &str, first: Option<&Try<T>>, words: impl Fn(&T) -> String) -> Option<String> {
    let late = if first?.late { " (late)" } else { "" };
    Some(format!("{name}{late}: {}", words(first?.result.as_ref()?)))
}
