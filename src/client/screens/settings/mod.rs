//! The Settings screen. Changes apply at once, and are kept on leaving.

mod bindings;
mod colours;
mod profile;

use std::cmp::Ordering;

use egui::{RichText, Ui};
use table::protocol::Name;
use table::say;

use crate::client::preferences::Preferences;
use crate::client::screen::{AppState, Navigate, Route, Screen};
use crate::client::sound::{self, Cue};
use crate::client::theme::{palette, sans};
use crate::client::widgets::{
    Button, Column, Page, choice, dial, language_button, note, row, section, stepper, text_field,
};
use crate::store::settings::{Settings, WindowSettings};
use bindings::Bindings;
use colours::ColourForm;
use profile::ProfileForm;

const SIZES: [(u16, u16); 6] = [
    (800, 600),
    (1024, 768),
    (1280, 800),
    (1600, 1000),
    (1920, 1200),
    (2560, 1600),
];
const MISTAKES_LISTED: usize = 6;
const SCALE_STEP: u16 = 5;

#[derive(Default)]
pub struct SettingsScreen {
    colours: ColourForm,
    bindings: Bindings,
    profile: ProfileForm,
}

impl Screen for SettingsScreen {
    fn show(&mut self, ui: &mut Ui, shared: &mut AppState) -> Option<Navigate> {
        if self.profile.pick(ui, shared) {
            return None;
        }
        self.bindings.listen(ui, &mut shared.preferences.settings);
        let (page, mut next) = (Page::new(ui, say!("options-title")), None);
        page.flow(ui, 0.5, |ui, column| match column {
            Column::First => {
                let preferences = &mut shared.preferences;
                mistakes(ui, preferences);
                let settings = &mut preferences.settings;
                section(ui, say!("options-window"), |ui| {
                    let hint = say!("options-language-hint");
                    if row(ui, say!("options-language"), hint, language_button) {
                        next = Navigate::to(Route::Language);
                    }
                    window(ui, &mut settings.window)
                });
                section(ui, say!("options-motion-and-sound"), |ui| {
                    motion_and_sound(ui, settings)
                });
                section(ui, say!("options-colours"), |ui| {
                    self.colours.show(ui, &mut settings.colours)
                });
            }
            Column::Second => {
                let people = section(ui, say!("options-people"), |ui| {
                    self.profile.show(ui, shared)
                });
                next = next.take().or(people);
                let preferences = &mut shared.preferences;
                section(ui, say!("options-names"), |ui| {
                    names(ui, &mut preferences.settings.names)
                });
                section(ui, say!("options-keys"), |ui| {
                    self.bindings.show(ui, &preferences.settings)
                });
                note(
                    ui,
                    say!(
                        "options-kept-in",
                        path = preferences.file.path().display().to_string()
                    ),
                );
            }
        });
        let done = page.action(ui, Button::new(say!("options-done")));
        if !page.back(ui) && !done.clicked() {
            return next;
        }
        shared.preferences.keep();
        Some(Navigate::Back)
    }
}

fn switch(ui: &mut Ui, on: &mut bool) {
    choice(
        ui,
        on,
        &[(true, say!("options-on")), (false, say!("options-off"))],
    );
}

fn mistakes(ui: &mut Ui, preferences: &mut Preferences) {
    if preferences.mistakes.is_empty() {
        return;
    }
    section(ui, say!("options-mend"), |ui| {
        for mistake in preferences.mistakes.iter().take(MISTAKES_LISTED) {
            ui.label(
                RichText::new(say!("sentence", clause = mistake.to_string()))
                    .font(sans(14.0))
                    .color(palette().ember),
            );
        }
        if let more @ 1.. = preferences.mistakes.len().saturating_sub(MISTAKES_LISTED) {
            note(ui, say!("options-more-mistakes", more));
        }
        note(ui, say!("options-mend-note"));
        ui.horizontal(|ui| {
            if Button::new(say!("options-read-again")).clicked(ui) {
                *preferences = Preferences::load(preferences.file.clone());
            }
            let afresh = Button::new(say!("options-new-file")).hint(say!("options-new-file-hint"));
            if afresh.clicked(ui) {
                preferences.start_again();
            }
        });
    });
}

fn names(ui: &mut Ui, names: &mut Vec<String>) {
    let width = (ui.available_width() - 16.0) / 3.0;
    let mut typed = names.clone();
    typed.resize(typed.len().max(6), String::new());
    for (line, names) in typed[..6].chunks_mut(3).enumerate() {
        ui.horizontal(|ui| {
            for (place, name) in names.iter_mut().enumerate() {
                let usual = say!("name-player", number = 3 * line + place + 1);
                text_field(ui, name, &usual, Name::MAX_CHARS, width);
            }
        });
    }
    while typed.pop_if(|name| name.is_empty()).is_some() {}
    *names = typed;
    note(ui, say!("options-names-note"));
}

fn window(ui: &mut Ui, window: &mut WindowSettings) {
    let hint = say!("options-size-hint");
    row(ui, say!("options-size"), hint, |ui| {
        let (width, height) = (window.width.get(), window.height.get());
        let step = stepper(ui, 0, -1..=1, format!("{width} × {height}"));
        if let Some((width, height)) = next_size(width, step.cmp(&0)) {
            window.width.set(width);
            window.height.set(height);
        }
    });
    row(
        ui,
        say!("options-full-screen"),
        say!("options-full-screen-hint"),
        |ui| switch(ui, &mut window.full_screen),
    );
    let hint = say!("options-scale-hint");
    // No slider, as it would move under the pointer while the interface grew.
    row(ui, say!("options-scale"), hint, |ui| {
        let percent = window.scale.get();
        let (before, most) = (percent / SCALE_STEP, u16::MAX / SCALE_STEP);
        let steps = stepper(ui, before, 0..=most, say!("options-percent", percent));
        if steps != before {
            window.scale.set(steps * SCALE_STEP);
        }
    });
}

/// The nearest usual size on that side of a window, which may have been dragged to any width.
fn next_size(width: u16, side: Ordering) -> Option<(u16, u16)> {
    let beyond = |size: &(u16, u16)| side.is_ne() && size.0.cmp(&width) == side;
    let sizes = SIZES.into_iter().filter(beyond);
    sizes.min_by_key(|size| size.0.abs_diff(width))
}

fn motion_and_sound(ui: &mut Ui, settings: &mut Settings) {
    let (motion, volume) = (&mut settings.motion, &mut settings.sound.volume);
    row(
        ui,
        say!("options-speed"),
        say!("options-speed-hint"),
        |ui| {
            let percent = motion.speed.get();
            let wanted = dial(
                ui,
                percent,
                motion.speed.range(),
                say!("options-percent", percent),
            );
            motion.speed.set(wanted);
        },
    );
    let hint = say!("options-motion-hint");
    row(ui, say!("options-motion"), hint, |ui| {
        let answers = [
            (false, say!("options-motion-full")),
            (true, say!("options-motion-reduced")),
        ];
        choice(ui, &mut motion.reduced, &answers);
    });
    row(
        ui,
        say!("options-volume"),
        say!("options-volume-hint"),
        |ui| {
            let before = volume.get();
            volume.set(dial(ui, before, volume.range(), before));
            if volume.get() != before {
                sound::cue(Cue::Step);
            }
        },
    );
    let hint = say!("options-voices-hint");
    row(ui, say!("options-voices"), hint, |ui| {
        let answers = [
            (true, say!("options-voices-shown")),
            (false, say!("options-voices-silent")),
        ];
        choice(ui, &mut settings.sound.voices, &answers);
    });
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_size_is_skipped_from_a_dragged_window() {
        assert_eq!(next_size(900, Ordering::Greater), Some((1024, 768)));
        assert_eq!(next_size(900, Ordering::Less), Some((800, 600)));
        assert_eq!(next_size(640, Ordering::Greater), Some((800, 600)));
        assert_eq!(next_size(1280, Ordering::Greater), Some((1600, 1000)));
        assert_eq!(next_size(1280, Ordering::Equal), None);
        assert_eq!(next_size(2560, Ordering::Greater), None);
    }
}
