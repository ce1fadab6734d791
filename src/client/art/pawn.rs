//! The pawns. Each has a shape of its own, so that none is told by colour alone.

use std::f32::consts::{FRAC_PI_2, TAU};

use egui::{Color32, Mesh, Painter, Pos2, Shape, Stroke, Vec2, vec2};

use super::sprite::Stamps;
use crate::client::theme::palette;
pub use table::player::Look;

/// The radius of a pawn's body, in the units of its drawing.
pub const BODY: f32 = 23.0;
/// A face is a smudge on a smaller body.
const SMALLEST_FACE: f32 = 7.0;

const HEAD: [(f32, f32); 9] = [
    (0.0, -0.72),
    (0.5, -0.66),
    (0.84, -0.42),
    (0.9, 0.02),
    (0.78, 0.44),
    (0.56, 0.76),
    (0.3, 0.98),
    (0.12, 1.09),
    (0.0, 1.14),
];
const HORN: [(f32, f32); 7] = [
    (0.36, -0.58),
    (0.62, -0.8),
    (0.72, -1.08),
    (0.66, -1.44),
    (0.96, -1.12),
    (1.02, -0.74),
    (0.82, -0.32),
];

/// How the window paints a pawn.
pub trait PawnArt {
    fn colour(self) -> Color32;

    /// The whole pawn, with its face. A hat or horns stand out above `radius`.
    fn paint(self, painter: &Painter, centre: Pos2, radius: f32);

    /// The sign of a walk that ended with steps to spare.
    fn stopped_short(self, painter: &Painter, centre: Pos2, radius: f32);

    /// Its bare shape, which stays readable when tiny.
    fn emblem(self, painter: &Painter, centre: Pos2, radius: f32);
}

impl PawnArt for Look {
    fn colour(self) -> Color32 {
        match self {
            Self::Mortal(seat) => palette().mortals[seat.index() % 6],
            Self::Devil => palette().devil,
        }
    }

    fn paint(self, painter: &Painter, centre: Pos2, radius: f32) {
        if radius < SMALLEST_FACE {
            return self.emblem(painter, centre, radius);
        }
        Stamps::new(painter, radius / BODY).put(self.sprite(), centre + vec2(0.0, radius));
    }

    fn stopped_short(self, painter: &Painter, centre: Pos2, radius: f32) {
        self.emblem(painter, centre, radius);
        Stamps::new(painter, radius / 11.0).put("bang", centre + vec2(0.0, radius * 0.08));
    }

    fn emblem(self, painter: &Painter, centre: Pos2, radius: f32) {
        let outline = Stroke::new((radius * 0.09).max(0.8), Color32::from_black_alpha(230));
        let solid = |hub: Vec2, rim: Vec<Vec2>| {
            let rim: Vec<_> = rim.into_iter().map(|p| centre + p * radius).collect();
            // A fan from the hub fills a star or a horn, which are not convex.
            let mut fan = Mesh::default();
            fan.colored_vertex(centre + hub * radius, self.colour());
            for (index, &point) in (1..).zip(&rim) {
                fan.colored_vertex(point, self.colour());
                fan.add_triangle(0, index, index % rim.len() as u32 + 1);
            }
            painter.add(fan);
            painter.add(Shape::closed_line(rim, outline));
        };
        match self {
            Self::Mortal(seat) => solid(Vec2::ZERO, mortal_outline(seat)),
            Self::Devil => {
                let side = |sign: f32| move |&(x, y): &(f32, f32)| vec2(sign * x, y);
                for sign in [-1.0, 1.0] {
                    solid(
                        vec2(sign * 0.8, -0.85),
                        HORN.iter().map(side(sign)).collect(),
                    );
                }
                let left = HEAD[1..HEAD.len() - 1].iter().rev().map(side(-1.0));
                solid(Vec2::ZERO, HEAD.iter().map(side(1.0)).chain(left).collect());
            }
        }
    }
}

fn mortal_outline(seat: rules::SeatId) -> Vec<Vec2> {
    let ring = |corners: u32, drop: f32, reach: &dyn Fn(u32, Vec2) -> f32| -> Vec<Vec2> {
        let corner = |index| {
            let out = Vec2::angled(TAU * index as f32 / corners as f32 - FRAC_PI_2);
            out * reach(index, out) + vec2(0.0, drop)
        };
        (0..corners).map(corner).collect()
    };
    let rounded_square = |_, out: Vec2| 0.88 / (out.x.powi(8) + out.y.powi(8)).powf(0.125);
    match seat.0 % 6 {
        0 => ring(32, 0.0, &|_, _| 1.0),
        1 => ring(48, 0.0, &rounded_square),
        2 => ring(3, 0.24, &|_, _| 1.26),
        3 => ring(4, 0.0, &|_, _| 1.16),
        4 => ring(6, 0.0, &|_, _| 1.06),
        _ => ring(10, 0.08, &|index, _| {
            if index % 2 == 0 { 1.26 } else { 0.62 }
        }),
    }
}
