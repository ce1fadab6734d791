//! Leads a tour of screens in each language, and gathers all that is wrong with their words.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::fs;
use std::panic::{AssertUnwindSafe, Location, catch_unwind};
use std::time::{Duration, Instant};

use devils_labyrinth::client::harness::press;
use devils_labyrinth::client::{Harness, Jobs, Route};
use egui::{Event, FontId, Modifiers, MouseWheelUnit, PointerButton, Pos2, Rect, vec2};
use itertools::Itertools;
use table::language::Language;

use super::clipped::{self, Painted};
use super::untranslated;
use crate::Computer;

/// egui spreads a longer turn of the wheel over several frames.
const NOTCH: f32 = 7.0;

thread_local! {
    /// Each fault, with the line of the tour that first met it.
    static FAULTS: RefCell<BTreeMap<String, String>> = RefCell::default();
}

/// The pseudo-language, and each real one whose letters the bundled fonts have.
fn languages() -> Vec<Language> {
    let mut drawn = Vec::new();
    Harness::default().paint(Vec::new(), |ui| {
        let has_letters = |language: &Language| {
            ui.fonts(|fonts| fonts.has_glyphs(&FontId::default(), language.name()))
        };
        drawn = Language::all().filter(has_letters).collect();
    });
    [vec![Language::PSEUDO], drawn].concat()
}

/// Takes the tour in each language, and fails with every fault that it met.
pub fn in_every_language(tour: fn()) {
    let mut report = Vec::new();
    for language in languages() {
        let (_speaking, tag) = (language.speak(), language.tag());
        if catch_unwind(AssertUnwindSafe(tour)).is_err() {
            report.push(format!("{tag}: the tour broke off"));
        }
        let faults = FAULTS.take().into_iter();
        report.extend(
            faults
                .map(|(fault, at)| format!("{tag} {at}: {fault}"))
                .sorted(),
        );
    }
    assert!(report.is_empty(), "\n{}", report.join("\n"));
}

impl Computer {
    /// One that is set to the language of the tour.
    pub fn abroad() -> Self {
        let (computer, tag) = (Self::new(), Language::spoken().tag());
        let settings = format!("language = '{tag}'\n");
        fs::write(computer.0.path().join("settings.toml"), settings).unwrap();
        computer
    }

    pub fn open_smallest(&self, route: Route, jobs: Jobs) -> Harness {
        let mut window = Harness::open(route, &self.home(), jobs);
        window.size = vec2(640.0, 400.0);
        window.frame(Vec::new());
        window
    }
}

fn scroll(window: &mut Harness, over: Pos2, down: f32) {
    let notch = Event::MouseWheel {
        unit: MouseWheelUnit::Point,
        delta: vec2(0.0, -NOTCH * down.signum()),
        modifiers: Modifiers::NONE,
    };
    let mut events = vec![notch; (down.abs() / NOTCH).ceil() as usize];
    events.insert(0, Event::PointerMoved(over));
    window.frame(events);
    window.frame(vec![Event::PointerGone]);
}

/// A point in each area that may scroll, and its height.
fn scrolling_areas(window: &Harness) -> Vec<(Pos2, f32)> {
    let painted = Painted::of(window);
    let inside = (painted.texts.iter())
        .filter(|text| painted.scrolls(text.clip) && text.clip.contains(text.ink.center()));
    // Two columns can have the same clip.
    let area = |clip: Rect| [clip.top(), clip.bottom(), clip.right()].map(f32::to_bits);
    let columns = inside.unique_by(|text| (area(text.clip), text.ink.center().x > 430.0));
    columns
        .map(|text| (text.ink.center(), text.clip.height()))
        .collect()
}

fn control(window: &Harness, name: &str) -> Option<(Rect, bool)> {
    let named = |label: &str| label == name || label.ends_with(&format!(": {name}"));
    let mut all = window.widgets.iter().filter(|widget| widget.info.enabled);
    let found = all.find(|widget| widget.info.label.as_deref().is_some_and(named));
    found.map(|widget| (widget.rect, widget.in_sight))
}

pub trait Tour {
    /// Notes the faults of the last frame.
    fn glance(&mut self) -> &mut Self;
    /// Notes the faults of the screen, and of all that scrolling brings into it.
    fn look(&mut self) -> &mut Self;
    /// Draws frames until this holds. Tables and bots have threads of their own.
    fn until(&mut self, holds: impl Fn(&Self) -> bool) -> &mut Self;
    /// Lets so many seconds pass, and glances at each quarter of one.
    fn watch(&mut self, seconds: u8) -> &mut Self;
    fn offers(&self, name: &str) -> bool;
    /// Waits until the control of this name can be pressed.
    fn reach(&mut self, name: &str) -> &mut Self;
    /// Reaches it, scrolls to it and clicks it.
    fn press(&mut self, name: &str) -> &mut Self;
    fn type_in(&mut self, field: &str, text: &str) -> &mut Self;
}

impl Tour for Harness {
    #[track_caller]
    fn glance(&mut self) -> &mut Self {
        let mut faults = clipped::faults(self);
        if Language::spoken() == Language::PSEUDO {
            faults.extend(untranslated::faults(self));
        }
        let at = Location::caller();
        let at = format!("{}:{}", at.file(), at.line());
        FAULTS.with_borrow_mut(|all| {
            (faults.into_iter()).for_each(|fault| _ = all.entry(fault).or_insert(at.clone()))
        });
        self
    }

    #[track_caller]
    fn look(&mut self) -> &mut Self {
        // With no pointer, there is no tooltip.
        self.frame(vec![Event::PointerGone]);
        for (over, height) in scrolling_areas(self.glance()) {
            let places = |window: &Self| Vec::from_iter(window.text.iter().map(|(at, _)| at.y));
            let mut pages = 0.0;
            while pages < 20.0 {
                let before = places(self);
                scroll(self, over, 0.8 * height);
                if places(self.glance()) == before {
                    break;
                }
                pages += 1.0;
            }
            if pages > 0.0 {
                scroll(self, over, -pages * (height + NOTCH));
            }
        }
        self
    }

    #[track_caller]
    fn until(&mut self, holds: impl Fn(&Self) -> bool) -> &mut Self {
        let deadline = Instant::now() + Duration::from_secs(20);
        while !holds(self) {
            assert!(Instant::now() < deadline, "stuck at {:?}", self.text);
            std::thread::sleep(Duration::from_millis(2));
            self.frame(Vec::new());
        }
        self
    }

    #[track_caller]
    fn watch(&mut self, seconds: u8) -> &mut Self {
        for _ in 0..4 * seconds {
            self.now += 0.25 - self.step;
            self.frame(vec![Event::PointerGone]);
            self.glance();
        }
        self
    }

    fn offers(&self, name: &str) -> bool {
        control(self, name).is_some()
    }

    #[track_caller]
    fn reach(&mut self, name: &str) -> &mut Self {
        self.until(|window| window.offers(name))
    }

    #[track_caller]
    fn press(&mut self, name: &str) -> &mut Self {
        let (rect, in_sight) = control(self.reach(name), name).unwrap();
        if !in_sight {
            let aside = |(at, _): &(Pos2, f32)| (at.x - rect.center().x).abs() as u32;
            let (over, height) = scrolling_areas(self).into_iter().min_by_key(aside).unwrap();
            let painted = Painted::of(self);
            let mut clips = painted.texts.iter().map(|text| text.clip);
            let clip = clips.find(|clip| clip.height() == height).unwrap();
            scroll(self, over, rect.center().y - clip.center().y);
        }
        // A second press soon after the first would be a double click.
        self.now += 1.0;
        let at = control(self, name).unwrap().0.center();
        let [down, up] = [true, false].map(|down| press(at, PointerButton::Primary, down));
        // All in one frame, so that no tooltip comes between.
        self.frame(vec![Event::PointerMoved(at), down, up]);
        self.frame(Vec::new());
        self
    }

    #[track_caller]
    fn type_in(&mut self, field: &str, text: &str) -> &mut Self {
        self.press(field).frame(vec![Event::Text(text.into())]);
        self
    }
}
