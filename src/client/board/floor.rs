//! The frame, the stones and the landmarks, and the part of the board that is about to be picked.

use egui::{Align2, Color32, Mesh, Rect, Stroke, StrokeKind, Vec2, pos2, vec2};
use rules::{Cell, CellMap, Ground};

use super::Canvas;
use crate::client::art;
use crate::client::theme::{palette, sans};
use crate::table::player::scene::board::{BoardScene, Floor, Occasion, Target};

/// Smaller stones are plain squares, so that the largest board stays quick to draw.
const CARVED_STONE: f32 = 34.0;

/// The frame, its labels and the stones. Those that were visited are paler.
pub fn stones(canvas: &Canvas, scene: &BoardScene) {
    let colours = palette();
    frame(canvas);
    let mut light = CellMap::new(scene.size, 0.0);
    for &cell in &scene.visited {
        light[cell] = 0.05;
    }
    let mut plain = Mesh::default();
    for (cell, light) in light.iter().filter(|&(cell, _)| canvas.shows(cell)) {
        let grain = u32::from(cell.y) * 64 + u32::from(cell.x);
        let paleness = 0.022 * art::noise(grain) + light;
        let colour = colours.floor.lerp_to_gamma(colours.bone, paleness);
        if canvas.side < CARVED_STONE {
            plain.add_colored_rect(canvas.tile(cell), colour);
        } else {
            carved_stone(canvas, cell, colour, grain);
        }
    }
    canvas.painter.add(plain);

    for &(cell, floor) in scene.floor.iter().filter(|(cell, _)| canvas.shows(*cell)) {
        let wash = match floor {
            Floor::InSwapRange => colours.smoke.gamma_multiply(0.16),
            Floor::Sanctuary => colours.gold.gamma_multiply(0.2),
            Floor::Unreachable => Color32::from_black_alpha(150),
            Floor::Generated(ground) => match ground {
                Ground::Bare => continue,
                Ground::Height(height) => colours.bone.gamma_multiply(0.7 * height * height),
                Ground::Rock => Color32::from_black_alpha(200),
                Ground::Reached => colours.mortals[0].gamma_multiply(0.4),
                Ground::Left => colours.bone.gamma_multiply(0.08),
            },
        };
        tint(canvas, cell, wash);
    }
}

fn carved_stone(canvas: &Canvas, cell: Cell, colour: Color32, grain: u32) {
    let (mut tile, round) = (canvas.tile(cell), canvas.side * 0.075);
    let gleam = colour.lerp_to_gamma(palette().bone, 0.05);
    canvas.painter.rect_filled(tile, round, gleam);
    tile.min.y += 1.5;
    canvas.painter.rect_filled(tile, round, colour);
    if art::noise(grain + 5000) < 0.17 {
        let bend = |n: u32| {
            let across = 0.22 + 0.11 * n as f32 + 0.2 * art::noise(grain + 9000);
            let down = 0.25 + 0.1 * n as f32 + 0.16 * art::noise(grain * 4 + n);
            tile.lerp_inside(vec2(across, down))
        };
        let crack = Stroke::new(1.0, Color32::from_black_alpha(70));
        canvas.painter.line((0..4).map(bend).collect(), crack);
    }
}

fn tint(canvas: &Canvas, cell: Cell, colour: Color32) {
    let carved = canvas.side >= CARVED_STONE;
    let round = if carved { canvas.side * 0.075 } else { 0.0 };
    canvas.painter.rect_filled(canvas.tile(cell), round, colour);
}

fn frame(canvas: &Canvas) {
    let (painter, window, colours) = (&canvas.outside, canvas.window, palette());
    let rim = Stroke::new(2.0, colours.ember.lerp_to_gamma(colours.stone, 0.7));
    let frame = window.expand(Canvas::FRAME);
    painter.rect(frame, 11, colours.mortar, rim, StrokeKind::Outside);

    let every = (24.0 / canvas.side).ceil() as usize;
    let label = |at, text| painter.text(at, Align2::CENTER_CENTER, text, sans(13.0), colours.ash);
    for x in (0..canvas.size.width()).step_by(every) {
        let cell = Cell::new(x, 0);
        let at = pos2(canvas.centre(cell).x, window.top() - 23.0);
        if window.x_range().contains(at.x) {
            label(at, cell.column_name());
        }
    }
    for y in (0..canvas.size.height()).step_by(every) {
        let at = pos2(window.left() - 24.0, canvas.centre(Cell::new(0, y)).y);
        if window.y_range().contains(at.y) {
            label(at, (y + 1).to_string());
        }
    }
}

/// The start, the exits, the key and the doors. In a game no exit's light dims a door.
pub fn landmarks(canvas: &Canvas, scene: &BoardScene) {
    let mut layers = [places, doors];
    if scene.occasion == Occasion::Maze {
        layers.reverse();
    }
    layers.iter().for_each(|layer| layer(canvas, scene));
}

fn doors(canvas: &Canvas, scene: &BoardScene) {
    for (doors, locked) in [(&scene.doors, false), (&scene.locked_doors, true)] {
        for &door in doors {
            art::door(&canvas.painter, canvas.ends(door), locked);
        }
    }
}

fn places(canvas: &Canvas, scene: &BoardScene) {
    let (painter, side, colours) = (&canvas.painter, canvas.side, palette());
    if let Some(start) = scene.start {
        let ring = Stroke::new((side * 0.03).max(1.0), colours.ash.gamma_multiply(0.6));
        painter.circle_stroke(canvas.centre(start), side * 0.25, ring);
    }
    let strength = 0.4 / (scene.exits.len().max(1) as f32).sqrt();
    let shown = scene.exits.iter().filter(|&&exit| canvas.shows(exit));
    let gates = shown.map(|&exit| canvas.centre(exit));
    for gate in gates.clone() {
        let shine = colours.gold.gamma_multiply(strength);
        art::glow(&canvas.outside, gate, Vec2::splat(side * 1.9), shine);
    }
    for gate in gates {
        art::gate(painter, gate, side * 0.72);
    }
    if let Some(key) = scene.key {
        art::key(painter, canvas.centre(key), side * 0.55);
    }
}

pub fn cursor(canvas: &Canvas, scene: &BoardScene) {
    if let Some(target) = scene.cursor {
        outline(canvas, target, palette().gold);
    }
}

pub fn pointed(canvas: &Canvas, scene: &BoardScene) {
    let (Some(target), colours) = (scene.pointed, palette()) else {
        return;
    };
    match (scene.occasion, target) {
        (Occasion::Maze, _) => outline(canvas, target, colours.gold),
        (Occasion::Review { .. }, _) => outline(canvas, target, colours.bone),
        (_, Target::Edge(_)) => outline(canvas, target, colours.smoke),
        (_, Target::Cell(cell)) => tint(canvas, cell, colours.bone.gamma_multiply(0.05)),
    }
}

fn outline(canvas: &Canvas, target: Target, colour: Color32) {
    let gap = canvas.side * 0.09;
    let (ring, round, kind) = match target {
        Target::Cell(cell) => (canvas.tile(cell), 4.0, StrokeKind::Inside),
        Target::Edge(edge) => {
            let line = Rect::from_points(&canvas.ends(edge));
            (line.expand(gap), gap, StrokeKind::Middle)
        }
    };
    canvas.painter.rect_stroke(ring, round, (2.0, colour), kind);
}
