//! A card for each seat: who it is, what it holds and what it rolled.

use egui::{Align, Align2, Layout, Painter, Rect, Sense, Stroke, StrokeKind, Ui, vec2};

use super::Out;
use crate::client::art::{self, Look};
use crate::client::theme::{bold, palette, sans, serif};
use crate::client::widgets::{heading, line};
use crate::table::player::scene::{Badge, Card, Scene};
use crate::table::player::{Command, Control, Leave};

/// The cards of a race, under a heading and the menu's button.
pub fn show(ui: &mut Ui, scene: &Scene, out: &mut Out) {
    let menu = Control::new("Menu", Command::Leave(Leave::Pause)).hint("Pause (Escape)");
    let row = vec2(ui.available_width(), 32.0);
    ui.allocate_ui_with_layout(row, Layout::left_to_right(Align::Center), |ui| {
        heading(ui, "The souls");
        let from_right = Layout::right_to_left(Align::Center);
        ui.with_layout(from_right, |ui| out.add(ui, &menu, None));
    });
    let share = if scene.chat.is_some() { 0.38 } else { 0.46 };
    let height = ui.available_height() * share / scene.cards.len() as f32;
    let height = height.clamp(42.0, 60.0).round();
    list(ui, &scene.cards, height, (height / 9.0).round(), out);
}

pub fn list(ui: &mut Ui, cards: &[Card], height: f32, gap: f32, out: &mut Out) {
    ui.spacing_mut().item_spacing.y = gap;
    for (index, seat) in (0..).zip(cards) {
        let size = vec2(ui.available_width(), height);
        let (rect, response) = ui.allocate_exact_size(size, Sense::hover());
        let text = (&*seat.name, &*seat.detail);
        card(ui.painter(), rect, seat.look, seat.outlined, text);
        if let Some(shown) = &seat.badge {
            badge(ui.painter(), rect, shown, index);
        }
        out.point(seat.latest.filter(|_| response.hovered()));
    }
}

/// A pawn with a name over a line of detail, and room at the right for a badge.
pub fn card(painter: &Painter, rect: Rect, look: Look, outlined: bool, text: (&str, &str)) {
    let colours = palette();
    let outline = if outlined {
        Stroke::new(1.5, look.colour())
    } else {
        Stroke::NONE
    };
    let fill = colours.panel.lerp_to_gamma(colours.stone, 0.6);
    painter.rect(rect, 9, fill, outline, StrokeKind::Inside);
    let pawn = rect.left_center() + vec2(27.0, 0.0);
    look.paint(painter, pawn, rect.height() * 0.1 + 8.5);
    let room = rect
        .with_min_x(rect.left() + 54.0)
        .with_max_x(rect.right() - 46.0);
    let (upper, lower) = room.split_top_bottom_at_y(rect.center().y + 1.0);
    for (room, align, text, font, ink) in [
        (upper, Align2::LEFT_BOTTOM, text.0, bold(15.0), colours.bone),
        (lower, Align2::LEFT_TOP, text.1, sans(12.0), colours.ash),
    ] {
        line(painter, room, align, text, font, ink);
    }
}

/// The card's `index` keeps the dice from tumbling in step.
fn badge(painter: &Painter, card: Rect, badge: &Badge, index: u32) {
    let (face, hop) = match badge {
        Badge::Die(face) => (*face, 0.0),
        Badge::Rolling(faces, tumble) => {
            let spin = art::noise((tumble * 7.0) as u32 * 8 + index);
            let face = faces[(spin * (faces.len() - 1) as f32).round() as usize];
            (face, (tumble * 9.0).sin().abs() * 7.0 * (1.0 - tumble))
        }
        Badge::Wins(wins) => {
            let (slot, middle) = (card.with_min_x(card.right() - 48.0), Align2::CENTER_CENTER);
            let wins = wins.to_string();
            return line(painter, slot, middle, &wins, serif(26.0), palette().gold);
        }
    };
    let (centre, side) = (
        card.right_center() - vec2(26.0, hop),
        card.height() * 0.2 + 21.0,
    );
    art::die(painter, centre, side, face, palette().bone);
}
