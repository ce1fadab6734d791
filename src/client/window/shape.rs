//! The window's size, which is set in points and so follows the screen's scale.

use egui::{Vec2, vec2};
use macroquad::miniquad::window;

use crate::client::theme;
use crate::store::settings::WindowSettings;

/// The share of the screen that a window may grow to, which leaves room for its frame and a panel.
const MOST_OF_THE_SCREEN: f32 = 0.9;

pub struct Shape {
    settings: WindowSettings,
    /// In pixels, or `None` where the system scales windows itself.
    screen: Option<Vec2>,
}

impl Shape {
    /// Takes over a window that was opened with these settings, as if they were in pixels.
    pub fn new(settings: WindowSettings, screen: Option<Vec2>) -> Self {
        let shape = Self { settings, screen };
        if !settings.full_screen && window::dpi_scale() > 1.0 && screen.is_some() {
            shape.resize();
        }
        shape
    }

    pub fn follow(&mut self, new: WindowSettings) {
        let old = std::mem::replace(&mut self.settings, new);
        if new.full_screen != old.full_screen {
            window::set_fullscreen(new.full_screen);
        }
        // Only macOS gives a window its size back by itself.
        let restored = old.full_screen && self.screen.is_some();
        if !new.full_screen && (restored || (new.width, new.height) != (old.width, old.height)) {
            self.resize();
        }
    }

    fn resize(&self) {
        let points = vec2(
            self.settings.width.get().into(),
            self.settings.height.get().into(),
        );
        let size = self
            .screen
            .map_or(points, |screen| pixels(points, window::dpi_scale(), screen));
        window::set_window_size(size.x as u32, size.y as u32);
    }
}

/// A window grows with the screen's scale for as long as it fits.
fn pixels(points: Vec2, scale: f32, screen: Vec2) -> Vec2 {
    let fitting = (screen * MOST_OF_THE_SCREEN / points).min_elem();
    (points * scale.min(fitting).max(1.0)).round()
}

pub fn pixels_per_point() -> f32 {
    let screens_scale = window::dpi_scale().max(1.0);
    screens_scale * theme::scale(Vec2::from(window::screen_size()) / screens_scale)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_window_grows_with_the_scale_but_not_off_the_screen() {
        let on = |scale, width, height| pixels(vec2(1280.0, 800.0), scale, vec2(width, height));
        assert_eq!(on(2.0, 3840.0, 2160.0), vec2(2560.0, 1600.0));
        assert_eq!(on(1.5, 1920.0, 1080.0), vec2(1555.0, 972.0));
        assert_eq!(on(1.0, 1280.0, 800.0), vec2(1280.0, 800.0));
    }
}
