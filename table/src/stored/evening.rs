//! An evening, as it is stored.

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::envelope::{Flaw, Format, holds};
use crate::key;
use crate::protocol::evening::{Match, Points};
use crate::protocol::{Evening, Name};

#[derive(Serialize, Deserialize)]
pub struct EveningV2 {
    points: Vec<(String, u32)>,
    #[serde(rename = "match")]
    latest_match: Option<MatchV2>,
}

#[derive(Serialize, Deserialize)]
struct MatchV2 {
    points: Vec<(String, u32)>,
    devils: Vec<String>,
    over: bool,
}

/// It is also a file of its own, for the people round one screen.
impl Format for EveningV2 {
    const KIND: &str = "evening";
    const VERSION: u32 = 1;
}

impl From<&Evening> for EveningV2 {
    fn from(evening: &Evening) -> Self {
        let plain = |points: &Points| points.0.iter().map(|(n, p)| (n.to_string(), *p)).collect();
        Self {
            points: plain(&evening.points),
            latest_match: evening.latest_match.as_ref().map(|latest| MatchV2 {
                points: plain(&latest.points),
                devils: latest.devils.iter().map(Name::to_string).collect(),
                over: latest.over,
            }),
        }
    }
}

impl EveningV2 {
    pub fn open(self) -> Result<Evening, Flaw> {
        let named = |points: Vec<(String, u32)>| {
            // Two spellings of one name were once kept apart.
            let (mut merged, count) = (Points::default(), points.len());
            let points = Vec::from_iter(points.into_iter().map(|(n, p)| (Name::from(n), p)));
            if points.iter().unique_by(|(name, _)| name.as_str()).count() == count {
                return Points(points);
            }
            let (names, earned): (Vec<_>, Vec<_>) = points.into_iter().unzip();
            merged.add(&names, earned.into_iter());
            merged
        };
        let evening = Evening {
            points: named(self.points),
            latest_match: self.latest_match.map(|latest| Match {
                points: named(latest.points),
                devils: latest.devils.into_iter().map(Name::from).collect(),
                over: latest.over,
            }),
        };
        let sound = evening.is_sound().then_some(evening);
        sound.ok_or_else(|| holds(key!("store-holds-evening")))
    }
}
