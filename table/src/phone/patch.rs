//! The difference between two JSON values. `assets/web/patch.js` applies it.

use std::collections::BTreeMap;

use serde::Serialize;
use serde_json::Value;

/// How to make a new value from an old one.
#[derive(Debug, Serialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Patch<'a> {
    /// This, whatever it was.
    Is(&'a Value),
    /// The same object, but for these keys. One without a patch is gone.
    Keys(BTreeMap<&'a str, Option<Patch<'a>>>),
    /// The list that these pieces make.
    Items(Vec<Piece<'a>>),
    /// The same text, with these letters laid over it from this index on. A dot changes nothing.
    Letters(usize, String),
}

#[derive(Debug, Serialize)]
#[serde(untagged)]
pub(super) enum Piece<'a> {
    /// The old items from one index up to another.
    Kept(usize, usize),
    /// The old item at an index, changed.
    Changed(usize, Patch<'a>),
    New([&'a Value; 1]),
}

impl<'a> Patch<'a> {
    /// `None` if they are the same.
    pub fn between(old: &'a Value, new: &'a Value) -> Option<Self> {
        (old != new).then(|| match (old, new) {
            (Value::Object(old), Value::Object(new)) => {
                let gone = old.keys().filter(|&key| !new.contains_key(key));
                let changed = new.iter().filter_map(|(key, value)| {
                    let patch = match old.get(key) {
                        Some(was) => Self::between(was, value)?,
                        None => Self::Is(value),
                    };
                    Some((key.as_str(), Some(patch)))
                });
                let keys = gone.map(|key| (key.as_str(), None)).chain(changed);
                Self::Keys(keys.collect())
            }
            (Value::Array(old), Value::Array(items)) => {
                let pieces = pieces(old, items);
                if pieces.iter().all(|piece| matches!(piece, Piece::New(_))) {
                    Self::Is(new)
                } else {
                    Self::Items(pieces)
                }
            }
            (Value::String(old), Value::String(text)) => {
                letters(old, text).unwrap_or(Self::Is(new))
            }
            _ => Self::Is(new),
        })
    }
}

/// For a layer's plane, of which little changes at a time. Dots compress to almost nothing.
fn letters<'a>(old: &str, new: &str) -> Option<Patch<'a>> {
    let fits = old.len() == new.len() && old.is_ascii() && new.is_ascii() && !new.contains('.');
    fits.then(|| {
        let letter = |(was, is)| if was == is { '.' } else { is };
        let over: String = old.chars().zip(new.chars()).map(letter).collect();
        let from = over.len() - over.trim_start_matches('.').len();
        Patch::Letters(from, over.trim_matches('.').into())
    })
}

/// Follows the old list for as long as it fits, and picks it up again wherever an item has moved.
fn pieces<'a>(old: &'a [Value], new: &'a [Value]) -> Vec<Piece<'a>> {
    let (mut pieces, mut next) = (Vec::new(), 0);
    for item in new {
        let in_turn = (old.get(next) == Some(item)).then_some(next);
        // Naming a number or a word by its place would be no shorter than saying it.
        let is_compound = item.is_object() || item.is_array();
        let moved = || old.iter().position(|was| is_compound && was == item);
        let found = in_turn.or_else(moved);
        match (found, pieces.last_mut()) {
            (Some(index), Some(Piece::Kept(_, end))) if *end == index => *end += 1,
            (Some(index), _) => pieces.push(Piece::Kept(index, index + 1)),
            (None, _) => pieces.push(
                match old.get(next).and_then(|was| Patch::between(was, item)) {
                    Some(patch @ Patch::Keys(_)) => Piece::Changed(next, patch),
                    _ => Piece::New([item]),
                },
            ),
        }
        next = found.unwrap_or(next) + 1;
    }
    pieces
}
