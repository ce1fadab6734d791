//! The real window: its loop, its input and its rest between frames.

mod display;
mod input;
pub(super) mod transcript;

use std::time::{Duration, Instant};

use anyhow::Result;
use egui::{Vec2, vec2};
use egui_miniquad::EguiMq;
use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::miniquad::{self, RenderingBackend};
use macroquad::window::{Conf, next_frame};

use super::app::App;
use super::theme;
pub use display::expect_display;
use input::Input;
use transcript::Transcript;

const BUSY_FRAME: Duration = Duration::from_micros(16_600);
const IDLE_FRAME: Duration = Duration::from_millis(101);
/// How long after the last input the window stays quick to answer.
const ALERT: Duration = Duration::from_secs(2);

pub fn open(app: impl FnOnce() -> App + 'static) -> Result<()> {
    let conf = Conf {
        window_title: "Devil's Labyrinth".into(),
        window_width: 1280,
        window_height: 800,
        high_dpi: true,
        icon: None,
        ..Conf::default()
    };
    display::opening(|opened| {
        macroquad::Window::from_config(conf, async move {
            opened();
            run(app()).await;
        });
    })
}

async fn run(mut app: App) {
    let mut input = Input::new(with_backend(EguiMq::new));
    let subscriber = register_input_subscriber();
    let mut transcript = Transcript::from_environment();
    let ctx = input.egui.egui_ctx().clone();
    theme::install(&ctx);

    while app.is_running() {
        let began = Instant::now();
        repeat_all_miniquad_input(&mut input, subscriber);
        let scale = theme::scale(window_size());
        let rescaled = ctx.pixels_per_point() != scale;
        ctx.set_pixels_per_point(scale);
        with_backend(|backend| {
            input.egui.run(backend, |_, ctx| {
                app.frame(ctx);
                transcript.record(ctx);
            });
            input.egui.draw(backend);
        });
        let busy = rescaled || ctx.has_requested_repaint() || input.last_event.elapsed() < ALERT;
        next_frame().await;
        let frame = if busy { BUSY_FRAME } else { IDLE_FRAME };
        std::thread::sleep(frame.saturating_sub(began.elapsed()));
    }
}

fn window_size() -> Vec2 {
    let (width, height) = miniquad::window::screen_size();
    vec2(width, height)
}

#[allow(unsafe_code, reason = "macroquad lends its backend in no other way")]
fn with_backend<T>(job: impl FnOnce(&mut dyn RenderingBackend) -> T) -> T {
    // SAFETY: this runs on the window's thread, and no job calls macroquad while it holds the loan.
    let mut gl = unsafe { macroquad::window::get_internal_gl() };
    gl.flush();
    job(gl.quad_context)
}
