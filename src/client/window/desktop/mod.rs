//! What miniquad cannot tell or gets wrong, asked of each system itself.

#[cfg(windows)]
mod windows;
#[cfg(target_os = "linux")]
mod x11;

use egui::Vec2;
use macroquad::miniquad::EventHandler;

/// The system that the window is on. The defaults leave everything to miniquad.
pub trait Desktop {
    /// The letter that the layout puts on the key with this PC scan code.
    fn letter(&self, _scan_code: u8) -> Option<char> {
        None
    }

    /// The screen's size, where windows are measured in its pixels.
    fn screen(&self) -> Option<Vec2> {
        None
    }

    /// Whether the player has done something that the window has yet to take.
    fn has_input(&self) -> bool {
        false
    }

    /// Whether the keys come from [`Self::replay_keys`], and miniquad's are to be ignored.
    fn reads_keys(&self) -> bool {
        false
    }

    fn replay_keys(&mut self, _to: &mut dyn EventHandler) {}
}

struct Plain;

impl Desktop for Plain {}

/// Call it on the window's thread, once the window is up.
pub fn attach() -> Box<dyn Desktop> {
    #[cfg(windows)]
    let known = Some(windows::Windows::attach());
    #[cfg(target_os = "linux")]
    let known = x11::X11::attach().ok();
    #[cfg(not(any(windows, target_os = "linux")))]
    let known = None::<Plain>;
    known.map_or(Box::new(Plain), |desktop| Box::new(desktop))
}
