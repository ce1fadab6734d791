//! The head of the page about one round: what each seat did.

use egui::{Align2, Rect, Ui, vec2};
use table::review::{ReviewScene, SeatRow};

use super::blocks::{Asked, ink};
use super::seats;
use crate::client::art;
use crate::client::theme::{bold, palette, sans, serif};
use crate::client::widgets::Pen;

pub fn show(ui: &mut Ui, scene: &ReviewScene, asked: &mut Asked) {
    ui.spacing_mut().item_spacing.y = 4.0;
    match seats::fit(ui, scene) {
        true => seats::cards(ui, scene, asked, doings),
        false => seats::faces(ui, scene, asked),
    }
    ui.spacing_mut().item_spacing.y = (ui.available_height() / 45.0).clamp(2.0, 8.0);
}

fn doings(ui: &Ui, mut room: Rect, row: &SeatRow) {
    let (painter, colours) = (ui.painter(), palette());
    if let Some(roll) = row.roll {
        let centre = room.right_center() - vec2(12.0, 0.0);
        art::die(painter, centre, 23.0, roll.get(), colours.bone);
        room.max.x -= 32.0;
    }
    let (mut upper, lower) = room.split_top_bottom_at_y(room.center().y + 1.0);
    if let Some((tag, praise)) = row.tag {
        let tag =
            Pen::new(painter, bold(12.0), ink(praise)).whole(upper, Align2::RIGHT_BOTTOM, tag);
        upper.max.x = tag.left() - 6.0;
    }
    let pen = Pen::new(painter, serif(room.height().min(50.0) * 0.39), colours.bone);
    pen.fitted(upper, Align2::LEFT_BOTTOM, &row.name);
    Pen::new(painter, sans(12.0), colours.ash).fitted(lower, Align2::LEFT_TOP, &row.deed);
}
