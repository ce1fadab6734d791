//! The controls for generating a maze, shared by the set-up and the Workshop.

use egui::Ui;
use rules::{Recipe, Size};
use table::say;
use table::setup::settings::{Configurable, FormControl, Scope, Setting};

use crate::client::widgets::{choice, dial, row, stepper};

pub fn show(ui: &mut Ui, recipe: &mut Recipe) {
    for setting in Recipe::rows() {
        if setting.scope == Scope::NotOfferedIn(recipe.style) {
            let default = setting.default_text().unwrap_or_default();
            let _ = (setting.field)(recipe).read(&default);
        } else if setting.control == FormControl::Size {
            let mut side = |name, cells| {
                row(ui, name, setting.hint().text(), |ui| {
                    dial(ui, cells, Size::SIDES, cells)
                })
            };
            let width = side(say!("setup-width"), recipe.size.width());
            let height = side(say!("setup-height"), recipe.size.height());
            recipe.size = Size::new(width, height).unwrap_or(recipe.size);
        } else if !setting.ignored_by(recipe.style) {
            row(ui, setting.label().text(), setting.hint().text(), |ui| {
                control(ui, setting, recipe)
            });
        }
    }
}

/// Edits a setting that is one of a few words, or a number.
pub fn control<T>(ui: &mut Ui, setting: &Setting<T>, of: &mut T) {
    let value = (setting.field)(of);
    let text = value.text().unwrap_or_default();
    if let FormControl::Choice(words) | FormControl::Switch(words) = setting.control {
        let mut word = text.as_str();
        let labelled = |&word| (word, setting.choice(word).text());
        choice(ui, &mut word, &Vec::from_iter(words.iter().map(labelled)));
        value.read(word).expect("the tests read every label's word");
    } else if let Some((number, range)) = value.number() {
        value.set_number(match setting.control {
            FormControl::Percent => dial(ui, number, range, say!("setup-percent", number)),
            FormControl::Dial => dial(ui, number, range, text),
            _ => stepper(ui, number, range, setting.shown(&text)),
        });
    }
}
