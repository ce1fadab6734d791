//! The page that offers a game's seed and its command.

use egui::{Key, Ui, vec2};
use table::review::Replay;

use crate::client::keys;
use crate::client::widgets::{Button, card, heading, note, paragraph};

/// `copied` is the label of the button that was last pressed.
pub fn show(ui: &mut Ui, replay: &Replay, copied: &mut Option<&'static str>) {
    ui.add_space(4.0);
    heading(ui, "The seed");
    note(
        ui,
        "With the same set-up, it deals the same maze and dice on any computer.",
    );
    match &replay.seed {
        Some(seed) => offer(ui, seed, ("Copy the seed", Key::C), copied),
        None => note(
            ui,
            "This seed holds control characters, so it cannot be copied.",
        ),
    }
    ui.add_space(10.0);
    heading(ui, "The same race again");
    match &replay.command {
        Some(command) => offer(ui, command, ("Copy the command", Key::P), copied),
        None => note(ui, replay.why_none),
    }
}

fn offer(ui: &mut Ui, text: &str, (label, key): (&'static str, Key), copied: &mut Option<&str>) {
    card(ui, |ui| paragraph(ui, text));
    let words = match *copied == Some(label) {
        true => "Copied".to_owned(),
        false => format!("{label} ({})", keys::label(key.name())),
    };
    let button = Button::new(words).size(vec2(ui.available_width(), 36.0));
    if button.pointer_only().clicked(ui) || ui.input(|input| input.key_pressed(key)) {
        ui.ctx().copy_text(text.to_owned());
        *copied = Some(label);
    }
}
