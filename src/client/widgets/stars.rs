//! Three stars, of which some are won.

use std::f32::consts::PI;

use egui::{Color32, Mesh, Painter, Pos2, Rect, Shape, Vec2, vec2};

use crate::client::art;
use crate::client::theme::palette;

/// Side by side in the middle of the room, as large as fit.
pub fn stars(painter: &Painter, room: Rect, won: u8) {
    let pitch = (room.width() / 3.0).min(room.height() * 1.1);
    for place in 0..3 {
        let centre = room.center() + vec2(f32::from(place) - 1.0, 0.04) * pitch;
        star(painter, centre, pitch * 0.46, place < won);
    }
}

fn star(painter: &Painter, centre: Pos2, reach: f32, won: bool) {
    let colours = palette();
    let point = |index: u8| {
        let length = if index.is_multiple_of(2) {
            reach
        } else {
            reach * 0.45
        };
        centre + Vec2::angled(f32::from(index) * PI / 5.0 - PI / 2.0) * length
    };
    let (face, rim) = match won {
        true => (
            colours.gold,
            colours.gold.lerp_to_gamma(Color32::WHITE, 0.3),
        ),
        false => (colours.night, colours.brass),
    };
    if won {
        art::glow(
            painter,
            centre,
            Vec2::splat(reach * 1.6),
            face.gamma_multiply(0.25),
        );
    }
    // Every other facet is in shade, so that it stands out like a cut stone.
    let mut facets = Mesh::default();
    for index in 0..10 {
        let colour = face.lerp_to_gamma(colours.night, f32::from(index % 2) * 0.3);
        for corner in [centre, point(index), point(index + 1)] {
            facets.colored_vertex(corner, colour);
        }
        let first = 3 * u32::from(index);
        facets.add_triangle(first, first + 1, first + 2);
    }
    painter.add(facets);
    painter.add(Shape::closed_line((0..10).map(point).collect(), (1.0, rim)));
}
