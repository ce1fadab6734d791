//! A finished game, with every secret out.

use rules::{EdgeMap, SeatId};

use crate::client::game::chart::SeatSet;
use crate::protocol::Epilogue;

pub struct Finale {
    pub epilogue: Epilogue,
    /// Who crossed each edge.
    pub trodden: EdgeMap<SeatSet>,
    pub began: f64,
    pub pass_devil: bool,
}

impl Finale {
    pub fn new(epilogue: Epilogue, began: f64) -> Self {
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
        Self {
            epilogue,
            trodden,
            began,
            pass_devil: false,
        }
    }
}
