use std::fmt;
use std::str::FromStr;

use itertools::Itertools;
use rand::Rng;
use serde::{Deserialize, Serialize};

use crate::{BadSetting, Chance, Roll};

/// The faces of the die, each equally likely. A number may be on several.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Vec<Roll>")]
pub struct Die(Vec<Roll>);

impl Die {
    const MAX_FACES: usize = 24;

    /// The faces, lowest first.
    pub fn faces(&self) -> &[Roll] {
        &self.0
    }

    pub(crate) fn roll(&self, rng: &mut impl Rng) -> Roll {
        self.0[rng.index_below(self.0.len())]
    }
}

impl Default for Die {
    fn default() -> Self {
        Self((1..=6).map(Roll::clamped).collect())
    }
}

impl TryFrom<Vec<Roll>> for Die {
    type Error = BadSetting;

    fn try_from(mut faces: Vec<Roll>) -> Result<Self, BadSetting> {
        if faces.is_empty() || faces.len() > Self::MAX_FACES {
            return Err(BadSetting::Die);
        }
        tiny_sort::stable::sort(&mut faces);
        Ok(Self(faces))
    }
}

impl FromStr for Die {
    type Err = BadSetting;

    fn from_str(text: &str) -> Result<Self, BadSetting> {
        let faces: Result<Vec<Roll>, _> = text.split(',').map(str::parse).collect();
        Self::try_from(faces?)
    }
}

impl fmt::Display for Die {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.iter().join(","))
    }
}
