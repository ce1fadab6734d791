//! macroquad panics when it cannot open a window. This turns that into one sentence.

use std::panic::{self, AssertUnwindSafe};
use std::sync::atomic::{AtomicBool, Ordering};

use anyhow::{Result, bail, ensure};

static OPENED: AtomicBool = AtomicBool::new(false);

/// Fails if there is plainly no display, before a table is opened or joined for nothing.
pub fn expect_display() -> Result<()> {
    let needs_x11 = cfg!(all(unix, not(target_os = "macos")));
    ensure!(
        !needs_x11 || std::env::var_os("DISPLAY").is_some_and(|name| !name.is_empty()),
        "there is no display to open a window on, so run it from a desktop or set DISPLAY"
    );
    Ok(())
}

/// Runs `open`, which calls its argument once the window is up. Later panics are real bugs.
pub fn opening(open: impl FnOnce(fn())) -> Result<()> {
    expect_display()?;
    let report = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        if OPENED.load(Ordering::Relaxed) {
            report(panic);
        }
    }));
    let opened = || OPENED.store(true, Ordering::Relaxed);
    match panic::catch_unwind(AssertUnwindSafe(|| open(opened))) {
        Ok(()) => Ok(()),
        Err(bug) if OPENED.load(Ordering::Relaxed) => panic::resume_unwind(bug),
        Err(_) => bail!(
            "there is no display that opens a window, so check that the desktop is running and \
             has OpenGL"
        ),
    }
}
