//! The SVG files of `assets/art`, and how one becomes pixels.
//!
//! A file's `data-follows` names the colour setting that it follows: `pawn0` to `pawn5`, `devil` or
//! `wall`. Its `data-shades` lists the colours to change, the setting's default first.

use std::collections::HashMap;
use std::sync::LazyLock;

use ab_glyph::{Font, FontRef, OutlineCurve};
use egui::{Color32, ColorImage, Rect, pos2, vec2};
use include_dir::{Dir, File, include_dir};
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{Options, Tree, roxmltree};

use crate::client::theme::{libertinus_bold, palette};

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/art");
static DRAWINGS: LazyLock<HashMap<&str, Drawing>> =
    LazyLock::new(|| FILES.files().filter_map(Drawing::read).collect());

/// The path that stands for a digit, 1000 units to the em, centred on its baseline.
const DIGIT: &str = r#"id="digit" d="""#;

pub struct Drawing {
    source: &'static str,
    /// In the file's own units. Their origin is the point by which it is placed.
    pub view: Rect,
    follows: Option<String>,
    shades: Vec<Color32>,
}

impl Drawing {
    pub fn named(name: &str) -> &'static Self {
        let found = DRAWINGS.get(name);
        found.unwrap_or_else(|| panic!("assets/art/{name}.svg is missing or malformed"))
    }

    fn read(file: &'static File) -> Option<(&'static str, Self)> {
        let source = file.contents_utf8()?;
        let document = roxmltree::Document::parse(source).ok()?;
        let root = document.root_element();
        let words = |name| root.attribute(name).unwrap_or("").split_whitespace();
        let view: Vec<f32> = words("viewBox").flat_map(str::parse).collect();
        let [left, top, width, height] = view.try_into().ok()?;
        let drawing = Self {
            source,
            view: Rect::from_min_size(pos2(left, top), vec2(width, height)),
            follows: root.attribute("data-follows").map(String::from),
            shades: words("data-shades").flat_map(Color32::from_hex).collect(),
        };
        Some((file.path().file_stem()?.to_str()?, drawing))
    }

    /// The colour that the settings give it.
    pub fn dye(&self) -> Option<Color32> {
        match self.follows.as_deref()? {
            "devil" => Some(palette().devil),
            "wall" => Some(palette().wall),
            pawn => {
                let seat: usize = pawn.strip_prefix("pawn")?.parse().ok()?;
                palette().mortals.get(seat).copied()
            }
        }
    }

    /// Its pixels, with this many along its longer side.
    pub fn rasterise(&self, longer: u32, dye: Option<Color32>, digit: Option<u8>) -> ColorImage {
        let mut source = dye.map_or_else(|| self.source.into(), |dye| self.dyed(dye));
        if let Some(digit) = digit {
            source = source.replace(DIGIT, &format!(r#"id="digit" d="{}""#, outline(digit)));
        }
        let tree = Tree::from_str(&source, &Options::default());
        let tree = tree.expect("a test reads every file");
        let size = (self.view.size() * longer as f32 / self.view.size().max_elem()).ceil();
        let mut pixels = Pixmap::new(size.x as u32, size.y as u32).expect("it is not empty");
        let scale = size / vec2(tree.size().width(), tree.size().height());
        let scale = Transform::from_scale(scale.x, scale.y);
        resvg::render(&tree, scale, &mut pixels.as_mut());
        ColorImage::from_rgba_premultiplied([size.x as usize, size.y as usize], pixels.data())
    }

    /// Each shade becomes as much lighter or darker than `dye` as it was than the default.
    fn dyed(&self, dye: Color32) -> String {
        let Some(&usual) = self.shades.first().filter(|&&usual| usual != dye) else {
            return self.source.into();
        };
        let lightness = |c: Color32| {
            c.to_array()[..3]
                .iter()
                .map(|&v| f32::from(v) / 765.0)
                .sum()
        };
        let base: f32 = lightness(usual);
        let recolour = |piece: &str| {
            let shade = Color32::from_hex(&format!("#{}", piece.get(..6)?)).ok()?;
            let light: f32 = self.shades.contains(&shade).then(|| lightness(shade))?;
            let shade = match light > base {
                true => dye.lerp_to_gamma(Color32::WHITE, (light - base) / (1.0 - base)),
                false => dye.lerp_to_gamma(Color32::BLACK, 1.0 - light / base),
            };
            Some(format!("{}{}", &shade.to_hex()[1..7], &piece[6..]))
        };
        let pieces = self.source.split('#');
        let pieces = pieces.map(|piece| recolour(piece).unwrap_or_else(|| piece.into()));
        pieces.collect::<Vec<_>>().join("#")
    }
}

/// A digit of the title's font as SVG path data.
fn outline(digit: u8) -> String {
    let font = FontRef::try_from_slice(libertinus_bold()).expect("the theme uses it too");
    let glyph = font.glyph_id(char::from_digit(digit.into(), 10).unwrap_or('?'));
    let middle = font.h_advance_unscaled(glyph) / 2.0;
    let (mut path, mut pen) = (String::new(), None);
    for curve in font.outline(glyph).into_iter().flat_map(|it| it.curves) {
        let (command, points) = match curve {
            OutlineCurve::Line(a, b) => ('L', vec![a, b]),
            OutlineCurve::Quad(a, b, c) => ('Q', vec![a, b, c]),
            OutlineCurve::Cubic(a, b, c, d) => ('C', vec![a, b, c, d]),
        };
        let place = |point: &ab_glyph::Point| format!("{} {} ", point.x - middle, -point.y);
        if pen != Some(points[0]) {
            path += &format!("M{}", place(&points[0]));
        }
        path.push(command);
        path.extend(points[1..].iter().map(place));
        pen = points.last().copied();
    }
    path
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_file_draws_something_and_follows_the_setting_that_it_names() {
        assert_eq!(DRAWINGS.len(), FILES.files().count());
        for (name, drawing) in DRAWINGS.iter() {
            let pixels = |dye| drawing.rasterise(48, dye, Some(2)).pixels;
            let usual = pixels(None);
            assert!(usual.iter().any(|pixel| pixel.a() > 0), "{name} is blank");
            if drawing.follows.is_some() {
                assert_eq!(drawing.dye().as_ref(), drawing.shades.first(), "{name}");
                assert!(pixels(Some(Color32::GREEN)) != usual, "{name} takes no dye");
            }
        }
    }
}
