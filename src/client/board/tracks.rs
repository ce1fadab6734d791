//! A riddle's tracks, drawn as a rival's move is: a dotted curve with a die.

use egui::Color32;
use rules::{Cell, SeatId};
use table::player::scene::board::{BoardScene, MoveArc};

use super::{Canvas, moves};
use crate::client::theme::palette;

/// Each has a rival's colour.
pub fn track_colour(index: usize) -> Color32 {
    let [_player, rivals @ ..] = palette().mortals;
    rivals[index % rivals.len()]
}

/// The scale of a ring that has a pawn in it.
const WIDE_RING: f32 = 1.75;

/// All but the rings that are stood on.
pub fn paint(canvas: &Canvas, scene: &BoardScene, stood_on: &[Cell]) {
    for (index, track) in scene.tracks.iter().enumerate() {
        if let Some(paths) = &track.paths {
            moves::fan(canvas, paths, track_colour(index));
        }
        let arc = MoveArc {
            seat: SeatId::FIRST,
            cells: track.cells,
            swap: false,
            roll: Some(track.steps),
        };
        if !stood_on.contains(&track.cells[0]) {
            moves::ring(canvas, track.cells[0], moves::RING, track_colour(index));
        }
        moves::ringless_curve(canvas, &arc, 0.3, track_colour(index));
    }
}

/// The rings that are stood on, which widen to go round the pawn and are painted over it.
pub fn rings_round_pawns(canvas: &Canvas, scene: &BoardScene, stood_on: &[Cell]) {
    for (index, track) in scene.tracks.iter().enumerate() {
        if stood_on.contains(&track.cells[0]) {
            moves::ring(canvas, track.cells[0], WIDE_RING, track_colour(index));
        }
    }
}
