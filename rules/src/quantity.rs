//! The game's numbers, each with its own type and range.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use derive_more::Display;
use serde::{Deserialize, Serialize};

use crate::BadSetting;

/// Defines a number that is checked wherever it comes from: code, a flag, a file or a peer.
macro_rules! bounded {
    ($(#[$doc:meta])* $name:ident($int:ty), $range:expr) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
        #[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
        pub struct $name($int);

        impl $name {
            /// The values that it may take.
            pub const RANGE: RangeInclusive<$int> = $range;
            const BAD: BadSetting = BadSetting::$name;

            /// Checks that the value is within [`RANGE`](Self::RANGE).
            pub fn new(value: $int) -> Result<Self, BadSetting> {
                Self::RANGE.contains(&value).then_some(Self(value)).ok_or(Self::BAD)
            }

            /// The nearest value within [`RANGE`](Self::RANGE).
            pub fn clamped(value: $int) -> Self {
                Self(value.clamp(*Self::RANGE.start(), *Self::RANGE.end()))
            }

            /// The bare number.
            #[inline]
            pub fn get(self) -> $int {
                self.0
            }
        }

        impl<'de> Deserialize<'de> for $name {
            fn deserialize<D: serde::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
                Self::new(<$int>::deserialize(from)?).map_err(serde::de::Error::custom)
            }
        }
    };
}

/// A bounded number that is written as a whole number.
macro_rules! whole {
    ($(#[$doc:meta])* $name:ident($int:ty), $range:expr) => {
        bounded!($(#[$doc])* #[derive(Display)] $name($int), $range);

        impl FromStr for $name {
            type Err = BadSetting;

            fn from_str(text: &str) -> Result<Self, BadSetting> {
                Self::new(text.trim().parse().map_err(|_| Self::BAD)?)
            }
        }
    };
}

/// A bounded number that is kept in hundredths, so that it is exact, and written as a decimal.
macro_rules! hundredths {
    ($(#[$doc:meta])* $name:ident, $range:expr) => {
        bounded!($(#[$doc])* $name(u16), $range);

        impl FromStr for $name {
            type Err = BadSetting;

            fn from_str(text: &str) -> Result<Self, BadSetting> {
                if text.contains(',') {
                    return Err(BadSetting::Comma);
                }
                Self::new(parse_hundredths(text).ok_or(Self::BAD)?)
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                (f64::from(self.0) / 100.0).fmt(f)
            }
        }
    };
}

fn parse_hundredths(text: &str) -> Option<u16> {
    let hundredths = text.trim().parse::<f64>().ok()? * 100.0;
    let whole = hundredths.round();
    let exact = (hundredths - whole).abs() < 1e-6;
    (exact && (0.0..=f64::from(u16::MAX)).contains(&whole)).then_some(whole as u16)
}

whole!(
    /// A face of the die.
    Roll(u8), 1..=12
);
whole!(
    /// A number of swap tokens.
    SwapTokens(u8), 0..=3
);
whole!(
    /// A number of illusions.
    Illusions(u8), 0..=9
);
whole!(
    /// Steps added to a mortal's every roll.
    Handicap(i8), -2..=3
);
whole!(
    /// The most rounds that a game lasts.
    RoundLimit(u32), 1..=100_000
);
whole!(
    /// A number of doors, the locked one included.
    #[derive(Default)]
    Doors(u8), 0..=12
);
hundredths!(
    /// The share of a cave's cells that begin as rock, in hundredths.
    RockShare, 10..=45
);
hundredths!(
    /// The Devil's steps a round, in hundredths.
    Pace, 10..=600
);
hundredths!(
    /// The chance that an edge begins as a wall, in hundredths.
    WallChance, 0..=100
);

hundredths!(
    /// The chance that a cell has a rune, in hundredths.
    #[derive(Default)]
    RuneChance, 0..=100
);

impl Handicap {
    /// Neither help nor hindrance.
    pub const NONE: Self = Self(0);
}

impl Default for SwapTokens {
    fn default() -> Self {
        Self(1)
    }
}

impl Default for Illusions {
    fn default() -> Self {
        Self(3)
    }
}

impl Default for RockShare {
    fn default() -> Self {
        Self(30)
    }
}

impl Default for WallChance {
    fn default() -> Self {
        Self(30)
    }
}

impl Pace {
    /// The pace that makes a fair race on the default board against this many mortals.
    pub fn against(mortals: usize) -> Self {
        Self([75, 95, 110, 115, 120][mortals.clamp(1, 5) - 1])
    }

    /// Runes speed the mortals up, so the fair pace rises with them, to that for the usual share.
    /// The snare earns him steps, so with it he needs fewer.
    pub(crate) fn usual(mortals: usize, runes: RuneChance, snare: bool) -> Self {
        const USUAL: i32 = 85;
        let index = mortals.clamp(1, 5) - 1;
        let [blind, usual] = match snare {
            true => [[10, 10, 10, 10, 10], [16, 45, 56, 65, 72]].map(|paces| paces[index]),
            false => [
                Self::against(mortals).0.into(),
                [87, 115, 132, 149, 156][index],
            ],
        };
        Self((blind + (usual - blind) * i32::from(runes.0).min(USUAL) / USUAL) as u16)
    }

    /// The Devil's steps in a round: what brings his total to round × pace, rounded half up.
    pub fn steps_in(self, round: Round) -> Steps {
        let total_by = |round: u32| (u64::from(round) * u64::from(self.0) + 50) / 100;
        Steps((total_by(round.0) - total_by(round.0.saturating_sub(1))) as u8)
    }
}

/// The most steps that a seat may take in a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Steps(pub u8);

impl Steps {
    /// As the length of a walk.
    #[inline]
    pub fn count(self) -> usize {
        self.0.into()
    }
}

/// A round's number, counted from 1.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, Display,
)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Round(pub u32);

impl Round {
    /// The round that a game begins with.
    pub const FIRST: Self = Self(1);

    /// The round after this one.
    pub fn next(self) -> Self {
        Self(self.0.saturating_add(1))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_pace_adds_up_rounding_half_up() {
        let steps = |pace: &str| -> Vec<u8> {
            let pace: Pace = pace.parse().unwrap();
            (1..=5).map(|round| pace.steps_in(Round(round)).0).collect()
        };
        assert_eq!(steps("0.8"), [1, 1, 0, 1, 1]);
        assert_eq!(steps("1.1"), [1, 1, 1, 1, 2]);
        assert_eq!(steps("0.1"), [0, 0, 0, 0, 1]);
        assert_eq!(steps("6"), [6; 5]);
    }

    #[test]
    fn decimals_are_exact_or_refused() {
        assert_eq!("1.15".parse(), Ok(Pace(115)));
        assert_eq!(Pace(115).to_string(), "1.15");
        for bad in ["1.155", "0.09", "6.01", "-1", "NaN", "inf", "", "fast"] {
            assert_eq!(bad.parse::<Pace>(), Err(Pace::BAD), "{bad}");
        }
    }
}
