//! Takes the title's font out of `typst-assets`, so that its other 16 stay out of the program.

use std::path::Path;
use std::{env, fs};

fn main() {
    // The crate gives its fonts no names, only an order. A test checks that this is the one meant.
    let font = typst_assets::fonts().nth(1).expect("it has many fonts");
    let folder = env::var_os("OUT_DIR").expect("cargo sets it");
    fs::write(Path::new(&folder).join("LibertinusSerif-Bold.otf"), font).expect("it is writable");
    println!("cargo::rerun-if-changed=build.rs");
}
