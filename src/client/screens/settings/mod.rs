//! The Settings screen. Changes apply at once, and are kept on leaving.

mod bindings;
mod colours;
mod profile;

use std::cmp::Ordering;

use egui::{RichText, Ui};
use table::protocol::Name;

use crate::client::preferences::Preferences;
use crate::client::screen::{AppState, Navigate, Screen};
use crate::client::sound::{self, Cue};
use crate::client::theme::{palette, sans};
use crate::client::widgets::{
    Button, Column, Page, choice, dial, note, row, section, stepper, text_field,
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
const SWITCH: [(bool, &str); 2] = [(true, "On"), (false, "Off")];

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
        let (page, mut next) = (Page::new(ui, "Settings"), None);
        page.flow(ui, 0.5, |ui, column| match column {
            Column::First => {
                let preferences = &mut shared.preferences;
                mistakes(ui, preferences);
                let settings = &mut preferences.settings;
                section(ui, "Window", |ui| window(ui, &mut settings.window));
                section(ui, "Motion and sound", |ui| motion_and_sound(ui, settings));
                section(ui, "Colours", |ui| {
                    self.colours.show(ui, &mut settings.colours)
                });
            }
            Column::Second => {
                next = section(ui, "People", |ui| self.profile.show(ui, shared));
                let preferences = &mut shared.preferences;
                section(ui, "Names", |ui| names(ui, &mut preferences.settings.names));
                section(ui, "Keys", |ui| {
                    self.bindings.show(ui, &preferences.settings)
                });
                note(ui, format!("Kept in {}", preferences.file.path().display()));
            }
        });
        let done = page.action(ui, Button::new("Done"));
        if !page.back(ui) && !done.clicked() {
            return next;
        }
        shared.preferences.keep();
        Some(Navigate::Back)
    }
}

fn mistakes(ui: &mut Ui, preferences: &mut Preferences) {
    if preferences.mistakes.is_empty() {
        return;
    }
    section(ui, "The file needs mending", |ui| {
        for mistake in preferences.mistakes.iter().take(MISTAKES_LISTED) {
            ui.label(
                RichText::new(format!("{mistake}."))
                    .font(sans(14.0))
                    .color(palette().ember),
            );
        }
        if let more @ 1.. = preferences.mistakes.len().saturating_sub(MISTAKES_LISTED) {
            note(ui, format!("And {more} more."));
        }
        note(
            ui,
            "Until it is mended it is left alone, and changes made here last only for this run.",
        );
        ui.horizontal(|ui| {
            if Button::new("Read it again").clicked(ui) {
                *preferences = Preferences::load(preferences.file.clone());
            }
            let afresh = Button::new("Start a new file").hint("The old one is kept beside it");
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
                let usual = format!("Player {}", 3 * line + place + 1);
                text_field(ui, name, &usual, Name::MAX_CHARS, width);
            }
        });
    }
    while typed.pop_if(|name| name.is_empty()).is_some() {}
    *names = typed;
    note(
        ui,
        "They fill the people’s seats in turn. The first is also your name on the network.",
    );
}

fn window(ui: &mut Ui, window: &mut WindowSettings) {
    let hint = "The window can also be dragged to any size";
    row(ui, "Size", hint, |ui| {
        let (width, height) = (window.width.get(), window.height.get());
        let step = stepper(ui, 0, -1..=1, format!("{width} × {height}"));
        if let Some((width, height)) = next_size(width, step.cmp(&0)) {
            window.width.set(width);
            window.height.set(height);
        }
    });
    row(ui, "Full screen", "Fills the whole display", |ui| {
        choice(ui, &mut window.full_screen, &SWITCH)
    });
    let hint = "Text and buttons, as far as the window has room";
    // No slider, as it would move under the pointer while the interface grew.
    row(ui, "Scale", hint, |ui| {
        let percent = window.scale.get();
        let (before, most) = (percent / SCALE_STEP, u16::MAX / SCALE_STEP);
        let steps = stepper(ui, before, 0..=most, format!("{percent}%"));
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
    row(ui, "Speed", "How fast a round is played out", |ui| {
        let percent = motion.speed.get();
        let wanted = dial(ui, percent, motion.speed.range(), format!("{percent}%"));
        motion.speed.set(wanted);
    });
    let hint = "Reduced: pawns jump to their places, and nothing shakes or drifts";
    row(ui, "Motion", hint, |ui| {
        let answers = [(false, "Full"), (true, "Reduced")];
        choice(ui, &mut motion.reduced, &answers);
    });
    row(ui, "Volume", "0 is silent", |ui| {
        let before = volume.get();
        volume.set(dial(ui, before, volume.range(), before));
        if volume.get() != before {
            sound::cue(Cue::Step);
        }
    });
    let hint = "The Devil and the souls remark on the race, in writing";
    row(ui, "Voices", hint, |ui| {
        let answers = [(true, "Shown"), (false, "Silent")];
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
