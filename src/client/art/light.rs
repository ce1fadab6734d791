//! Glows and smoke.

use std::f32::consts::TAU;

use egui::{Color32, Mesh, Painter, Pos2, Vec2};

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

/// A puff that swells and thins as `age` goes from 0 to 1.
pub fn smoke(painter: &Painter, centre: Pos2, radius: f32, age: f32) {
    let colour = palette().smoke.gamma_multiply(0.55 * (1.0 - age));
    for wisp in 0..6 {
        let drift = Vec2::angled(TAU * noise(wisp)) * radius * (0.2 + 0.6 * age);
        glow(painter, centre + drift, Vec2::splat(radius * 0.8), colour);
    }
}
