//! Where the Devil lays his snare: where he expects the walks of those with the best rolls to end.

use std::collections::BTreeMap;

use rules::{Cell, Chance, SeatId, Stream};

use super::situation::Situation;
use crate::route::{Position, Routes, STEP};

/// What a mortal's lost step is worth to him, in steps of his own.
const LOST_STEP: f32 = 0.2;

/// What a snare on one cell may be expected to bring.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct SnareGain {
    /// Where it would lie.
    pub cell: Cell,
    /// The steps that it gains him, with a little for each that a mortal loses.
    pub steps: f32,
    /// The chance that it catches each mortal whose walk may end there.
    pub victims: BTreeMap<SeatId, f32>,
}

impl Situation<'_> {
    /// Each cell where a guess ends and he may lay a snare, the best first.
    pub fn snares(&self) -> Vec<SnareGain> {
        let public = &self.view.public;
        let mut cells = BTreeMap::<_, BTreeMap<_, _>>::new();
        for guess in self
            .guesses
            .iter()
            .filter(|guess| public.check_snare(guess.end.cell).is_ok())
        {
            *cells
                .entry(guess.end.cell)
                .or_default()
                .entry(guess.seat)
                .or_insert(0.0) += guess.chance;
        }
        let gain = |(cell, victims): (Cell, BTreeMap<SeatId, f32>)| {
            let prize = |(&seat, &chance)| (public.turn.pawn(seat).roll.prize(), chance);
            let mut prizes: Vec<_> = victims.iter().map(prize).collect();
            tiny_sort::stable::sort_by_key(&mut prizes, |&(prize, _)| prize);
            // Only the highest roll among those caught pays.
            let won = prizes.iter().fold(0.0, |lesser, &(prize, chance)| {
                chance * f32::from(prize.0) + (1.0 - chance) * lesser
            });
            let steps = won + LOST_STEP * victims.values().sum::<f32>();
            SnareGain {
                cell,
                steps,
                victims,
            }
        };
        let mut snares: Vec<_> = cells.into_iter().map(gain).collect();
        tiny_sort::stable::sort_by(&mut snares, |a, b| b.steps.total_cmp(&a.steps));
        snares
    }

    /// The end of some mortal's walk towards the gate, with no thought for what it knows.
    pub(super) fn careless_snare(&self, rng: &mut Stream) -> Option<Cell> {
        let (view, board) = (self.view, self.view.board());
        let pawn = view.public.turn.pawn(rng.pick(&self.guesses)?.seat);
        let from = Position::of(pawn);
        let walk = match rng.happens(1, 2) {
            true => self.truth.walk(from, pawn.steps, rng),
            false => Routes::from(from, board, |_| Some(STEP)).walk(from, pawn.steps, rng),
        };
        let cells = board.size.cells_along(pawn.cell, &walk);
        cells
            .filter(|&cell| view.public.check_snare(cell).is_ok())
            .last()
    }
}
