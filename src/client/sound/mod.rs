//! Sound. Screens name a cue, and the window plays the frame's cues after drawing it.

#[cfg_attr(windows, path = "device/windows.rs")]
#[cfg_attr(not(windows), path = "device/miniaudio.rs")]
mod device;
mod speaker;
mod synth;

use std::cell::RefCell;

pub use speaker::Speaker;
pub use table::player::Cue;

thread_local! {
    static CUED: RefCell<Vec<Cue>> = const { RefCell::new(Vec::new()) };
}

pub fn cue(cue: Cue) {
    CUED.with_borrow_mut(|cued| cued.extend((!cued.contains(&cue)).then_some(cue)));
}

pub fn take_cues() -> Vec<Cue> {
    CUED.take()
}
