//! A day's results in words, which tell nothing of the mazes.

use std::cmp::Ordering;

use super::{Day, Diary, RaceResult, Stride, Today, Try};
use crate::words::{clock, plural};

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

impl Diary {
    /// The text to paste to a friend, once the day has a result.
    pub fn share(&self, day: Day, today: Today) -> Option<String> {
        let entry = self.on(day);
        let riddle = line("Riddle", entry.riddle.as_ref(), |riddle| {
            let star = |place| if place < riddle.stars { '★' } else { '☆' };
            let stars: String = (0..3).map(star).collect();
            format!("{stars} in {}", clock(riddle.seconds))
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
