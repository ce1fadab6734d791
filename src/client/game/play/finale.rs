//! A finished game, with every secret out.

use rules::{Cell, Edge, EdgeMap, Reveal, RoundRecord, SeatId};

use crate::client::game::chart::SeatSet;
use crate::protocol::Epilogue;

pub struct Finale {
    pub epilogue: Epilogue,
    /// Who crossed each edge.
    pub trodden: EdgeMap<SeatSet>,
    /// Each swap: who was moved, from where and to where.
    pub swaps: Vec<(SeatId, [Cell; 2])>,
    pub illusions: Vec<Edge>,
    pub began: f64,
    pub pass_devil: bool,
}

impl Finale {
    pub fn new(epilogue: Epilogue, reveals: &[Reveal], began: f64) -> Self {
        let size = epilogue.maze.size();
        let mut trodden = EdgeMap::new(size, SeatSet::default());
        for (seat, walk) in epilogue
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
            swaps: swapped
                .map(|(seat, moved)| (seat, [moved.to, moved.cell]))
                .collect(),
            illusions: epilogue
                .rounds
                .iter()
                .filter_map(RoundRecord::illusion)
                .collect(),
            epilogue,
            trodden,
            began,
            pass_devil: false,
        }
    }
}
