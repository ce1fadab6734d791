//! The date that the screens go by.

use std::cell::Cell;

use chrono::{DateTime, FixedOffset, Local};
use table::daily::Today;

thread_local! {
    /// A harness stops the clock here, so that no test depends on the day that it is run.
    pub static STOPPED_AT: Cell<Option<DateTime<FixedOffset>>> = const { Cell::new(None) };
}

/// By this computer's clock and time zone.
pub fn now() -> DateTime<FixedOffset> {
    STOPPED_AT
        .get()
        .unwrap_or_else(|| Local::now().fixed_offset())
}

pub fn today() -> Today {
    Today::at(now())
}
