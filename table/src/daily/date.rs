//! A date in a player's words.

use chrono::Datelike;

use super::{Day, Today};
use crate::language::{Key, Phrase};
use crate::{entry, phrase, say};

const WORDED: &str = "the tests name every month and weekday";

impl Day {
    /// Such as "31 December".
    pub fn name(self) -> Phrase {
        phrase!("date-day", day = self.0.day(), month = self.month())
    }

    /// Such as "Thursday 31 December".
    pub fn with_weekday(self) -> Phrase {
        let weekday = entry!("date-weekday-{}", self.0.weekday().number_from_monday());
        let (weekday, day, month) = (weekday.expect(WORDED), self.0.day(), self.month());
        phrase!("date-with-weekday", weekday, day, month)
    }

    /// Such as "31 December 2026".
    pub fn with_year(self) -> Phrase {
        let (day, month, year) = (self.0.day(), self.month(), self.0.year());
        phrase!("date-with-year", day, month, year)
    }

    /// Such as "December 2026".
    pub fn month_and_year(self) -> String {
        say!("date-of-month", month = self.month(), year = self.0.year())
    }

    /// The weekdays in short, from Monday.
    pub fn columns() -> [Key; 7] {
        std::array::from_fn(|index| entry!("date-column-{}", index + 1).expect(WORDED))
    }

    pub fn heading(self, today: Today) -> String {
        match self == today.day {
            true => say!("day-today", date = self.with_weekday()),
            false => self.with_weekday().into(),
        }
    }

    pub fn riddle_title(self) -> String {
        say!("day-riddle-title", date = self.name())
    }

    fn month(self) -> Key {
        entry!("date-month-{}", self.0.month()).expect(WORDED)
    }
}
