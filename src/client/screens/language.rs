//! Chooses the window's language. A choice applies and is kept at once.

use egui::{Ui, WidgetType, vec2};
use table::language::{Language, Phrase};
use table::say;

use crate::client::languages::Languages;
use crate::client::screen::{AppState, Navigate, Screen};
use crate::client::widgets::{Button, Page, note, scrolling};

const WIDTH: f32 = 580.0;
const HEIGHT: f32 = 44.0;
/// More languages than this stand three abreast.
const ONE_COLUMN: usize = 3;

pub struct LanguageScreen;

impl Screen for LanguageScreen {
    fn show(&mut self, ui: &mut Ui, shared: &mut AppState) -> Option<Navigate> {
        let page = Page::new(ui, say!("options-language"));
        let setting = &shared.preferences.settings.language;
        let (named, mut picked) = (Languages::named_by(setting), None);
        scrolling(ui, page.middle(WIDTH), "languages", |ui| {
            picked = choices(ui, &mut shared.languages, named);
        });
        if let Some(tag) = picked {
            shared.preferences.settings.language = tag.into();
            shared.preferences.keep();
        }
        let done = page.action(ui, Button::new(say!("options-done")));
        (page.back(ui) || done.clicked()).then_some(Navigate::Back)
    }
}

/// Gives the setting that was picked.
fn choices(
    ui: &mut Ui,
    languages: &mut Languages,
    named: Option<Language>,
) -> Option<&'static str> {
    let (whole, gap) = (ui.available_width(), ui.spacing().item_spacing.x);
    let option = |label: &str, width: f32, language| {
        let button = Button::new(label).role(WidgetType::RadioButton);
        button.size(vec2(width, HEIGHT)).selected(named == language)
    };
    let mut picked = option(say!("options-language-system"), whole, None)
        .clicked(ui)
        .then_some("");
    let all = Vec::from_iter(Language::all().map(|it| (it, languages.can_draw(it))));
    let abreast = if all.len() > ONE_COLUMN { 3 } else { 1 };
    let width = ((whole + gap) / abreast as f32 - gap).floor();
    for row in all.chunks(abreast) {
        ui.horizontal(|ui| {
            for &(language, can_draw) in row {
                // Its own name would be boxes.
                let is_drawn = can_draw == Some(true);
                let label = if is_drawn {
                    language.name()
                } else {
                    language.tag()
                };
                if option(label, width, Some(language))
                    .enabled(is_drawn)
                    .clicked(ui)
                {
                    picked = Some(language.tag());
                }
            }
        });
    }
    let missing = all.iter().filter(|(_, can_draw)| *can_draw == Some(false));
    let tags = Vec::from_iter(missing.map(|(language, _)| language.tag()));
    if !tags.is_empty() {
        note(
            ui,
            say!("options-language-no-font", tags = Phrase::any(tags)),
        );
    }
    picked
}
