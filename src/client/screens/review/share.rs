//! A finished game's seed, and the command that deals the same maze and dice again.

use egui::{Key, Ui, vec2};
use rules::{MazeSource, Seed};

use crate::client::keys;
use crate::client::widgets::{Button, card, heading, note, paragraph};
use crate::table::setup::Setup;

pub struct Share {
    pub seed: String,
    /// `None` where the seed is not enough to make the maze.
    pub command: Option<String>,
    why_none: &'static str,
    copied: Option<&'static str>,
}

impl Share {
    /// A guest is never told the set-up.
    pub fn new(seed: &Seed, setup: Option<&Setup>) -> Self {
        Self {
            command: setup.and_then(|setup| setup.command(seed)),
            why_none: match setup.map(|setup| &setup.maze) {
                Some(MazeSource::Drawn(_)) => {
                    "This maze was drawn, so the seed deals only the dice."
                }
                Some(MazeSource::Generated(_)) => {
                    "This seed cannot be written safely in a command."
                }
                None => {
                    "The set-up of this game is not kept on this computer, so there is only its seed."
                }
            },
            copied: None,
            seed: seed.to_string(),
        }
    }

    pub fn show(&mut self, ui: &mut Ui) {
        ui.add_space(4.0);
        heading(ui, "The seed");
        note(
            ui,
            "With the same set-up, it deals the same maze and dice on any computer.",
        );
        offer(ui, &self.seed, ("Copy the seed", Key::C), &mut self.copied);
        ui.add_space(10.0);
        heading(ui, "The same race again");
        match &self.command {
            Some(command) => offer(ui, command, ("Copy the command", Key::P), &mut self.copied),
            None => note(ui, self.why_none),
        }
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
