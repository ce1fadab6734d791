//! A riddle's tracks, drawn as a rival's move is: a dotted curve with a die.

use egui::Color32;
use rules::SeatId;

use super::{Canvas, moves};
use crate::client::theme::palette;
use crate::table::player::scene::board::{BoardScene, MoveArc};

/// Each has a rival's colour.
pub fn track_colour(index: usize) -> Color32 {
    let [_player, rivals @ ..] = palette().mortals;
    rivals[index % rivals.len()]
}

pub fn paint(canvas: &Canvas, scene: &BoardScene) {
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
        moves::curve(canvas, &arc, 0.3, track_colour(index));
    }
}
