//! How a person is doing, and what they should practise.

use std::collections::BTreeMap;

use ai::Blunder;
use ai::riddle::Code;
use itertools::Itertools;
use serde::Serialize;

use super::{Profile, SecondChance};
use crate::daily::Today;
use crate::descent::Lesson;
use crate::language::Phrase;
use crate::rating::{self, Side};
use crate::words::{clock, judgement};
use crate::{phrase, say};

/// The games that the accuracy and the weakness are taken from.
const RECENT: usize = 10;

pub struct Form {
    /// The streak, the rating and the accuracy.
    pub figures: [Figure; 3],
    pub weakness: Option<Weakness>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Figure {
    pub title: String,
    pub value: String,
    pub note: String,
}

/// The kind of error that has cost most of late.
pub struct Weakness {
    pub title: String,
    pub cure: String,
    /// What the button says.
    pub offer: String,
    pub exercise: Exercise,
}

#[derive(Clone)]
pub enum Exercise {
    Lesson(&'static Lesson),
    /// One after another.
    Retry(Vec<SecondChance>),
}

/// In seconds, over the riddles of one grade and size that were solved by a proved way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RiddleTimes {
    pub best: u32,
    /// The median of the first tries.
    pub usual: u32,
}

impl RiddleTimes {
    /// What is said of a solve that took so long, and is counted already. Nothing for the only one.
    pub fn after(self, seconds: u32) -> Option<String> {
        match seconds <= self.best {
            true => {
                (self.usual > self.best).then(|| say!("form-new-best", usual = clock(self.usual)))
            }
            false => Some(self.words()),
        }
    }

    pub fn words(self) -> String {
        say!(
            "form-times",
            best = clock(self.best),
            usual = clock(self.usual)
        )
    }
}

impl Profile {
    pub fn form(&self, today: Today) -> Form {
        Form {
            figures: [self.streak(today), self.rating(), self.accuracy()],
            weakness: self.weakness(),
        }
    }

    fn streak(&self, today: Today) -> Figure {
        Figure {
            title: say!("form-streak").into(),
            value: self.diary.streak(today).to_string(),
            note: match self.diary.best_streak() {
                0 => say!("form-no-streak").into(),
                days => say!("form-best-streak", days),
            },
        }
    }

    /// On the side that was played last.
    fn rating(&self) -> Figure {
        let side = self
            .rated
            .last()
            .map_or(Side::Mortal, |(_, bout)| bout.side);
        let title = match side {
            Side::Mortal => say!("form-rating"),
            Side::Devil => say!("form-rating-devil"),
        };
        let (value, note) = match &rating::history(self.bouts(side))[..] {
            [_, .., now] => (format!("{:.0}", now.rating), rating::certainty(now)),
            _ => ("–".into(), say!("form-no-rating").into()),
        };
        Figure {
            title: title.into(),
            value,
            note,
        }
    }

    fn accuracy(&self) -> Figure {
        let games = Vec::from_iter(
            self.recent_games()
                .filter(|game| game.orders > 0)
                .take(RECENT),
        );
        let orders: u64 = games.iter().map(|game| u64::from(game.orders)).sum();
        let good: u64 = games.iter().map(|game| u64::from(game.good)).sum();
        let (value, note) = match (100 * good + orders / 2).checked_div(orders) {
            Some(percent) => (
                say!("form-percent", percent),
                say!("form-games", games = games.len()),
            ),
            None => ("–".into(), say!("form-no-accuracy").into()),
        };
        Figure {
            title: say!("form-accuracy").into(),
            value,
            note,
        }
    }

    fn weakness(&self) -> Option<Weakness> {
        let mut losses = BTreeMap::<Blunder, u64>::new();
        for (&blunder, &tenths) in self
            .recent_games()
            .take(RECENT)
            .flat_map(|game| &game.losses)
        {
            *losses.entry(blunder).or_default() += u64::from(tenths);
        }
        let (blunder, tenths) = losses
            .into_iter()
            .filter(|loss| loss.1 > 0)
            .max_by_key(|loss| loss.1)?;
        let [title, cure] = judgement::blunder(blunder);
        let own = Vec::from_iter(
            self.second_chances()
                .filter(|it| it.blunder == blunder)
                .cloned(),
        );
        let (offer, exercise) = match own.len() {
            0 => (
                say!("form-practise-lesson").into(),
                Exercise::Lesson(Lesson::against(blunder)),
            ),
            count => (say!("form-practise-orders", count), Exercise::Retry(own)),
        };
        let rounds = Phrase::decimal(tenths as f64 / 10.0, 1);
        let cure = Phrase::sentences([phrase!("form-cost", rounds), cure.into()]).into();
        Some(Weakness {
            title: title.into(),
            cure,
            offer,
            exercise,
        })
    }

    /// For the riddles that are like this one.
    pub fn riddle_times(&self, like: Code) -> Option<RiddleTimes> {
        let is_like = |code: Code| (code.grade(), code.size()) == (like.grade(), like.size());
        let riddles = self
            .riddles
            .iter()
            .filter(|(code, _)| code.parse().is_ok_and(is_like));
        let best = riddles
            .clone()
            .filter_map(|(_, record)| record.best_seconds)
            .min()?;
        let firsts = riddles
            .map(|(_, record)| record.first)
            .filter(|first| first.stars > 0);
        let firsts = Vec::from_iter(firsts.map(|first| first.seconds).sorted());
        let usual = firsts.get(firsts.len() / 2).copied().unwrap_or(best);
        Some(RiddleTimes { best, usual })
    }
}
