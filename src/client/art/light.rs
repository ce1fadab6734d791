//! Glows, smoke and sparks.

use std::f32::consts::TAU;

use egui::{Color32, Mesh, Painter, Pos2, Vec2};

use super::{Pose, Stamps};
use crate::client::preferences;
use crate::client::theme::palette;

/// A fixed value from 0 to 1 for each number, for art that looks random and never flickers.
pub fn noise(number: u32) -> f32 {
    let mixed = number.wrapping_add(0x9e37_79b9).wrapping_mul(0x85eb_ca6b);
    let mixed = (mixed ^ (mixed >> 15)).wrapping_mul(0xc2b2_ae35);
    ((mixed ^ (mixed >> 13)) & 0xffff) as f32 / 65_535.0
}

/// An ellipse of light that fades out from its centre.
pub fn glow(painter: &Painter, centre: Pos2, radius: Vec2, colour: Color32) {
    const SPOKES: u32 = 24;
    const RINGS: u32 = 4;
    let mut mesh = Mesh::default();
    for ring in 0..=RINGS {
        let reach = ring as f32 / RINGS as f32;
        let faded = colour.gamma_multiply(1.0 - super::ease(reach.powf(0.8)));
        for spoke in 0..SPOKES {
            let out = Vec2::angled(TAU * spoke as f32 / SPOKES as f32);
            mesh.colored_vertex(centre + out * radius * reach, faded);
            if ring > 0 {
                let (here, next) = (ring * SPOKES + spoke, ring * SPOKES + (spoke + 1) % SPOKES);
                mesh.add_triangle(here, next, here - SPOKES);
                mesh.add_triangle(next, next - SPOKES, here - SPOKES);
            }
        }
    }
    painter.add(mesh);
}

/// A cloud that billows up and thins as `age` goes from 0 to 1.
pub fn smoke(painter: &Painter, centre: Pos2, radius: f32, age: f32) {
    let thickness = (age * 6.0).min(1.0) * (1.0 - age * age);
    let mut stamps = Stamps::new(painter, radius / 50.0);
    for puff in 0..9 {
        let out = Vec2::angled(TAU * puff as f32 / 9.0) * (0.4 + 0.6 * noise(puff));
        let drift = (out * (0.45 + 0.5 * age) - Vec2::Y * 0.4 * age) * radius;
        let size = Vec2::splat(0.6 + 0.4 * noise(puff + 9) + 0.3 * age);
        let place = Pose::from(centre + drift).stretched(size);
        stamps.put("puff", place.tinted(palette().smoke).faded(thickness));
    }
}

/// Embers that fly out and fall as `age` goes from 0 to 1.
pub fn sparks(painter: &Painter, from: Pos2, reach: f32, age: f32) {
    if preferences::motion().reduced {
        return;
    }
    let mut stamps = Stamps::new(painter, reach / 78.0);
    for spark in 0..12 {
        let out = Vec2::angled(TAU * spark as f32 / 12.0) * (0.4 + 0.5 * noise(spark));
        let flown = out * age.sqrt() + Vec2::Y * 0.25 * age * age;
        let place = Pose::from(from + flown * reach).stretched(Vec2::splat(1.0 - age));
        stamps.put("dot", place.tinted(palette().gold));
    }
}
