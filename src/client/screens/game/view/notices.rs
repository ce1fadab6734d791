//! The notice and the chat in the side panel.

use egui::{Color32, Frame, Rect, Ui};

use super::Out;
use super::chat::ChatBox;
use crate::client::theme::palette;
use crate::client::widgets::{note, paragraph};
use crate::table::player::scene::{Scene, Tone};

pub fn ink(tone: Tone) -> Color32 {
    match tone {
        Tone::Quiet => palette().bone.gamma_multiply(0.85),
        Tone::Plain => palette().bone,
        Tone::Warning => palette().ember,
        Tone::News => palette().smoke,
        Tone::Tip => palette().gold,
    }
}

pub fn show(ui: &mut Ui, scene: &Scene, out: &mut Out) {
    let Some(notice) = &scene.notice else { return };
    let ink = ink(notice.tone);
    let frame = Frame::NONE.fill(ink.gamma_multiply(0.07)).corner_radius(8);
    let frame = frame.stroke((1.0, ink.gamma_multiply(0.5)));
    frame.inner_margin(10).show(ui, |ui| {
        ui.set_width(ui.available_width());
        paragraph(ui, &notice.text);
        notice.footnote.inspect(|&footnote| note(ui, footnote));
        if !notice.controls.is_empty() {
            ui.horizontal(|ui| notice.controls.iter().for_each(|c| out.add(ui, c, None)));
        }
    });
}

/// Puts the chat at the foot of what room is left in a panel, and gives the room above it.
pub fn chat(ui: &mut Ui, room: Rect, scene: &Scene, chat: &mut ChatBox) -> Rect {
    let room = room.with_min_y(room.top().round());
    match &scene.chat {
        Some(lines) => chat.dock(ui, room, lines, ui.input(|input| input.time)),
        None => room,
    }
}
