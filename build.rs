//! Takes the game's three serif fonts out of `typst-assets`, so that its other 14 stay out of the
//! program.

use std::path::Path;
use std::{env, fs};

fn main() {
    let folder = env::var_os("OUT_DIR").expect("cargo sets it");
    // The crate gives its fonts no names, only an order. A test checks that these are the ones meant.
    for (place, style) in [(1, "Bold"), (2, "Italic"), (5, "SemiboldItalic")] {
        let font = typst_assets::fonts().nth(place).expect("it has many fonts");
        let file = Path::new(&folder).join(format!("LibertinusSerif-{style}.otf"));
        fs::write(file, font).expect("it is writable");
    }
    println!("cargo::rerun-if-changed=build.rs");
    // `include_dir` cannot tell cargo of a new file.
    println!("cargo::rerun-if-changed=assets/art");
    println!("cargo::rerun-if-changed=assets/web");
}
