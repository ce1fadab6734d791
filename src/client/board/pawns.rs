//! Pawns on the board. Those that share a cell fan out.

use std::f32::consts::{PI, TAU};

use egui::{Pos2, Vec2, vec2};
use rules::Cell;

use super::Canvas;
use crate::client::art::{self, Look};

/// Where a pawn is drawn and how large.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stance {
    pub centre: Pos2,
    pub radius: f32,
}

pub struct Figure {
    pub look: Look,
    pub stance: Stance,
    pub key: bool,
    pub faded: bool,
}

impl Canvas {
    /// A stance for each of the pawns on these cells.
    pub fn stances(&self, cells: &[Cell]) -> Vec<Stance> {
        let stance = |(index, cell): (usize, &Cell)| {
            let sharing = |cells: &[Cell]| cells.iter().filter(|&other| other == cell).count();
            let (place, crowd) = (sharing(&cells[..index]), sharing(cells));
            let (spread, radius) = match crowd {
                1 => (0.0, 0.28),
                2 => (0.22, 0.2),
                3 | 4 => (0.26, 0.175),
                _ => (0.31, 0.135),
            };
            let turn = PI * 1.2 + TAU * place as f32 / crowd as f32;
            Stance {
                centre: self.centre(*cell) + Vec2::angled(turn) * spread * self.side,
                radius: (radius * self.side).max(4.5),
            }
        };
        cells.iter().enumerate().map(stance).collect()
    }

    pub fn figure(&self, figure: &Figure) {
        let Stance { centre, radius } = figure.stance;
        let mut painter = self.painter.clone();
        painter.set_opacity(if figure.faded { 0.3 } else { 1.0 });
        figure.look.paint(&painter, centre, radius);
        if figure.key {
            art::key(&painter, centre + vec2(0.8, 0.9) * radius, radius * 1.3);
        }
    }

    /// The pool of light round the pawn whose turn it is.
    pub fn candle(&self, centre: Pos2, look: Look) {
        let light = look.colour().gamma_multiply(0.24);
        art::glow(&self.painter, centre, Vec2::splat(self.side * 1.9), light);
    }
}
