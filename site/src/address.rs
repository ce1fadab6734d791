//! What follows the `#` of the page's address. It names a screen, so a reload comes back to it, the
//! browser's Back works, and a link opens just one thing.

use std::fmt;
use std::str::FromStr;

use ai::Strength;
use ai::riddle::Code;
use itertools::Itertools;
use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use rules::{SeatId, Seed};
use table::daily::{Day, Entry, RaceResult, RiddleResult, Stride, Try};
use table::descent::Stars;
use table::key;
use table::language::Key;
use table::protocol::{Occupant, Player};
use table::setup::Setup;
use table::setup::presets::Preset;
use table::words::{fault, sentence};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Address {
    Home,
    AgainstAi,
    HotSeat,
    Continue,
    Riddles,
    Records,
    /// With no day, it turns with the date.
    Today(Option<Day>),
    Descent(Option<usize>),
    /// A lesson, a riddle or a race of the Descent, or a day's race, by its id.
    Challenge(String),
    DayRiddle(Day),
    Riddle(Code),
    /// A table, by its id.
    Game(u64),
    /// A table's game, by its number.
    Review(u64, u32),
    /// The exercise that was last asked for.
    Again,
    /// Somebody's results of a day.
    Result(Day, Entry),
    /// A preset's table, and the seed of its maze and dice.
    Race(Box<Setup>, Seed),
    /// Why a link opens nothing.
    Damaged(String),
}

const CUT: Key = key!("site-link-cut");
const UNKNOWN: Key = key!("site-link-unknown");

impl Address {
    /// `None` unless a preset and its seats say all there is to say.
    pub fn of_race(setup: &Setup, seed: &Seed) -> Option<Self> {
        let address = Self::Race(setup.clone().into(), seed.clone());
        Preset::of(setup).and(address.to_string().parse().ok())
    }
}

fn escaped(text: impl ToString) -> String {
    utf8_percent_encode(&text.to_string(), NON_ALPHANUMERIC).to_string()
}

fn checksum(text: &str) -> String {
    format!("{:04x}", crc32fast::hash(text.as_bytes()) >> 16)
}

/// A link that cannot be checked in any other way ends in its checksum.
fn sealed(text: String) -> String {
    format!("{text}/{}", checksum(&text))
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::Home | Self::Damaged(_) => String::new(),
            Self::AgainstAi => "ai".into(),
            Self::HotSeat => "hot-seat".into(),
            Self::Continue => "continue".into(),
            Self::Riddles => "riddles".into(),
            Self::Records => "records".into(),
            Self::Again => "again".into(),
            Self::Today(None) => "today".into(),
            Self::Today(Some(day)) => format!("today/{}", day.0),
            Self::Descent(None) => "descent".into(),
            Self::Descent(Some(depth)) => format!("descent/{depth}"),
            Self::Challenge(id) => format!("challenge/{}", escaped(id)),
            Self::DayRiddle(day) => format!("day-riddle/{}", day.0),
            Self::Riddle(code) => format!("riddle/{code}"),
            Self::Game(table) => format!("game/{table}"),
            Self::Review(table, game) => format!("review/{table}/{game}"),
            Self::Result(day, entry) => {
                let riddle = write_try(&entry.riddle, |it| format!("{}-{}", it.stars, it.seconds));
                sealed(format!(
                    "result/{}/{riddle}/{}",
                    day.0,
                    write_try(&entry.race, write_race)
                ))
            }
            Self::Race(setup, seed) => {
                let preset = Preset::of(setup).map_or("", |preset| &preset.id);
                sealed(format!(
                    "race/{preset}/{}/{}",
                    write_seats(setup),
                    escaped(seed)
                ))
            }
        })
    }
}

/// Gives what is wrong with one that is damaged.
impl FromStr for Address {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        // A sentence's last mark is often taken into a link.
        let text = text
            .trim_start_matches('#')
            .trim_end_matches(['.', ',', ')', '!', '?', '/']);
        let parts = text
            .split('/')
            .map(|part| percent_decode_str(part).decode_utf8_lossy());
        let parts = Vec::from_iter(parts);
        let parts = Vec::from_iter(parts.iter().map(|part| &**part));
        let day = |text: &str| text.parse().map(Day).map_err(|_| key!("site-link-no-date"));
        let is_whole = |sealed: &dyn Fn() -> Option<Self>| {
            let address = sealed()
                .filter(|address| address.to_string().rsplit('/').next() == parts.last().copied());
            address.ok_or(CUT)
        };
        Ok(match parts[..] {
            [""] => Self::Home,
            ["ai"] => Self::AgainstAi,
            ["hot-seat"] => Self::HotSeat,
            ["continue"] => Self::Continue,
            ["riddles"] => Self::Riddles,
            ["records"] => Self::Records,
            ["again"] => Self::Again,
            ["today"] => Self::Today(None),
            ["today", date] => Self::Today(Some(day(date)?)),
            ["descent"] => Self::Descent(None),
            ["descent", depth] => Self::Descent(depth.parse().ok()),
            ["challenge", id] => Self::Challenge(id.into()),
            ["day-riddle", date] => Self::DayRiddle(day(date)?),
            ["riddle", ref code @ ..] => Self::Riddle(
                Code::find(&code.concat()).map_err(|mistake| sentence(fault(&mistake)))?,
            ),
            ["game", table] => Self::Game(table.parse().map_err(|_| CUT)?),
            ["review", table, game] => Self::Review(
                table.parse().map_err(|_| CUT)?,
                game.parse().map_err(|_| CUT)?,
            ),
            ["result", date, riddle, race, _] => is_whole(&|| {
                let entry = Entry {
                    riddle: read_try(riddle, read_riddle),
                    race: read_try(race, read_race),
                };
                Some(Self::Result(day(date).ok()?, entry))
            })?,
            ["race", preset, seats, seed, _] => is_whole(&|| {
                Some(Self::Race(
                    read_seats(Preset::named(preset)?, seats)?.into(),
                    seed.into(),
                ))
            })?,
            ["result" | "race", ..] => return Err(CUT.into()),
            _ => return Err(UNKNOWN.into()),
        })
    }
}

/// Such as `p-65-d40`: a person, a bot and a bot as the Devil.
fn write_seats(setup: &Setup) -> String {
    let seat = |(seat, player): (SeatId, &Player)| {
        let devil = if setup.rules.seats.devil() == Some(seat) {
            "d"
        } else {
            ""
        };
        match player.occupant {
            Occupant::Bot(strength) => format!("{devil}{strength}"),
            _ => format!("{devil}p"),
        }
    };
    SeatId::zip(setup.players()).map(seat).join("-")
}

fn read_seats(preset: &Preset, text: &str) -> Option<Setup> {
    let player = |seat: &str| match seat.trim_start_matches('d') {
        "p" => Some(Player::new(Occupant::Person)),
        strength => Some(Player::new(Occupant::Bot(
            Strength::new(strength.parse().ok()?).ok()?,
        ))),
    };
    let mut setup = Setup::new(text.split('-').map(player).collect::<Option<_>>()?, None).ok()?;
    let devil = text.split('-').position(|seat| seat.starts_with('d'));
    preset.apply(&mut setup, devil.map(|index| SeatId(index as u8)));
    Some(setup)
}

fn write_try<T>(first: &Option<Try<T>>, write: impl Fn(&T) -> String) -> String {
    match first {
        Some(Try {
            late,
            result: Some(result),
        }) => format!("{}{}", if *late { "l" } else { "" }, write(result)),
        _ => "n".into(),
    }
}

fn read_try<T>(text: &str, read: fn(&str) -> Option<T>) -> Option<Try<T>> {
    let result = Some(read(text.trim_start_matches('l'))?);
    Some(Try {
        late: text.starts_with('l'),
        result,
    })
}

fn read_riddle(text: &str) -> Option<RiddleResult> {
    let (stars, seconds) = text.split_once('-')?;
    let stars = stars.parse().ok().filter(|&stars| stars <= Stars::FULL)?;
    Some(RiddleResult {
        stars,
        seconds: seconds.parse().ok()?,
    })
}

/// Such as `ccbce`: four rounds with a bump in the third, and an escape.
fn write_race(race: &RaceResult) -> String {
    let letter = |&stride: &Stride| if stride == Stride::Bump { 'b' } else { 'c' };
    race.rounds
        .iter()
        .map(letter)
        .chain(race.escaped.then_some('e'))
        .collect()
}

fn read_race(text: &str) -> Option<RaceResult> {
    let stride = |letter| match letter {
        'b' => Some(Stride::Bump),
        'c' => Some(Stride::Clear),
        _ => None,
    };
    let rounds = text
        .trim_end_matches('e')
        .chars()
        .take(Day::LAST_ROUND as usize)
        .map(stride);
    Some(RaceResult {
        rounds: rounds.collect::<Option<_>>()?,
        escaped: text.ends_with('e'),
    })
}
