//! The real window: its loop, its input and its rest between frames.

mod display;
mod icon;
mod input;
pub(super) mod transcript;

use std::time::{Duration, Instant};

use anyhow::Result;
use egui::{Vec2, vec2};
use egui_miniquad::EguiMq;
use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::input::{is_quit_requested, prevent_quit};
use macroquad::miniquad::{self, RenderingBackend};
use macroquad::window::{Conf, next_frame};

use super::app::App;
use super::sound::{self, Speaker};
use super::{preferences, theme};
use crate::store::settings::WindowSettings;
pub use display::expect_display;
use input::Input;
use transcript::Transcript;

const BUSY_FRAME: Duration = Duration::from_micros(16_600);
const IDLE_FRAME: Duration = Duration::from_millis(101);
/// How long after the last input the window stays quick to answer.
const ALERT: Duration = Duration::from_secs(2);

pub fn open(shape: WindowSettings, app: impl FnOnce() -> App + 'static) -> Result<()> {
    let conf = Conf {
        window_title: "Devil's Labyrinth".into(),
        window_width: shape.width.get().into(),
        window_height: shape.height.get().into(),
        fullscreen: shape.full_screen,
        high_dpi: true,
        icon: icon::icon(),
        platform: icon::platform(),
        ..Conf::default()
    };
    display::opening(|opened| {
        macroquad::Window::from_config(conf, async move {
            opened();
            run(app(), shape).await;
        });
    })
}

async fn run(mut app: App, mut shape: WindowSettings) {
    // Closing ends this loop like Quit does, so that all that is unsaved is written.
    prevent_quit();
    let mut speaker = Speaker::default();
    let mut input = Input::new(with_backend(EguiMq::new));
    let subscriber = register_input_subscriber();
    let mut transcript = Transcript::from_environment();
    let ctx = input.egui.egui_ctx().clone();
    theme::install(&ctx);

    while app.is_running() && !is_quit_requested() {
        let began = Instant::now();
        repeat_all_miniquad_input(&mut input, subscriber);
        let scale = theme::scale(window_size());
        let rescaled = ctx.pixels_per_point() != scale;
        ctx.set_pixels_per_point(scale);
        with_backend(|backend| {
            input.egui.run(backend, |_, ctx| {
                ctx.input_mut(|state| state.events.append(&mut input.untranslated));
                app.frame(ctx);
                transcript.record(ctx);
            });
            input.egui.draw(backend);
        });
        let (wanted, volume) = preferences::in_force(|s| (s.window, s.sound.volume.share()));
        reshape(std::mem::replace(&mut shape, wanted), wanted);
        for cue in sound::take_cues() {
            speaker.play(cue, volume);
        }
        let busy = rescaled || ctx.has_requested_repaint() || input.last_event.elapsed() < ALERT;
        next_frame().await;
        let frame = if busy { BUSY_FRAME } else { IDLE_FRAME };
        std::thread::sleep(frame.saturating_sub(began.elapsed()));
    }
}

fn reshape(old: WindowSettings, new: WindowSettings) {
    if new.full_screen != old.full_screen {
        miniquad::window::set_fullscreen(new.full_screen);
    }
    if (new.width, new.height) != (old.width, old.height) {
        miniquad::window::set_window_size(new.width.get().into(), new.height.get().into());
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
