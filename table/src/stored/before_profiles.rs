//! The four files that held results before there were profiles. They are only ever read.

use std::collections::BTreeMap;

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::envelope::{Flaw, Format};
use super::profile::{DayV1, ProfileV1, RatedV1, RushV1};
use crate::daily::{Day, Entry};
use crate::profile::{Change, Outcome, People, PersonId};

/// One of them. Its people's names become their ids, since other files know them by those.
pub trait BeforeProfiles: Format {
    fn changes(self) -> Result<Vec<Change>, Flaw>;
}

fn add(name: &str, parts: ProfileV1) -> Result<Change, Flaw> {
    let mut profile = ProfileV1 {
        name: name.into(),
        ..parts
    }
    .open()?;
    let solved = |(day, entry): (Day, &Entry)| Some((day, entry.riddle_result()?));
    for (day, result) in Vec::from_iter(profile.diary.entries().filter_map(solved)) {
        profile.record(Outcome::Riddle {
            code: day.riddle(),
            result,
        });
    }
    Ok(Change::Add(PersonId(name.into()), profile.into()))
}

#[derive(Serialize, Deserialize)]
pub struct ProgressV1 {
    playing: String,
    people: BTreeMap<String, BTreeMap<String, u8>>,
}

impl Format for ProgressV1 {
    const KIND: &str = "progress";
    const VERSION: u32 = 1;
}

impl BeforeProfiles for ProgressV1 {
    fn changes(self) -> Result<Vec<Change>, Flaw> {
        let person = |(name, stars): (String, _)| {
            add(
                &name,
                ProfileV1 {
                    stars,
                    ..Default::default()
                },
            )
        };
        let playing = Ok(Change::Choose(PersonId(self.playing)));
        self.people
            .into_iter()
            .map(person)
            .chain([playing])
            .collect()
    }
}

#[derive(Serialize, Deserialize)]
pub struct DiaryV1 {
    people: BTreeMap<String, BTreeMap<NaiveDate, DayV1>>,
}

impl Format for DiaryV1 {
    const KIND: &str = "diary";
    const VERSION: u32 = 1;
}

impl BeforeProfiles for DiaryV1 {
    fn changes(self) -> Result<Vec<Change>, Flaw> {
        let person = |(name, days): (String, _)| {
            add(
                &name,
                ProfileV1 {
                    days,
                    ..Default::default()
                },
            )
        };
        self.people.into_iter().map(person).collect()
    }
}

#[derive(Serialize, Deserialize)]
pub struct RatingsV1 {
    games: Vec<RatedV1>,
}

impl Format for RatingsV1 {
    const KIND: &str = "ratings";
    const VERSION: u32 = 1;
}

impl BeforeProfiles for RatingsV1 {
    fn changes(self) -> Result<Vec<Change>, Flaw> {
        let rated = self.games;
        Ok(vec![add(
            People::FIRST_NAME,
            ProfileV1 {
                rated,
                ..Default::default()
            },
        )?])
    }
}

impl Format for RushV1 {
    const KIND: &str = "records";
    const VERSION: u32 = 1;
}

impl BeforeProfiles for RushV1 {
    fn changes(self) -> Result<Vec<Change>, Flaw> {
        Ok(vec![add(
            People::FIRST_NAME,
            ProfileV1 {
                rush: self,
                ..Default::default()
            },
        )?])
    }
}
