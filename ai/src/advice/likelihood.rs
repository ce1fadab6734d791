//! A chance, and whether it is good enough to be told as a figure.

use rules::Board;

use crate::belief::terrain;

/// How likely something is.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Likelihood {
    /// Exactly 0 or 1 only where that is proved.
    pub chance: f32,
    /// Whether it tells only what is more likely and what less.
    pub is_rough: bool,
}

impl Likelihood {
    /// The odds take walls to be scattered. In caves and corridors they are not, and a figure would
    /// claim more than is known.
    pub fn on(board: &Board, chance: f32) -> Self {
        let is_rough = !board.corner_rule || terrain::is_tangled(board);
        Self { chance, is_rough }
    }
}
