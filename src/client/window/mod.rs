//! The real window: its loop, its input and its rest between frames.

mod clipboard;
mod desktop;
mod display;
mod icon;
mod input;
mod keyboard;
mod pace;
pub(super) mod painted;
mod shape;
mod stand_ins;
mod transcript;
mod typeset;

use anyhow::Result;
use egui::Context;
use egui_miniquad::EguiMq;
use macroquad::input::{is_quit_requested, prevent_quit};
use macroquad::miniquad::RenderingBackend;
use macroquad::window::{Conf, next_frame};
use table::say;
use table::words::fault;

use super::app::App;
use super::sound::{self, Speaker};
use super::{preferences, theme};
use crate::store::settings::WindowSettings;
pub use display::expect_display;
use input::Input;
use pace::Pace;
use shape::Shape;
use stand_ins::StandIns;
use transcript::Transcript;

pub fn open(shape: WindowSettings, app: impl FnOnce(&Context) -> App + 'static) -> Result<()> {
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
            run(app, shape).await;
        });
    })
}

async fn run(app: impl FnOnce(&Context) -> App, shape: WindowSettings) {
    // Closing ends this loop like Quit does, so that all that is unsaved is written.
    prevent_quit();
    let mut desktop = desktop::attach();
    let mut shape = Shape::new(shape, desktop.screen());
    let mut input = Input::new(with_backend(EguiMq::new));
    let (mut speaker, mut stand_ins) = (Speaker::default(), StandIns::default());
    let mut transcript = Transcript::from_environment();
    let ctx = input.egui.egui_ctx().clone();
    let mut pace = Pace::new(&ctx);
    theme::install(&ctx);
    let mut app = app(&ctx);
    input.gather(&mut *desktop);

    while app.is_running() && !is_quit_requested() {
        ctx.set_pixels_per_point(shape::pixels_per_point());
        let copied = with_backend(|backend| {
            let copied = input.run(backend, |ctx| {
                app.frame(ctx);
                transcript.record(ctx);
                typeset::reset(ctx);
                stand_ins.provide(ctx);
            });
            input.egui.draw(backend);
            copied
        });
        if let Err(why) = copied {
            let _speaking = app.shared.languages.spoken().speak();
            app.say(say!("window-not-copied", why = fault(&why)));
        }
        let (wanted, volume) = preferences::in_force(|s| (s.window, s.sound.volume.share()));
        shape.follow(wanted);
        for cue in sound::take_cues() {
            speaker.play(cue, volume);
        }
        next_frame().await;
        input.gather(&mut *desktop);
        pace.rest(&input, || desktop.has_input() || app.has_news());
    }
}

#[allow(unsafe_code, reason = "macroquad lends its backend in no other way")]
fn with_backend<T>(job: impl FnOnce(&mut dyn RenderingBackend) -> T) -> T {
    // SAFETY: this runs on the window's thread, and no job calls macroquad while it holds the loan.
    let mut gl = unsafe { macroquad::window::get_internal_gl() };
    gl.flush();
    job(gl.quad_context)
}
