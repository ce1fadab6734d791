//! The seats at the head of a page. Choosing one follows it.

use egui::{CursorIcon, Rect, Sense, Ui, WidgetInfo, WidgetType, vec2};
use rules::SeatId;

use super::study::Study;
use crate::client::theme::palette;
use crate::client::widgets::{Plate, describe, full_row};

/// The least and the greatest height of a card.
const CARD: [f32; 2] = [38.0, 58.0];

/// Cards for all seats in `share` of the room, each filled in by `fill`. Where they do not fit,
/// there is a row of faces, and a card for the followed seat alone.
pub fn show(ui: &mut Ui, study: &mut Study, share: f32, fill: impl Fn(&Ui, Rect, &Study, SeatId)) {
    let (count, gap) = (study.names.len() as f32, ui.spacing().item_spacing.y);
    let height = ui.available_height() * share / count - gap;
    let mut carded: Vec<_> = study.seats().collect();
    if height < CARD[0] && count > 1.0 {
        let row = full_row(ui, CARD[0]);
        let pitch = (row.width() + gap) / count;
        for seat in study.seats() {
            let corner = row.min + vec2(pitch * f32::from(seat.0), 0.0);
            let slot = Rect::from_min_size(corner, vec2(pitch - gap, row.height()));
            plate(ui, study, seat, slot, "face");
            face(ui, study, seat, slot);
        }
        carded = vec![study.seat];
    }
    for seat in carded {
        let card = full_row(ui, height.clamp(CARD[0], CARD[1]));
        plate(ui, study, seat, card, "card");
        let (square, room) = card.split_left_right_at_x(card.left() + card.height());
        face(ui, study, seat, square);
        fill(ui, room.with_max_x(card.right() - 8.0), study, seat);
    }
}

/// A soul's hat or flame rises well above its body, so the body stands low.
fn face(ui: &Ui, study: &Study, seat: SeatId, room: Rect) {
    let (body, radius) = (room.lerp_inside(vec2(0.5, 0.66)), room.height() * 0.25);
    study.look(seat).paint(ui.painter(), body, radius);
}

fn plate(ui: &Ui, study: &mut Study, seat: SeatId, rect: Rect, kind: &str) {
    let response = ui.interact(rect, ui.id().with((kind, seat.0)), Sense::CLICK);
    if response.clicked() {
        study.follow(seat);
    }
    let (colours, colour, followed) = (palette(), study.look(seat).colour(), seat == study.seat);
    let name = format!("Follow {}", study.name(seat));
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
