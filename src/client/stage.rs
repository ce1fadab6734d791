//! The whole window's work with no window, for benchmarks and tests outside this crate.

use std::time::{Duration, Instant};

use egui::{Context, Event, Key, Modifiers, Pos2, RawInput, Rect, vec2};

use super::app::{App, AppState};
use super::window::transcript::visible_text;
use super::{Start, theme};
use crate::store::Home;

/// A window of the usual size, on a clock of its own.
pub struct Stage {
    app: App,
    ctx: Context,
    now: Duration,
    events: Vec<Event>,
    text: Vec<(Pos2, String)>,
}

impl Stage {
    pub fn new(start: Start, home: Home) -> Self {
        let (app, ctx) = (App::new(start, AppState::new(home)), Context::default());
        theme::install(&ctx);
        Self {
            app,
            ctx,
            now: Duration::ZERO,
            events: Vec::new(),
            text: Vec::new(),
        }
    }

    /// Taps a key during the next frame.
    pub fn tap(&mut self, key: Key) {
        self.events.extend([true, false].map(|pressed| Event::Key {
            key,
            physical_key: None,
            pressed,
            repeat: false,
            modifiers: Modifiers::NONE,
        }));
    }

    /// Draws the frame that comes `after` the last as far as its triangles, and gives how long that
    /// really took.
    pub fn frame(&mut self, after: Duration) -> Duration {
        self.now += after;
        let input = RawInput {
            screen_rect: Some(Rect::from_min_size(Pos2::ZERO, vec2(1280.0, 800.0))),
            time: Some(self.now.as_secs_f64()),
            events: std::mem::take(&mut self.events),
            ..RawInput::default()
        };
        let began = Instant::now();
        let output = self.ctx.run(input, |ctx| {
            self.app.frame(ctx);
            self.text = visible_text(ctx);
        });
        let triangles = self.ctx.tessellate(output.shapes, output.pixels_per_point);
        drop(std::hint::black_box(triangles));
        began.elapsed()
    }

    /// Whether the last frame had these words on it.
    pub fn shows(&self, words: &str) -> bool {
        self.text.iter().any(|(_, text)| text.contains(words))
    }

    /// Draws frames, each `step` after the last, until these words show.
    ///
    /// # Panics
    /// If they have not after two real minutes.
    pub fn wait_for(&mut self, words: &str, step: Duration) {
        let deadline = Instant::now() + Duration::from_secs(120);
        while !self.shows(words) {
            assert!(Instant::now() < deadline, "no {words:?} in {:?}", self.text);
            // The table and its bots have threads of their own.
            std::thread::sleep(Duration::from_millis(1));
            self.frame(step);
        }
    }
}
