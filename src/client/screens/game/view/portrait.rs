//! The Devil's portrait, with what he has to say.

use egui::{Align2, Color32, Painter, Pos2, Rect, Vec2, pos2, vec2};
use table::player::scene::{Card, Speech};
use table::say;

use super::badge::badge;
use super::frames::INSET;
use crate::client::art;
use crate::client::theme::{italic, palette, sans, serif};
use crate::client::widgets::{Pen, ornament, quoted, saying};

/// A character's drawing is this many times as tall as the character, and its feet are this share
/// of it below its middle.
const CANVAS: f32 = 1.3;
const FEET: f32 = 39.0 / 90.0;

/// Stands a character's sprite on a point.
pub fn stand(painter: &Painter, sprite: &'static str, feet: Pos2, height: f32) {
    let side = height * CANVAS;
    let rect = Rect::from_center_size(feet - vec2(0.0, side * FEET), Vec2::splat(side));
    art::sprite(painter, sprite, rect);
}

/// The Devil, leaning on a rule. He has a card if he is racing, and his name is shown if `named`.
pub fn devil(painter: &Painter, rect: Rect, speech: &Speech, card: Option<&Card>, named: bool) {
    let (colours, height) = (palette(), rect.height() - 6.0);
    let width = (height * 0.95).min(rect.width() * 0.38);
    let feet = pos2(rect.left() + 8.0 + width / 2.0, rect.top() + height);
    let above_the_rule =
        painter.with_clip_rect(rect.with_min_y(rect.top() - 30.0).with_max_y(feet.y));
    let heat = colours.devil.gamma_multiply(0.55);
    art::glow(
        &above_the_rule,
        feet - vec2(0.0, height * 0.25),
        vec2(1.2, 0.9) * height,
        heat,
    );
    stand(&above_the_rule, speech.face, feet, width / 0.92);
    ornament(painter, rect.x_range().shrink(INSET - 4.0), feet.y);

    let beside = Rect::from_min_max(
        pos2(feet.x + width / 2.0 + 10.0, rect.top() + 2.0),
        pos2(rect.right() - INSET + 2.0, feet.y - 11.0),
    );
    let heading = match (card, &speech.line) {
        (Some(_), None) => beside.height().min(66.0),
        (Some(_), Some(_)) => (beside.height() * 0.46).clamp(34.0, 60.0),
        (None, _) if named && (height > 110.0 || speech.line.is_none()) => 46.0,
        (None, _) => 0.0,
    };
    let (upper, lower) = beside.split_top_bottom_at_y(beside.top() + heading);
    if heading > 0.0 {
        let sink = if speech.line.is_none() {
            lower.height() / 2.0
        } else {
            0.0
        };
        nameplate(painter, upper.translate(vec2(0.0, sink)), card);
    }
    if let Some(line) = &speech.line {
        let scrap = lower.shrink2(vec2(0.0, (lower.height() - 84.0).max(0.0) / 2.0));
        let scrap = scrap.with_min_y(scrap.top() + 3.0);
        let mouth = pos2(scrap.left() - 13.0, scrap.center().y);
        let size = (scrap.height() * 0.4).clamp(15.0, 19.0);
        saying(painter, scrap, Some(mouth), &quoted(line), size);
    }
}

fn nameplate(painter: &Painter, mut room: Rect, card: Option<&Card>) {
    let colours = palette();
    if let Some(card) = card {
        room.max.x -= badge(painter, room, card);
    }
    let size = (room.height() * 0.45).clamp(16.0, 22.0);
    let (upper, lower) = room.split_top_bottom_at_y(room.top() + size + 3.0);
    let name = card.map_or(say!("soul-devil"), |card| &card.name);
    let ink = colours.devil.lerp_to_gamma(Color32::WHITE, 0.3);
    Pen::new(painter, serif(size), ink).fitted(upper, Align2::LEFT_CENTER, name);
    let (detail, font) = card.map_or((say!("game-devil-watching"), italic(16.0)), |card| {
        (&card.detail, sans(13.0))
    });
    let pen = Pen::new(painter, font, colours.ash);
    if lower.height() < 30.0 {
        pen.abridged(lower, Align2::LEFT_TOP, detail);
    } else {
        let facts: Vec<_> = detail.split(" · ").collect();
        let lines: Vec<_> = facts.chunks(2).map(|pair| pair.join(" · ")).collect();
        for (row, line) in lines.iter().enumerate() {
            let place = lower
                .with_max_y(lower.top() + 17.0)
                .translate(vec2(0.0, 17.0 * row as f32));
            pen.abridged(place, Align2::LEFT_TOP, line);
        }
    }
}
