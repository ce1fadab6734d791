//! The slider: a strength, and the strategies that it lies between.

use std::ops::RangeInclusive;
use std::str::FromStr;

use derive_more::{Display, Into};
use rules::{Chance, Stream};
use serde::{Deserialize, Serialize};

/// How well a bot plays, from 0 to 100.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, Display, Into,
)]
#[serde(try_from = "u8", into = "u8")]
pub struct Strength(u8);

/// A strategy with its own spot on the slider.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Rung {
    /// Steps in any direction.
    Random,
    /// Leans towards the exit.
    WeightedRandom,
    /// Leans towards the exit, and never hits the same wall twice.
    RememberingWalls,
    /// Takes a shortest route round the walls that it has hit.
    AStar,
    /// Also deduces walls from the corner rule.
    AStar4,
    /// Also reads its rivals' moves for walls, and takes the route of least expected cost.
    BayesStar,
    /// Takes the walk that leaves the fewest rounds to come, allowing for every bump on the way.
    Foresight,
}

/// Neither a strength nor the name of a strategy.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "a bot is a strength from 0 to 100 or one of {}",
    Rung::ALL.map(Rung::name).join(", ")
)]
#[non_exhaustive]
pub struct BadStrength;

impl Rung {
    /// Weakest first.
    pub const ALL: [Self; 7] = [
        Self::Random,
        Self::WeightedRandom,
        Self::RememberingWalls,
        Self::AStar,
        Self::AStar4,
        Self::BayesStar,
        Self::Foresight,
    ];

    /// Its name on the command line, such as `a-star-4`.
    pub fn name(self) -> &'static str {
        self.row().0
    }

    /// Its name for players, such as `A Star 4`.
    pub fn title(self) -> &'static str {
        self.row().1
    }

    /// The strength at which a bot plays nothing else.
    pub fn spot(self) -> Strength {
        Strength(self.row().2)
    }

    fn row(self) -> (&'static str, &'static str, u8) {
        match self {
            Self::Random => ("random", "Random", 0),
            Self::WeightedRandom => ("weighted-random", "Weighted Random", 8),
            Self::RememberingWalls => ("remembering-walls", "Remembering Walls", 16),
            Self::AStar => ("a-star", "A Star", 60),
            Self::AStar4 => ("a-star-4", "A Star 4", 65),
            Self::BayesStar => ("bayes-star", "Bayes Star", 85),
            Self::Foresight => ("foresight", "Foresight", 100),
        }
    }
}

impl Strength {
    /// The values that it may take.
    pub const RANGE: RangeInclusive<u8> = 0..=100;

    /// Checks that the value is within [`RANGE`](Self::RANGE).
    pub fn new(value: u8) -> Result<Self, BadStrength> {
        let fits = Self::RANGE.contains(&value);
        fits.then_some(Self(value)).ok_or(BadStrength)
    }

    /// The nearest value within [`RANGE`](Self::RANGE).
    pub fn clamped(value: u8) -> Self {
        Self(value.min(*Self::RANGE.end()))
    }

    /// The bare number.
    pub fn get(self) -> u8 {
        self.0
    }

    /// The rungs below and above it: the same one twice when it is on a spot.
    pub fn between(self) -> (Rung, Rung) {
        let below = Rung::ALL.into_iter().rfind(|rung| rung.spot() <= self);
        let below = below.unwrap_or(Rung::Random);
        let above = Rung::ALL.into_iter().find(|rung| rung.spot() >= self);
        (below, above.unwrap_or(below))
    }

    /// The rung that it plays most often.
    pub fn nearest(self) -> Rung {
        let (below, above) = self.between();
        std::cmp::min_by_key(above, below, |rung| rung.spot().0.abs_diff(self.0))
    }

    /// The rung for one round: the upper one as often as the strength is near it.
    pub(crate) fn draw(self, rng: &mut Stream) -> Rung {
        let (below, above) = self.between();
        let (low, high) = (below.spot().0, above.spot().0);
        let upper = low < high && low + (rng.below((high - low).into()) as u8) < self.0;
        if upper { above } else { below }
    }
}

impl FromStr for Strength {
    type Err = BadStrength;

    fn from_str(text: &str) -> Result<Self, BadStrength> {
        let text = text.trim();
        let named = |rung: &Rung| rung.name().eq_ignore_ascii_case(text);
        match Rung::ALL.into_iter().find(named) {
            Some(rung) => Ok(rung.spot()),
            None => Self::new(text.parse().map_err(|_| BadStrength)?),
        }
    }
}

impl TryFrom<u8> for Strength {
    type Error = BadStrength;

    fn try_from(value: u8) -> Result<Self, BadStrength> {
        Self::new(value)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_its_rungs_spot() {
        for rung in Rung::ALL {
            assert_eq!(rung.name().parse(), Ok(rung.spot()));
            assert_eq!(rung.spot().between(), (rung, rung));
        }
        assert_eq!(" 42 ".parse(), Ok(Strength(42)));
        for bad in ["101", "-1", "", "clever", "4.5"] {
            let message = bad.parse::<Strength>().unwrap_err().to_string();
            assert!(message.contains("0 to 100") && message.contains("a-star-4"));
        }
    }

    #[test]
    fn the_upper_rung_plays_as_often_as_the_slider_is_near_it() {
        let mut rng = rules::Seed::from("slider").stream("draws");
        let quarter = Strength(10);
        let (below, above) = quarter.between();
        assert_eq!(
            (below, above),
            (Rung::WeightedRandom, Rung::RememberingWalls)
        );
        assert_eq!(quarter.nearest(), below);
        let upper = (0..4000).filter(|_| quarter.draw(&mut rng) == above);
        assert!((900..1100).contains(&upper.count()));
    }
}
