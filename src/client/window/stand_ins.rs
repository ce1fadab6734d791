//! The system's fonts stand in for letters that the game's own lack. They are looked for in the
//! background, and only once such a letter is on the screen.

use std::collections::HashSet;

use egui::epaint::text::{FontInsert, FontPriority, InsertFontFamily};
use egui::{Context, FontData};

use super::painted::visible_text;
use crate::client::job::Job;
use crate::client::system_fonts::{self, Found};
use crate::client::theme::sans;

/// Bounds the memory that a guest's chat can take.
const MOST_FONTS: usize = 12;

#[derive(Default)]
pub struct StandIns {
    looked_for: HashSet<char>,
    search: Job<Vec<Found>>,
    fonts: usize,
}

impl StandIns {
    /// Call it once the frame is painted.
    pub fn provide(&mut self, ctx: &Context) {
        if self.search.is_running() {
            for (name, data) in self.search.take(ctx).unwrap_or_default() {
                self.fonts += 1;
                add(ctx, &name, data);
            }
            return;
        }
        let text = visible_text(ctx);
        let letters = text.iter().flat_map(|(_, text)| text.chars());
        let new = letters.filter(|&c| !c.is_ascii() && self.looked_for.insert(c));
        let missing: Vec<char> = new.filter(|&c| !can_draw(ctx, c)).collect();
        let room = MOST_FONTS - self.fonts;
        if !missing.is_empty() && room > 0 {
            self.search = Job::start(move || system_fonts::for_text(missing, room));
            ctx.request_repaint();
        }
    }
}

pub fn can_draw(ctx: &Context, letter: char) -> bool {
    letter.is_ascii() || ctx.fonts(|fonts| fonts.has_glyph(&sans(15.0), letter))
}

fn add(ctx: &Context, name: &str, data: FontData) {
    let last_in = |family| InsertFontFamily {
        family,
        priority: FontPriority::Lowest,
    };
    let families = ctx.fonts(|fonts| fonts.families()).into_iter().map(last_in);
    ctx.add_font(FontInsert::new(name, data, families.collect()));
}
