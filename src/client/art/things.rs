//! The gate, arrows, and the small signs on the floor.

use egui::{Color32, Painter, Pos2, Rect, Stroke, Vec2, vec2};
use rules::Direction;
use table::player::scene::board::Footing;

use super::{Pose, Stamps};
use crate::client::theme::palette;

/// The unit vector of a step on the screen.
pub fn heading(way: Direction) -> Vec2 {
    let (x, y) = way.offset();
    vec2(x.into(), y.into())
}

pub fn gate(painter: &Painter, centre: Pos2, height: f32) {
    let bounds =
        Rect::from_center_size(centre + vec2(0.0, height * 0.13), Vec2::splat(height * 1.8));
    super::sprite(painter, "gate", bounds);
}

/// A planned step: a solid arrow where the way is known, a hatched one where it is pencilled open,
/// and a tag with a question mark or a cross where it is untried or blocked.
pub fn step(
    painter: &Painter,
    centre: Pos2,
    length: f32,
    way: Direction,
    footing: Footing,
    colour: Color32,
) {
    let light = colour.lerp_to_gamma(Color32::WHITE, 0.34);
    let (body, tint, sign) = match footing {
        Footing::Known => ("step-known", light, None),
        Footing::Pencilled => ("step-pencilled", light, None),
        Footing::Untried => ("step-untried", light, Some("query")),
        Footing::Blocked => ("step-untried", palette().ember, Some("cross")),
    };
    let mut stamps = Stamps::new(painter, length / 34.0);
    stamps.put(body, Pose::from(centre).facing(heading(way)).tinted(tint));
    if let Some(sign) = sign {
        stamps.put(sign, centre - heading(way) * length * 0.06);
    }
}

pub fn arrow(painter: &Painter, centre: Pos2, length: f32, way: Direction, colour: Color32) {
    let ahead = heading(way) * length / 2.0;
    let stroke = Stroke::new((length * 0.13).max(1.2), colour);
    let barb = ahead.rot90() * 0.8;
    painter.line_segment([centre - ahead, centre + ahead], stroke);
    let head = [barb + ahead * 0.15, ahead, ahead * 0.15 - barb];
    painter.line(head.map(|point| centre + point).into(), stroke);
}

/// A pair of prints on the way between two cell centres.
pub fn footprints(painter: &Painter, [from, to]: [Pos2; 2], colour: Color32) {
    let place = Pose::from(from.lerp(to, 0.5)).facing(to - from);
    let scale = (from.distance(to) / 78.0).max(0.7);
    Stamps::new(painter, scale).put("footprints", place.tinted(colour));
}

/// The paving over an edge that is known to be open, between two cell centres.
pub fn proven_open(painter: &Painter, [from, to]: [Pos2; 2]) {
    let place = Pose::from(from.lerp(to, 0.5)).facing(to - from);
    Stamps::new(painter, (from.distance(to) / 88.0).max(0.6)).put("paving", place);
}
