//! The card that names who is next, over the public board.

use egui::{Rect, RichText, Sense, Ui, Vec2, vec2};
use rules::SeatId;

use super::Press;
use crate::client::board::Canvas;
use crate::client::keys::Command;
use crate::client::theme::{palette, serif};
use crate::client::widgets::{Button, dialog, note};
use crate::table::player::Play;

pub fn show(
    ui: &mut Ui,
    canvas: &Canvas,
    bar: Rect,
    play: &Play,
    seat: SeatId,
    presses: &mut Vec<Press>,
) {
    let veil = palette().night.gamma_multiply(0.6);
    ui.painter()
        .rect_filled(canvas.window.expand(Canvas::FRAME), 11, veil);
    let card = Rect::from_center_size(canvas.window.center(), vec2(400.0, 276.0));
    dialog(ui, card, |ui| {
        let (icon, _) = ui.allocate_exact_size(Vec2::splat(72.0), Sense::hover());
        play.race
            .look(seat)
            .paint(ui.painter(), icon.center(), 27.0);
        let name = RichText::new(play.race.name(seat)).font(serif(32.0));
        ui.add(egui::Label::new(name).truncate());
        note(ui, "Take the screen. Everyone else, look away.");
        ui.add_space(14.0);
        let show = Button::new("Show my map").main().size(vec2(240.0, 46.0));
        if show.pointer_only().clicked(ui) {
            presses.push(Press::Uncover(seat));
        }
    });
    // Away from the Seal button, so that a double click there cannot land on it.
    if let Some(last) = play.last_given() {
        let back = Button::new(format!("Back to {}", play.race.name(last)));
        let slot = Rect::from_min_size(bar.left_center() - vec2(0.0, 18.0), vec2(230.0, 36.0));
        if back
            .hint("Change that order (Backspace)")
            .pointer_only()
            .at(ui, slot)
            .clicked()
        {
            presses.push(Press::Key(Command::Undo));
        }
    }
}
