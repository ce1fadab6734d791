//! The one painter of a board. It is given a [`BoardScene`] and the [`Canvas`] that a [`Camera`] laid
//! out, so it can show nothing that the scene does not hold.

mod camera;
mod canvas;
mod edges;
mod frame;
mod landmarks;
mod light;
mod motion;
mod moves;
mod pawns;
mod plan;
mod pointing;
mod proof;
mod runes;
mod schemes;
mod snares;
mod stone;
#[cfg(test)]
mod tests;
mod tracks;
mod trails;
mod walls;

pub use camera::Camera;
pub use canvas::Canvas;
pub use edges::heat;
pub use moves::{advised_walk, bump};
pub use tracks::track_colour;

use table::player::scene::board::{BoardScene, Occasion};

use super::art;

/// Paints the scene, layer by layer from the floor up. A jolt moves the canvas with it.
pub fn paint(canvas: &mut Canvas, scene: &BoardScene) {
    canvas.shake(motion::jolt(scene));
    let canvas = &*canvas;
    let mut stances = match &scene.motion {
        Some(motion) => motion::stances(canvas, scene, motion),
        None => pawns::resting(canvas, scene, scene.pawns.iter().map(|pawn| pawn.cell)),
    };
    if let (Some((way, share)), [stance]) = (scene.stride, &mut stances[..]) {
        stance.centre += art::heading(way) * canvas.pitch * share;
    }
    let stood_on = stances.iter().flat_map(|it| canvas.cell_at(it.centre));
    let stood_on: Vec<_> = stood_on.chain(plan::end(scene)).collect();
    let beside_pawn = |edge: rules::Edge| edge.cells().iter().any(|it| stood_on.contains(it));
    let rock = stone::rock(scene);
    let walls = walls::WallArt::new(canvas, scene, &rock);
    let runes = runes::Runes::new(canvas, scene, &rock, &stood_on, plan::cells(scene));
    let light = light::Light::new(canvas, scene, &stances);

    frame::shadow(canvas);
    stone::slabs(canvas, scene, &rock, &light);
    frame::paint(canvas, &light);
    edges::paving(canvas, scene);
    moves::advice(canvas, scene);
    edges::chalk(canvas, scene, |edge| !beside_pawn(edge));
    edges::odds(canvas, scene);
    trails::lines(canvas, scene);
    trails::route(canvas, scene);
    schemes::likely_walks(canvas, scene);
    plan::rings(canvas, scene);
    moves::past(canvas, scene);
    tracks::paint(canvas, scene, &stood_on);
    snares::on_the_floor(canvas, scene);
    runes.in_sockets();
    walls.behind_pawns();
    landmarks::paint(canvas, scene);
    plan::ghost(canvas, scene);
    pawns::figures(canvas, scene, &stances);
    // No hat hides a mark, and no pawn a digit or a ring.
    tracks::rings_round_pawns(canvas, scene, &stood_on);
    edges::chalk(canvas, scene, beside_pawn);
    walls.before_pawns();
    trails::short_stops(canvas, scene);
    schemes::gains(canvas, scene);
    runes.displaced();
    pointing::cursor(canvas, scene);
    pointing::pointed(canvas, scene);
    schemes::threats(canvas, scene, &stances);
    plan::order(canvas, scene, &stances);
    proof::paint(canvas, scene, &runes);
    if scene.occasion == Occasion::Race {
        pawns::beacons(canvas, scene);
    }
    snares::springing(canvas, scene);
    motion::effects(canvas, scene, &stances);
}
