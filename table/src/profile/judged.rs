//! What the review made of a person's games, and the mistakes that wait to be tried again.

use std::collections::BTreeMap;
use std::sync::Arc;

use ai::{Blunder, Judgement, Verdict};
use rules::{GameRecord, MazeSource, SeatId};
use sha2::{Digest, Sha256};

use crate::protocol::{GameResult, Player};
use crate::setup::Setup;

/// A profile keeps so many of its latest games' judgements.
pub const MAX_JUDGED: usize = 40;
/// And so many of one game's mistakes, the worst first.
pub const MAX_RETRIES: usize = 10;

/// A finished game, with all that it takes to sit down in one of its rounds again.
#[derive(Debug, PartialEq, Eq)]
pub struct PastGame {
    pub setup: Setup,
    pub record: GameRecord,
}

impl PastGame {
    pub fn new(players: &[Player], result: &GameResult) -> Option<Self> {
        let record = result.record.clone();
        let mut setup = Setup::new(players.to_vec(), record.rules.seats.devil()).ok()?;
        let drawn = || MazeSource::Drawn(record.maze.clone());
        setup.maze = result
            .recipe
            .clone()
            .map_or_else(drawn, MazeSource::Generated);
        setup.rules = record.rules.clone();
        Some(Self { setup, record })
    }

    /// The same on every computer. A seed may be played twice, so the orders count too.
    pub fn id(&self) -> String {
        let mut hash = Sha256::new_with_prefix(self.record.seed.to_string());
        for order in self.record.rounds.iter().flat_map(|round| &round.orders) {
            hash.update(format!("{order},"));
        }
        hex::encode(&hash.finalize()[..8])
    }
}

/// One order that went wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SecondChance {
    pub game: Arc<PastGame>,
    pub seat: SeatId,
    /// The rounds played before it.
    pub moment: usize,
    pub blunder: Blunder,
}

impl SecondChance {
    pub fn of(
        game: &Arc<PastGame>,
        seat: SeatId,
        moment: usize,
        judged: &Judgement,
    ) -> Option<Self> {
        let blunder = judged.blunder.filter(|_| judged.deserves_retry())?;
        Some(Self {
            game: Arc::clone(game),
            seat,
            moment,
            blunder,
        })
    }
}

/// One person's part in one game.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct JudgedGame {
    /// In seconds since 1970.
    pub ended: i64,
    /// The orders that count towards the accuracy, and those of them that were no slip or mistake.
    pub orders: u32,
    pub good: u32,
    /// What each kind of error gave away, in tenths of a round.
    pub losses: BTreeMap<Blunder, u32>,
    /// The mistakes that have not been put right, the worst first.
    pub waiting: Vec<SecondChance>,
}

impl JudgedGame {
    /// From a seat's orders, each with its moment.
    pub fn new(game: &Arc<PastGame>, seat: SeatId, mut orders: Vec<(usize, &Judgement)>) -> Self {
        tiny_sort::stable::sort_by(&mut orders, |a, b| b.1.loss.total_cmp(&a.1.loss));
        let mut judged = Self::default();
        for (moment, order) in orders {
            judged.orders += 1;
            judged.good += u32::from(!matches!(order.verdict, Verdict::Slip | Verdict::Mistake));
            if let Some(blunder) = order.blunder {
                *judged.losses.entry(blunder).or_default() += (10.0 * order.loss).round() as u32;
            }
            judged
                .waiting
                .extend(SecondChance::of(game, seat, moment, order));
        }
        judged.waiting.truncate(MAX_RETRIES);
        judged
    }
}
