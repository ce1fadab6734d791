//! egui sets every letter apart and from the left. This resets painted Arabic and Hebrew, joined and
//! in reading order, emoji without their selectors, and Chinese with no line that begins with a
//! comma, so that no screen has to know of them.

use std::mem::take;

use egui::layers::ShapeIdx;
use egui::text::LayoutJob;
use egui::{Context, Galley, Shape};
use unicode_bidi::{BidiClass, Level, ParagraphBidiInfo, bidi_class};

use super::painted::layers;

/// Call it once the frame is painted.
pub fn reset(ctx: &Context) {
    let fonts = ctx.fonts(Clone::clone);
    let layers = layers(ctx);
    ctx.graphics_mut(|graphics| {
        for layer in layers {
            let Some(list) = graphics.get_mut(layer) else {
                continue;
            };
            for index in 0..list.next_idx().0 {
                list.mutate_shape(ShapeIdx(index), |clipped| {
                    if let Shape::Text(text) = &mut clipped.shape
                        && is_set_wrongly(&text.galley)
                    {
                        text.galley = fonts.layout_job(reordered(&text.galley));
                    }
                });
            }
        }
    });
}

fn is_set_wrongly(galley: &Galley) -> bool {
    let mut firsts = galley.rows.iter().filter_map(|row| row.glyphs.first());
    firsts.any(|glyph| is_closing(glyph.chr))
        || (galley.text()).contains(|c| is_right_to_left(c) || is_selector(c))
}

/// egui may break a line before these. They hang at the end of the line above instead.
fn is_closing(c: char) -> bool {
    matches!(c, '，' | '：' | '；' | '！' | '？' | '）' | '”')
}

fn is_right_to_left(letter: char) -> bool {
    !letter.is_ascii() && matches!(bidi_class(letter), BidiClass::R | BidiClass::AL)
}

/// It only says how the emoji before it looks, and egui would draw it as a box.
fn is_selector(c: char) -> bool {
    matches!(c, '\u{fe0e}' | '\u{fe0f}' | '\u{e0020}'..='\u{e007f}')
}

/// The lines break where they did, so a long remark still reads downwards.
fn reordered(galley: &Galley) -> LayoutJob {
    let mut job = LayoutJob {
        halign: galley.job.halign,
        ..LayoutJob::default()
    };
    for row in &galley.rows {
        let mut start = if job.is_empty() { "" } else { "\n" };
        for run in row
            .glyphs
            .chunk_by(|a, b| a.section_index == b.section_index)
        {
            let text: String = run.iter().map(|glyph| glyph.chr).collect();
            let format = &galley.job.sections[run[0].section_index as usize].format;
            let rest = text.trim_start_matches(|c| is_closing(c) || c == '。');
            let hanging = &text[..text.len() - rest.len()];
            let start = if rest.is_empty() {
                ""
            } else {
                take(&mut start)
            };
            let text = format!("{hanging}{start}{}", as_seen(rest));
            job.append(&text, 0.0, format.clone());
        }
    }
    job
}

/// One line's letters from left to right. So runs the sentence around a name.
fn as_seen(line: &str) -> String {
    // The reshaper miscounts after a zero-width joiner, and panics at the next ligature.
    let joined = ar_reshaper::reshape_line(line.replace(|c| c == '\u{200d}' || is_selector(c), ""));
    let paragraph = ParagraphBidiInfo::new(&joined, Some(Level::ltr()));
    paragraph.reorder_line(0..joined.len()).into_owned()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::client::harness::Harness;
    use crate::client::widgets::paragraph;

    #[test]
    fn a_name_is_joined_and_turned_inside_its_english_sentence() {
        let mut harness = Harness::default();
        harness.paint(Vec::new(), |ui| {
            paragraph(ui, "Swap with عمر or דן now");
            reset(ui.ctx());
        });
        assert!(harness.shows("Swap with \u{feae}\u{fee4}\u{fecb} or \u{5df}\u{5d3} now"));
    }

    #[test]
    fn an_emojis_selector_is_not_drawn() {
        let mut harness = Harness::default();
        harness.paint(Vec::new(), |ui| {
            paragraph(ui, "I ❤\u{fe0f} 🏴\u{e0067}\u{e007f}!");
            reset(ui.ctx());
        });
        assert!(harness.shows("I ❤ 🏴!"));
    }

    #[test]
    fn no_chinese_line_begins_with_a_closing_mark() {
        let (words, ctx) = ("走一步，再走（两步）。为什么？", Context::default());
        let _ = ctx.run(Default::default(), |_| {});
        let mut mended = 0;
        for width in 30..120 {
            let set = ctx.fonts(|fonts| {
                fonts.layout(words.into(), <_>::default(), <_>::default(), width as f32)
            });
            if is_set_wrongly(&set) {
                let text = reordered(&set).text;
                assert_eq!(text.replace('\n', ""), words);
                assert!(text.lines().all(|line| !line.starts_with(is_closing)));
                mended += 1;
            }
        }
        assert!(mended > 0);
    }

    #[test]
    fn joiners_vowels_and_ligatures_are_set_in_any_order() {
        let pieces = [
            "", "\u{200c}", "\u{200d}", "\u{64e}", "ـ", "ل", "ا", "الله", "👨",
        ];
        for mut number in 0..pieces.len().pow(4) {
            let mut line = String::new();
            for _ in 0..4 {
                line += pieces[number % pieces.len()];
                number /= pieces.len();
            }
            assert_eq!(
                as_seen(&line).contains('👨'),
                line.contains('👨'),
                "{line:?}"
            );
        }
        assert_eq!(as_seen("👨\u{200d}💻 لا"), "👨💻 \u{fefb}");
    }
}
