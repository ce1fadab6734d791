//! The characters' faces, where a menu shows them.

use egui::{Painter, Pos2, Rect, Shape, Ui, Vec2, pos2, vec2};

use super::{full_row, saying};
use crate::client::art::{self, Look};
use crate::client::theme::palette;

/// A soul or the Devil in a pointed niche, lit in their own colour.
pub fn portrait(painter: &Painter, niche: Rect, look: Look) {
    let colours = palette();
    let rim = (1.4, colours.brass.gamma_multiply(1.2));
    painter.add(Shape::convex_polygon(arch(niche), colours.night, rim));
    let light = look.colour().gamma_multiply(0.5);
    let heart = niche.lerp_inside(vec2(0.5, 0.62));
    art::glow(
        &painter.with_clip_rect(niche),
        heart,
        niche.size() * 0.6,
        light,
    );
    let side = niche.width() * 1.26;
    let middle = niche.center_bottom() - vec2(0.0, side * 0.5);
    art::sprite(
        painter,
        look.sprite(),
        Rect::from_center_size(middle, Vec2::splat(side)),
    );
}

fn arch(niche: Rect) -> Vec<Pos2> {
    const CURVE: [(f32, f32); 5] = [
        (0.5, 0.42),
        (0.47, 0.29),
        (0.38, 0.17),
        (0.22, 0.07),
        (0.0, 0.0),
    ];
    let at = |side: f32, (out, down): (f32, f32)| niche.lerp_inside(vec2(0.5 + side * out, down));
    let rising = CURVE.into_iter().map(|point| at(-1.0, point));
    let falling = CURVE.into_iter().rev().skip(1).map(|point| at(1.0, point));
    rising
        .chain(falling)
        .chain([niche.right_bottom(), niche.left_bottom()])
        .collect()
}

/// A row in which the Devil speaks, for a list that has nothing in it yet.
pub fn devil_says(ui: &mut Ui, words: &str) {
    let side = (ui.available_width() * 0.32).min(200.0);
    let row = full_row(ui, side.max(130.0));
    let (face, rest) = row.split_left_right_at_x(row.left() + side);
    let (painter, blaze) = (ui.painter(), palette().devil.gamma_multiply(0.3));
    art::glow(painter, face.center(), Vec2::splat(side * 0.55), blaze);
    art::sprite(painter, "devil-scheming", face);
    let scrap = Rect::from_center_size(rest.center(), vec2(rest.width() - 20.0, 120.0));
    let mouth = pos2(rest.left() - 4.0, row.bottom());
    saying(painter, scrap, Some(mouth), words, 21.0);
}
