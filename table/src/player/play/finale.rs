//! A finished game, with every secret out.

use rules::{Edge, EdgeMap, Ending, Move, Reveal, RoundRecord, SeatId};
use serde::Serialize;

use super::Appraisal;
use crate::player::known_map::SeatSet;
use crate::player::race::Race;
use crate::protocol::GameResult;

/// The seconds that the maze is given to come out, before any race is replayed in it.
const UNVEILING: f64 = 2.5;

/// What an ending means for the people at this screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Fate {
    /// One of them got out. Onlookers cheer for any soul.
    Saved,
    /// A soul from elsewhere got out first, or nobody did.
    Outrun,
    /// The Devil won, and he is not the only one here.
    Damned,
    /// The one person here is the Devil, and he won.
    Reaped,
}

impl Fate {
    pub fn of(race: &Race, ending: &Ending) -> Self {
        let is_here = |seat| race.people().next().is_none() || race.people().any(|own| own == seat);
        let souls = || ending.winners.iter().filter(|&&seat| !race.is_devil(seat));
        let alone = race.sole_person();
        match ending.winners[..] {
            _ if souls().any(|&seat| is_here(seat)) => Self::Saved,
            _ if ending.winners.iter().any(|&seat| Some(seat) == alone) => Self::Reaped,
            [seat] if race.is_devil(seat) => Self::Damned,
            _ => Self::Outrun,
        }
    }
}

pub struct Finale {
    pub result: GameResult,
    /// Who crossed each edge.
    pub trodden: EdgeMap<SeatSet>,
    /// Each move that ended in a swap.
    pub swaps: Vec<(SeatId, Move)>,
    pub illusions: Vec<Edge>,
    pub began: f64,
    /// When Foresight's run was last asked for.
    pub replayed: f64,
    pub pass_devil: bool,
    /// Nothing until it is asked, and empty until the answer.
    pub appraisal: Option<Appraisal>,
}

impl Finale {
    pub fn new(result: GameResult, reveals: &[Reveal], began: f64) -> Self {
        let (size, rounds) = (result.record.maze.size(), &result.record.rounds);
        let mut trodden = EdgeMap::new(size, SeatSet::default());
        for (seat, walk) in rounds.iter().flat_map(|round| SeatId::zip(&round.walks)) {
            for (edge, _) in walk.crossings(size) {
                trodden[edge].set(seat, true);
            }
        }
        let moves = reveals.iter().flat_map(|reveal| SeatId::zip(&reveal.moves));
        let swapped = moves.filter(|(_, moved)| moved.cell != moved.to);
        Self {
            swaps: swapped.map(|(seat, moved)| (seat, *moved)).collect(),
            illusions: rounds.iter().filter_map(RoundRecord::illusion).collect(),
            result,
            trodden,
            began,
            replayed: began + UNVEILING,
            pass_devil: false,
            appraisal: None,
        }
    }
}
