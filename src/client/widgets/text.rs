use std::time::SystemTime;

use egui::text::LayoutJob;
use egui::{Align, Align2, Label, Painter, Pos2, Rect, RichText, Ui, vec2};
use table::say;

use super::{Pen, parchment};
use crate::client::theme::{italic, palette, sans, serif, speech};

/// A section's title, in spaced gold capitals.
pub fn heading(ui: &mut Ui, title: &str) {
    let text = RichText::new(title.to_uppercase()).extra_letter_spacing(1.8);
    ui.label(text.font(serif(15.0)).color(palette().gold));
}

pub fn paragraph(ui: &mut Ui, text: impl Into<String>) {
    ui.add(Label::new(RichText::new(text).font(sans(15.0))).wrap());
}

/// Quiet text that explains a control.
pub fn note(ui: &mut Ui, text: impl Into<String>) {
    let text = RichText::new(text).font(sans(13.0)).color(palette().ash);
    ui.add(Label::new(text).wrap());
}

/// Stands in the middle of a screen whose content is still being made.
pub fn placeholder(ui: &Ui, room: Rect, words: &str) {
    Pen::new(ui.painter(), italic(26.0), palette().ash).fitted(room, Align2::CENTER_CENTER, words);
}

/// Words on a scrap of parchment, in the largest letters up to `size` that fit it.
pub fn saying(painter: &Painter, scrap: Rect, speaker: Option<Pos2>, words: &str, size: f32) {
    parchment(painter, scrap, speaker);
    let (room, ink) = (scrap.shrink2(vec2(10.0, 4.0)), palette().ink);
    let set = |size| {
        let mut job = LayoutJob::simple(words.to_owned(), speech(size), ink, room.width());
        job.halign = Align::Center;
        painter.layout_job(job)
    };
    let mut tries = [1.0, 0.9, 0.8].into_iter().map(|share| set(size * share));
    let fitting = tries.find(|text| text.size().y <= room.height());
    let text = fitting.unwrap_or_else(|| set(size * 0.7));
    painter.galley(room.center() - vec2(0.0, text.size().y / 2.0), text, ink);
}

/// A character's words, between quotation marks.
pub fn quoted(words: &str) -> String {
    say!("widget-quoted", words)
}

/// Such as "just now" or "3 hours ago".
pub fn ago(then: SystemTime) -> String {
    match then.elapsed().unwrap_or_default().as_secs() / 60 {
        0 => say!("widget-just-now").to_owned(),
        minutes @ ..60 => say!("widget-minutes-ago", minutes),
        minutes @ ..1440 => say!("widget-hours-ago", hours = minutes / 60),
        minutes => say!("widget-days-ago", days = minutes / 1440),
    }
}
