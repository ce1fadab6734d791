//! A proof, one step at a time. It takes the place of the caption and the chart.

use egui::{Align2, Rect, Ui};
use table::review::ProofPanel;

use super::blocks::{Asked, press};
use super::layout::rows;
use crate::client::theme::{palette, serif};
use crate::client::widgets::{Pen, saying};

pub fn show(ui: &mut Ui, room: Rect, panel: &ProofPanel, asked: &mut Asked) {
    let (words, buttons) = room.split_left_right_at_x(room.right() - 92.0);
    let (title, scrap) = words.split_top_bottom_at_y(words.top() + 22.0);
    Pen::new(ui.painter(), serif(17.0), palette().gold).fitted(
        title,
        Align2::LEFT_CENTER,
        &panel.title,
    );
    saying(ui.painter(), scrap.shrink(2.0), None, &panel.sentence, 20.0);
    let slots = rows::<3>(buttons.with_min_x(buttons.left() + 8.0));
    for (button, slot) in panel.buttons.iter().zip(slots) {
        press(ui, slot, button, asked);
    }
}
