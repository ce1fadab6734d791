//! What the fuzz targets share: valid inputs to start from, and a watch on memory.

use std::alloc::{GlobalAlloc, Layout, System};
use std::path::Path;
use std::{fs, process};

#[path = "../../tests/lan/sim.rs"]
pub mod sim;
#[path = "../../tests/lan/specimen.rs"]
pub mod specimen;

/// Inputs are a few kilobytes, so anything near this comes of believing a false length.
const MAX_AT_ONCE: usize = 16 << 20;

/// libFuzzer's own limit on one allocation needs a sanitizer, and so a nightly toolchain.
struct Frugal;

#[global_allocator]
static ALLOCATOR: Frugal = Frugal;

// SAFETY: every call is passed on unchanged to the system's allocator.
unsafe impl GlobalAlloc for Frugal {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        if layout.size() > MAX_AT_ONCE {
            process::abort();
        }
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        unsafe { System.dealloc(pointer, layout) }
    }
}

/// Puts valid inputs where `cargo fuzz run TARGET` is about to look for them.
pub fn sow(target: &str, inputs: impl IntoIterator<Item = impl AsRef<[u8]>>) {
    let corpus = Path::new(env!("CARGO_MANIFEST_DIR")).join("corpus");
    let folder = corpus.join(target);
    fs::create_dir_all(&folder).unwrap();
    for (number, input) in inputs.into_iter().enumerate() {
        fs::write(folder.join(format!("valid-{number}")), input).unwrap();
    }
}

/// Indexes by all that each seat of a game sees, and has the bots play from it.
pub fn exercise_game(game: &rules::Game) {
    for seat in game.rules().seats.ids() {
        specimen::exercise(&game.view(seat));
    }
}
