//! A race of the Descent: the ordinary game, with advice at its start and stars at its end.

use rules::SeatId;

use super::{Award, Challenge, Played};
use crate::descent::{Circle, Stop, Trial};
use crate::host::Snapshot;
use crate::profile::Outcome;
use crate::say;

pub struct DescentRace {
    circle: &'static Circle,
    race: &'static Trial,
}

pub fn find(id: &str) -> Option<DescentRace> {
    match Circle::find(id)? {
        (circle, Stop::Race(race)) => Some(DescentRace { circle, race }),
        _ => None,
    }
}

impl DescentRace {
    fn stars(&self, played: Played) -> u8 {
        self.race
            .stars(played.record, played.reveals, played.hinted)
    }
}

impl Challenge for DescentRace {
    fn table(&self) -> Snapshot {
        Snapshot::new(self.race.setup(), None, None)
    }

    fn outcome(&self, played: Played) -> Outcome {
        let (challenge, stars) = (self.race.id.clone(), self.stars(played));
        Outcome::Stars { challenge, stars }
    }

    fn seat(&self) -> SeatId {
        self.race.seat()
    }

    fn advice(&self) -> Option<String> {
        Some(self.race.advice())
    }

    fn depth_after(&self, played: Option<Played>) -> Option<usize> {
        let won = played.is_some_and(|played| self.stars(played) > 0);
        Some(self.circle.depth + usize::from(won))
    }

    fn award(&self, played: Played) -> Option<Award> {
        let (race, stars) = (self.race, self.stars(played));
        let (title, face, words) = match stars {
            0 => (say!("descent-lost"), "devil-laughing", race.lost().text()),
            _ if played.hinted => (
                say!("descent-won"),
                "devil-scheming",
                say!("descent-hinted"),
            ),
            _ => (say!("descent-won"), "devil-furious", race.won().text()),
        };
        let met = race.met(played.record, played.reveals, played.hinted);
        Some(Award {
            name: self.circle.title(),
            title: title.into(),
            stars,
            aims: race.aims().map(String::from).into_iter().zip(met).collect(),
            face,
            words: words.into(),
        })
    }
}
