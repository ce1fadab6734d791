//! Writing in a box, and the ways to make it fit.

use egui::text::{LayoutJob, TextWrapping};
use egui::{Align, Align2, Color32, FontId, Painter, Rect, pos2};

/// Letters shrink no further than this.
const SMALLEST: f32 = 11.0;

/// Writes in one font and colour.
pub struct Pen<'a> {
    painter: &'a Painter,
    font: FontId,
    ink: Color32,
}

impl<'a> Pen<'a> {
    pub fn new(painter: &'a Painter, font: FontId, ink: Color32) -> Self {
        Self { painter, font, ink }
    }

    /// One line, however long. Gives the room that it takes.
    pub fn whole(&self, room: Rect, align: Align2, text: &str) -> Rect {
        let (at, font) = (align.pos_in_rect(&room), self.font.clone());
        self.painter.text(at, align, text, font, self.ink)
    }

    /// One line, cut short with an ellipsis if need be.
    pub fn line(&self, room: Rect, align: Align2, text: &str) {
        let mut job = LayoutJob::simple_singleline(text.to_owned(), self.font.clone(), self.ink);
        job.wrap = TextWrapping::truncate_at_width(room.width());
        let text = self.painter.layout_job(job);
        let place = align.align_size_within_rect(text.size(), room);
        self.painter.galley(place.min, text, self.ink);
    }

    /// One line, in letters down to two thirds of the font's size. Gives its width.
    pub fn fitted(&self, room: Rect, align: Align2, text: &str) -> f32 {
        let share = ((room.width() - 2.0) / self.width(text).max(1.0)).clamp(0.66, 1.0);
        let pen = self.sized((self.font.size * share).floor().max(SMALLEST));
        pen.line(room, align, text);
        pen.width(text).min(room.width())
    }

    /// As many lines as it takes, in the largest letters up to the font's size that fit.
    pub fn wrapped(&self, room: Rect, align: Align2, text: &str) {
        let set = |size: f32| {
            let font = self.sized(size).font;
            let mut job = LayoutJob::simple(text.to_owned(), font, self.ink, room.width());
            job.halign = align.x();
            self.painter.layout_job(job)
        };
        let sizes = (SMALLEST as u8..=self.font.size as u8).rev().map(f32::from);
        let fitting = sizes.map(set).find(|text| text.size().y <= room.height());
        let text = fitting.unwrap_or_else(|| set(SMALLEST));
        let place = Align2([Align::Min, align.y()]).align_size_within_rect(text.size(), room);
        let at = pos2(align.pos_in_rect(&room).x, place.top());
        self.painter.galley(at, text, self.ink);
    }

    /// How wide a line would be.
    pub fn width(&self, text: &str) -> f32 {
        let (text, font) = (text.to_owned(), self.font.clone());
        self.painter.layout_no_wrap(text, font, self.ink).size().x
    }

    fn sized(&self, size: f32) -> Self {
        let font = FontId::new(size, self.font.family.clone());
        Self { font, ..*self }
    }
}
