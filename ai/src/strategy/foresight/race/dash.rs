//! What the next round's roll could do from each cell, which the outlook's mean roll hides.

use rules::{Board, Cell, CellMap, Die, Direction, EdgeMap};

use crate::belief::Odds;

/// The most that one round's walk can do.
#[derive(Clone, Copy, Default)]
pub(super) struct Dash {
    /// The chance of reaching an exit.
    pub out: f32,
    /// The cells that it can be expected to gain.
    pub gain: f32,
}

impl Dash {
    fn or(self, other: Self) -> Self {
        Self {
            out: self.out.max(other.out),
            gain: self.gain.max(other.gain),
        }
    }
}

/// The dash from each cell by each of its sides, over all the faces of the die.
pub(super) struct Dashes(CellMap<[Dash; 4]>);

impl Dashes {
    pub fn new(board: &Board, odds: &EdgeMap<Odds>, die: &Die) -> Self {
        let size = board.size;
        let mut steps = Vec::with_capacity(4 * size.area());
        let mut best = CellMap::new(size, Dash::default());
        for cell in size.cells() {
            let distance = board.distance_to_exit(cell) as f32;
            if board.is_exit(cell) {
                best[cell].out = 1.0;
                continue;
            }
            steps.extend(size.crossings(cell).map(|(way, edge, next)| {
                let gain = distance - board.distance_to_exit(next) as f32;
                (cell, way, next, odds[edge].open(), gain)
            }));
        }
        let mut dashes = CellMap::new(size, [Dash::default(); 4]);
        let longest = die.faces().iter().map(|roll| roll.get()).max();
        for roll in 1..=longest.unwrap_or(0) {
            let faces = die.faces().iter().filter(|face| face.get() == roll);
            let share = faces.count() as f32 / die.faces().len() as f32;
            let shorter = best.clone();
            for &(cell, way, next, open, gain) in &steps {
                let (out, gain) = (open * shorter[next].out, open * (gain + shorter[next].gain));
                best[cell] = best[cell].or(Dash { out, gain });
                let mean = &mut dashes[cell][way as usize];
                mean.out += share * out;
                mean.gain += share * gain;
            }
        }
        Self(dashes)
    }

    /// For a pawn that may have just hit a wall.
    pub fn best(&self, cell: Cell, hit: Option<Direction>) -> Dash {
        let open = Direction::ALL.into_iter().filter(|&way| Some(way) != hit);
        let dashes = open.map(|way| self.0[cell][way as usize]);
        dashes.fold(Dash::default(), Dash::or)
    }
}
