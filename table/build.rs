//! Turns the TOML in `assets` into JSON, so that the site need not carry a second parser.

use std::error::Error;
use std::path::PathBuf;
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=assets");
    let built = PathBuf::from(env::var("OUT_DIR")?);
    for entry in fs::read_dir("assets")? {
        let entry = entry?;
        let data: serde_json::Value = toml::from_str(&fs::read_to_string(entry.path())?)?;
        let path = built.join(entry.file_name()).with_extension("json");
        fs::write(path, data.to_string())?;
    }
    Ok(())
}
