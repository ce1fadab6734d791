//! Every sentence that a player reads comes from a Fluent catalogue in `languages`.
//!
//! Words are made in the language that their thread [speaks](Language::speak), and that is English
//! unless it says otherwise. So the command line, files and bots need do nothing.

mod catalogue;
mod page;
mod phrase;
mod pseudo;
#[cfg(test)]
mod tests;

use std::cell::Cell;
use std::marker::PhantomData;

use catalogue::{CATALOGUES, Catalogue};
pub use phrase::{Key, Phrase};

/// A message in the language being spoken: a `&'static str`, or with variables a `String`.
///
/// ```
/// # use devils_labyrinth_table::say;
/// assert_eq!(say!("name-player", number = 2), "Player 2");
/// ```
#[macro_export]
macro_rules! say {
    ($id:literal) => {
        $crate::key!($id).text()
    };
    ($($all:tt)+) => {
        $crate::phrase!($($all)+).to_string()
    };
}

/// The same as a [`Phrase`]: to go into another message, or to be said later.
#[macro_export]
macro_rules! phrase {
    ($id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::language::Phrase::Message(
            $crate::key!($id),
            vec![$((stringify!($name), $crate::phrase!(@value $name $($value)?))),*],
        )
    };
    (@value $name:ident) => {
        $crate::language::Phrase::from($name.to_owned())
    };
    (@value $name:ident $value:expr) => {
        $crate::language::Phrase::from($value)
    };
}

/// A message's [`Key`], for a constant.
#[macro_export]
macro_rules! key {
    ($id:literal) => {
        $crate::language::Key($id)
    };
}

/// The [`Key`] of a message that belongs to a piece of data, such as `entry!("preset-{id}-name")`,
/// if there is one.
#[macro_export]
macro_rules! entry {
    ($($id:tt)+) => {
        $crate::language::Key::find(&format!($($id)+))
    };
}

thread_local! {
    static SPOKEN: Cell<Language> = const { Cell::new(Language::ENGLISH) };
}

/// A folder of `languages`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Language(usize);

/// Keeps a language spoken until it is dropped.
#[must_use]
pub struct Speaking(Language, PhantomData<*const ()>);

impl Drop for Speaking {
    fn drop(&mut self) {
        SPOKEN.set(self.0);
    }
}

impl Language {
    pub const ENGLISH: Self = Self(0);
    /// English with accents, and 40% longer. It shows what is untranslated or would be clipped.
    pub const PSEUDO: Self = Self(1);

    /// Those that are offered to players, English first.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..CATALOGUES.len())
            .map(Self)
            .filter(|&language| language != Self::PSEUDO)
    }

    /// By a tag as a system or a browser gives it, such as `de-AT` or `ru_RU.UTF-8`.
    pub fn find(tag: &str) -> Option<Self> {
        let tag = tag.trim().split(['.', '@']).next()?.replace('_', "-");
        let main = |tag: &str| tag.split('-').next().map(str::to_lowercase);
        let mut every = (0..CATALOGUES.len()).map(Self);
        let exact = every.find(|language| language.tag().eq_ignore_ascii_case(&tag));
        exact.or_else(|| Self::all().find(|language| main(language.tag()) == main(&tag)))
    }

    /// The one that this thread speaks.
    pub fn spoken() -> Self {
        SPOKEN.get()
    }

    /// Has this thread speak it. Hold the result across no `await`.
    pub fn speak(self) -> Speaking {
        Speaking(SPOKEN.replace(self), PhantomData)
    }

    /// Its folder's name.
    pub fn tag(self) -> &'static str {
        self.catalogue().tag
    }

    /// What it calls itself.
    pub fn name(self) -> &'static str {
        self.catalogue().name
    }

    /// All its messages, as Fluent. In a browser there are none until they are provided.
    pub fn source(self) -> &'static str {
        self.catalogue().source.get().unwrap_or(&"")
    }

    /// Gives it the [`site_source`](Self::site_source) that a browser has fetched.
    pub fn provide(self, source: String) {
        if self == Self::PSEUDO {
            Self::ENGLISH.provide(source.clone());
        }
        self.catalogue().source.get_or_init(|| source.leak());
    }

    fn catalogue(self) -> &'static Catalogue {
        &CATALOGUES[self.0]
    }
}
