//! The key to the marks on the board.

use egui::{Painter, Pos2, Rect, vec2};
use rules::SeatId;

use crate::client::art::{self, Look};
use crate::client::widgets::legend;
use crate::table::player::scene::Sign;

/// Paints it at the foot of the panel, and gives the room above.
pub fn show(painter: &Painter, room: Rect, entries: &[(Sign, &str)]) -> Rect {
    legend(painter, room, entries, |sign, at| paint(painter, sign, at))
}

fn paint(painter: &Painter, sign: Sign, centre: Pos2) {
    let across = |half: f32| [centre - vec2(half, 0.0), centre + vec2(half, 0.0)];
    let colour = Look::Mortal(SeatId(1)).colour();
    match sign {
        Sign::Mark(mark) => mark.paint_sized(painter, across(16.0), 54.0),
        Sign::Proven => art::proven_open(painter, across(32.0)),
        Sign::Short => art::stopped_short(painter, centre, 4.0, colour),
        Sign::Footprints => art::footprints(painter, across(26.0), colour),
        Sign::Path => drop(painter.line_segment(across(15.0), (3.0, colour))),
    }
}
