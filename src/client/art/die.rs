use egui::{Align2, Color32, Painter, Pos2, Vec2, vec2};

use super::{Pose, Stamps};
use crate::client::theme::{bold, palette};

/// A die showing pips, or a numeral above six.
pub fn die(painter: &Painter, centre: Pos2, side: f32, face: u8, colour: Color32) {
    let (ink, centre) = (palette().night, centre - vec2(0.0, side * 0.04));
    Stamps::new(painter, side / 41.0).put("die", Pose::from(centre).tinted(colour));
    if !(1..=6).contains(&face) {
        painter.text(centre, Align2::CENTER_CENTER, face, bold(side * 0.62), ink);
        return;
    }
    let pairs = [vec2(1.0, 1.0), vec2(1.0, -1.0), vec2(1.0, 0.0)];
    let pairs = pairs.into_iter().take(usize::from(face / 2));
    let middle = (face % 2 == 1).then_some(Vec2::ZERO);
    for pip in pairs.flat_map(|pip| [pip, -pip]).chain(middle) {
        painter.circle_filled(centre + pip * side * 0.25, side * 0.1, ink);
    }
}
