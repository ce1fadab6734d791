//! Builds `target/site`: the phones' page, the drawings, the workers and the game as WebAssembly.
//! `cargo site` runs it.

use std::collections::BTreeMap;
use std::error::Error;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};
use std::{env, fs, io};

use table::language::Language;

const TARGET: &str = "wasm32-unknown-unknown";
/// What the site's copy of the page has, and the party's has not.
const HEAD: &str = r#"<link rel="manifest" href="manifest.json">
  <link rel="apple-touch-icon" href="icon.png">
  <link rel="stylesheet" href="site.css">
</head>"#;

type Files = BTreeMap<String, Vec<u8>>;

fn main() -> ExitCode {
    match build() {
        Ok(folder) => println!(
            "The site is in {}. Serve that folder with any web server.",
            folder.display()
        ),
        Err(why) => {
            eprintln!("The site was not built: {why}");
            return ExitCode::FAILURE;
        }
    }
    ExitCode::SUCCESS
}

fn build() -> Result<PathBuf, Box<dyn Error>> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"))
        .parent()
        .ok_or("it has no workspace")?;
    let target = env::var_os("CARGO_TARGET_DIR").map_or(root.join("target"), PathBuf::from);
    let flags =
        "rustc --package devils-labyrinth-site --lib --crate-type cdylib --profile wasm --target";
    // The linker pads every call's number to five bytes, unless it is told not to.
    let linker = ["--", "-C", "link-arg=--compress-relocations"];
    let cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()))
        .args(flags.split(' '))
        .arg(TARGET)
        .args(linker)
        .status()?;
    if !cargo.success() {
        return Err(
            format!("cargo failed. If it lacks `core`, run `rustup target add {TARGET}`.").into(),
        );
    }
    let mut files = read(&root.join("assets/web"))?;
    files.extend(read(&root.join("site/web"))?);
    files.retain(|name, _| !name.ends_with(".ts"));
    files.insert(
        "game.wasm".into(),
        fs::read(target.join(TARGET).join("wasm/devils_labyrinth_site.wasm"))?,
    );
    files.insert("icon.svg".into(), fs::read(root.join("assets/icon.svg"))?);
    add_art(&mut files, read(&root.join("assets/art"))?)?;
    add_words(&mut files);
    edit(&mut files, "index.html", "</head>", HEAD)?;
    let mut version = crc32fast::Hasher::new();
    files.values().for_each(|contents| version.update(contents));
    let names = files.keys().filter(|name| *name != "service.js");
    let (words, kept): (Vec<_>, Vec<_>) = names.partition(|name| name.starts_with("words/"));
    let version = format!("{:08x}", version.finalize());
    let build = serde_json::json!({ "version": version, "files": kept, "words": words });
    edit(
        &mut files,
        "service.js",
        r#"{ version: "", files: [""], words: [""] }"#,
        &build.to_string(),
    )?;

    let site = target.join("site");
    if site.exists() {
        fs::remove_dir_all(&site)?;
    }
    for (name, contents) in files {
        let path = site.join(name);
        path.parent().map(fs::create_dir_all).transpose()?;
        fs::write(path, contents)?;
    }
    Ok(site)
}

fn read(folder: &Path) -> io::Result<Files> {
    let file = |entry: io::Result<fs::DirEntry>| {
        let entry = entry?;
        Ok((
            entry.file_name().to_string_lossy().into(),
            fs::read(entry.path())?,
        ))
    };
    fs::read_dir(folder)?.map(file).collect()
}

/// All drawings come in one file. The page names only two of them by their own addresses.
fn add_art(files: &mut Files, art: Files) -> Result<(), Box<dyn Error>> {
    let mut all = BTreeMap::new();
    for (name, drawing) in art {
        if ["devil.svg", "wax.svg"].contains(&&*name) {
            files.insert(format!("art/{name}"), drawing.clone());
        }
        all.insert(
            name.trim_end_matches(".svg").to_owned(),
            String::from_utf8(drawing)?,
        );
    }
    files.insert("art.json".into(), serde_json::to_vec(&all)?);
    Ok(())
}

/// Each language has a file for the page, and one for the game.
fn add_words(files: &mut Files) {
    files.insert("languages.json".into(), Language::page_list().into());
    for language in Language::all().chain([Language::PSEUDO]) {
        let tag = language.tag();
        files.insert(format!("words/{tag}.json"), language.page_words().into());
        files.insert(format!("words/{tag}.ftl"), language.site_source().into());
    }
}

fn edit(files: &mut Files, name: &str, old: &str, new: &str) -> Result<(), Box<dyn Error>> {
    let text = String::from_utf8(files.remove(name).unwrap_or_default())?;
    let (before, after) = text.split_once(old).ok_or(format!("{name} lacks {old}"))?;
    files.insert(name.into(), [before, new, after].concat().into());
    Ok(())
}
