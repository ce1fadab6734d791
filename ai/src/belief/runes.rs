//! Runes as evidence: the likelier a cell's other sides are to be walls, the less likely this one.

use rules::{Cell, CellMap, Direction, EdgeMap, Rune, Size};

use super::odds::Odds;

/// The most that one rune may multiply or divide the odds by. What is certain is left to `logic`.
const MAX_RATIO: f32 = 300.0;

/// An awake rune, with the odds of its cell's sides apart from it. The rim counts as open.
#[derive(Clone, Copy)]
pub(super) struct Count {
    walls: u8,
    pub sides: [Odds; 4],
}

impl Count {
    /// How much likelier the rune makes a wall on one side.
    pub fn ratio(&self, side: usize) -> f32 {
        let [a, b, c] = [1, 2, 3].map(|turn| self.sides[(side + turn) % 4].0);
        // The weight of each number of walls among the other three, from minus one to four.
        let weights = [0.0, 1.0, a + b + c, a * b + c * (a + b), a * b * c, 0.0];
        let walls = usize::from(self.walls.min(4));
        match (weights[walls], weights[walls + 1]) {
            (0.0, 0.0) => 1.0,
            (if_wall, if_open) => (if_wall / if_open).clamp(1.0 / MAX_RATIO, MAX_RATIO),
        }
    }
}

/// Passes evidence between the sides of each awake rune that still has something to tell.
pub(super) struct Runes {
    telling: Vec<Cell>,
    any_awake: bool,
    /// Each one's number, and the likelihood ratio that it last gave each side.
    last: CellMap<Option<(u8, [f32; 4])>>,
}

impl Runes {
    pub fn new(awake: &[Rune], odds: &EdgeMap<Odds>) -> Self {
        let size = odds.size();
        let mut runes = Self {
            telling: Vec::with_capacity(awake.len()),
            any_awake: !awake.is_empty(),
            last: CellMap::new(size, None),
        };
        for rune in awake.iter().filter(|rune| is_telling(size, odds, rune)) {
            runes.telling.push(rune.cell);
            runes.last[rune.cell] = Some((rune.walls, [1.0; 4]));
        }
        runes
    }

    pub fn are_awake(&self) -> bool {
        self.any_awake
    }

    pub fn telling(&self) -> &[Cell] {
        &self.telling
    }

    /// The number on a cell, if it still has something to tell.
    pub fn walls(&self, cell: Cell) -> Option<u8> {
        Some(self.last[cell]?.0)
    }

    /// The rune on a cell, with the odds that its sides must have apart from it to have these with it.
    pub fn fitted(&self, odds: &EdgeMap<Odds>, cell: Cell) -> Option<Count> {
        let mut count = self.count(odds, cell)?;
        let with_it = count.sides;
        for side in (0..4).cycle().take(12) {
            count.sides[side] = with_it[side].times(1.0 / count.ratio(side));
        }
        Some(count)
    }

    /// Lets each rune revise its sides' odds, taking back what it gave last time.
    pub fn weigh(&mut self, odds: &mut EdgeMap<Odds>) {
        for &cell in &self.telling {
            let (Some(count), Some((_, ratios))) = (self.count(odds, cell), &mut self.last[cell])
            else {
                continue;
            };
            for (way, edge, _) in odds.size().crossings(cell) {
                let side = way as usize;
                if !odds[edge].is_certain() {
                    ratios[side] = count.ratio(side);
                    odds[edge] = count.sides[side].times(ratios[side]);
                }
            }
        }
    }

    /// The rune on a cell, with its own evidence taken out of the odds.
    fn count(&self, odds: &EdgeMap<Odds>, cell: Cell) -> Option<Count> {
        let (walls, ratios) = self.last[cell]?;
        let sides = Direction::ALL.map(|way| match odds.size().edge(cell, way) {
            Some(edge) => odds[edge].times(1.0 / ratios[way as usize]),
            None => Odds::OPEN,
        });
        Some(Count { walls, sides })
    }
}

fn is_telling(size: Size, odds: &EdgeMap<Odds>, rune: &Rune) -> bool {
    let mut sides = size.crossings(rune.cell);
    sides.any(|(_, edge, _)| !odds[edge].is_certain())
}
