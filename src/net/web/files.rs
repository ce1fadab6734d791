//! The page's files, which are built into the program.

use std::collections::BTreeMap;
use std::sync::{LazyLock, OnceLock};

use include_dir::{Dir, File, include_dir};
use table::language::Language;

static PAGE: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/web");
static ART: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/art");

/// Every drawing by its name, so that the page needs one request for them and not sixty.
static ALL_ART: LazyLock<String> = LazyLock::new(|| {
    let named =
        |file: &'static File| Some((file.path().file_stem()?.to_str()?, file.contents_utf8()?));
    serde_json::json!(ART.files().filter_map(named).collect::<BTreeMap<_, _>>()).to_string()
});

static LANGUAGES: LazyLock<String> = LazyLock::new(Language::page_list);

/// The page's words, by their language's tag. Each is made when it is first asked for.
static WORDS: LazyLock<BTreeMap<&str, (Language, OnceLock<String>)>> = LazyLock::new(|| {
    let all = Language::all().chain([Language::PSEUDO]);
    all.map(|language| (language.tag(), (language, OnceLock::new())))
        .collect()
});

fn words(file: &str) -> Option<&'static [u8]> {
    let (language, words) = WORDS.get(file.strip_suffix(".json")?)?;
    Some(words.get_or_init(|| language.page_words()).as_bytes())
}

/// The media type and the contents of the file at this path.
pub(super) fn find(path: &str) -> Option<(&'static str, &'static [u8])> {
    let name = match path.trim_start_matches('/') {
        "" => "index.html",
        name => name,
    };
    let found = match name.split_once('/') {
        _ if name == "art.json" => Some(ALL_ART.as_bytes()),
        _ if name == "languages.json" => Some(LANGUAGES.as_bytes()),
        Some(("art", art)) => ART.get_file(art).map(File::contents),
        Some(("words", file)) => words(file),
        _ => PAGE.get_file(name).map(File::contents),
    };
    let kind = match name.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("svg") => "image/svg+xml",
        Some("json") => "application/json",
        _ => "application/octet-stream",
    };
    Some((kind, found?))
}
