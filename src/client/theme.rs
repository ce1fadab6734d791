//! Colours, fonts and the scale of the interface.

use std::sync::Arc;

use ab_glyph::{Font, FontRef};
use egui::style::{HandleShape, ScrollStyle};
use egui::{
    Color32, Context, FontData, FontDefinitions, FontFamily, FontId, Stroke, TextStyle, Vec2,
    Visuals, vec2,
};

use super::preferences;
use crate::store::settings::Rgb;

/// The least room, in points, that a screen is laid out in.
pub const LEAST_ROOM: Vec2 = vec2(640.0, 400.0);
/// The width of a slider's handle, for a height of 1.
pub const HANDLE_ASPECT: f32 = 0.55;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Palette {
    pub night: Color32,
    pub panel: Color32,
    pub stone: Color32,
    /// Quiet borders.
    pub line: Color32,
    /// Frames and ornaments.
    pub brass: Color32,
    /// From its top to its foot.
    pub parchment: [Color32; 2],
    /// Writing on parchment.
    pub ink: Color32,
    pub bone: Color32,
    pub ash: Color32,
    pub ember: Color32,
    pub gold: Color32,
    /// Illusions and doubt.
    pub smoke: Color32,
    /// Between the board's stones.
    pub mortar: Color32,
    pub floor: Color32,
    pub wall: Color32,
    pub mortals: [Color32; 6],
    pub devil: Color32,
}

const fn rgb(hex: u32) -> Color32 {
    let [_, red, green, blue] = hex.to_be_bytes();
    Color32::from_rgb(red, green, blue)
}

pub fn palette() -> Palette {
    let chosen = preferences::in_force(|settings| settings.colours);
    let colour = |Rgb([red, green, blue])| Color32::from_rgb(red, green, blue);
    let candlelight = Palette {
        night: rgb(0x120d0f),
        panel: rgb(0x1c1315),
        stone: rgb(0x2e2326),
        line: rgb(0x4a3a36),
        brass: rgb(0x8a6c48),
        parchment: [rgb(0xf4e6c6), rgb(0xd2b688)],
        ink: rgb(0x4a0c10),
        bone: rgb(0xefe4d2),
        ash: rgb(0xb3a49a),
        ember: rgb(0xff7a33),
        gold: rgb(0xf5c451),
        smoke: rgb(0xb9a9cf),
        mortar: rgb(0x0b0809),
        floor: colour(chosen.floor),
        wall: colour(chosen.wall),
        mortals: chosen.pawns.map(colour),
        devil: colour(chosen.devil),
    };
    if !chosen.high_contrast {
        return candlelight;
    }
    Palette {
        night: Color32::BLACK,
        panel: Color32::BLACK,
        stone: rgb(0x242424),
        line: rgb(0xa0a0a0),
        brass: rgb(0xc8c8c8),
        parchment: [Color32::WHITE; 2],
        ink: Color32::BLACK,
        bone: Color32::WHITE,
        ash: rgb(0xe0e0e0),
        ember: rgb(0xff9a4d),
        gold: rgb(0xffe14d),
        smoke: rgb(0xe6d9ff),
        mortar: rgb(0x585858),
        floor: Color32::BLACK,
        ..candlelight
    }
}

pub fn sans(size: f32) -> FontId {
    FontId::proportional(font_size(size))
}

pub fn bold(size: f32) -> FontId {
    FontId::new(font_size(size), FontFamily::Name("bold".into()))
}

pub fn serif(size: f32) -> FontId {
    FontId::new(font_size(size), FontFamily::Name("serif".into()))
}

pub fn italic(size: f32) -> FontId {
    FontId::new(font_size(size), FontFamily::Name("italic".into()))
}

/// A heavier italic, for what is said on parchment.
pub fn speech(size: f32) -> FontId {
    FontId::new(font_size(size), FontFamily::Name("speech".into()))
}

/// Each size takes room in the glyph atlas, so text that follows a zoom keeps to whole ones.
fn font_size(size: f32) -> f32 {
    size.round().max(4.0)
}

/// How much to enlarge a window of this size. It always leaves [`LEAST_ROOM`], whatever the player has asked for.
pub fn scale(window: Vec2) -> f32 {
    // Whole steps keep a dragged window from rebuilding its fonts on every frame.
    let fitting = |room: Vec2| ((window / room).min_elem() * 20.0).floor() / 20.0;
    let asked = preferences::in_force(|settings| settings.window.scale.share());
    let wanted = fitting(vec2(1280.0, 800.0)).max(1.0) * asked;
    wanted.min(fitting(LEAST_ROOM)).max(0.25)
}

pub fn install(ctx: &Context) {
    ctx.set_fonts(fonts());
    ctx.options_mut(|options| options.zoom_with_keyboard = false);
    restyle(ctx);
}

/// Brings egui's own widgets into line with the palette.
pub fn restyle(ctx: &Context) {
    let visuals = visuals(&palette());
    ctx.all_styles_mut(|style| {
        style.visuals = visuals.clone();
        style.text_styles.insert(TextStyle::Body, sans(15.0));
        style.text_styles.insert(TextStyle::Button, sans(15.0));
        style.interaction.selectable_labels = false;
        style.interaction.tooltip_delay = 0.3;
        style.spacing.item_spacing = vec2(8.0, 8.0);
        style.spacing.interact_size.y = 24.0;
        style.spacing.slider_rail_height = 5.0;
        style.spacing.tooltip_width = 320.0;
        style.spacing.scroll = ScrollStyle {
            bar_width: 5.0,
            foreground_color: true,
            bar_inner_margin: 6.0,
            ..ScrollStyle::solid()
        };
    });
}

fn visuals(colours: &Palette) -> Visuals {
    let mut visuals = Visuals::dark();
    visuals.override_text_color = Some(colours.bone);
    visuals.window_fill = colours.panel;
    visuals.window_stroke = Stroke::new(1.0, colours.brass);
    visuals.menu_corner_radius = 2.into();
    visuals.extreme_bg_color = colours.night;
    visuals.selection.bg_fill = colours.ember.lerp_to_gamma(colours.night, 0.25);
    visuals.selection.stroke = Stroke::new(1.5, colours.gold);
    visuals.slider_trailing_fill = true;
    visuals.handle_shape = HandleShape::Rect {
        aspect_ratio: HANDLE_ASPECT,
    };
    visuals.text_cursor.blink = false;
    let widgets = &mut visuals.widgets;
    widgets.noninteractive.bg_stroke = Stroke::new(1.0, colours.line);
    for (state, fill, outline) in [
        (
            &mut widgets.inactive,
            colours.line,
            colours.brass.gamma_multiply(1.4),
        ),
        (&mut widgets.hovered, colours.ember, colours.bone),
        (&mut widgets.active, colours.ember, colours.gold),
    ] {
        state.bg_fill = fill;
        state.weak_bg_fill = colours.stone;
        state.bg_stroke = Stroke::new(1.0, fill);
        state.fg_stroke = Stroke::new(1.5, outline);
        state.corner_radius = 3.into();
        state.expansion = 0.0;
    }
    visuals
}

macro_rules! libertinus {
    ($style:literal) => {
        include_bytes!(concat!(
            env!("OUT_DIR"),
            "/LibertinusSerif-",
            $style,
            ".otf"
        ))
    };
}

const FONTS: [(&str, &[u8]); 5] = [
    ("sans", notosans::REGULAR_TTF),
    ("bold", notosans::BOLD_TTF),
    ("serif", libertinus_bold()),
    ("italic", libertinus!("Italic")),
    ("speech", libertinus!("SemiboldItalic")),
];

/// The font of titles, and of the runes' digits.
pub const fn libertinus_bold() -> &'static [u8] {
    libertinus!("Bold")
}

/// How many of the game's own fonts each family begins with.
pub const OWN_FONTS: usize = 3;

/// Those of these letters that none of the game's own fonts has.
pub fn lacking(letters: impl IntoIterator<Item = char>) -> Vec<char> {
    let fallbacks = [notosans::REGULAR_TTF, libertinus_bold()].map(FontRef::try_from_slice);
    let is_lacked = |&letter: &char| {
        fallbacks
            .iter()
            .flatten()
            .all(|font| font.glyph_id(letter).0 == 0)
    };
    letters.into_iter().filter(is_lacked).collect()
}

pub fn fonts() -> FontDefinitions {
    let mut fonts = FontDefinitions::empty();
    let fallbacks = |first| [first, "sans", "serif"].map(String::from).to_vec();
    for (name, data) in FONTS {
        let data = Arc::new(FontData::from_static(data));
        fonts.font_data.insert(name.into(), data);
        let family = FontFamily::Name(name.into());
        fonts.families.insert(family, fallbacks(name));
    }
    for family in [FontFamily::Proportional, FontFamily::Monospace] {
        fonts.families.insert(family, fallbacks("sans"));
    }
    fonts
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_serif_fonts_are_the_ones_meant() {
        let styles = ["Bold", "Italic", "SemiboldItalic"];
        for ((_, data), style) in FONTS[2..].iter().zip(styles) {
            let font = String::from_utf8_lossy(data);
            let name = format!("LibertinusSerif-{style}");
            assert!(
                font.contains(&name) && !font.contains("BoldItalic"),
                "{name}"
            );
        }
    }

    #[test]
    fn every_font_has_cyrillic_and_the_pseudo_languages_letters() {
        let _speaking = table::language::Language::PSEUDO.speak();
        let stretched = table::say!("title-motto");
        for (name, data) in FONTS {
            let font = FontRef::try_from_slice(data).unwrap();
            for letter in ('А'..='я').chain("Ёёß¿".chars()).chain(stretched.chars()) {
                assert_ne!(font.glyph_id(letter).0, 0, "{name} lacks {letter}");
            }
        }
        assert_eq!(lacking("aж★李".chars()), ['李']);
    }

    #[test]
    fn every_window_has_room_for_the_layouts_and_a_large_one_enlarges_them() {
        for (width, height) in [
            (500, 300),
            (640, 400),
            (1366, 768),
            (640, 900),
            (3840, 2160),
        ] {
            let window = vec2(width as f32, height as f32);
            let room = window / scale(window);
            assert!(room.x >= 640.0 && room.y >= 400.0, "{window} gives {room}");
            assert!(room.x <= 1280.0 || room.y <= 840.0, "{window} gives {room}");
        }
    }
}
