//! The gate, doors, the key, and the small signs on the floor.

use egui::{Color32, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, Vec2, vec2};
use rules::Direction;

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

/// Two gold posts with a leaf ajar, or shut with a keyhole.
pub fn door(painter: &Painter, ends: [Pos2; 2], locked: bool) {
    let colours = palette();
    let along = ends[1] - ends[0];
    let half = (along.length() * 0.06).max(1.2);
    let wood = colours.gold.lerp_to_gamma(colours.night, 0.35);
    let middle = ends[0] + along / 2.0;
    if locked {
        painter.line_segment(ends, (half * 1.7, wood));
        painter.circle(middle, half * 2.7, colours.gold, (1.0, colours.night));
        painter.circle_filled(middle - vec2(0.0, half * 0.55), half * 0.85, colours.night);
        let slot = [middle, middle + vec2(0.0, half * 1.6)];
        painter.line_segment(slot, (half * 0.8, colours.night));
    } else {
        for (hinge, inward) in [(ends[0], along), (ends[1], -along)] {
            let leaf = [hinge, hinge + inward * 0.26 + along.rot90() * 0.2];
            painter.line_segment(leaf, (half * 1.1, wood));
        }
    }
    for post in ends {
        let post = Rect::from_center_size(post, Vec2::splat(half * 2.6));
        painter.rect(
            post,
            1,
            colours.gold,
            (1.0, colours.night),
            StrokeKind::Outside,
        );
    }
}

pub fn key(painter: &Painter, centre: Pos2, length: f32) {
    let brass = Stroke::new(length * 0.11, palette().gold);
    let at = |x: f32, y: f32| centre + vec2(x, y) * length;
    painter.circle_stroke(at(-0.3, 0.0), length * 0.15, brass);
    painter.line_segment([at(-0.12, 0.0), at(0.5, 0.0)], brass);
    for tooth in [0.24, 0.44] {
        painter.line_segment([at(tooth, 0.0), at(tooth, 0.22)], brass);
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
    let stride = to - from;
    let size = vec2(stride.x.abs(), stride.y.abs()) * 0.04 + Vec2::splat(stride.length() * 0.04);
    for (share, side) in [(0.37, 1.0), (0.63, -1.0)] {
        let centre = from + stride * share + stride.rot90() * 0.055 * side;
        painter.add(Shape::ellipse_filled(centre, size, colour));
    }
}

/// A little bridge over an edge that a rival must have crossed.
pub fn proven_open(painter: &Painter, [from, to]: [Pos2; 2]) {
    let stride = to - from;
    let stroke = Stroke::new((stride.length() * 0.03).max(1.0), palette().ash);
    for side in [-0.06, 0.06] {
        let rail = [0.38, 0.62].map(|share| from + stride * share + stride.rot90() * side);
        painter.line_segment(rail, stroke);
    }
}

/// A small cross where a rival ended nearer than its roll.
pub fn stopped_short(painter: &Painter, centre: Pos2, reach: f32, colour: Color32) {
    let stroke = Stroke::new((reach * 0.5).max(1.0), colour);
    for arm in [vec2(reach, reach), vec2(reach, -reach)] {
        painter.line_segment([centre - arm, centre + arm], stroke);
    }
}
