//! The page's own words. A browser has no Fluent, so it gets each `page-…` message as text with
//! `{name}` for each variable. `assets/web/words.js` fills those in.

#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, HashSet};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::resolver::errors::{ReferenceKind, ResolverError};
use fluent_bundle::{FluentArgs, FluentError, FluentResource, FluentValue};
use itertools::Itertools;
use serde_json::{Value, json};

use super::Language;
use super::catalogue::{self, resource};

const PREFIX: &str = "page-";
/// The one variable that may choose between variants.
const COUNT: &str = "count";
/// A larger count has the plural of the one from 100 up that ends in the same two digits.
const COUNTS: u32 = 200;

type Bundle<'a> = FluentBundle<&'a FluentResource>;

impl Language {
    /// Each offered language's tag and own name, as JSON.
    pub fn page_list() -> String {
        json!(Vec::from_iter(Self::all().map(|it| [it.tag(), it.name()]))).to_string()
    }

    /// The page's messages by their ids, as JSON. One that is missing or broken is in English.
    pub fn page_words(self) -> String {
        json!(words(self.tag(), self.source())).to_string()
    }

    /// All that the site's game needs in this language, as Fluent: not the page's own messages, and
    /// the English of any that is missing or broken.
    pub fn site_source(self) -> String {
        site_source(self.source())
    }
}

fn site_source(source: &str) -> String {
    let own = resource(source);
    let own: HashSet<_> = catalogue::ids(&own).collect();
    let kept = |source: &str, is_wanted: &dyn Fn(&str) -> bool| {
        let mut is_kept = false;
        let lines = source.split_inclusive('\n').filter(|line| {
            if line.starts_with(|first: char| first.is_ascii_alphabetic() || first == '-') {
                let id = line.split([' ', '=']).next().unwrap_or_default();
                is_kept = !id.starts_with(PREFIX) && is_wanted(id);
            }
            is_kept
        });
        lines.collect::<String>()
    };
    let english = kept(Language::ENGLISH.source(), &|id| !own.contains(id));
    english + &kept(source, &|id| id.starts_with('-') || own.contains(id))
}

fn words(tag: &str, source: &str) -> BTreeMap<String, Value> {
    let resources = [source, Language::ENGLISH.source()].map(resource);
    let (own, english) = (bundle(tag, &resources[0]), bundle("en", &resources[1]));
    let message = |id: &str| {
        let holes = variables(&english, id);
        let words = message(&own, id, &holes).or_else(|| message(&english, id, &holes))?;
        Some((id.to_owned(), words))
    };
    ids(&resources[1]).filter_map(message).collect()
}

/// It leaves a hole for each number.
fn bundle<'a>(tag: &str, resource: &'a FluentResource) -> Bundle<'a> {
    let mut bundle = catalogue::bundle(tag, resource);
    bundle.set_formatter(Some(|value, _| {
        matches!(value, FluentValue::Number(_)).then(|| hole(COUNT))
    }));
    bundle
}

fn ids(resource: &FluentResource) -> impl Iterator<Item = &str> {
    catalogue::ids(resource).filter(|id| id.starts_with(PREFIX))
}

fn hole(name: &str) -> String {
    format!("{{{name}}}")
}

/// Those that a message misses when it is given none.
fn variables(bundle: &Bundle, id: &str) -> Vec<String> {
    let mut errors = Vec::new();
    if let Some(pattern) = bundle.get_message(id).and_then(|message| message.value()) {
        bundle.format_pattern(pattern, None, &mut errors);
    }
    let missed = |error| match error {
        FluentError::ResolverError(ResolverError::Reference(ReferenceKind::Variable { id })) => {
            Some(id)
        }
        _ => None,
    };
    errors.into_iter().filter_map(missed).collect()
}

/// Its text. If that depends on the count, it is its `forms`, and a digit of `picks` for each count.
fn message(bundle: &Bundle, id: &str, variables: &[String]) -> Option<Value> {
    let pattern = bundle.get_message(id)?.value()?;
    let text = |count: u32| {
        let value = |name: &str| match name {
            COUNT => FluentValue::from(count),
            name => hole(name).into(),
        };
        let given = FluentArgs::from_iter(variables.iter().map(|name| (&**name, value(name))));
        let mut errors = Vec::new();
        let text = bundle.format_pattern(pattern, Some(&given), &mut errors);
        errors.is_empty().then(|| text.into_owned())
    };
    let is_counted = variables.iter().any(|name| name == COUNT);
    let texts: Vec<_> = (0..if is_counted { COUNTS } else { 1 })
        .map(text)
        .collect::<Option<_>>()?;
    let forms = Vec::from_iter(texts.iter().unique());
    if let [only] = forms[..] {
        return Some(json!(only));
    }
    let pick = |text| char::from_digit(forms.iter().position(|&form| form == text)? as u32, 10);
    let picks: String = texts.iter().map(pick).collect::<Option<_>>()?;
    Some(json!({ "forms": forms, "picks": picks }))
}
