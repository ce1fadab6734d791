//! Reads settings one at a time, so that a mistake costs only its own line.

use std::fmt;

use serde::Deserialize;
use table::language::Phrase;
use table::words::Why;
use table::{key, phrase, say};
use toml::{Table, Value};
use toml_edit::Document;

use super::{KeyName, Settings, Shortcut, TEMPLATE, VERSION};

/// After this many lines that are not TOML, the file is taken to be something else.
const MAX_BROKEN_LINES: usize = 20;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    pub line: Option<usize>,
    /// The file is read before its language is known.
    cause: Why,
}

impl fmt::Display for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            Some(line) => phrase!("store-settings-line", line, why = &self.cause).fmt(f),
            None => self.cause.fmt(f),
        }
    }
}

impl Mistake {
    pub(super) fn whole(cause: impl Into<Why>) -> Self {
        Self {
            line: None,
            cause: cause.into(),
        }
    }

    fn left_out(path: &[String], places: Option<&Document<&str>>, why: Why) -> Self {
        let (line, setting) = (line_of(places, path), path.join("."));
        let cause = Why::new(move || match line {
            Some(_) => say!("store-settings-left-out", setting, why),
            None => say!("store-settings-left-out-somewhere", setting, why),
        });
        Self { line, cause }
    }
}

/// The defaults with every sound setting in the text applied, and what was wrong with the rest.
pub fn read(text: &str) -> (Settings, Vec<Mistake>) {
    let unusable = |cause| (Settings::default(), vec![Mistake::whole(cause)]);
    if text.trim().is_empty() {
        return unusable(key!("store-settings-empty"));
    }
    let mut mistakes = Vec::new();
    let Some((text, written)) = without_broken_lines(text, &mut mistakes) else {
        return unusable(key!("store-settings-foreign"));
    };
    let document = Document::parse(text.as_str()).ok();
    let places = document.as_ref();
    let mut merged: Table = TEMPLATE.parse().expect("the tests read the template");
    let mut settings = Settings::default();
    for (path, value) in leaves(written) {
        let mut tried = merged.clone();
        let newer = path == ["version"] && value.as_integer().is_some_and(|v| v > VERSION);
        put(&mut tried, &path, value);
        match Settings::deserialize(tried.clone()) {
            Ok(sound) => (settings, merged) = (sound, tried),
            Err(_) if newer => mistakes.push(Mistake::whole(key!("store-settings-newer"))),
            Err(_) => mistakes.push(Mistake::left_out(&path, places, refusal(tried))),
        }
    }
    make_way(&mut settings, places);
    while let Some(mistake) = part_shared_key(&mut settings, places) {
        mistakes.push(mistake);
    }
    mistakes.sort_by_key(|mistake| mistake.line);
    (settings, mistakes)
}

/// Blanks each line that is not TOML, which keeps the others' numbers.
fn without_broken_lines(text: &str, mistakes: &mut Vec<Mistake>) -> Option<(String, Table)> {
    let mut lines: Vec<_> = text.lines().collect();
    for _ in 0..=MAX_BROKEN_LINES {
        let text = lines.join("\n");
        let error = match text.parse() {
            Ok(table) => return Some((text, table)),
            Err(error) => error as toml::de::Error,
        };
        let mut index = line_at(&text, error.span()?.start) - 1;
        // An unclosed list is noticed only further down, on a line that is sound by itself.
        let is_broken = |line: &&str| line.parse::<Table>().is_err();
        if !lines.get(index).is_some_and(is_broken) && !error.message().contains("duplicate") {
            index = lines.iter().take(index).rposition(is_broken)?;
        }
        *lines.get_mut(index)? = "";
        mistakes.push(Mistake {
            line: Some(index + 1),
            cause: plain(error.message()).as_str().into(),
        });
    }
    None
}

/// Each setting with its path: a key, or a section and a key.
pub(super) fn leaves(table: Table) -> Vec<(Vec<String>, Value)> {
    let open = |(key, value): (String, Value)| match value {
        Value::Table(section) => {
            let within = |(inner, value)| (vec![key.clone(), inner], value);
            section.into_iter().map(within).collect()
        }
        value => vec![(vec![key], value)],
    };
    table.into_iter().flat_map(open).collect()
}

fn put(table: &mut Table, path: &[String], value: Value) {
    match path {
        [section, key] => match table.entry(section).or_insert(Table::new().into()) {
            Value::Table(section) => drop(section.insert(key.clone(), value)),
            other => *other = Table::from_iter([(key.clone(), value)]).into(),
        },
        _ => drop(table.insert(path.concat(), value)),
    }
}

/// A file may be older than these shortcuts, and have given their usual keys other jobs. Each then
/// takes a spare letter, unless the file names it.
fn make_way(settings: &mut Settings, places: Option<&Document<&str>>) {
    let (keys, usual) = (&mut settings.keys, Settings::default().keys);
    for shortcut in [Shortcut::Rune, Shortcut::UndoMark, Shortcut::Assist] {
        let named = line_of(places, &key_path(shortcut)).is_some();
        let taken = keys.values().filter(|&key| *key == keys[&shortcut]).count() > 1;
        let mut letters =
            ('A'..='Z').filter_map(|letter| KeyName::try_from(letter.to_string()).ok());
        let spare =
            letters.find(|letter| keys.values().chain(usual.values()).all(|key| key != letter));
        keys.extend(spare.filter(|_| taken && !named).map(|key| (shortcut, key)));
    }
}

fn key_path(shortcut: Shortcut) -> [String; 2] {
    ["keys".to_owned(), shortcut.to_string()]
}

/// Gives its usual key back to one shortcut that took another's. The usual keys never clash, so
/// doing this again and again leaves each key with one job.
fn part_shared_key(settings: &mut Settings, places: Option<&Document<&str>>) -> Option<Mistake> {
    let keys = &mut settings.keys;
    let shared = |key| keys.values().filter(|other| *other == key).count() > 1;
    let (shortcut, usual) = (Settings::default().keys.into_iter()).rfind(|(shortcut, usual)| {
        keys.get(shortcut)
            .is_some_and(|key| key != usual && shared(key))
    })?;
    let taken = keys.insert(shortcut, usual)?;
    let why = phrase!("store-settings-key-taken", key = taken.as_str());
    Some(Mistake::left_out(&key_path(shortcut), places, why.into()))
}

fn line_of(places: Option<&Document<&str>>, path: &[String]) -> Option<usize> {
    let document = places?;
    let (key, sections) = path.split_last()?;
    let section = sections
        .iter()
        .try_fold(document.as_item(), |item, name| item.get(name))?;
    let place = section.as_table_like()?.key(key)?.span()?;
    Some(line_at(document.raw(), place.start))
}

fn line_at(text: &str, offset: usize) -> usize {
    text.bytes()
        .take(offset)
        .filter(|&byte| byte == b'\n')
        .count()
        + 1
}

/// serde keeps only an error's words, so it is asked again in the reader's language.
fn refusal(tried: Table) -> Why {
    Why::new(move || {
        let error = Settings::deserialize(tried.clone()).err();
        error.map_or_else(String::new, |error| plain(error.message()))
    })
}

/// Rewords serde's commonest complaints, such as "unknown field `a`, expected `b` or `c`".
fn plain(message: &str) -> String {
    let message = message.replace('\n', "; ");
    let Some((found, known)) = message.rsplit_once(", expected ") else {
        return message;
    };
    let known = known.split('`').skip(1).step_by(2);
    let known = Vec::from_iter(known.map(|name| format!("`{name}`")));
    let (count, known) = match known.len() {
        count @ ..=2 => (count, Phrase::any(known)),
        count => (count, Phrase::commas(known)),
    };
    if let Some(name) = found.strip_prefix("unknown field ") {
        say!("store-settings-no-setting", name, count, known)
    } else if let Some(name) = found.strip_prefix("unknown variant ") {
        say!("store-settings-no-choice", name, count, known)
    } else {
        message
    }
}
