//! Lets the window tests read the screen: the visible text and where it is, and nothing else.

use std::fmt::Write;
use std::path::PathBuf;

use egui::{Context, Pos2};

use super::painted::visible_text;
use super::stand_ins::can_draw;
use crate::store::disk::{self, Readers};

/// Keeps the file named by `DEVILS_LABYRINTH_TRANSCRIPT` up to date: `x y text` a line, in pixels.
/// A letter that no font draws is written as U+FFFD.
pub struct Transcript {
    file: Option<PathBuf>,
    written: String,
}

impl Transcript {
    pub fn from_environment() -> Self {
        Self {
            file: std::env::var_os("DEVILS_LABYRINTH_TRANSCRIPT").map(PathBuf::from),
            written: String::new(),
        }
    }

    pub fn record(&mut self, ctx: &Context) {
        let Some(file) = &self.file else { return };
        // With this count, a test can wait until a slow window has taken in its input.
        let _ = std::fs::write(
            file.with_extension("frames"),
            ctx.cumulative_pass_nr().to_string(),
        );
        let mut lines = String::new();
        for (centre, text) in visible_text(ctx) {
            let Pos2 { x, y } = centre * ctx.pixels_per_point();
            let text = text
                .replace('\n', " ")
                .replace(|c| !can_draw(ctx, c), "\u{fffd}");
            let _ = writeln!(lines, "{x:.0} {y:.0} {text}");
        }
        if lines != self.written && disk::replace(file, lines.as_bytes(), Readers::Anyone).is_ok() {
            self.written = lines;
        }
    }
}
