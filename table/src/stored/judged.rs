//! A judged game in a profile. It holds the game itself only while a mistake of it waits.

use std::collections::BTreeMap;
use std::sync::Arc;

use ai::Blunder;
use rules::SeatId;
use serde::{Deserialize, Serialize};

use super::envelope::{Flaw, holds};
use super::game::GameV2;
use super::setup::SetupV2;
use crate::key;
use crate::profile::{JudgedGame, PastGame, SecondChance};

#[derive(Serialize, Deserialize)]
pub struct JudgedV1 {
    ended: i64,
    orders: u32,
    good: u32,
    losses: BTreeMap<BlunderV1, u32>,
    waiting: Option<WaitingV1>,
}

#[derive(Serialize, Deserialize)]
struct WaitingV1 {
    setup: SetupV2,
    game: GameV2,
    seat: u8,
    /// The rounds played before each mistake.
    mistakes: Vec<(usize, BlunderV1)>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum BlunderV1 {
    Wall,
    Risk,
    Detour,
    Stop,
    Swap,
}

impl From<Blunder> for BlunderV1 {
    fn from(blunder: Blunder) -> Self {
        match blunder {
            Blunder::Wall => Self::Wall,
            Blunder::Risk => Self::Risk,
            Blunder::Detour => Self::Detour,
            Blunder::Stop => Self::Stop,
            Blunder::Swap => Self::Swap,
        }
    }
}

impl BlunderV1 {
    fn open(self) -> Blunder {
        match self {
            Self::Wall => Blunder::Wall,
            Self::Risk => Blunder::Risk,
            Self::Detour => Blunder::Detour,
            Self::Stop => Blunder::Stop,
            Self::Swap => Blunder::Swap,
        }
    }
}

impl From<&JudgedGame> for JudgedV1 {
    fn from(judged: &JudgedGame) -> Self {
        let waiting = |first: &SecondChance| {
            Some(WaitingV1 {
                setup: (&first.game.setup).into(),
                game: (&first.game.record.replay()?).into(),
                seat: first.seat.0,
                mistakes: judged
                    .waiting
                    .iter()
                    .map(|it| (it.moment, it.blunder.into()))
                    .collect(),
            })
        };
        Self {
            ended: judged.ended,
            orders: judged.orders,
            good: judged.good,
            losses: judged
                .losses
                .iter()
                .map(|(&blunder, &tenths)| (blunder.into(), tenths))
                .collect(),
            waiting: judged.waiting.first().and_then(waiting),
        }
    }
}

impl JudgedV1 {
    pub fn open(self) -> Result<JudgedGame, Flaw> {
        if self.good > self.orders {
            return Err(holds(key!("store-holds-good-orders")));
        }
        Ok(JudgedGame {
            ended: self.ended,
            orders: self.orders,
            good: self.good,
            losses: self
                .losses
                .into_iter()
                .map(|(blunder, tenths)| (blunder.open(), tenths))
                .collect(),
            waiting: self.waiting.map_or(Ok(Vec::new()), WaitingV1::open)?,
        })
    }
}

impl WaitingV1 {
    fn open(self) -> Result<Vec<SecondChance>, Flaw> {
        let (mut setup, seat) = (self.setup.open()?, SeatId(self.seat));
        let played = self.game.open(&mut setup.rules)?;
        let record = played
            .record()
            .ok_or_else(|| holds(key!("store-holds-early-mistake")))?;
        let game = Arc::new(PastGame { setup, record });
        let chance = |(moment, blunder): (usize, BlunderV1)| {
            let reveal = played.public().reveals.get(moment);
            let raced = reveal
                .and_then(|reveal| reveal.moves.get(seat.index()))
                .is_some_and(|moved| !moved.resigned);
            let is_possible = raced && played.rules().seats.devil() != Some(seat);
            let chance = SecondChance {
                game: Arc::clone(&game),
                seat,
                moment,
                blunder: blunder.open(),
            };
            is_possible
                .then_some(chance)
                .ok_or_else(|| holds(key!("store-holds-nobodys-mistake")))
        };
        self.mistakes.into_iter().map(chance).collect()
    }
}
