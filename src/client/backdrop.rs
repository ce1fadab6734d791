//! The candlelit wall behind every screen.

use std::f32::consts::TAU;

use egui::{Color32, Mesh, Painter, Pos2, Rect, Vec2, pos2, vec2};

use super::art::noise;
use super::preferences;
use super::theme::palette;
use super::widgets::chamfered;

const BLOCK: Vec2 = vec2(128.0, 72.0);
const JOINT: f32 = 2.0;
/// The depth of a block's shaded lower edge.
const LIP: f32 = 5.0;
const AMBIENT: [f32; 3] = [21.0, 16.0, 22.0];
/// Where each light stands on the screen, how far it reaches, and its colour at its brightest.
const LIGHTS: [(Vec2, f32, [f32; 3]); 3] = [
    (vec2(0.0, 0.05), 0.42, [74.0, 44.0, 17.0]),
    (vec2(1.0, 0.05), 0.42, [74.0, 44.0, 17.0]),
    (vec2(0.5, 1.25), 0.7, [92.0, 16.0, 6.0]),
];

pub fn paint(painter: &Painter, screen: Rect, time: f64) {
    if preferences::in_force(|settings| settings.colours.high_contrast) {
        painter.rect_filled(screen, 0, palette().night);
        return;
    }
    painter.rect_filled(screen, 0, palette().mortar);
    painter.add(wall(screen));
    let still = preferences::motion().reduced;
    embers(painter, screen, if still { 0.0 } else { time });
}

fn wall(screen: Rect) -> Mesh {
    let mut mesh = Mesh::default();
    let counts = (screen.size() / BLOCK).ceil();
    for course in 0..counts.y as u32 {
        let mut left = screen.left() - BLOCK.x * noise(course);
        let mut number = 1000 * course;
        while left < screen.right() {
            let width = BLOCK.x * (0.7 + 0.6 * noise(number + 1));
            let top = screen.top() + BLOCK.y * course as f32;
            let block = Rect::from_min_size(pos2(left, top), vec2(width, BLOCK.y)).shrink(JOINT);
            let (cut, tone) = (3.0 + 6.0 * noise(number + 2).powi(3), noise(number + 3));
            let tone = 0.85 + 0.3 * tone;
            let face = block.with_max_y(block.bottom() - LIP);
            let face = chamfered(face, cut);
            // Strips, since a layer more of the whole screen would slow a software renderer.
            let strip = |corners: &[Pos2], by: f32| -> Vec<Pos2> {
                let moved = corners.iter().rev().map(|&corner| corner + vec2(0.0, by));
                corners.iter().copied().chain(moved).collect()
            };
            lay(&mut mesh, &face, |at| lit(screen, at, tone));
            for side in face[3..7].windows(2) {
                lay(&mut mesh, &strip(side, LIP), |at| {
                    lit(screen, at, tone * 0.62)
                });
            }
            lay(&mut mesh, &strip(&face[..2], 1.5), |at| {
                lit(screen, at, tone * 1.35)
            });
            (left, number) = (left + width, number + 4);
        }
    }
    mesh
}

fn lay(mesh: &mut Mesh, outline: &[Pos2], colour: impl Fn(Pos2) -> Color32) {
    let first = mesh.vertices.len() as u32;
    for &corner in outline {
        mesh.colored_vertex(corner, colour(corner));
    }
    for corner in first + 2..first + outline.len() as u32 {
        mesh.add_triangle(first, corner - 1, corner);
    }
}

fn lit(screen: Rect, at: Pos2, tone: f32) -> Color32 {
    let mut colour = AMBIENT;
    for (place, reach, light) in LIGHTS {
        let distance = at.distance(screen.lerp_inside(place)) / (reach * screen.width());
        let share = (1.0 - distance).max(0.0).powi(2);
        colour = [0, 1, 2].map(|channel| colour[channel] + share * light[channel]);
    }
    let [red, green, blue] = colour.map(|channel| (channel * tone) as u8);
    Color32::from_rgb(red, green, blue)
}

/// They drift slowly enough to look smooth at an idle window's few frames a second.
fn embers(painter: &Painter, screen: Rect, time: f64) {
    let colour = palette().ember;
    for ember in 0..44 {
        let [across, start, speed, size] = [0, 1, 2, 3].map(|part| noise(4 * ember + part));
        let height = (f64::from(start) + time * f64::from(0.002 + 0.004 * speed)).fract() as f32;
        let sway = 8.0 * (9.0 * height + TAU * start).sin();
        let x = screen.left() + screen.width() * across + sway;
        let centre = pos2(x, screen.bottom() - screen.height() * height);
        let faded = colour.gamma_multiply(0.6 * (1.0 - height));
        painter.circle_filled(centre, 0.7 + 1.3 * size, faded);
    }
}
