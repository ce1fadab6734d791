//! What goes into a message.

use std::borrow::Cow;
use std::fmt::{self, Display, Formatter};

use fluent_bundle::FluentValue;
use fluent_bundle::types::{FluentNumber, FluentNumberOptions, FluentType};
use intl_memoizer::{IntlLangMemoizer, concurrent};

use super::Language;
use crate::key;

/// The id of a message. It is displayed as its words.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Key(pub &'static str);

impl Key {
    pub fn find(id: &str) -> Option<Self> {
        let find = |language: Language| language.catalogue().id(id);
        find(Language::spoken())
            .or_else(|| find(Language::ENGLISH))
            .map(Self)
    }

    /// Its words, if it has no variables.
    pub fn text(self) -> &'static str {
        self.said(|language| language.catalogue().text(self.0))
    }

    fn said<T: Default>(self, say: impl Fn(Language) -> Option<T>) -> T {
        let said = say(Language::spoken()).or_else(|| say(Language::ENGLISH));
        debug_assert!(
            said.is_some(),
            "{} is missing, or has other variables",
            self.0
        );
        said.unwrap_or_default()
    }
}

impl Display for Key {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.pad(self.text())
    }
}

impl From<Key> for String {
    fn from(key: Key) -> Self {
        key.text().into()
    }
}

/// Words that are in no language until they are displayed, so that the message around them can ask
/// for their gender, their number or the form that it needs.
#[derive(Clone, Debug, PartialEq)]
pub enum Phrase {
    /// The same in every language and form, as a typed name or a cell's is.
    Text(String),
    /// With so many decimals.
    Number(f64, usize),
    Message(Key, Vec<(&'static str, Phrase)>),
    /// With the messages that join the earlier items, and the last.
    List([Key; 2], Vec<Phrase>),
}

impl Phrase {
    pub fn text(text: impl ToString) -> Self {
        Self::Text(text.to_string())
    }

    pub fn decimal(number: impl Into<f64>, decimals: usize) -> Self {
        let rounded = format!("{:.decimals$}", number.into());
        Self::Number(rounded.parse().unwrap_or_default(), decimals)
    }

    /// With as many decimals as it has.
    pub fn exact(number: impl Into<f64> + Display) -> Self {
        let written = number.to_string();
        let (_, decimals) = written.split_once('.').unwrap_or_default();
        Self::decimal(number, decimals.len())
    }

    /// Such as "Zoë, Otto and Gran".
    pub fn all(items: impl IntoIterator<Item = impl Into<Self>>) -> Self {
        Self::list([key!("list-comma"), key!("list-and")], items)
    }

    /// Such as "Zoë, Otto or Gran".
    pub fn any(items: impl IntoIterator<Item = impl Into<Self>>) -> Self {
        Self::list([key!("list-comma"), key!("list-or")], items)
    }

    /// Such as "Zoë, Otto, Gran".
    pub fn commas(items: impl IntoIterator<Item = impl Into<Self>>) -> Self {
        Self::list([key!("list-comma"); 2], items)
    }

    /// Whole sentences, one after another. Empty ones are left out.
    pub fn sentences(items: impl IntoIterator<Item = impl Into<Self>>) -> Self {
        let items = items.into_iter().map(Into::into);
        Self::list(
            [key!("list-sentences"); 2],
            items.filter(|item| *item != Self::default()),
        )
    }

    fn list(joints: [Key; 2], items: impl IntoIterator<Item = impl Into<Self>>) -> Self {
        Self::List(joints, items.into_iter().map(Into::into).collect())
    }

    /// Whether it is this message.
    pub fn is(&self, key: Key) -> bool {
        matches!(self, Self::Message(own, _) if *own == key)
    }

    /// In this form, wherever the language gives it one.
    pub(super) fn form(&self, form: &str) -> String {
        self.words(Some(form))
    }

    /// A message's `.gender`, or "plural" for a list of several.
    pub(super) fn gender(&self) -> Option<String> {
        match self {
            Self::Message(key, variables) => {
                // The pseudo-language would accent it.
                let spoken = Some(Language::spoken()).filter(|&it| it != Language::PSEUDO);
                let _plain = spoken.unwrap_or_default().speak();
                Language::spoken()
                    .catalogue()
                    .format(key.0, Some("gender"), variables)
            }
            Self::List(_, items) if items.len() > 1 => Some("plural".into()),
            Self::List(_, items) => items.first()?.gender(),
            Self::Text(_) | Self::Number(..) => None,
        }
    }

    fn words(&self, form: Option<&str>) -> String {
        match self {
            Self::Text(text) => text.clone(),
            Self::Number(..) => crate::say!("number", number = self),
            Self::Message(key, variables) => key.said(|language| {
                let catalogue = language.catalogue();
                let formed = form.and_then(|_| catalogue.format(key.0, form, variables));
                formed.or_else(|| catalogue.format(key.0, None, variables))
            }),
            Self::List([between, last], items) => {
                let Some((first, rest)) = items.split_first() else {
                    return String::new();
                };
                let join = |before, (index, item): (usize, &Self)| {
                    // In a form, the joint is given words. Else it chooses the form of the next.
                    let next = form.map_or(item.clone(), |form| Self::Text(item.form(form)));
                    let joint = if index + 1 == rest.len() {
                        last
                    } else {
                        between
                    };
                    let variables = vec![("before", Self::Text(before)), ("next", next)];
                    Self::Message(*joint, variables).words(form)
                };
                rest.iter().enumerate().fold(first.words(form), join)
            }
        }
    }

    pub(super) fn value(&self) -> FluentValue<'_> {
        match *self {
            Self::Text(ref text) => text.as_str().into(),
            Self::Number(value, decimals) => FluentValue::Number(FluentNumber::new(
                value,
                FluentNumberOptions {
                    minimum_fraction_digits: (decimals > 0).then_some(decimals),
                    ..FluentNumberOptions::default()
                },
            )),
            _ => FluentValue::Custom(self.duplicate()),
        }
    }

    pub(super) fn of<'a>(value: &'a FluentValue) -> Option<&'a Self> {
        match value {
            FluentValue::Custom(custom) => (**custom).as_any().downcast_ref(),
            _ => None,
        }
    }
}

impl Default for Phrase {
    fn default() -> Self {
        Self::Text(String::new())
    }
}

impl Display for Phrase {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.pad(&self.words(None))
    }
}

impl FluentType for Phrase {
    fn duplicate(&self) -> Box<dyn FluentType + Send> {
        Box::new(self.clone())
    }

    fn as_string(&self, _: &IntlLangMemoizer) -> Cow<'static, str> {
        self.to_string().into()
    }

    fn as_string_threadsafe(&self, _: &concurrent::IntlLangMemoizer) -> Cow<'static, str> {
        self.to_string().into()
    }
}

impl From<Key> for Phrase {
    fn from(key: Key) -> Self {
        Self::Message(key, Vec::new())
    }
}

impl<T: Clone + Into<Self>> From<&T> for Phrase {
    fn from(value: &T) -> Self {
        value.clone().into()
    }
}

impl From<Phrase> for String {
    fn from(phrase: Phrase) -> Self {
        phrase.to_string()
    }
}

impl From<&Phrase> for String {
    fn from(phrase: &Phrase) -> Self {
        phrase.to_string()
    }
}

macro_rules! phrases {
    ($make:expr, $($kind:ty),+) => {
        $(impl From<$kind> for Phrase {
            fn from(value: $kind) -> Self {
                $make(value)
            }
        })+
    };
}

phrases!(Phrase::text, String, &str, char, rules::Cell, rules::Size);
phrases!(
    |whole| Phrase::Number(whole as f64, 0),
    u8,
    u16,
    u32,
    u64,
    usize,
    i32,
    i64
);
phrases!(|round: rules::Round| Phrase::from(round.0), rules::Round);
phrases!(
    |pace: rules::Pace| Phrase::exact(f64::from(pace.get()) / 100.0),
    rules::Pace
);
