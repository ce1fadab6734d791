//! Finds the system's fonts for letters that the game's own lack. It is too slow for a frame.

use std::sync::Arc;

use ab_glyph::{Font, FontRef};
use egui::{Context, FontData};
use fontdb::{Database, FaceInfo, Style, Weight};

use super::theme;

/// A font and its name.
pub type Found = (String, FontData);

/// Japanese and Traditional fonts have most of the same letters, in other shapes. These parts of a
/// name tell a Simplified Chinese one, the best first.
const SIMPLIFIED: [&str; 8] = [
    "YaHei",
    "PingFangSC",
    "CJKsc",
    "SC-",
    "CN-",
    "GB-",
    "WenQuanYi",
    "Sim",
];
/// The most that one language is patched together from.
const MOST_FOR_A_LANGUAGE: usize = 4;

/// At most `most` fonts that draw some of these letters.
pub fn for_text(mut missing: Vec<char>, most: usize) -> Vec<Found> {
    // Most systems' emoji are coloured pictures, which egui cannot draw, so its own come first.
    let mut found = Vec::new();
    let emoji = epaint_default_fonts::NOTO_EMOJI_REGULAR;
    if strike_out(&mut missing, emoji, 0) {
        found.push(("emoji".to_owned(), FontData::from_static(emoji)));
    }
    let system = installed();
    found.extend(patchwork(
        &system,
        &faces(&system),
        &mut missing,
        most - found.len(),
    ));
    found
}

/// The fonts that draw every one of a language's letters, if the system has them.
pub fn for_language(letters: Vec<char>) -> Option<Vec<Found>> {
    covering(&installed(), letters)
}

/// Gives a language's fonts to egui from the next frame on. They come before any that stand in for
/// names and chat, and stand on the baseline of each of the game's own.
pub fn adopt(ctx: &Context, found: Vec<Found>) {
    let mut all = match ctx.cumulative_pass_nr() {
        0 => theme::fonts(),
        _ => ctx.fonts(|fonts| fonts.lock().fonts.definitions().clone()),
    };
    for names in all.families.values_mut() {
        let (own, _) = baseline(&all.font_data[&names[0]]);
        for (name, data) in found.iter().rev() {
            let (name, mut data) = (format!("{name} beside {}", names[0]), data.clone());
            let (theirs, height) = baseline(&data);
            data.tweak.y_offset_factor = (own - theirs) / height;
            all.font_data.insert(name.clone(), Arc::new(data));
            names.insert(theme::OWN_FONTS, name);
        }
    }
    ctx.set_fonts(all);
}

/// How far it lies below the middle of a line, by which egui aligns fonts, and the font's height,
/// in ems.
fn baseline(data: &FontData) -> (f32, f32) {
    let measure = |font: FontRef| {
        let (em, height) = (font.units_per_em()?, font.height_unscaled());
        let middle = (height + font.line_gap_unscaled()) / 2.0;
        Some(((font.ascent_unscaled() - middle) / em, height / em))
    };
    parse(&data.font, data.index)
        .and_then(measure)
        .unwrap_or((0.0, 1.0))
}

fn installed() -> Database {
    let mut system = Database::new();
    system.load_system_fonts();
    system
}

/// The plainest first.
fn faces(system: &Database) -> Vec<&FaceInfo> {
    // Apple's last resort has a box for every letter.
    let real = |face: &&FaceInfo| !face.post_script_name.contains("LastResort");
    let mut faces: Vec<_> = system.faces().filter(real).collect();
    faces.sort_by_key(|face| oddness(face));
    faces
}

fn covering(system: &Database, mut letters: Vec<char>) -> Option<Vec<Found>> {
    let mut faces = faces(system);
    faces.sort_by_key(|face| {
        let rank = SIMPLIFIED
            .iter()
            .position(|part| face.post_script_name.contains(part));
        rank.unwrap_or(SIMPLIFIED.len())
    });
    let has_all = |file: &[u8], index| {
        parse(file, index).is_some_and(|font| letters.iter().all(|&letter| draws(&font, letter)))
    };
    if let Some(whole) = faces.iter().find_map(|face| load_if(system, face, has_all)) {
        return Some(vec![whole]);
    }
    let found = patchwork(system, &faces, &mut letters, MOST_FOR_A_LANGUAGE);
    letters.is_empty().then_some(found)
}

/// Takes each face that draws a letter that is still missing.
fn patchwork(
    system: &Database,
    faces: &[&FaceInfo],
    missing: &mut Vec<char>,
    most: usize,
) -> Vec<Found> {
    let mut found = Vec::new();
    for face in faces {
        if missing.is_empty() || found.len() == most {
            break;
        }
        found.extend(load_if(system, face, |file, index| {
            strike_out(missing, file, index)
        }));
    }
    found
}

fn load_if(
    system: &Database,
    face: &FaceInfo,
    is_useful: impl FnOnce(&[u8], u32) -> bool,
) -> Option<Found> {
    let load = |file: &[u8], index| {
        is_useful(file, index).then(|| FontData {
            index,
            // It stays until the window closes, and egui would copy one that it owned.
            ..FontData::from_static(file.to_vec().leak())
        })
    };
    let data = system.with_face_data(face.id, load)??;
    Some((face.post_script_name.clone(), data))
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
    let Some(font) = parse(file, index) else {
        return false;
    };
    let before = missing.len();
    missing.retain(|&letter| !draws(&font, letter));
    missing.len() < before
}

/// egui panics on a font that it cannot parse or scale.
fn parse(file: &[u8], index: u32) -> Option<FontRef<'_>> {
    let font = FontRef::try_from_slice_and_index(file, index).ok();
    font.filter(|font| font.units_per_em().is_some() && font.height_unscaled() > 0.0)
}

fn draws(font: &FontRef, letter: char) -> bool {
    let glyph = font.glyph_id(letter);
    glyph.0 != 0 && font.outline(glyph).is_some()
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

    fn system_of(files: &[&[u8]]) -> Database {
        let mut system = Database::new();
        files
            .iter()
            .for_each(|file| system.load_font_data(file.to_vec()));
        system
    }

    #[test]
    fn a_language_takes_one_font_if_it_can_then_several_and_never_too_few() {
        let emoji = epaint_default_fonts::NOTO_EMOJI_REGULAR;
        let system = system_of(&[notosans::REGULAR_TTF, theme::libertinus_bold(), emoji]);
        let count = |letters: &str| Some(covering(&system, letters.chars().collect())?.len());
        assert_eq!(["ж★", "ж😈", "ж李"].map(count), [Some(1), Some(2), None]);
    }

    #[test]
    fn a_languages_font_stands_on_each_familys_baseline() {
        let ctx = Context::default();
        theme::install(&ctx);
        let emoji = FontData::from_static(epaint_default_fonts::NOTO_EMOJI_REGULAR);
        adopt(&ctx, vec![("emoji".into(), emoji)]);
        let _ = ctx.run(Default::default(), |_| {});
        let drop_below_baseline = |font| {
            let line =
                ctx.fonts(|fonts| fonts.layout_no_wrap("x😈".into(), font, egui::Color32::WHITE));
            let [own, adopted] = line.rows[0].glyphs[..] else {
                panic!("two letters")
            };
            adopted.pos.y + adopted.uv_rect.offset.y + adopted.uv_rect.size.y - own.pos.y
        };
        let [sans, serif] = [theme::sans(100.0), theme::serif(100.0)].map(drop_below_baseline);
        assert!((sans - serif).abs() <= 2.0, "{sans} and {serif}");
    }
}
