//! Writing in a box, and the ways to make it fit.

use std::sync::Arc;

use egui::text::{LayoutJob, TextWrapping};
use egui::{Align, Align2, Color32, FontId, Galley, Painter, Rect, pos2};

/// Letters shrink no further than this.
const SMALLEST: f32 = 11.0;
/// The height of a line that is set tight, for letters of size 1.
const TIGHT: f32 = 1.05;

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

    /// One line, cut short with an ellipsis if need be. It is for names and numbers.
    pub fn line(&self, room: Rect, align: Align2, text: &str) {
        let mut job = LayoutJob::simple_singleline(text.to_owned(), self.font.clone(), self.ink);
        job.wrap = TextWrapping::truncate_at_width(room.width());
        let text = self.painter.layout_job(job);
        let place = align.align_size_within_rect(text.size(), room);
        self.painter.galley(place.min, text, self.ink);
    }

    /// One line, in letters down to two thirds of the font's size. Failing that it is smaller still,
    /// or in several lines, and only then cut short. Gives its width.
    pub fn fitted(&self, room: Rect, align: Align2, text: &str) -> f32 {
        let least = (self.font.size * 0.66).floor().max(SMALLEST);
        let pen = self.sized(self.size_for(room.width(), text).max(least));
        if pen.width(text) > room.width() {
            let mut squeezed = sizes(self.font.size * 0.85)
                .map(|size| self.sized(size).set(room, align, text, true));
            if let Some(text) = squeezed.find(|text| text.rows.len() == 1 || fits(text, room)) {
                return self.place(room, align, text);
            }
        }
        pen.line(room, align, text);
        pen.width(text).min(room.width())
    }

    /// As many lines as it takes, in the largest letters up to the font's size that fit.
    pub fn wrapped(&self, room: Rect, align: Align2, text: &str) {
        let set = |size, tight| self.sized(size).set(room, align, text, tight);
        let mut loose = sizes(self.font.size).map(|size| set(size, false));
        let fitting = loose.find(|text| fits(text, room));
        self.place(room, align, fitting.unwrap_or_else(|| set(SMALLEST, true)));
    }

    /// As many as fit of some facts with " · " between them, from the first.
    pub fn abridged(&self, room: Rect, align: Align2, facts: &str) {
        let ends = facts.rmatch_indices(" · ").map(|(end, _)| end);
        let mut shorter = [facts.len()]
            .into_iter()
            .chain(ends)
            .map(|end| &facts[..end]);
        if let Some(facts) = shorter.find(|facts| self.holds(room, facts)) {
            self.fitted(room, align, facts);
        }
    }

    /// Whether [`Self::fitted`] would show all of it.
    pub fn holds(&self, room: Rect, text: &str) -> bool {
        let text = self.sized(SMALLEST).set(room, Align2::LEFT_TOP, text, true);
        text.rows.len() == 1 || fits(&text, room)
    }

    /// How wide a line is in the smallest letters.
    pub fn least_width(&self, text: &str) -> f32 {
        self.sized(SMALLEST).width(text).ceil()
    }

    /// How high it is in the smallest letters, at this width.
    pub fn least_height(&self, width: f32, text: &str) -> f32 {
        let room = Rect::from_x_y_ranges(0.0..=width, 0.0..=0.0);
        self.sized(SMALLEST)
            .set(room, Align2::LEFT_TOP, text, true)
            .size()
            .y
    }

    /// How wide a line would be.
    pub fn width(&self, text: &str) -> f32 {
        let (text, font) = (text.to_owned(), self.font.clone());
        self.painter.layout_no_wrap(text, font, self.ink).size().x
    }

    /// The largest legible letters, up to the font's size, in which a line is no wider than this.
    pub fn size_for(&self, width: f32, text: &str) -> f32 {
        let mut sizes = sizes(self.font.size);
        let fitting = sizes.find(|&size| self.sized(size).width(text) <= width);
        fitting.unwrap_or(SMALLEST)
    }

    fn sized(&self, size: f32) -> Self {
        let font = FontId::new(size, self.font.family.clone());
        Self { font, ..*self }
    }

    fn set(&self, room: Rect, align: Align2, text: &str, tight: bool) -> Arc<Galley> {
        let mut job = LayoutJob::simple(text.to_owned(), self.font.clone(), self.ink, room.width());
        job.halign = align.x();
        job.sections[0].format.line_height = tight.then(|| (self.font.size * TIGHT).floor());
        self.painter.layout_job(job)
    }

    /// Gives its width.
    fn place(&self, room: Rect, align: Align2, text: Arc<Galley>) -> f32 {
        let (size, format) = (text.size(), &text.job.sections[0].format);
        // egui takes all that a tight line saves from beneath its letters.
        let sunk = text.mesh_bounds.center().y - size.y / 2.0;
        let lift = format.line_height.map_or(0.0, |_| sunk.round());
        let place = Align2([Align::Min, align.y()]).align_size_within_rect(size, room);
        let at = pos2(align.pos_in_rect(&room).x, place.top() - lift);
        self.painter.galley(at, text, self.ink);
        size.x
    }
}

/// The legible sizes, from this one down.
fn sizes(largest: f32) -> impl Iterator<Item = f32> {
    (SMALLEST as u8..=largest.max(SMALLEST) as u8)
        .rev()
        .map(f32::from)
}

/// Whether it is low enough, with no word broken in two. Chinese may break anywhere.
fn fits(text: &Galley, room: Rect) -> bool {
    let is_letter =
        |glyph: &egui::epaint::text::Glyph| glyph.chr.is_alphabetic() && glyph.chr < '\u{2e80}';
    let breaks_a_word = text.rows.array_windows().any(|[row, next]| {
        let ends = [row.glyphs.last(), next.glyphs.first()];
        !row.ends_with_newline && ends.into_iter().all(|end| end.is_some_and(is_letter))
    });
    !breaks_a_word && text.size().y <= room.height()
}
