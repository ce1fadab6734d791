//! How long the window rests between frames.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::sleep;
use std::time::{Duration, Instant};

use egui::Context;

use super::input::Input;

const BUSY_FRAME: Duration = Duration::from_micros(16_600);
const IDLE_FRAME: Duration = Duration::from_millis(101);
/// A window that is out of focus rests for this many idle frames, unless it is wanted sooner.
const AWAY_RESTS: u32 = 5;
/// How long the window stays quick to answer after input, and awake after news.
const ALERT: Duration = Duration::from_secs(2);

pub struct Pace {
    /// Whether the next frame has been asked for at once. One asked for later comes soon enough.
    moving: Arc<AtomicBool>,
    began: Instant,
    last_wanted: Instant,
}

impl Pace {
    pub fn new(ctx: &Context) -> Self {
        let moving = Arc::<AtomicBool>::default();
        let flag = Arc::clone(&moving);
        ctx.set_request_repaint_callback(move |request| {
            flag.fetch_or(request.delay.is_zero(), Ordering::Relaxed);
        });
        Self {
            moving,
            began: Instant::now(),
            last_wanted: Instant::now(),
        }
    }

    /// Waits until the next frame is due. A long rest ends early if the window is `wanted`.
    pub fn rest(&mut self, input: &Input, wanted: impl Fn() -> bool) {
        let busy = self.moving.swap(false, Ordering::Relaxed) || input.last_event.elapsed() < ALERT;
        let away = !busy && !input.focused && self.last_wanted.elapsed() > ALERT;
        let frame = if busy { BUSY_FRAME } else { IDLE_FRAME };
        for rests in 1..=if away { AWAY_RESTS } else { 1 } {
            sleep((frame * rests).saturating_sub(self.began.elapsed()));
            if wanted() {
                self.last_wanted = Instant::now();
                break;
            }
        }
        self.began = Instant::now();
    }
}
