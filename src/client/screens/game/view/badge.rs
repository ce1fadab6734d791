//! The right-hand end of a seat's card: its die or its score, and how it stands.

use egui::{Align2, Painter, Pos2, Rect, Vec2, vec2};
use table::player::scene::{Badge, Card};
use table::say;

use crate::client::art::{self, PawnArt};
use crate::client::theme::{palette, sans, serif};
use crate::client::widgets::Pen;

/// Paints it at the right of the room, and gives the width taken.
pub fn badge(painter: &Painter, room: Rect, card: &Card) -> f32 {
    let (colours, stacked) = (palette(), room.height() >= 44.0);
    let side =
        (room.height() * if stacked { 0.5 } else { 0.8 }).min(if stacked { 34.0 } else { 26.0 });
    let (pen, label) = (Pen::new(painter, sans(12.0), colours.ash), label(card));
    let width = if stacked {
        (pen.least_width(&label) - 7.0).max(54.0)
    } else {
        side
    };
    let slot = room.with_min_x(room.right() - width);
    let centre = slot.center() - vec2(0.0, if stacked { 8.0 } else { 0.0 });
    let under = slot.with_min_y(centre.y + side / 2.0 + 2.0);
    token(painter, centre, side, card);

    let ink = if card.outlined {
        card.look.colour()
    } else {
        colours.ash
    };
    if stacked {
        let pen = Pen::new(painter, sans(12.0), ink);
        pen.fitted(under.expand2(Vec2::X * 4.0), Align2::CENTER_TOP, &label);
        return width;
    }
    if room.width() < 150.0 {
        return width + 2.0;
    }
    let beside = room.with_max_x(slot.left() - 5.0);
    width
        + 8.0
        + Pen::new(painter, sans(11.0), ink).fitted(beside, Align2::RIGHT_CENTER, card.state)
}

/// How the seat stands, or else what its number counts.
pub fn label(card: &Card) -> String {
    match card.badge {
        _ if !card.state.is_empty() => card.state.into(),
        Some(Badge::Wins(count)) => say!("game-badge-wins", count),
        Some(Badge::Points(count)) => say!("game-badge-points", count),
        _ => String::new(),
    }
}

/// The die or the score alone.
pub fn token(painter: &Painter, centre: Pos2, side: f32, card: &Card) {
    let colours = palette();
    match &card.badge {
        Some(Badge::Die(face)) => art::die(painter, centre, side, *face, colours.bone),
        Some(Badge::Rolling(faces, tumble)) => {
            // Where the card stands keeps the dice from tumbling in step.
            let spin = art::noise((tumble * 7.0) as u32 * 8 + centre.y as u32);
            let face = faces[(spin * (faces.len() - 1) as f32).round() as usize];
            let hop = (tumble * 9.0).sin().abs() * 7.0 * (1.0 - tumble);
            art::die(painter, centre - vec2(0.0, hop), side, face, colours.bone);
        }
        Some(Badge::Wins(count) | Badge::Points(count)) => {
            painter.text(
                centre,
                Align2::CENTER_CENTER,
                count,
                serif(side * 0.9),
                colours.gold,
            );
        }
        None => {}
    }
}
