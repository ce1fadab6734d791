//! The part of the board that is about to be picked.

use egui::{Color32, Rect, StrokeKind};
use table::player::scene::board::{BoardScene, Occasion, Target};

use super::Canvas;
use crate::client::theme::palette;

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
        (_, Target::Cell(_)) => outline(canvas, target, colours.bone.gamma_multiply(0.3)),
    }
}

fn outline(canvas: &Canvas, target: Target, colour: Color32) {
    let gap = canvas.side * 0.09;
    let (ring, round, kind) = match target {
        Target::Cell(cell) => (canvas.tile(cell), gap, StrokeKind::Inside),
        Target::Edge(edge) => {
            let line = Rect::from_points(&canvas.ends(edge));
            (line.expand(gap), gap, StrokeKind::Middle)
        }
    };
    canvas.painter.rect_stroke(ring, round, (2.0, colour), kind);
}
