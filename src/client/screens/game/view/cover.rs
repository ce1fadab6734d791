//! The card that names who is next, over the public board.

use egui::{Rect, RichText, Sense, Ui, Vec2, vec2};

use super::Out;
use crate::client::board::Canvas;
use crate::client::theme::{palette, serif};
use crate::client::widgets::{dialog, note};
use crate::table::player::scene::Cover;

pub fn show(ui: &mut Ui, board: Rect, bar: Rect, cover: &Cover, out: &mut Out) {
    let veil = palette().night.gamma_multiply(0.6);
    ui.painter()
        .rect_filled(board.expand(Canvas::FRAME), 11, veil);
    let card = Rect::from_center_size(board.center(), vec2(400.0, 276.0));
    dialog(ui, card, |ui| {
        let (icon, _) = ui.allocate_exact_size(Vec2::splat(72.0), Sense::hover());
        cover.look.paint(ui.painter(), icon.center(), 27.0);
        let name = RichText::new(&cover.name).font(serif(32.0));
        ui.add(egui::Label::new(name).truncate());
        note(ui, "Take the screen. Everyone else, look away.");
        ui.add_space(14.0);
        out.add(ui, &cover.uncover, Some(vec2(240.0, 46.0)));
    });
    // Away from the Seal button, so that a double click there cannot land on it.
    if let Some(back) = &cover.back {
        let slot = Rect::from_min_size(bar.left_center() - vec2(0.0, 18.0), vec2(230.0, 36.0));
        out.place(ui, back, slot);
    }
}
