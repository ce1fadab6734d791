//! The one painter of a board. It is given a [`BoardScene`] and the [`Canvas`] that a [`Camera`] laid
//! out, so it can show nothing that the scene does not hold.

mod camera;
mod canvas;
mod edges;
mod floor;
mod motion;
mod moves;
mod pawns;
mod trails;

pub use camera::Camera;
pub use canvas::Canvas;
pub use edges::heat;
pub use moves::{advised_walk, bump};

use crate::table::player::scene::board::{BoardScene, Occasion};

/// Paints the scene, layer by layer from the floor up. A jolt moves the canvas with it.
pub fn paint(canvas: &mut Canvas, scene: &BoardScene) {
    canvas.shake(motion::jolt(scene));
    let canvas = &*canvas;
    let stances = match &scene.motion {
        Some(motion) => motion::stances(canvas, motion),
        None => canvas.stances(scene.pawns.iter().map(|pawn| pawn.cell)),
    };
    let racing = scene.occasion == Occasion::Race;

    floor::stones(canvas, scene);
    moves::advice(canvas, scene);
    if racing {
        // Under the marks, which a player has to read.
        pawns::candle(canvas, scene, &stances);
        trails::evidence(canvas, scene);
    }
    edges::marks(canvas, scene);
    trails::lines(canvas, scene);
    trails::route(canvas, scene);
    edges::walls(canvas, scene);
    floor::landmarks(canvas, scene);
    edges::illusions(canvas, scene);
    moves::past(canvas, scene);
    moves::plan(canvas, scene, &stances);
    floor::cursor(canvas, scene);
    if !racing {
        pawns::candle(canvas, scene, &stances);
    }
    pawns::figures(canvas, scene, &stances);
    if racing {
        pawns::beacons(canvas, scene);
    }
    motion::effects(canvas, scene, &stances);
    floor::pointed(canvas, scene);
}
