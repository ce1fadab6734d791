//! Prepares what the program embeds but cannot simply include.

use std::path::Path;
use std::{env, fs};

fn main() {
    extract_fonts();
    if env::var_os("CARGO_CFG_WINDOWS").is_some() {
        embed_icon();
    }
    println!("cargo::rerun-if-changed=build.rs");
    println!("cargo::rerun-if-changed=assets/icon.ico");
    // `include_dir` cannot tell cargo of a new file.
    println!("cargo::rerun-if-changed=assets/art");
    println!("cargo::rerun-if-changed=assets/web");
}

/// Takes the game's three serif fonts out of `typst-assets`, so that its other 14 stay out of the
/// program.
fn extract_fonts() {
    let folder = env::var_os("OUT_DIR").expect("cargo sets it");
    // The crate gives its fonts no names, only an order. A test checks that these are the ones meant.
    for (place, style) in [(1, "Bold"), (2, "Italic"), (5, "SemiboldItalic")] {
        let font = typst_assets::fonts().nth(place).expect("it has many fonts");
        let file = Path::new(&folder).join(format!("LibertinusSerif-{style}.otf"));
        fs::write(file, font).expect("it is writable");
    }
}

/// The icon and the name by which Explorer, the taskbar and the firewall show the `.exe`.
fn embed_icon() {
    let embedded = winresource::WindowsResource::new()
        .set_icon("assets/icon.ico")
        .set("FileDescription", "Devil's Labyrinth")
        .set("ProductName", "Devil's Labyrinth")
        .compile();
    if let Err(cause) = embedded {
        println!("cargo::warning=the .exe gets no icon, as no resource compiler ran: {cause}");
    }
}
