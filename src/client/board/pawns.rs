//! Pawns on the board. They make room for each other, and for a rune's digit.

use egui::{Color32, Pos2, Vec2, vec2};
use rules::{Cell, SeatId};
use table::player::scene::board::{BoardScene, Occasion};

use super::{Canvas, runes};
use crate::client::art::{self, BODY, PawnArt, Pose, Stamps, ease};

/// Where a pawn is drawn and how large.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Stance {
    pub centre: Pos2,
    pub radius: f32,
}

/// Where the pawns of a crowd stand on their cell and how large, in the drawings' units. The top
/// right corner is left for a digit.
fn formation(crowd: usize) -> (&'static [[f32; 2]], f32) {
    match crowd {
        1 => (&[[0.0, 1.0]], 22.0),
        2 => (&[[-21.0, -6.0], [4.0, 14.0]], 16.5),
        3 => (&[[-9.0, -13.0], [-24.0, 17.0], [12.0, 18.0]], 15.0),
        4 => (
            &[[-29.0, -12.0], [1.0, -14.0], [-16.0, 19.0], [17.0, 19.0]],
            13.5,
        ),
        5 => (
            &[
                [-29.0, -13.0],
                [0.0, -13.0],
                [-28.0, 19.0],
                [0.0, 19.0],
                [28.0, 19.0],
            ],
            12.5,
        ),
        _ => (
            &[
                [-29.0, -13.0],
                [-2.0, -13.0],
                [-33.0, 17.0],
                [-11.0, 22.0],
                [11.0, 17.0],
                [33.0, 22.0],
            ],
            11.5,
        ),
    }
}

/// A stance for each of the pawns on these cells. One alone on a digit steps aside.
pub fn resting(
    canvas: &Canvas,
    scene: &BoardScene,
    cells: impl Iterator<Item = Cell>,
) -> Vec<Stance> {
    canvas.stances(cells, |cell| runes::shift(canvas, scene, cell))
}

impl Canvas {
    fn stances(
        &self,
        cells: impl Iterator<Item = Cell>,
        shift: impl Fn(Cell) -> Vec2,
    ) -> Vec<Stance> {
        let cells: Vec<_> = cells.collect();
        let stance = |(index, &cell): (usize, &Cell)| {
            let sharing = |cells: &[Cell]| cells.iter().filter(|&&other| other == cell).count();
            let (places, radius) = formation(sharing(&cells));
            let centre = self.within(cell, places[sharing(&cells[..index]) % places.len()].into());
            Stance {
                centre: if places.len() == 1 {
                    centre + shift(cell)
                } else {
                    centre
                },
                radius: (radius * self.unit()).max(4.5),
            }
        };
        cells.iter().enumerate().map(stance).collect()
    }

    /// The seat whose pawn is at a point, given the cell that each rests on.
    pub fn pawn_at(&self, cells: impl Iterator<Item = Cell>, point: Pos2) -> Option<SeatId> {
        let mut stances = SeatId::zip(self.stances(cells, |_| Vec2::ZERO));
        stances.find_map(|(seat, s)| (s.centre.distance(point) <= s.radius * 1.25).then_some(seat))
    }
}

/// Every pawn, over the winners' haloes.
pub fn figures(canvas: &Canvas, scene: &BoardScene, stances: &[Stance]) {
    let pawns = scene.pawns.iter().zip(stances);
    if let Occasion::End { progress } = scene.occasion {
        let reach = Vec2::splat(canvas.side * 1.1 * ease(progress));
        for (winner, stance) in pawns.clone().filter(|(pawn, _)| pawn.won) {
            let halo = winner.look.colour().lerp_to_gamma(Color32::WHITE, 0.15);
            let halo = halo.gamma_multiply(0.5);
            art::glow(&canvas.painter, stance.centre, reach, halo);
        }
    }
    let mut pawns: Vec<_> = pawns.collect();
    pawns.sort_by(|one, other| one.1.centre.y.total_cmp(&other.1.centre.y));
    for (pawn, &Stance { centre, radius }) in pawns {
        let mut painter = canvas.painter.clone();
        painter.set_opacity(if pawn.resigned || pawn.away { 0.3 } else { 1.0 });
        let mut beneath = Stamps::new(&painter, radius / BODY);
        let aura = Pose::from(centre).tinted(pawn.look.colour());
        beneath.put("glow", aura.faded(0.35));
        beneath.put("shadow", centre + vec2(0.08, 1.0) * radius);
        drop(beneath);
        pawn.look.paint(&painter, centre, radius);
        if pawn.key {
            Stamps::new(&painter, radius / 38.0).put("key", centre + vec2(0.8, 0.7) * radius);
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
        art::gate(&canvas.outside, at, 17.0);
    }
    for pawn in scene.pawns.iter().filter(|pawn| !pawn.resigned) {
        if let Some(at) = beacon(pawn.cell) {
            pawn.look.emblem(&canvas.outside, at, 7.0);
        }
    }
}
