//! The characters' faces, where a menu shows them.

use egui::{Align2, Painter, Pos2, Rect, Shape, Ui, Vec2, vec2};

use super::{full_row, saying};
use crate::client::art::{self, Look, PawnArt};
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
    devil_beside(ui.painter(), row, "devil-scheming", words);
}

/// One of the Devil's faces, and to its right his words.
pub fn devil_beside(painter: &Painter, row: Rect, face: &'static str, words: &str) {
    let side = row.height().min(row.width() * 0.3);
    let niche = Align2::LEFT_CENTER.align_size_within_rect(Vec2::splat(side), row);
    lit(painter, niche, face);
    let size = vec2(row.width() - side - 10.0, row.height().min(130.0));
    let scrap = Align2::RIGHT_CENTER.align_size_within_rect(size, row);
    let mouth = niche.lerp_inside(vec2(0.95, 0.6));
    let letters = (row.width() * 0.05).clamp(16.0, 21.0);
    saying(painter, scrap, Some(mouth), words, letters);
}

/// Words at the foot of a column, and over them a large face if there is room for one.
pub fn face_above(painter: &Painter, room: Rect, face: &'static str, words: &str) {
    let lines = (words.len() as f32 * 9.0 / room.width()).ceil();
    let scrap = room.with_min_y((room.bottom() - 36.0 - 22.0 * lines).max(room.top()));
    let above = room.with_max_y(scrap.top());
    let side = above.size().min_elem().min(260.0);
    if side >= 40.0 {
        let niche = Align2::CENTER_BOTTOM.align_size_within_rect(Vec2::splat(side), above);
        lit(painter, niche, face);
    }
    saying(painter, scrap, None, words, 19.0);
}

fn lit(painter: &Painter, niche: Rect, face: &'static str) {
    let blaze = palette().devil.gamma_multiply(0.33);
    art::glow(painter, niche.center(), niche.size() * 0.6, blaze);
    art::sprite(painter, face, niche);
}
