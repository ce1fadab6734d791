//! The corner rule as evidence: a corner with open edges makes its others likelier to be walls.
//!
//! Walls are taken to fall independently, after which each bare corner is given one. So a corner
//! never has none, and has exactly one more often than chance would give it.

use rules::{Board, Cell, Direction, Edge, EdgeMap, Size};

use super::odds::{Odds, prior};

/// The share of walls that was lost to connecting the maze, which is allowed for elsewhere.
const OPENED: f32 = 0.011;

/// For each case of [`Beside`], a correction to the odds that was fitted by self-play.
const BESIDE_CORRECTIONS: [f32; 4] = [1.0, 0.75, 0.95, 0.85];

/// A set of a cell's sides, with a bit for each direction.
pub(crate) type Sides = usize;

/// Passes evidence between the edges of each corner. It is empty without the corner rule.
pub(super) struct Corners {
    /// The odds of a wall before its corners are weighed.
    pub bare: Odds,
    /// Each corner's edges, with the likelihood ratio that it last gave each.
    corners: Vec<([Edge; 4], [f32; 4])>,
}

impl Corners {
    pub fn new(board: &Board) -> Self {
        if !board.corner_rule {
            let (bare, corners) = (Odds::of(prior(board)), Vec::new());
            return Self { bare, corners };
        }
        let corners: Vec<_> = board.size.corners().map(|e| (e, [1.0; 4])).collect();
        let inland = 4.0 * corners.len() as f32 / board.size.edge_count() as f32 - 1.0;
        let bare = bare_odds(prior(board) + OPENED, inland);
        Self { bare, corners }
    }

    /// Lets each corner revise its edges' odds, taking back what it gave last time.
    pub fn weigh(&mut self, odds: &mut EdgeMap<Odds>) {
        for (edges, last_ratios) in &mut self.corners {
            let before: [Odds; 4] =
                std::array::from_fn(|i| odds[edges[i]].times(1.0 / last_ratios[i]));
            for i in 0..4 {
                last_ratios[i] = ratio(self.bare, [1, 2, 3].map(|turn| before[(i + turn) % 4]));
                odds[edges[i]] = before[i].times(last_ratios[i]);
            }
        }
    }

    /// A corner's edges, each with the likelihood ratio that the corner last gave it.
    pub fn said(&self, size: Size, edges: [Edge; 4]) -> Option<[(Edge, f32); 4]> {
        let (_, ratios) = self.corner(size, edges[0].cell(), 1, 1)?;
        Some(std::array::from_fn(|side| (edges[side], ratios[side])))
    }

    /// How well so many walls fit a corner.
    pub fn fit(&self, walls: usize) -> f64 {
        match walls {
            0 => 0.0,
            1 => 1.0 + f64::from(added(self.bare)),
            _ => 1.0,
        }
    }

    /// How the sides of a cell depend on each other.
    pub fn around(&self, odds: &EdgeMap<Odds>, cell: Cell) -> CornerOdds {
        let size = odds.size();
        let side = |way| size.edge(cell, way).map_or(Odds::WALL, |edge| odds[edge]);
        let mut side_odds = CornerOdds {
            bare: Direction::ALL.map(side),
            ratios: [[[1.0; 4]; 2]; 4],
        };
        for (first, (dx, dy, ours)) in CORNERS_OF_A_CELL.into_iter().enumerate() {
            let Some((edges, last_ratios)) = self.corner(size, cell, dx, dy) else {
                continue;
            };
            let before: [Odds; 4] =
                std::array::from_fn(|i| odds[edges[i]].times(1.0 / last_ratios[i]));
            for (turn, [own, other]) in [ours, [ours[1], ours[0]]].into_iter().enumerate() {
                let side = (first + turn) % 4;
                let (in_line, across) = (before[3 - own], before[3 - other]);
                let cases = [
                    [before[other], in_line, across],
                    [Odds::WALL, in_line, across],
                    [Odds::OPEN, in_line, across],
                    [Odds::OPEN, Odds::WALL, across],
                ];
                side_odds.bare[side] = side_odds.bare[side].times(1.0 / last_ratios[own]);
                side_odds.ratios[side][turn] =
                    std::array::from_fn(|i| BESIDE_CORRECTIONS[i] * ratio(self.bare, cases[i]));
            }
        }
        side_odds
    }

    fn corner(&self, size: Size, cell: Cell, dx: u8, dy: u8) -> Option<&([Edge; 4], [f32; 4])> {
        let (x, y) = ((cell.x + dx).checked_sub(1)?, (cell.y + dy).checked_sub(1)?);
        let per_row = size.width() - 1;
        let index = usize::from(y) * usize::from(per_row) + usize::from(x);
        self.corners.get(index).filter(|_| x < per_row)
    }
}

/// What a pawn has found out about the side of its cell next to the one that it means to try.
#[derive(Clone, Copy)]
pub(crate) enum Beside {
    Untried,
    Hit,
    /// It came in that way.
    Entered,
    /// It came in that way, after hitting the wall in line with the side that it means to try.
    EnteredAlongWall,
}

/// The odds of a wall on each side of a cell, and how its corners would change them.
#[derive(Clone, Copy)]
pub(super) struct CornerOdds {
    bare: [Odds; 4],
    /// By side, its corner (clockwise first) and what is [`Beside`] it there.
    ratios: [[[f32; 4]; 2]; 4],
}

impl CornerOdds {
    /// The odds of a wall on a side, given the sides clockwise and anticlockwise of it.
    #[inline]
    pub fn odds(&self, side: usize, [right, left]: [Beside; 2]) -> Odds {
        let [clockwise, anticlockwise] = self.ratios[side];
        Odds(self.bare[side].0 * clockwise[right as usize] * anticlockwise[left as usize])
    }

    pub fn scale(&mut self, side: usize, ratio: f32) {
        self.bare[side] = self.bare[side].times(ratio);
    }
}

/// Clockwise from a cell's top right: where the corner is, and which of its edges (up, left, right
/// and down) are the cell's sides before and after it.
const CORNERS_OF_A_CELL: [(u8, u8, [usize; 2]); 4] = [
    (1, 0, [1, 3]),
    (1, 1, [0, 1]),
    (0, 1, [2, 0]),
    (0, 0, [3, 2]),
];

/// The weight that a lone wall gains, since it may have been given to a bare corner.
fn added(bare: Odds) -> f32 {
    0.25 / bare.0
}

/// How much likelier a corner's edge is to be a wall, given the odds of the other three.
fn ratio(bare: Odds, others: [Odds; 3]) -> f32 {
    let added = added(bare);
    let [a, b, c] = others.map(|odds| odds.0);
    let none = 1.0 / ((1.0 + a) * (1.0 + b) * (1.0 + c));
    let one = none * (a + b + c);
    (1.0 + added * none) / (1.0 - none + added * one).max(1e-3)
}

/// Finds the bare odds that give this share of walls, when the `inland` share of the edges have
/// two corners and the rest have one.
fn bare_odds(share: f32, inland: f32) -> Odds {
    let (mut bare, mut lift) = (Odds::of(share), 1.0);
    for _ in 0..12 {
        lift = (lift + ratio(bare, [bare.times(lift); 3])) / 2.0;
        let with_both = bare.times(lift * lift).wall();
        let found = inland * with_both + (1.0 - inland) * bare.times(lift).wall();
        bare = Odds((bare.0 * Odds::of(share).0 / Odds::of(found).0).max(0.05));
    }
    bare
}
