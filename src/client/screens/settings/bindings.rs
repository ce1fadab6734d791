//! Chooses a key for each shortcut.

use egui::{Align2, Event, Key, Sense, Ui, vec2};
use table::{key, language, say};

use crate::client::keys;
use crate::client::theme::{palette, sans};
use crate::client::widgets::{Button, Pen, note};
use crate::store::settings::{KeyName, Settings, Shortcut};

/// Keeps a key from reading as part of the job to its right.
const GUTTER: f32 = 20.0;

const JOBS: [(Shortcut, language::Key); 14] = [
    (Shortcut::North, key!("options-job-north")),
    (Shortcut::South, key!("options-job-south")),
    (Shortcut::West, key!("options-job-west")),
    (Shortcut::East, key!("options-job-east")),
    (Shortcut::Undo, key!("options-job-undo")),
    (Shortcut::Seal, key!("options-job-seal")),
    (Shortcut::Swap, key!("options-job-swap")),
    (Shortcut::Mark, key!("options-job-mark")),
    (Shortcut::Rune, key!("options-job-rune")),
    (Shortcut::UndoMark, key!("options-job-undo-mark")),
    (Shortcut::Assist, key!("options-job-assist")),
    (Shortcut::Study, key!("options-job-study")),
    (Shortcut::Hint, key!("options-job-hint")),
    (Shortcut::Peek, key!("options-job-peek")),
];

#[derive(Default)]
pub struct Bindings {
    waiting: Option<Shortcut>,
}

impl Bindings {
    /// Takes the next key for the shortcut that is waiting, before any control can act on it.
    pub fn listen(&mut self, ui: &Ui, settings: &mut Settings) {
        let Some(shortcut) = self.waiting else { return };
        let pressed = |event: &Event| match event {
            Event::Key {
                key, pressed: true, ..
            } => Some(*key),
            _ => None,
        };
        let Some(key): Option<Key> = ui.input(|input| input.events.iter().find_map(pressed)) else {
            return;
        };
        ui.input_mut(|input| input.events.retain(|event| pressed(event).is_none()));
        if let Ok(key) = KeyName::try_from(key.name().to_owned()) {
            settings.bind(shortcut, key);
        }
        self.waiting = None;
    }

    pub fn show(&mut self, ui: &mut Ui, settings: &Settings) {
        let name_width = (ui.available_width() - 2.0 * 84.0 - 24.0 - GUTTER) / 2.0;
        for pair in JOBS.chunks(2) {
            ui.horizontal(|ui| {
                for (&(shortcut, job), indent) in pair.iter().zip([0.0, GUTTER]) {
                    ui.add_space(indent);
                    let (rect, _) = ui.allocate_exact_size(vec2(name_width, 28.0), Sense::hover());
                    let pen = Pen::new(ui.painter(), sans(14.0), palette().bone);
                    pen.fitted(rect, Align2::LEFT_CENTER, job.text());
                    let waiting = self.waiting == Some(shortcut);
                    let label = if waiting {
                        say!("options-key-waiting").to_owned()
                    } else {
                        keys::label(settings.keys[&shortcut].as_str())
                    };
                    if Button::new(&label)
                        .named(say!("options-key-name", job, key = &label))
                        .size(vec2(84.0, 28.0))
                        .selected(waiting)
                        .clicked(ui)
                    {
                        self.waiting = (!waiting).then_some(shortcut);
                    }
                }
            });
        }
        note(ui, say!("options-keys-note"));
    }
}
