//! The window's work with no window, for tests and benchmarks.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use chrono::NaiveDate;
use egui::epaint::ClippedShape;
use egui::{
    CentralPanel, Context, Event, Frame, Key, Modifiers, PointerButton, Pos2, RawInput, Rect,
    Shape, TextureId, Ui, Vec2, WidgetType, vec2,
};

use super::app::App;
use super::date::STOPPED_AT;
use super::job::{JOBS, Jobs};
use super::screen::{AppState, Network, Route};
use super::sound::{self, Cue};
use super::theme;
use super::widgets::{Described, described_in};
use super::window::painted::visible_text;
use crate::net::Listing;
use crate::store::Home;

/// All that one frame painted, and the names of the textures that there were.
#[derive(Clone, Default)]
pub struct Picture(Vec<ClippedShape>, HashMap<TextureId, String>);

impl PartialEq for Picture {
    fn eq(&self, other: &Self) -> bool {
        let same = |(a, b): (&ClippedShape, &ClippedShape)| match (&a.shape, &b.shape) {
            // The glyphs' places in the atlas depend on what was drawn before.
            (Shape::Text(a), Shape::Text(b)) => (a.pos, &a.galley.job) == (b.pos, &b.galley.job),
            // So do the textures' numbers.
            (Shape::Mesh(a), Shape::Mesh(b)) => {
                a.vertices == b.vertices && self.1.get(&a.texture_id) == other.1.get(&b.texture_id)
            }
            _ => a == b,
        };
        self.0.len() == other.0.len() && self.0.iter().zip(&other.0).all(same)
    }
}

impl Picture {
    pub fn shapes(&self) -> &[ClippedShape] {
        &self.0
    }

    /// The name of each texture of `assets/art` that was painted, from the lowest up.
    pub fn drawings(&self) -> Vec<String> {
        let textures = self.0.iter().map(|clipped| clipped.shape.texture_id());
        let drawn = textures.filter(|&texture| texture != TextureId::default());
        drawn.map(|texture| self.1[&texture].clone()).collect()
    }

    /// Where each shape lies, whatever its colour.
    pub fn outlines(&self) -> Vec<Rect> {
        let outline = |clipped: &ClippedShape| match &clipped.shape {
            Shape::Text(text) => Rect::from_pos(text.pos),
            shape => shape.visual_bounding_rect(),
        };
        self.0.iter().map(outline).collect()
    }
}

/// A window with a clock of its own. It draws the program's screens, or any part of one.
pub struct Harness {
    app: Option<App>,
    ctx: Context,
    /// In points.
    pub size: Vec2,
    /// The seconds from one frame to the next.
    pub step: f64,
    /// Whether the window has the focus.
    pub focused: bool,
    pub now: f64,
    /// What the last frame painted.
    pub picture: Picture,
    /// The last frame's visible text, each piece with its centre.
    pub text: Vec<(Pos2, String)>,
    /// The last frame's controls.
    pub widgets: Vec<Described>,
    /// Every sound so far, with its moment.
    pub heard: Vec<(f64, Cue)>,
    /// The latest text that was copied.
    pub clipboard: String,
}

impl Default for Harness {
    /// A window with no screens, to [`paint`](Self::paint) in. Jobs run inline.
    fn default() -> Self {
        JOBS.set(Jobs::Inline);
        Self::set_date(Self::DATE);
        let ctx = Context::default();
        theme::install(&ctx);
        Self {
            app: None,
            ctx,
            size: vec2(1280.0, 800.0),
            step: 0.05,
            focused: true,
            now: 0.0,
            picture: Picture::default(),
            text: Vec::new(),
            widgets: Vec::new(),
            heard: Vec::new(),
            clipboard: String::new(),
        }
    }
}

impl Harness {
    /// The date until another is set.
    pub const DATE: NaiveDate = NaiveDate::from_ymd_opt(2027, 1, 13).unwrap();

    /// Makes it the afternoon of that day, for the screens on this thread.
    pub fn set_date(date: NaiveDate) {
        STOPPED_AT.set(
            date.and_hms_opt(15, 0, 0)
                .map(|at| at.and_utc().fixed_offset()),
        );
    }

    /// Opens the program on a screen. It hosts on loopback, and neither announces nor browses.
    /// It speaks the language of the settings, and never the system's.
    pub fn open(start: Route, home: &Home, jobs: Jobs) -> Self {
        let mut harness = Self::default();
        JOBS.set(jobs);
        let shared = AppState::new(home.clone(), Network::Loopback(Vec::new()), []);
        harness.app = Some(App::new(&harness.ctx, start, shared));
        harness
    }

    /// Sets the tables that the Join screen finds.
    pub fn list_tables(&mut self, listings: Vec<Listing>) {
        let app = self.app.as_mut().expect("it was opened on a screen");
        app.shared.network = Network::Loopback(listings);
    }

    /// Takes the size that a window of this many pixels has under the settings in force.
    pub fn resize(&mut self, pixels: Vec2) {
        self.size = pixels / theme::scale(pixels);
    }

    /// Draws the next frame of the program's screens.
    pub fn frame(&mut self, events: Vec<Event>) {
        let mut app = self.app.take().expect("it was opened on a screen");
        self.run(events, |ctx| app.frame(ctx));
        self.app = Some(app);
    }

    /// Draws the next frame as far as its triangles, and gives how long that really took.
    pub fn timed_frame(&mut self) -> Duration {
        let began = Instant::now();
        self.frame(Vec::new());
        let shapes = std::mem::take(&mut self.picture.0);
        std::hint::black_box(self.ctx.tessellate(shapes, self.ctx.pixels_per_point()));
        began.elapsed()
    }

    /// Draws the next frame with just what `show` paints.
    pub fn paint(&mut self, events: Vec<Event>, mut show: impl FnMut(&mut Ui)) {
        let panel = || CentralPanel::default().frame(Frame::NONE);
        self.run(events, |ctx| drop(panel().show(ctx, &mut show)));
    }

    fn run(&mut self, events: Vec<Event>, mut show: impl FnMut(&Context)) {
        self.now += self.step;
        let input = RawInput {
            screen_rect: Some(Rect::from_min_size(Pos2::ZERO, self.size)),
            time: Some(self.now),
            focused: self.focused,
            events,
            ..RawInput::default()
        };
        let output = self.ctx.run(input, |ctx| {
            self.widgets = described_in(ctx, || show(ctx));
            self.text = visible_text(ctx);
        });
        let cues = sound::take_cues().into_iter();
        self.heard.extend(cues.map(|cue| (self.now, cue)));
        for command in output.platform_output.commands {
            if let egui::OutputCommand::CopyText(text) = command {
                self.clipboard = text;
            }
        }
        let textures = self.ctx.tex_manager();
        let textures = textures.read();
        let names = textures.allocated().map(|(&id, it)| (id, it.name.clone()));
        self.picture = Picture(output.shapes, names.collect());
    }

    /// Whether any text of the last frame holds these words.
    pub fn shows(&self, words: &str) -> bool {
        self.text.iter().any(|(_, text)| text.contains(words))
    }

    /// Whether the last frame has this very text.
    pub fn has(&self, label: &str) -> bool {
        self.text.iter().any(|(_, text)| text == label)
    }

    /// Where this very text first stands. Panics if it does not.
    #[track_caller]
    pub fn find(&self, label: &str) -> Pos2 {
        match self.text.iter().find(|(_, text)| text == label) {
            Some((at, _)) => *at,
            None => panic!("no {label:?} in {:?}", self.text),
        }
    }

    /// The last frame's first control with this role and name. Panics if there is none.
    #[track_caller]
    pub fn widget(&self, role: WidgetType, name: &str) -> &Described {
        let is_it =
            |info: &egui::WidgetInfo| info.typ == role && info.label.as_deref() == Some(name);
        match self.widgets.iter().find(|widget| is_it(&widget.info)) {
            Some(widget) => widget,
            None => panic!("no {role:?} {name:?} in {:?}", self.widgets),
        }
    }

    /// Clicks the control with this role and name.
    #[track_caller]
    pub fn operate(&mut self, role: WidgetType, name: &str) -> &mut Self {
        self.click_at(self.widget(role, name).rect.center())
    }

    /// Draws frames, at least one, until these words show. Panics after two real minutes.
    #[track_caller]
    pub fn wait_for(&mut self, words: &str) -> &mut Self {
        let deadline = Instant::now() + Duration::from_secs(120);
        self.frame(Vec::new());
        while !self.shows(words) {
            assert!(Instant::now() < deadline, "no {words:?} in {:?}", self.text);
            // A table and its bots have threads of their own.
            std::thread::sleep(Duration::from_millis(2));
            self.frame(Vec::new());
        }
        self
    }

    /// Taps a key, and draws the frame after.
    pub fn tap(&mut self, key: Key) -> &mut Self {
        self.frame(tap(key));
        self.frame(Vec::new());
        self
    }

    /// Clicks a point, and draws the frame after.
    pub fn click_at(&mut self, at: Pos2) -> &mut Self {
        let click = [true, false].map(|down| press(at, PointerButton::Primary, down));
        for events in [vec![Event::PointerMoved(at)], click.into(), Vec::new()] {
            self.frame(events);
        }
        self
    }

    #[track_caller]
    pub fn click(&mut self, label: &str) -> &mut Self {
        self.click_at(self.find(label))
    }
}

pub fn key(key: Key, pressed: bool) -> Event {
    Event::Key {
        key,
        physical_key: None,
        pressed,
        repeat: false,
        modifiers: Modifiers::NONE,
    }
}

pub fn tap(tapped: Key) -> Vec<Event> {
    vec![key(tapped, true), key(tapped, false)]
}

pub fn press(pos: Pos2, button: PointerButton, pressed: bool) -> Event {
    Event::PointerButton {
        pos,
        button,
        pressed,
        modifiers: Modifiers::NONE,
    }
}
