//! Text that shrinks to the room that it is given.

use egui::text::LayoutJob;
use egui::{Align, Align2, Color32, FontId, Painter, Rect};

use crate::client::widgets::line;

const SMALLEST: f32 = 11.0;

/// One line, in letters down to two thirds of the font's size. Gives its width.
pub fn fitted(
    painter: &Painter,
    room: Rect,
    align: Align2,
    text: &str,
    font: FontId,
    ink: Color32,
) -> f32 {
    let width = |font: &FontId| {
        painter
            .layout_no_wrap(text.to_owned(), font.clone(), ink)
            .size()
            .x
    };
    let share = ((room.width() - 2.0) / width(&font).max(1.0)).clamp(0.66, 1.0);
    let font = FontId::new((font.size * share).floor().max(SMALLEST), font.family);
    let taken = width(&font).min(room.width());
    line(painter, room, align, text, font, ink);
    taken
}

/// As many lines as it takes, in the largest letters up to the font's size that fit.
pub fn wrapped(
    painter: &Painter,
    room: Rect,
    align: Align2,
    text: &str,
    font: FontId,
    ink: Color32,
) {
    let set = |size: f32| {
        let font = FontId::new(size, font.family.clone());
        let mut job = LayoutJob::simple(text.to_owned(), font, ink, room.width());
        job.halign = align.x();
        painter.layout_job(job)
    };
    let sizes = (SMALLEST as u8..=font.size as u8).rev().map(f32::from);
    let fitting = sizes.map(set).find(|text| text.size().y <= room.height());
    let text = fitting.unwrap_or_else(|| set(SMALLEST));
    let top = Align2([Align::Min, align.y()])
        .align_size_within_rect(text.size(), room)
        .top();
    painter.galley(egui::pos2(align.pos_in_rect(&room).x, top), text, ink);
}
