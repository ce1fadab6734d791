//! Prepares the data and the catalogues that the crate embeds.

use std::error::Error;
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

type Built = Result<(), Box<dyn Error>>;

fn main() -> Built {
    println!("cargo::rerun-if-changed=assets");
    println!("cargo::rerun-if-changed=languages");
    let built = PathBuf::from(env::var("OUT_DIR")?);
    convert_assets(&built)?;
    gather_languages(&built)
}

/// Turns the TOML in `assets` into JSON, so that the site need not carry a second parser.
fn convert_assets(built: &Path) -> Built {
    for path in entries(Path::new("assets"))? {
        let data: serde_json::Value = toml::from_str(&fs::read_to_string(&path)?)?;
        let json = built.join(name(&path)).with_extension("json");
        fs::write(json, data.to_string())?;
    }
    Ok(())
}

/// Lists each folder of `languages` with its name and its messages, without their comments.
fn gather_languages(built: &Path) -> Built {
    let mut list = String::from("&[");
    let is_site = env::var("CARGO_CFG_TARGET_ARCH")? == "wasm32";
    for folder in entries(Path::new("languages"))? {
        let (tag, mut source) = (name(&folder), String::new());
        let files = entries(&folder)?.into_iter();
        for file in files.filter(|file| file.extension().is_some_and(|it| it == "ftl")) {
            let text = fs::read(file)?;
            let text = encoding_rs::UTF_8.decode(&text).0;
            let lines = text.lines().filter(|line| !line.starts_with('#'));
            source.extend(lines.flat_map(|line| [line, "\n"]));
        }
        let own_name = (source.lines()).find_map(|line| line.strip_prefix("language-name = "));
        let own_name = own_name.unwrap_or(&tag);
        // A browser fetches the one language that it needs.
        let embedded = Some(&source).filter(|_| !is_site);
        write!(list, "({tag:?}, {own_name:?}, {embedded:?}),")?;
    }
    Ok(fs::write(built.join("languages.rs"), list + "]")?)
}

fn entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path()));
    let mut paths = paths.collect::<io::Result<Vec<_>>>()?;
    paths.retain(|path| !name(path).starts_with('.'));
    paths.sort();
    Ok(paths)
}

fn name(path: &Path) -> String {
    path.file_name().unwrap_or_default().display().to_string()
}
