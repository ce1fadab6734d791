//! The system's fonts stand in for letters that the game's own lack. They are looked for in the
//! background, and only once such a letter is on the screen.

use std::collections::HashSet;

use ab_glyph::{Font, FontRef};
use egui::epaint::text::{FontInsert, FontPriority, InsertFontFamily};
use egui::{Context, FontData};
use fontdb::{Database, FaceInfo, Style, Weight};

use super::painted::visible_text;
use crate::client::job::Job;
use crate::client::theme::sans;

/// Bounds the memory that a guest's chat can take.
const MOST_FONTS: usize = 12;

#[derive(Default)]
pub struct StandIns {
    looked_for: HashSet<char>,
    search: Job<Vec<(String, FontData)>>,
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
            self.search = Job::start(move || find(missing, room));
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

/// At most `most` fonts that draw these letters, with their names.
fn find(mut missing: Vec<char>, most: usize) -> Vec<(String, FontData)> {
    let mut system = Database::new();
    system.load_system_fonts();
    // Most systems' emoji are coloured pictures, which egui cannot draw, so its own come first.
    let mut found = Vec::new();
    let emoji = epaint_default_fonts::NOTO_EMOJI_REGULAR;
    if strike_out(&mut missing, emoji, 0) {
        found.push(("emoji".to_owned(), FontData::from_static(emoji)));
    }
    // Apple's last resort has a box for every letter.
    let real = |face: &&FaceInfo| !face.post_script_name.contains("LastResort");
    let mut faces: Vec<_> = system.faces().filter(real).collect();
    faces.sort_by_key(|face| oddness(face));
    for face in faces {
        if missing.is_empty() || found.len() == most {
            break;
        }
        let useful = |file: &[u8], index| {
            strike_out(&mut missing, file, index).then(|| FontData {
                index,
                // It stays until the window closes, and egui would copy one that it owned.
                ..FontData::from_static(file.to_vec().leak())
            })
        };
        let data = system.with_face_data(face.id, useful).flatten();
        found.extend(data.map(|data| (face.post_script_name.clone(), data)));
    }
    found
}

/// Lowest for the faces most like the game's plain one.
fn oddness(face: &FaceInfo) -> impl Ord + use<> {
    let name = &face.post_script_name;
    let weight = face.weight.0.abs_diff(Weight::NORMAL.0);
    (
        face.style != Style::Normal,
        weight,
        face.monospaced,
        !name.contains("Sans"),
        name.clone(),
    )
}

/// Takes out the letters that a font has outlines for, and tells whether there were any.
fn strike_out(missing: &mut Vec<char>, file: &[u8], index: u32) -> bool {
    // egui panics on a font that it cannot parse or scale.
    let font = FontRef::try_from_slice_and_index(file, index).ok();
    let font = font.filter(|font| font.units_per_em().is_some() && font.height_unscaled() > 0.0);
    let Some(font) = font else { return false };
    let before = missing.len();
    missing.retain(|&letter| {
        let glyph = font.glyph_id(letter);
        glyph.0 == 0 || font.outline(glyph).is_none()
    });
    missing.len() < before
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_that_is_no_font_stands_in_for_nothing() {
        let (mut missing, emoji) = (vec!['😈', '李'], epaint_default_fonts::NOTO_EMOJI_REGULAR);
        assert!(!strike_out(&mut missing, &emoji[..200], 0));
        assert!(strike_out(&mut missing, emoji, 0));
        assert_eq!(missing, ['李']);
    }
}
