//! Glows, smoke and the embers behind every screen.

use std::f32::consts::TAU;

use egui::{Color32, Mesh, Painter, Pos2, Rect, Vec2, pos2, vec2};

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

/// A puff that swells and thins as `age` goes from 0 to 1.
pub fn smoke(painter: &Painter, centre: Pos2, radius: f32, age: f32) {
    let colour = palette().smoke.gamma_multiply(0.55 * (1.0 - age));
    for wisp in 0..6 {
        let drift = Vec2::angled(TAU * noise(wisp)) * radius * (0.2 + 0.6 * age);
        glow(painter, centre + drift, Vec2::splat(radius * 0.8), colour);
    }
}

/// The embers drift slowly enough to look smooth at an idle window's few frames a second.
pub fn backdrop(painter: &Painter, screen: Rect, time: f64) {
    let colours = palette();
    let time = if preferences::motion().reduced {
        0.0
    } else {
        time
    };
    let mut sky = Mesh::default();
    let bands = [
        (0.0, colours.night),
        (0.42, colours.night),
        (1.0, colours.fire),
    ];
    for (band, (depth, colour)) in (0..).zip(bands) {
        sky.colored_vertex(screen.lerp_inside(vec2(0.0, depth)), colour);
        sky.colored_vertex(screen.lerp_inside(vec2(1.0, depth)), colour);
        if band > 0 {
            sky.add_triangle(2 * band - 2, 2 * band - 1, 2 * band);
            sky.add_triangle(2 * band - 1, 2 * band, 2 * band + 1);
        }
    }
    painter.add(sky);
    for ember in 0..44 {
        let [across, start, speed, size] = [0, 1, 2, 3].map(|part| noise(4 * ember + part));
        let height = (f64::from(start) + time * f64::from(0.002 + 0.004 * speed)).fract() as f32;
        let sway = 8.0 * (9.0 * height + TAU * start).sin();
        let x = screen.left() + screen.width() * across + sway;
        let centre = pos2(x, screen.bottom() - screen.height() * height);
        let colour = colours.ember.gamma_multiply(0.6 * (1.0 - height));
        painter.circle_filled(centre, 0.7 + 1.3 * size, colour);
    }
}
