//! The page that offers a game's seed and its command.

use egui::{Key, Ui, vec2};
use table::review::Replay;
use table::say;

use crate::client::keys;
use crate::client::widgets::{Button, card, heading, note, paragraph};

/// `copied` is the key of the button that was last pressed.
pub fn show(ui: &mut Ui, replay: &Replay, copied: &mut Option<Key>) {
    ui.add_space(4.0);
    heading(ui, say!("review-seed"));
    note(ui, say!("review-seed-note"));
    match &replay.seed {
        Some(seed) => {
            let label = |key| say!("review-seed-copy", key = key);
            offer(ui, seed, (label, Key::C), copied);
        }
        None => note(ui, say!("review-seed-unsafe")),
    }
    ui.add_space(10.0);
    heading(ui, say!("review-command"));
    match &replay.command {
        Some(command) => {
            let label = |key| say!("review-command-copy", key = key);
            offer(ui, command, (label, Key::P), copied);
        }
        None => note(ui, replay.why_none.text()),
    }
}

fn offer(
    ui: &mut Ui,
    text: &str,
    (label, key): (fn(String) -> String, Key),
    copied: &mut Option<Key>,
) {
    card(ui, |ui| paragraph(ui, text));
    let words = match *copied == Some(key) {
        true => say!("review-copied").to_owned(),
        false => label(keys::label(key.name()).to_string()),
    };
    let button = Button::new(words).size(vec2(ui.available_width(), 36.0));
    if button.pointer_only().clicked(ui) || ui.input(|input| input.key_pressed(key)) {
        ui.ctx().copy_text(text.to_owned());
        *copied = Some(key);
    }
}
