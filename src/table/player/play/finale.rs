//! A finished game, with every secret out.

use rules::{Edge, EdgeMap, Move, Reveal, RoundRecord, SeatId};

use crate::table::player::known_map::SeatSet;
use crate::table::protocol::GameResult;

pub struct Finale {
    pub result: GameResult,
    /// Who crossed each edge.
    pub trodden: EdgeMap<SeatSet>,
    /// Each move that ended in a swap.
    pub swaps: Vec<(SeatId, Move)>,
    pub illusions: Vec<Edge>,
    pub began: f64,
    pub pass_devil: bool,
}

impl Finale {
    pub fn new(result: GameResult, reveals: &[Reveal], began: f64) -> Self {
        let size = result.record.maze.size();
        let mut trodden = EdgeMap::new(size, SeatSet::default());
        for (seat, walk) in result
            .record
            .rounds
            .iter()
            .flat_map(|round| SeatId::zip(&round.walks))
        {
            for (edge, _) in walk.crossings(size) {
                trodden[edge].set(seat, true);
            }
        }
        let moves = reveals.iter().flat_map(|reveal| SeatId::zip(&reveal.moves));
        let swapped = moves.filter(|(_, moved)| moved.cell != moved.to);
        Self {
            swaps: swapped.map(|(seat, moved)| (seat, *moved)).collect(),
            illusions: result
                .record
                .rounds
                .iter()
                .filter_map(RoundRecord::illusion)
                .collect(),
            result,
            trodden,
            began,
            pass_devil: false,
        }
    }
}
