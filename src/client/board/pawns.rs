//! Pawns on the board, and their light. Those that share a cell fan out.

use std::f32::consts::{PI, TAU};

use egui::{Color32, Pos2, Vec2, vec2};
use rules::{Cell, SeatId};

use super::Canvas;
use crate::client::art::{self, ease};
use crate::table::player::scene::board::{BoardScene, Occasion};

/// Where a pawn is drawn and how large.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Stance {
    pub centre: Pos2,
    pub radius: f32,
}

impl Canvas {
    /// A stance for each of the pawns on these cells.
    pub(super) fn stances(&self, cells: impl Iterator<Item = Cell>) -> Vec<Stance> {
        let cells: Vec<_> = cells.collect();
        let stance = |(index, cell): (usize, &Cell)| {
            let sharing = |cells: &[Cell]| cells.iter().filter(|&other| other == cell).count();
            let (place, crowd) = (sharing(&cells[..index]), sharing(&cells));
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

    /// The seat whose pawn is at a point, given the cell that each rests on.
    pub fn pawn_at(&self, cells: impl Iterator<Item = Cell>, point: Pos2) -> Option<SeatId> {
        let mut stances = SeatId::zip(self.stances(cells));
        stances.find_map(|(seat, s)| (s.centre.distance(point) <= s.radius * 1.25).then_some(seat))
    }
}

/// The pool of light round the pawn in focus.
pub fn candle(canvas: &Canvas, scene: &BoardScene, stances: &[Stance]) {
    if let Some(seat) = scene.focus {
        let light = scene.look(seat).colour().gamma_multiply(0.24);
        let reach = Vec2::splat(canvas.side * 1.9);
        art::glow(&canvas.painter, stances[seat.index()].centre, reach, light);
    }
}

/// Every pawn, over the winners' haloes.
pub fn figures(canvas: &Canvas, scene: &BoardScene, stances: &[Stance]) {
    let pawns = scene.pawns.iter().zip(stances);
    if let Occasion::End { progress } = scene.occasion {
        let reach = Vec2::splat(canvas.side * 2.4 * ease(progress));
        for (winner, stance) in pawns.clone().filter(|(pawn, _)| pawn.won) {
            let halo = winner.look.colour().lerp_to_gamma(Color32::WHITE, 0.15);
            let halo = halo.gamma_multiply(0.45);
            art::glow(&canvas.painter, stance.centre, reach, halo);
        }
    }
    for (pawn, &Stance { centre, radius }) in pawns {
        let mut painter = canvas.painter.clone();
        painter.set_opacity(if pawn.resigned || pawn.away { 0.3 } else { 1.0 });
        pawn.look.paint(&painter, centre, radius);
        if pawn.key {
            art::key(&painter, centre + vec2(0.8, 0.9) * radius, radius * 1.3);
        }
    }
}

/// On a zoomed board, shows at the frame which way the gates and the racers lie.
pub fn beacons(canvas: &Canvas, scene: &BoardScene) {
    let beacon = |cell| {
        let centre = canvas.centre(cell);
        (!canvas.window.contains(centre)).then(|| canvas.window.clamp(centre))
    };
    for at in scene.exits.iter().copied().filter_map(beacon) {
        art::gate(&canvas.painter, at, 17.0);
    }
    for pawn in scene.pawns.iter().filter(|pawn| !pawn.resigned) {
        if let Some(at) = beacon(pawn.cell) {
            pawn.look.emblem(&canvas.painter, at, 7.0);
        }
    }
}
