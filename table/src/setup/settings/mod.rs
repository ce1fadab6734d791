//! One description of each setting. The flags, the form, the presets, the shared command and a
//! bot program's `start` line all follow from it. Ranges and defaults belong to the types in `rules`.

mod list;
mod value;

use std::collections::BTreeMap;

use anyhow::Result;
use rules::Style;
use serde::Deserialize;

use crate::entry;
use crate::language::Key;

pub use value::Value;

const WORDED: &str = "the tests look for the words of every setting";

/// A struct whose fields are settings: the rules, or a maze's recipe.
pub trait Configurable: Clone + 'static {
    /// The description of each field.
    const ALL: &[Setting<Self>];

    fn defaults() -> Self;

    /// The descriptions in the form's order.
    fn rows() -> Vec<&'static Setting<Self>> {
        let mut rows: Vec<_> = Self::ALL.iter().collect();
        tiny_sort::stable::sort_by_key(&mut rows, |setting| setting.row);
        rows
    }
}

/// The description of one field of `T`. Its words for players are in `settings.ftl`.
pub struct Setting<T> {
    /// Its flag without the dashes, its key in a preset and, with `_` for `-`, its key for bots.
    pub name: &'static str,
    /// What stands for its value in `--help`.
    pub value_name: &'static str,
    /// Its line in `--help`. The default is added, unless the line explains it.
    pub help: &'static str,
    pub field: fn(&mut T) -> &mut dyn Value,
    pub scope: Scope,
    /// Its place in its card of the form.
    pub row: u8,
    pub control: FormControl,
}

/// The games in which a setting matters.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scope {
    Any,
    /// Other styles ignore it.
    Only(Style),
    /// With this style the form holds it at its default, though its flag still works.
    NotOfferedIn(Style),
    /// Those with a Devil.
    Devil,
}

/// How the form edits a setting.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum FormControl {
    /// A button for each of these words.
    Choice(&'static [&'static str]),
    /// The same, for `on` and `off`.
    Switch(&'static [&'static str]),
    /// A number between a minus and a plus.
    Stepper,
    /// A stepper and a slider.
    Dial,
    /// A dial for a number of hundredths.
    Percent,
    /// A dial for each side.
    Size,
    /// A dial that can be left to follow the number of mortals.
    Pace,
    /// A wide text field.
    Die,
    /// A narrow text field that may be left empty.
    RoundLimit,
}

impl<T> Setting<T> {
    pub fn label(&self) -> Key {
        entry!("setting-{}-label", self.name).expect(WORDED)
    }

    /// Shown when the pointer rests on the label.
    pub fn hint(&self) -> Key {
        entry!("setting-{}-hint", self.name).expect(WORDED)
    }

    /// The label of the button for one of its words.
    pub fn choice(&self, word: &str) -> Key {
        entry!("setting-{}-choice-{word}", self.name).expect(WORDED)
    }

    /// A stepper's value as players read it, since one may be a word.
    pub fn shown<'a>(&self, text: &'a str) -> &'a str {
        entry!("setting-{}-value-{text}", self.name).map_or(text, |word| word.text())
    }
}

impl<T: Configurable> Setting<T> {
    /// Its value as its flag takes it, or `None` while it is left to follow the table.
    pub fn text(&self, of: &T) -> Option<String> {
        (self.field)(&mut of.clone()).text()
    }

    pub fn default_text(&self) -> Option<String> {
        self.text(&T::defaults())
    }

    /// Tells why it cannot take this value.
    pub fn check(&self, text: &str) -> Result<()> {
        (self.field)(&mut T::defaults()).read(text)
    }

    pub fn ignored_by(&self, style: Style) -> bool {
        matches!(self.scope, Scope::Only(only) if only != style)
    }
}

/// Values for some settings by name, as flags or a preset give them.
#[derive(Debug, Default, PartialEq, Deserialize)]
pub struct Overrides(pub BTreeMap<String, String>);

impl Overrides {
    /// The settings of `T` that it has a value for, with that value.
    pub fn given<T: Configurable>(&self) -> impl Iterator<Item = (&'static Setting<T>, &str)> {
        let settings = T::ALL.iter();
        settings.filter_map(|setting| Some((setting, self.0.get(setting.name)?.as_str())))
    }

    pub fn apply<T: Configurable>(&self, to: &mut T) -> Result<()> {
        let mut given = self.given();
        given.try_for_each(|(setting, text)| (setting.field)(to).read(text))
    }
}
