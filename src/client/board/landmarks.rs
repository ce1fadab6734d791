//! The start, the gates, the key and the doors.

use egui::{Vec2, vec2};
use table::player::scene::board::BoardScene;

use super::{Canvas, runes};
use crate::client::art::{self, Pose, Stamps};

/// The gate and the key shrink no further than for cells of this height, or they would be lost.
const LEAST_SIDE: f32 = 20.0;

pub fn paint(canvas: &Canvas, scene: &BoardScene) {
    let unit = canvas.unit() * (LEAST_SIDE / canvas.side).max(1.0);
    let mut stamps = Stamps::new(&canvas.painter, unit);
    if let Some(start) = scene.start {
        stamps.put("start", canvas.centre(start));
    }
    let spot = |cell, down: f32| {
        let shift = runes::shift(canvas, scene, cell);
        let size = if shift == Vec2::ZERO { 0.93 } else { 0.8 };
        Pose::from(canvas.centre(cell) + shift + vec2(0.0, down * unit))
            .stretched(Vec2::splat(size))
    };
    for &exit in scene.exits.iter().filter(|&&exit| canvas.shows(exit)) {
        stamps.put("gate", spot(exit, 31.0));
    }
    if let Some(key) = scene.key {
        stamps.put("key", spot(key, 0.0));
    }
    for (doors, name) in [(&scene.doors, "door"), (&scene.locked_doors, "door-locked")] {
        for &door in doors {
            let along = art::heading(door.side()).abs().yx();
            stamps.put(name, Pose::from(canvas.middle(door)).facing(along));
        }
    }
    for &door in &scene.locked_doors {
        stamps.put("badge-lock", canvas.middle(door));
    }
}
