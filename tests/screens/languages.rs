//! Choosing the window's language. These hold for any set of languages, with or without their fonts.

use std::fs;

use devils_labyrinth::client::{Harness, Route};
use egui::WidgetType::{Button, RadioButton};
use egui::{Key, vec2};
use table::key;
use table::language::{self, Language};

use crate::reflow::assert_fits;
use crate::{Computer, TITLE};

fn said(language: Language, key: language::Key) -> &'static str {
    let _speaking = language.speak();
    key.text()
}

fn with_settings(text: &str) -> Computer {
    let computer = Computer::new();
    fs::write(computer.0.path().join("settings.toml"), text).unwrap();
    computer
}

fn kept(computer: &Computer) -> String {
    fs::read_to_string(computer.0.path().join("settings.toml")).unwrap()
}

/// Presses the globe, and waits for any font to be looked for.
fn open_chooser(window: &mut Harness, spoken: Language) -> &mut Harness {
    window.click(spoken.name());
    Language::all().for_each(|_| window.frame(Vec::new()));
    window
}

#[test]
fn each_language_shows_at_once_and_is_kept_unless_it_has_no_font() {
    for language in Language::all() {
        let computer = with_settings("language = 'en-XA'");
        let mut window = computer.open(Route::Title);
        if open_chooser(&mut window, Language::PSEUDO).has(language.tag()) {
            assert!(!window.widget(RadioButton, language.tag()).info.enabled);
            let asked = with_settings(&format!("language = '{}'", language.tag()));
            assert!(asked.open(Route::Title).shows(TITLE));
            continue;
        }
        window.operate(RadioButton, language.name());
        assert!(window.has(said(language, key!("options-language-system"))));
        assert_eq!(
            window.widget(RadioButton, language.name()).info.selected,
            Some(true)
        );
        let motto = said(language, key!("title-motto"));
        assert!(window.tap(Key::Escape).has(motto) && window.has(language.name()));
        assert!(kept(&computer).contains(&format!("language = \"{}\"", language.tag())));
        assert!(computer.open(Route::Title).has(motto));
        assert_eq!(Language::spoken(), Language::ENGLISH);
    }
}

#[test]
fn settings_has_the_same_chooser_and_the_system_can_be_followed_again() {
    let computer = with_settings("language = 'en-XA' # mine\n[sound]\nvolume = 5\n");
    let mut window = computer.open(Route::Settings);
    assert!(!open_chooser(&mut window, Language::PSEUDO).has("en-XA"));
    window.click(said(Language::PSEUDO, key!("options-language-system")));
    assert!(window.click("Done").has("Full screen"));
    assert!(kept(&computer).contains("language = \"\" # mine\n"));
}

#[test]
fn a_file_from_before_languages_gains_the_setting() {
    let computer = with_settings("version = 2\n[sound]\nvolume = 5\n");
    let mut window = computer.open(Route::Title);
    open_chooser(&mut window, Language::ENGLISH).operate(RadioButton, "English");
    assert!(kept(&computer).starts_with("version = 3\nlanguage = \"en\"\n"));
}

#[test]
fn an_unknown_tag_gives_english_and_is_no_mistake() {
    let mut window = with_settings("language = 'tlh'").open(Route::Title);
    window.frame(Vec::new());
    assert!(window.shows(TITLE) && !window.shows("settings.toml"));
}

#[test]
fn a_mistake_in_the_settings_is_told_in_their_language() {
    let window = with_settings("language = 'en-XA'\nsound.volume = 900").open(Route::Settings);
    assert!(window.shows("sound.volume") && !window.shows("whole number"));
}

#[test]
fn the_keyboard_chooses_a_language_in_the_smallest_window() {
    let mut window = with_settings("language = 'en-XA'").open(Route::Title);
    window.resize(vec2(640.0, 400.0));
    let press = |window: &mut Harness, name: &str| {
        let has_focus = |window: &Harness| {
            let focused = window
                .widgets
                .iter()
                .filter(|widget| widget.focused && widget.in_sight);
            focused
                .flat_map(|widget| &widget.info.label)
                .any(|label| label.ends_with(name))
        };
        assert!((0..60).any(|_| has_focus(window.tap(Key::Tab))), "{name}");
        window.tap(Key::Enter);
    };
    press(&mut window, "en-XA");
    press(&mut window, "English");
    assert_fits(&window, "Done");
    assert!(window.widgets.iter().all(|widget| widget.in_sight));
    assert!(
        window
            .tap(Key::Escape)
            .widget(Button, "Language: English")
            .in_sight
    );
}
