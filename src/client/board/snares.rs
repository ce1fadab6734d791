//! The Devil's snare: as he lays it, as it springs, and where it lay.

use egui::Vec2;
use table::player::Luck;
use table::player::scene::board::{BoardScene, Occasion};

use super::Canvas;
use crate::client::art::{self, Pose, ease};
use crate::client::theme::palette;

/// The opacity of a snare that is over and caught nobody.
const SPENT: f32 = 0.5;

/// Under the pawns. During a reveal it lies open until the walks have ended.
pub fn on_the_floor(canvas: &Canvas, scene: &BoardScene) {
    let mut stamps = canvas.stamps();
    let sprung = scene
        .motion
        .as_ref()
        .map_or(1.0, |motion| ease(motion.bump * 3.0));
    let laid = scene.plan.as_ref().and_then(|plan| plan.snare);
    for catch in scene.snares.iter().filter(|catch| Some(catch.cell) != laid) {
        let place = Pose::from(canvas.centre(catch.cell));
        match catch.luck {
            _ if sprung == 0.0 => stamps.put("snare", place),
            Luck::Caught => stamps.put(
                "snare-sprung",
                place.stretched(Vec2::splat(1.4 - 0.4 * sprung)),
            ),
            _ if matches!(scene.occasion, Occasion::Review { .. }) => stamps.put("snare", place),
            _ => stamps.put("snare", place.faded(1.0 - SPENT * sprung)),
        }
    }
    if let Some(cell) = laid {
        let place = Pose::from(canvas.centre(cell));
        stamps.put("glow", place.tinted(palette().ember).faded(0.7));
        stamps.put("snare", place);
    }
}

/// The flare of a catch, and the puff of a near miss.
pub fn springing(canvas: &Canvas, scene: &BoardScene) {
    let age = scene
        .motion
        .as_ref()
        .map(|motion| motion.bump)
        .filter(|&age| age > 0.0);
    for (catch, age) in scene.snares.iter().zip(age) {
        let centre = canvas.centre(catch.cell);
        match catch.luck {
            Luck::Caught => {
                let flare = palette().ember.gamma_multiply(1.0 - age);
                art::glow(
                    &canvas.painter,
                    centre,
                    Vec2::splat(canvas.side * (1.0 + 2.0 * age)),
                    flare,
                );
                art::sparks(&canvas.painter, centre, canvas.side * 1.6, age);
            }
            Luck::Near => art::smoke(&canvas.painter, centre, canvas.side * 0.4, age),
            Luck::Wide => {}
        }
    }
}
