//! Draws frames with no window, for tests.

use std::sync::Arc;

use egui::epaint::ClippedShape;
use egui::text::LayoutJob;
use egui::{
    CentralPanel, Context, Event, Frame, Key, Modifiers, PointerButton, Pos2, RawInput, Rect,
    Shape, Ui, Vec2, vec2,
};

use super::sound::{self, Cue};
use super::theme;
use super::window::transcript::visible_text;

/// All that one frame painted.
#[derive(Clone, PartialEq)]
pub struct Picture(Vec<Stroke>);

#[derive(Clone, PartialEq)]
enum Stroke {
    Shape(ClippedShape),
    /// Without its glyphs' places in the atlas, which depend on what was drawn before.
    Text(Pos2, Arc<LayoutJob>),
}

impl From<ClippedShape> for Stroke {
    fn from(clipped: ClippedShape) -> Self {
        match clipped.shape {
            Shape::Text(text) => Self::Text(text.pos, text.galley.job.clone()),
            _ => Self::Shape(clipped),
        }
    }
}

impl Picture {
    /// Where each stroke lies, whatever its colour.
    pub fn outlines(&self) -> Vec<Rect> {
        let outline = |stroke: &Stroke| match stroke {
            Stroke::Shape(clipped) => clipped.shape.visual_bounding_rect(),
            Stroke::Text(at, _) => Rect::from_pos(*at),
        };
        self.0.iter().map(outline).collect()
    }
}

pub struct Easel {
    ctx: Context,
    size: Vec2,
    pub now: f64,
    /// What the last frame painted.
    pub picture: Picture,
    pub text: Vec<(Pos2, String)>,
    /// Every sound so far, with its moment.
    pub heard: Vec<(f64, Cue)>,
}

impl Easel {
    pub fn new() -> Self {
        let ctx = Context::default();
        theme::install(&ctx);
        Self {
            ctx,
            size: vec2(1280.0, 800.0),
            now: 0.0,
            picture: Picture(Vec::new()),
            text: Vec::new(),
            heard: Vec::new(),
        }
    }

    /// Draws one frame, a twentieth of a second after the last.
    pub fn frame(&mut self, events: Vec<Event>, mut show: impl FnMut(&mut Ui)) {
        self.whole_frame(events, |ctx| {
            drop(
                CentralPanel::default()
                    .frame(Frame::NONE)
                    .show(ctx, &mut show),
            )
        });
    }

    /// Gives it the room that a window of this many pixels has under the settings in force.
    pub fn resize(&mut self, pixels: Vec2) {
        self.size = pixels / theme::scale(pixels);
    }

    pub fn whole_frame(&mut self, events: Vec<Event>, mut show: impl FnMut(&Context)) {
        self.now += 0.05;
        let input = RawInput {
            screen_rect: Some(Rect::from_min_size(Pos2::ZERO, self.size)),
            time: Some(self.now),
            events,
            ..RawInput::default()
        };
        let output = self.ctx.run(input, |ctx| {
            show(ctx);
            self.text = visible_text(ctx);
        });
        self.heard
            .extend(sound::take_cues().into_iter().map(|cue| (self.now, cue)));
        self.picture = Picture(output.shapes.into_iter().map(Stroke::from).collect());
    }

    pub fn shows(&self, words: &str) -> bool {
        self.text.iter().any(|(_, text)| text.contains(words))
    }

    /// Where this very text was painted.
    pub fn find(&self, label: &str) -> Pos2 {
        let found = self.text.iter().find(|(_, text)| text == label);
        found
            .unwrap_or_else(|| panic!("no {label:?} in {:?}", self.text))
            .0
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
