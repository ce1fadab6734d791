//! One language's messages, and the functions that they may call.

use std::collections::HashMap;
use std::sync::{LazyLock, OnceLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use fluent_syntax::ast::Entry;

use super::{Phrase, pseudo};

/// Each folder's tag, own name and messages.
const FOLDERS: &[(&str, &str, Option<&str>)] = include!(concat!(env!("OUT_DIR"), "/languages.rs"));
const PSEUDO: &str = "en-XA";

/// English, its pseudo-language and the rest.
pub static CATALOGUES: LazyLock<Vec<Catalogue>> = LazyLock::new(|| {
    let (english, others): (Vec<_>, Vec<_>) = FOLDERS.iter().partition(|(tag, ..)| *tag == "en");
    let pseudo = english
        .iter()
        .map(|&(_, _, source)| (PSEUDO, PSEUDO, source));
    let all = english.iter().copied().chain(pseudo).chain(others);
    all.map(Catalogue::new).collect()
});

pub struct Catalogue {
    pub tag: &'static str,
    pub name: &'static str,
    pub source: OnceLock<&'static str>,
    parsed: OnceLock<Parsed>,
}

struct Parsed {
    bundle: FluentBundle<&'static FluentResource>,
    /// By id, with its words once they are known, if it has no variables.
    texts: HashMap<&'static str, OnceLock<Option<String>>>,
}

impl Catalogue {
    pub fn new((tag, name, source): (&'static str, &'static str, Option<&'static str>)) -> Self {
        let source = source.map_or(OnceLock::new(), OnceLock::from);
        Self {
            tag,
            name,
            source,
            parsed: OnceLock::new(),
        }
    }

    pub fn id(&self, id: &str) -> Option<&'static str> {
        Some(self.parsed()?.texts.get_key_value(id)?.0)
    }

    /// A message without variables.
    pub fn text(&self, id: &str) -> Option<&str> {
        let text = self.parsed()?.texts.get(id)?;
        text.get_or_init(|| self.format(id, None, &[])).as_deref()
    }

    /// A message or one of its forms, unless it is missing or broken.
    pub fn format(
        &self,
        id: &str,
        form: Option<&str>,
        variables: &[(&str, Phrase)],
    ) -> Option<String> {
        let bundle = &self.parsed()?.bundle;
        let message = bundle.get_message(id)?;
        let pattern = match form {
            Some(form) => message.get_attribute(form)?.value(),
            None => message.value()?,
        };
        let variables = variables
            .iter()
            .map(|(name, phrase)| (*name, phrase.value()));
        let (variables, mut errors) = (FluentArgs::from_iter(variables), Vec::new());
        let words = bundle.format_pattern(pattern, Some(&variables), &mut errors);
        errors.is_empty().then(|| words.into_owned())
    }

    fn parsed(&self) -> Option<&Parsed> {
        let source = self.source.get()?;
        Some(self.parsed.get_or_init(|| Parsed::new(self.tag, source)))
    }
}

impl Parsed {
    fn new(tag: &str, source: &str) -> Self {
        let resource = &*Box::leak(Box::new(resource(source)));
        let texts = ids(resource).map(|id| (id, OnceLock::new()));
        Self {
            bundle: bundle(tag, resource),
            texts: texts.collect(),
        }
    }
}

/// A message with a mistake is left out, and so falls back to English.
pub fn resource(source: &str) -> FluentResource {
    FluentResource::try_new(source.into()).unwrap_or_else(|(rest, _)| rest)
}

/// Those of its messages.
pub fn ids(resource: &FluentResource) -> impl Iterator<Item = &str> {
    resource.entries().filter_map(|entry| match entry {
        Entry::Message(message) => Some(message.id.name),
        _ => None,
    })
}

pub fn bundle<'a>(tag: &str, resource: &'a FluentResource) -> FluentBundle<&'a FluentResource> {
    let mut bundle = FluentBundle::new_concurrent(vec![tag.parse().unwrap_or_default()]);
    bundle.add_resource_overriding(resource);
    // The window would draw the isolating marks as boxes.
    bundle.set_use_isolating(false);
    bundle.set_transform((tag == PSEUDO).then_some(pseudo::stretch));
    bundle.set_formatter(Some(|value, _| match value {
        FluentValue::Number(number) if number.options.minimum_fraction_digits.is_some() => Some(
            number
                .as_string()
                .replace('.', crate::say!("decimal-point")),
        ),
        _ => None,
    }));
    let added = [
        bundle.add_builtins(),
        bundle.add_function("FORM", form),
        bundle.add_function("GENDER", gender),
    ];
    debug_assert!(added.iter().all(Result::is_ok));
    bundle
}

/// `FORM($who, "dative")` is that attribute of the message in the variable, or else its value.
fn form<'a>(given: &[FluentValue<'a>], _: &FluentArgs) -> FluentValue<'a> {
    match given {
        [value, FluentValue::String(form)] => {
            Phrase::of(value).map_or(value.clone(), |phrase| phrase.form(form).into())
        }
        _ => FluentValue::Error,
    }
}

fn gender<'a>(given: &[FluentValue<'a>], _: &FluentArgs) -> FluentValue<'a> {
    let gender = given.first().and_then(Phrase::of).and_then(Phrase::gender);
    gender.map_or("other".into(), FluentValue::from)
}
