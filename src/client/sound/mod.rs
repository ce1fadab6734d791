//! Sound. Screens name a cue, and the window plays the frame's cues after drawing it.

mod speaker;
mod synth;

use std::cell::RefCell;

pub use speaker::Speaker;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Cue {
    Dice,
    /// One step, planned or taken in Rush.
    Step,
    /// The pawns moving. It is the same however far they go.
    Steps,
    Bump,
    Swap,
    YourTurn,
    Win,
    Loss,
}

thread_local! {
    static CUED: RefCell<Vec<Cue>> = const { RefCell::new(Vec::new()) };
}

pub fn cue(cue: Cue) {
    CUED.with_borrow_mut(|cued| cued.extend((!cued.contains(&cue)).then_some(cue)));
}

pub fn take_cues() -> Vec<Cue> {
    CUED.take()
}
