//! Finds the words of a frame that cannot be read whole.

use std::sync::Arc;

use devils_labyrinth::client::Harness;
use egui::{Align2, Color32, FontId, Galley, Label, Rect, ScrollArea, Shape, Ui, pos2, vec2};
use itertools::Itertools;

use super::untranslated::{LONG_NAME, is_a_place};

/// The margin that a glyph's picture has round its ink.
const SLACK: f32 = 1.5;
const SMALLEST_LETTERS: f32 = 11.0;

pub struct Text {
    pub galley: Arc<Galley>,
    /// Each line's ink.
    lines: Vec<Rect>,
    pub ink: Rect,
    pub clip: Rect,
    /// Whether it is more than a number or a board's label, which are the same in every language.
    has_words: bool,
    /// How many plates were painted before it.
    depth: usize,
}

/// What a frame has painted, from the lowest up.
pub struct Painted {
    pub texts: Vec<Text>,
    /// The buttons, cards and scraps of parchment, each with its clip.
    plates: Vec<(Rect, Rect)>,
    controls: Vec<Rect>,
    window: Rect,
}

impl Text {
    fn touches(&self, area: Rect) -> bool {
        let seen = |line: &Rect| line.intersect(self.clip).intersect(area).is_positive();
        self.lines.iter().any(seen)
    }

    fn breaks_a_word(&self) -> bool {
        let rows = self.galley.rows.iter().tuple_windows();
        rows.filter(|(row, _)| !row.ends_with_newline)
            .any(|(row, next)| {
                let ends = [row.glyphs.last(), next.glyphs.first()];
                ends.iter()
                    .all(|end| end.is_some_and(|glyph| glyph.chr.is_alphabetic()))
            })
    }
}

impl Painted {
    pub fn of(window: &Harness) -> Self {
        let controls = window.widgets.iter().filter(|widget| widget.in_sight);
        let mut painted = Self {
            texts: Vec::new(),
            plates: Vec::new(),
            controls: controls.map(|widget| widget.rect).collect(),
            window: Rect::from_min_size(pos2(0.0, 0.0), window.size),
        };
        for clipped in window.picture.shapes() {
            painted.add(&clipped.shape, clipped.clip_rect.intersect(painted.window));
        }
        painted
    }

    fn add(&mut self, shape: &Shape, clip: Rect) {
        match shape {
            Shape::Text(text) if !text.galley.text().trim().is_empty() => {
                let bounds = text.galley.rows.iter().map(|row| row.visuals.mesh_bounds);
                let lines = bounds.filter(Rect::is_positive);
                let lines = lines.map(|line| line.translate(text.pos.to_vec2()).shrink(SLACK));
                let lines = Vec::from_iter(lines);
                self.texts.push(Text {
                    galley: text.galley.clone(),
                    ink: lines.iter().copied().fold(Rect::NOTHING, Rect::union),
                    lines,
                    clip,
                    has_words: text
                        .galley
                        .text()
                        .matches(char::is_alphabetic)
                        .nth(1)
                        .is_some(),
                    depth: self.plates.len(),
                });
            }
            Shape::Vec(parts) => match &parts[..] {
                [Shape::Mesh(face), Shape::Path(_)] => self.plates.push((face.calc_bounds(), clip)),
                _ => parts.iter().for_each(|part| self.add(part, clip)),
            },
            _ => {}
        }
    }

    /// A scrolling area clips above and below, and at the sides leaves the window's width but for its bar.
    pub fn scrolls(&self, clip: Rect) -> bool {
        clip.width() > self.window.width() - 16.0 && clip.height() < self.window.height()
    }

    /// Whether all of it is seen, or would be after scrolling.
    fn is_in_sight(&self, Text { ink, clip, .. }: &Text) -> bool {
        // A field's own clip ends where that of the area round it does.
        let areas = || {
            self.texts
                .iter()
                .map(|it| it.clip)
                .filter(|&it| self.scrolls(it))
        };
        let above = ink.top() >= clip.top() || areas().any(|area| area.top() == clip.top());
        let below =
            ink.bottom() <= clip.bottom() || areas().any(|area| area.bottom() == clip.bottom());
        above && below && clip.left() <= ink.left() && ink.right() <= clip.right()
    }

    /// The plate that it is written on, by its place.
    fn plate_of(&self, text: &Text) -> Option<usize> {
        let middle = text.ink.intersect(text.clip).center();
        let is_under =
            |&(plate, clip): &(Rect, Rect)| plate.contains(middle) && clip.contains_rect(text.clip);
        self.plates[..text.depth].iter().rposition(is_under)
    }

    fn is_control(&self, plate: Rect) -> bool {
        let is_its_face = |control: &Rect| {
            control.expand(1.0).contains_rect(plate) && plate.area() > 0.7 * control.area()
        };
        self.controls.iter().any(is_its_face)
    }

    /// Whether the upper is on a card that was laid over the lower, as a dialog is.
    fn is_laid_over(&self, upper: &Text, lower: &Text) -> bool {
        let mut between = self.plates[lower.depth..upper.depth].iter();
        between.any(|&(plate, _)| plate.contains_rect(upper.ink) && !self.is_control(plate))
    }

    fn is_half_on_a_card(&self, control: Rect) -> bool {
        let mut seen = self
            .plates
            .iter()
            .map(|&(plate, clip)| plate.intersect(clip));
        seen.any(|card| {
            card.contains(control.center())
                && card.area() > 2.0 * control.area()
                && !card.expand(1.0).contains_rect(control)
        })
    }

    fn fault_of(&self, text: &Text) -> Option<&'static str> {
        let words = text.galley.text();
        let may_be_cut = words.contains(LONG_NAME) || is_a_place(words);
        let sections = &text.galley.job.sections;
        let mut later = self.plates[text.depth..].iter();
        let plate = self.plate_of(text).map(|place| self.plates[place].0);
        Some(match () {
            () if text.galley.elided && !may_be_cut => "is cut short",
            () if !text.has_words || !text.touches(self.window) && self.is_in_sight(text) => {
                return None;
            }
            () if is_a_place(words) => return None,
            () if !self.is_in_sight(text) => "runs out of sight",
            () if plate
                .is_some_and(|plate| !plate.contains_rect(text.ink.intersect(text.clip))) =>
            {
                "overflows its box"
            }
            () if later.any(|&(plate, _)| self.is_control(plate) && text.touches(plate)) => {
                "lies under a button"
            }
            () if text.breaks_a_word() => "breaks inside a word",
            () if (sections.iter()).any(|it| it.format.font_id.size < SMALLEST_LETTERS) => {
                "is too small"
            }
            () => return None,
        })
    }

    fn overlap(&self, lower: &Text, upper: &Text) -> bool {
        if !(lower.has_words || upper.has_words) || !lower.ink.intersects(upper.ink) {
            return false;
        }
        let is_shadow = lower.galley.text() == upper.galley.text()
            && lower.ink.center().distance(upper.ink.center()) < 4.0;
        let mut seen = upper.lines.iter().map(|line| line.intersect(upper.clip));
        seen.any(|line| lower.touches(line)) && !is_shadow && !self.is_laid_over(upper, lower)
    }
}

pub fn faults(window: &Harness) -> Vec<String> {
    let (painted, mut faults) = (Painted::of(window), Vec::new());
    for text in &painted.texts {
        let fault = painted.fault_of(text);
        faults.extend(fault.map(|fault| format!("{:?} {fault}", text.galley.text())));
    }
    for (lower, upper) in painted.texts.iter().tuple_combinations() {
        if painted.overlap(lower, upper) {
            let [lower, upper] = [lower, upper].map(|text| text.galley.text());
            faults.push(format!("{upper:?} overlaps {lower:?}"));
        }
    }
    for (place, widget) in window.widgets.iter().enumerate() {
        let (name, rect) = (
            widget.info.label.as_deref().unwrap_or(""),
            widget.rect.shrink(1.0),
        );
        let mut earlier = window.widgets[..place].iter().filter(|it| it.in_sight);
        if rect.left() < 0.0 || rect.right() > window.size.x {
            faults.push(format!("the control {name:?} runs out of sight"));
        } else if widget.in_sight && earlier.any(|other| other.rect.intersects(rect)) {
            faults.push(format!("the control {name:?} lies over another"));
        } else if widget.in_sight && painted.is_half_on_a_card(rect) {
            faults.push(format!("the control {name:?} sticks out of its card"));
        }
    }
    faults
}

fn faults_of(show: impl Fn(&mut Ui)) -> String {
    let mut window = Harness::default();
    window.size = vec2(640.0, 400.0);
    (0..2).for_each(|_| window.paint(Vec::new(), &show));
    faults(&window).join("; ")
}

fn write(ui: &Ui, x: f32, y: f32, size: f32) {
    let font = FontId::proportional(size);
    (ui.painter()).text(
        pos2(x, y),
        Align2::LEFT_TOP,
        "Labyrinth",
        font,
        Color32::WHITE,
    );
}

/// In the shapes that the window's plates are made of.
fn plate(ui: &Ui, width: f32) {
    let (rect, mut face) = (
        Rect::from_min_size(pos2(0.0, 0.0), vec2(width, 40.0)),
        egui::Mesh::default(),
    );
    face.add_colored_rect(rect, Color32::GRAY);
    let rim = Shape::closed_line(vec![rect.min, rect.max], (1.0, Color32::WHITE));
    ui.painter().add(Shape::Vec(vec![face.into(), rim]));
}

#[test]
fn each_way_of_being_clipped_is_found() {
    type Show = fn(&mut Ui);
    let narrow = |ui: &mut Ui, label: Label| {
        ui.allocate_ui(vec2(40.0, 99.0), |ui| ui.add(label));
    };
    assert!(faults_of(|ui| narrow(ui, Label::new("Labyrinth").truncate())).contains("cut short"));
    assert!(faults_of(|ui| narrow(ui, Label::new("Labyrinth").wrap())).contains("inside a word"));
    let cases: [(&str, Show); 6] = [
        ("out of sight", |ui| write(ui, 600.0, 0.0, 15.0)),
        ("out of sight", |ui| write(ui, 0.0, 390.0, 15.0)),
        ("out of sight", |ui| {
            ui.set_clip_rect(Rect::from_min_size(pos2(0.0, 0.0), vec2(40.0, 40.0)));
            write(ui, 0.0, 0.0, 15.0);
        }),
        ("too small", |ui| write(ui, 0.0, 0.0, 10.0)),
        ("overflows its box", |ui| {
            plate(ui, 50.0);
            write(ui, 5.0, 5.0, 15.0);
        }),
        ("overlaps", |ui| {
            write(ui, 0.0, 0.0, 15.0);
            write(ui, 50.0, 5.0, 15.0);
        }),
    ];
    for (fault, show) in cases {
        assert!(faults_of(show).contains(fault), "{fault}");
    }
}

#[test]
fn words_that_fit_or_are_scrolled_away_are_no_fault() {
    let on_a_plate = faults_of(|ui| {
        plate(ui, 100.0);
        write(ui, 5.0, 5.0, 15.0);
    });
    let scrolling = faults_of(|ui| {
        let area = ScrollArea::vertical().max_height(85.0);
        area.show(ui, |ui| (0..9).for_each(|_| _ = ui.label("Labyrinth")));
    });
    assert_eq!([on_a_plate, scrolling], ["", ""]);
}
