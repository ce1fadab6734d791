//! A finished game's seed, and the command that deals the same maze and dice again.

use egui::{Key, Ui, vec2};
use rules::{MazeSource, Seed};
use table::setup::Setup;

use crate::client::keys;
use crate::client::widgets::{Button, card, heading, note, paragraph};

pub struct Share {
    /// `None` if it holds control characters, which would act where they were pasted.
    pub seed: Option<String>,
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
            seed: Some(seed.to_string()).filter(|seed| !seed.contains(char::is_control)),
        }
    }

    pub fn show(&mut self, ui: &mut Ui) {
        ui.add_space(4.0);
        heading(ui, "The seed");
        note(
            ui,
            "With the same set-up, it deals the same maze and dice on any computer.",
        );
        match &self.seed {
            Some(seed) => offer(ui, seed, ("Copy the seed", Key::C), &mut self.copied),
            None => note(
                ui,
                "This seed holds control characters, so it cannot be copied.",
            ),
        }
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_seed_is_offered_unless_pasting_it_would_do_something() {
        let offered = |seed: &str| Share::new(&seed.into(), None).seed;
        assert_eq!(offered("小明's maze").as_deref(), Some("小明's maze"));
        for seed in ["a\nb", "a\rb", "\u{1b}[201~", "\u{9b}"] {
            assert_eq!(offered(seed), None);
        }
    }
}
