//! The people at a computer, and the file that carries one of them to another.

use std::collections::BTreeMap;

use ai::riddle::Code;
use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::envelope::{Flaw, Format, holds, impossible};
use super::judged::JudgedV1;
use crate::daily::{Day, Diary, Entry, RaceResult, RiddleResult, Stride, Try};
use crate::descent::Stars;
use crate::key;
use crate::profile::{Change, People, PersonId, Profile, RiddleRecord};
use crate::protocol::Name;
use crate::rating::{Bout, Side, Standing};

/// Far beyond any table. The rating's arithmetic does not end for every number.
const MAX_TABLE_RATING: u32 = 10_000;

#[derive(Serialize, Deserialize)]
pub struct PeopleV1 {
    playing: String,
    people: BTreeMap<String, ProfileV1>,
    merged: BTreeMap<String, String>,
    forgotten: Vec<String>,
}

impl Format for PeopleV1 {
    const KIND: &str = "people";
    const VERSION: u32 = 1;
}

#[derive(Default, Serialize, Deserialize)]
pub struct ProfileV1 {
    pub name: String,
    pub stars: BTreeMap<String, u8>,
    pub days: BTreeMap<NaiveDate, DayV1>,
    pub riddles: BTreeMap<String, SolvedV1>,
    pub rush: RushV1,
    pub rated: Vec<RatedV1>,
    #[serde(default)]
    pub judged: BTreeMap<String, JudgedV1>,
}

impl Format for ProfileV1 {
    const KIND: &str = "profile";
    const VERSION: u32 = 1;
}

#[derive(Serialize, Deserialize)]
pub struct DayV1 {
    riddle: Option<TryV1<RiddleResultV1>>,
    race: Option<TryV1<RaceResultV1>>,
}

#[derive(Serialize, Deserialize)]
struct TryV1<T> {
    late: bool,
    result: Option<T>,
}

#[derive(Serialize, Deserialize)]
struct RiddleResultV1 {
    stars: u8,
    seconds: u32,
}

#[derive(Serialize, Deserialize)]
struct RaceResultV1 {
    rounds: Vec<StrideV1>,
    escaped: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum StrideV1 {
    Clear,
    Bump,
}

#[derive(Serialize, Deserialize)]
pub struct SolvedV1 {
    first: RiddleResultV1,
    best_seconds: Option<u32>,
}

#[derive(Default, Serialize, Deserialize)]
pub struct RushV1 {
    rush_invisible: u32,
    rush_visible: u32,
}

#[derive(Serialize, Deserialize)]
pub struct RatedV1 {
    seed: String,
    side: SideV1,
    table: i32,
    result: StandingV1,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum SideV1 {
    Mortal,
    Devil,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum StandingV1 {
    Won,
    Shared,
    Lost,
}

impl From<&People> for PeopleV1 {
    fn from(people: &People) -> Self {
        let profile = |(id, profile): (&PersonId, &Profile)| (id.to_string(), profile.into());
        let merged = |(from, into): (&PersonId, &PersonId)| (from.to_string(), into.to_string());
        Self {
            playing: people.playing.to_string(),
            people: people.profiles.iter().map(profile).collect(),
            merged: people.merged.iter().map(merged).collect(),
            forgotten: people.forgotten.iter().cloned().collect(),
        }
    }
}

impl PeopleV1 {
    pub fn open(self) -> Result<People, Flaw> {
        if self.people.is_empty() {
            return Err(holds(key!("store-holds-nobody")));
        }
        let profile = |(id, stored): (String, ProfileV1)| Ok((PersonId(id), stored.open()?));
        let merged = self
            .merged
            .into_iter()
            .map(|(from, into)| (PersonId(from), PersonId(into)));
        let mut people = People {
            profiles: self
                .people
                .into_iter()
                .map(profile)
                .collect::<Result<_, Flaw>>()?,
            playing: PersonId::first(),
            merged: merged.collect(),
            forgotten: self.forgotten.into_iter().collect(),
        };
        people.apply(Change::Choose(PersonId(self.playing)));
        Ok(people)
    }
}

impl From<&Profile> for ProfileV1 {
    fn from(profile: &Profile) -> Self {
        let solved = |(code, record): (&String, &RiddleRecord)| {
            let (first, best_seconds) = ((&record.first).into(), record.best_seconds);
            (
                code.clone(),
                SolvedV1 {
                    first,
                    best_seconds,
                },
            )
        };
        let [rush_invisible, rush_visible] = profile.rush;
        Self {
            name: profile.name.to_string(),
            stars: profile
                .stars
                .iter()
                .map(|(id, stars)| (id.to_owned(), stars))
                .collect(),
            days: profile
                .diary
                .entries()
                .map(|(day, entry)| (day.0, entry.into()))
                .collect(),
            riddles: profile.riddles.iter().map(solved).collect(),
            rush: RushV1 {
                rush_invisible,
                rush_visible,
            },
            rated: profile.rated.iter().map(RatedV1::from).collect(),
            judged: profile
                .judged
                .iter()
                .map(|(id, judged)| (id.clone(), judged.into()))
                .collect(),
        }
    }
}

impl ProfileV1 {
    pub fn open(self) -> Result<Profile, Flaw> {
        let (name, mut stars, mut diary) =
            (Name::from(self.name), Stars::default(), Diary::default());
        if name.as_str().is_empty() {
            return Err(holds(key!("store-holds-nameless")));
        }
        self.stars
            .iter()
            .for_each(|(id, &earned)| stars.earn(id, earned));
        for (date, day) in self.days {
            *diary.edit(Day(date)) = day.open()?;
        }
        let solved = |(
            code,
            SolvedV1 {
                first,
                best_seconds,
            },
        ): (String, _)| {
            let code = code.parse::<Code>().map_err(impossible)?.to_string();
            Ok((
                code,
                RiddleRecord {
                    first: first.open()?,
                    best_seconds,
                },
            ))
        };
        Ok(Profile {
            name,
            stars,
            diary,
            riddles: self
                .riddles
                .into_iter()
                .map(solved)
                .collect::<Result<_, Flaw>>()?,
            rush: [self.rush.rush_invisible, self.rush.rush_visible],
            rated: self
                .rated
                .into_iter()
                .map(RatedV1::open)
                .collect::<Result<_, _>>()?,
            judged: self
                .judged
                .into_iter()
                .map(|(id, judged)| Ok((id, judged.open()?)))
                .collect::<Result<_, Flaw>>()?,
        })
    }
}

impl From<&Entry> for DayV1 {
    fn from(Entry { riddle, race }: &Entry) -> Self {
        Self {
            riddle: riddle.as_ref().map(TryV1::of),
            race: race.as_ref().map(TryV1::of),
        }
    }
}

impl DayV1 {
    fn open(self) -> Result<Entry, Flaw> {
        Ok(Entry {
            riddle: self
                .riddle
                .map(|first| first.open(RiddleResultV1::open))
                .transpose()?,
            race: self
                .race
                .map(|first| first.open(RaceResultV1::open))
                .transpose()?,
        })
    }
}

impl<S> TryV1<S> {
    fn of<'a, T>(first: &'a Try<T>) -> Self
    where
        S: From<&'a T>,
    {
        let (late, result) = (first.late, first.result.as_ref().map(S::from));
        Self { late, result }
    }

    fn open<T>(self, open: fn(S) -> Result<T, Flaw>) -> Result<Try<T>, Flaw> {
        let (late, result) = (self.late, self.result.map(open).transpose()?);
        Ok(Try { late, result })
    }
}

impl From<&RiddleResult> for RiddleResultV1 {
    fn from(&RiddleResult { stars, seconds }: &RiddleResult) -> Self {
        Self { stars, seconds }
    }
}

impl RiddleResultV1 {
    fn open(self) -> Result<RiddleResult, Flaw> {
        let Self { stars, seconds } = self;
        let result = (stars <= Stars::FULL).then_some(RiddleResult { stars, seconds });
        result.ok_or_else(|| holds(key!("store-holds-stars")))
    }
}

impl From<&RaceResult> for RaceResultV1 {
    fn from(result: &RaceResult) -> Self {
        let stride = |stride: &Stride| match stride {
            Stride::Clear => StrideV1::Clear,
            Stride::Bump => StrideV1::Bump,
        };
        let (rounds, escaped) = (result.rounds.iter().map(stride).collect(), result.escaped);
        Self { rounds, escaped }
    }
}

impl RaceResultV1 {
    fn open(self) -> Result<RaceResult, Flaw> {
        let stride = |stride| match stride {
            StrideV1::Clear => Stride::Clear,
            StrideV1::Bump => Stride::Bump,
        };
        let (rounds, escaped) = (
            Vec::from_iter(self.rounds.into_iter().map(stride)),
            self.escaped,
        );
        let fits = rounds.len() <= Day::LAST_ROUND as usize;
        fits.then_some(RaceResult { rounds, escaped })
            .ok_or_else(|| holds(key!("store-holds-long-race")))
    }
}

impl From<&(String, Bout)> for RatedV1 {
    fn from((seed, bout): &(String, Bout)) -> Self {
        Self {
            seed: seed.clone(),
            side: match bout.side {
                Side::Mortal => SideV1::Mortal,
                Side::Devil => SideV1::Devil,
            },
            table: bout.table,
            result: match bout.result {
                Standing::Won => StandingV1::Won,
                Standing::Shared => StandingV1::Shared,
                Standing::Lost => StandingV1::Lost,
            },
        }
    }
}

impl RatedV1 {
    fn open(self) -> Result<(String, Bout), Flaw> {
        let bout = Bout {
            side: match self.side {
                SideV1::Mortal => Side::Mortal,
                SideV1::Devil => Side::Devil,
            },
            table: self.table,
            result: match self.result {
                StandingV1::Won => Standing::Won,
                StandingV1::Shared => Standing::Shared,
                StandingV1::Lost => Standing::Lost,
            },
        };
        let fits = self.table.unsigned_abs() <= MAX_TABLE_RATING;
        fits.then_some((self.seed, bout))
            .ok_or_else(|| holds(key!("store-holds-rating")))
    }
}
