//! What ties the sides of a cell together: its corners and its rune.

use rules::{Cell, Direction, EdgeMap};

use super::corners::{Beside, CornerOdds, Corners, Sides};
use super::odds::Odds;
use super::runes::{Count, Runes};

/// The corners and the runes, as they stood when the odds had been weighed.
pub(crate) struct Links {
    pub(super) corners: Corners,
    pub(super) runes: Runes,
}

impl Links {
    /// How the sides of a cell depend on each other.
    pub fn around(&self, odds: &EdgeMap<Odds>, cell: Cell) -> SideOdds {
        let corners = self.corners.around(odds, cell);
        let rune = self.runes.fitted(odds, cell);
        let mut sides = SideOdds { corners, rune };
        if self.runes.are_awake() {
            // Counted odds are not the product of what the links said, so each side is put right.
            for (way, edge, _) in odds
                .size()
                .crossings(cell)
                .filter(|&(_, edge, _)| !odds[edge].is_certain())
            {
                let side = way as usize;
                let linked =
                    sides.corners.odds(side, [Beside::Untried; 2]).0 * sides.by_rune(side, None, 0);
                sides.corners.scale(side, odds[edge].0 / linked);
            }
        }
        sides
    }
}

/// The odds of a wall on each side of a cell, as they would change while a pawn tries them.
#[derive(Clone, Copy)]
pub(crate) struct SideOdds {
    corners: CornerOdds,
    rune: Option<Count>,
}

impl SideOdds {
    /// The chance of a wall on a side, given the sides clockwise and anticlockwise of it and what
    /// [the rune says](Self::by_rune).
    #[inline]
    pub fn wall(&self, side: usize, beside: [Beside; 2], by_rune: f32) -> f32 {
        Odds(self.corners.odds(side, beside).0 * by_rune).wall()
    }

    /// How much likelier the rune makes a wall on a side, for a pawn that came in by `entry` and
    /// has since hit these sides.
    #[inline]
    pub fn by_rune(&self, side: usize, entry: Option<usize>, hit: Sides) -> f32 {
        let Some(mut rune) = self.rune.filter(|rune| !rune.sides[side].is_certain()) else {
            return 1.0;
        };
        for (other, odds) in rune.sides.iter_mut().enumerate() {
            if Some(other) == entry {
                *odds = Odds::OPEN;
            } else if hit & 1 << other != 0 && !odds.is_certain() {
                *odds = Odds::WALL;
            }
        }
        rune.ratio(side)
    }

    /// The chance of a wall for a pawn that came in by this step, and has since hit these sides.
    #[inline]
    pub fn wall_after(&self, side: usize, step: Option<Direction>, hit: Sides) -> f32 {
        let entry = step.map(|way| way.opposite() as usize);
        let beside = [side + 1, side + 3].map(|next| match next % 4 {
            next if Some(next) == entry => Beside::Entered,
            next if hit & 1 << next != 0 => Beside::Hit,
            _ => Beside::Untried,
        });
        self.wall(side, beside, self.by_rune(side, entry, hit))
    }
}
