//! The seats at the head of a page. Choosing one follows it.

use egui::{CursorIcon, Rect, Sense, Ui, WidgetInfo, WidgetType, vec2};
use rules::SeatId;
use table::review::{ReviewCommand, ReviewScene, SeatRow};

use super::blocks::Asked;
use crate::client::art::PawnArt;
use crate::client::theme::palette;
use crate::client::widgets::{Plate, describe, full_row};

/// The heights that a card may have.
pub const LOWEST: f32 = 38.0;
const HIGHEST: f32 = 58.0;

/// The share of a page that the cards may take.
const SHARE: f32 = 0.42;

/// Paints a card's words in the room beside its face.
pub trait Fill: Fn(&Ui, Rect, &SeatRow) {}

impl<F: Fn(&Ui, Rect, &SeatRow)> Fill for F {}

/// Whether there is room for a card for each seat.
pub fn fit(ui: &Ui, scene: &ReviewScene) -> bool {
    card_height(ui, scene) >= LOWEST
}

fn card_height(ui: &Ui, scene: &ReviewScene) -> f32 {
    let each = ui.available_height() * SHARE / scene.seats.len() as f32;
    (each - ui.spacing().item_spacing.y).min(HIGHEST)
}

pub fn cards(ui: &mut Ui, scene: &ReviewScene, asked: &mut Asked, fill: impl Fill) {
    let height = card_height(ui, scene);
    for seat in (0..).map(SeatId).take(scene.seats.len()) {
        card(ui, scene, asked, seat, height, &fill);
    }
}

pub fn card(
    ui: &mut Ui,
    scene: &ReviewScene,
    asked: &mut Asked,
    seat: SeatId,
    height: f32,
    fill: impl Fill,
) {
    let card = full_row(ui, height);
    plate(ui, scene, asked, seat, card, "card");
    let (square, room) = card.split_left_right_at_x(card.left() + height);
    face(ui, scene, seat, square);
    fill(
        ui,
        room.with_max_x(card.right() - 8.0),
        &scene.seats[seat.index()],
    );
}

/// All the seats in one row.
pub fn faces(ui: &mut Ui, scene: &ReviewScene, asked: &mut Asked) {
    let (row, gap) = (full_row(ui, LOWEST), ui.spacing().item_spacing.y);
    let pitch = (row.width() + gap) / scene.seats.len() as f32;
    for seat in (0..).map(SeatId).take(scene.seats.len()) {
        let corner = row.min + vec2(pitch * f32::from(seat.0), 0.0);
        let slot = Rect::from_min_size(corner, vec2(pitch - gap, row.height()));
        plate(ui, scene, asked, seat, slot, "face");
        face(ui, scene, seat, slot);
    }
}

/// A soul's hat or flame rises well above its body, so the body stands low.
fn face(ui: &Ui, scene: &ReviewScene, seat: SeatId, room: Rect) {
    let (body, radius) = (room.lerp_inside(vec2(0.5, 0.66)), room.height() * 0.25);
    scene.board.look(seat).paint(ui.painter(), body, radius);
}

fn plate(ui: &Ui, scene: &ReviewScene, asked: &mut Asked, seat: SeatId, rect: Rect, kind: &str) {
    let response = ui.interact(rect, ui.id().with((kind, seat.0)), Sense::CLICK);
    if response.clicked() {
        asked.push(ReviewCommand::Follow(seat));
    }
    let (colours, colour, followed) = (
        palette(),
        scene.board.look(seat).colour(),
        seat == scene.followed,
    );
    let name = scene.seats[seat.index()].follow.clone();
    let info = WidgetInfo::selected(WidgetType::RadioButton, true, followed, name);
    describe(ui, &response, info);
    let lit = if response.hovered() { 1.0 } else { 0.5 };
    let plate = match followed {
        true => Plate::flat(6.0, colours.panel.lerp_to_gamma(colour, 0.16)).rimmed(2.0, colour),
        false => Plate::flat(6.0, colours.panel.lerp_to_gamma(colours.stone, lit)),
    };
    plate.paint(ui.painter(), rect);
    response.on_hover_cursor(CursorIcon::PointingHand);
}
