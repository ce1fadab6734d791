use std::time::SystemTime;

use egui::{Align2, FontId, Label, Painter, Pos2, Rect, RichText, Ui, vec2};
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
    // Coarse steps leave the words some air.
    let set = |font: &FontId| painter.layout(words.to_owned(), font.clone(), ink, room.width());
    let mut tries = [1.0, 0.9, 0.8]
        .into_iter()
        .map(|share| speech(size * share));
    let fitting = tries.find(|font| set(font).size().y <= room.height());
    let font = fitting.unwrap_or_else(|| speech(size * 0.7));
    Pen::new(painter, font, ink).wrapped(room, Align2::CENTER_CENTER, words);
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
