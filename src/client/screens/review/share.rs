//! A finished game's seed, and the command that deals the same maze and dice again.

use egui::{Key, Ui, vec2};
use rules::{
    Bump, Difficulty, ExitPlacement, MazeSource, Recipe, Role, Rules, SeatId, Seed, Style,
    SwapRange,
};

use crate::client::widgets::{Button, card, heading, note, paragraph};
use crate::table::protocol::{Occupant, Player};
use crate::table::setup::Setup;

/// A program's seat is given to a bot of this strength, since its command is never stored.
const STAND_IN: &str = "60";

pub struct Share {
    pub seed: String,
    /// `None` where the seed is not enough to make the maze.
    pub command: Option<String>,
    drawn: bool,
    copied: Option<&'static str>,
}

impl Share {
    /// A guest is never told the set-up.
    pub fn new(seed: &Seed, setup: Option<&Setup>) -> Self {
        let seed = seed.to_string();
        Self {
            command: setup.and_then(|setup| command(setup, &seed)),
            drawn: setup.is_some_and(|setup| matches!(setup.maze, MazeSource::Drawn(_))),
            copied: None,
            seed,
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
            None if self.drawn => note(ui, "This maze was drawn, so the seed deals only the dice."),
            None => note(
                ui,
                "The set-up of this game is not kept on this computer, so there is only its seed.",
            ),
        }
    }
}

fn offer(ui: &mut Ui, text: &str, (label, key): (&'static str, Key), copied: &mut Option<&str>) {
    card(ui, |ui| paragraph(ui, text));
    let words = match *copied == Some(label) {
        true => "Copied".to_owned(),
        false => format!("{label} ({})", key.name()),
    };
    let button = Button::new(words).size(vec2(ui.available_width(), 36.0));
    if button.pointer_only().clicked(ui) || ui.input(|input| input.key_pressed(key)) {
        ui.ctx().copy_text(text.to_owned());
        *copied = Some(label);
    }
}

/// Names the seats, the seed, and each setting that is not the default.
fn command(setup: &Setup, seed: &str) -> Option<String> {
    let MazeSource::Generated(recipe) = &setup.maze else {
        return None;
    };
    let usual = flags(&Recipe::default(), &Rules::new(setup.rules.seats.clone()));
    let settings = flags(recipe, &setup.rules).into_iter();
    let settings = settings.filter(|flag| !usual.contains(flag));
    let flags = seat_flags(setup).into_iter().chain(settings);
    let flags: Vec<_> = flags.collect();
    let seed = shlex::try_quote(seed).ok()?;
    Some(format!(
        "devils-labyrinth play {} --seed {seed}",
        flags.join(" ")
    ))
}

fn seat_flags(setup: &Setup) -> Vec<String> {
    let seats = &setup.rules.seats;
    let seat = |(seat, player): (SeatId, &Player)| {
        let role = if seats.devil() == Some(seat) {
            "devil="
        } else {
            ""
        };
        match player.occupant {
            Occupant::Person | Occupant::Guest => format!("{role}human"),
            Occupant::Bot(strength) => format!("{role}{strength}"),
            Occupant::Program(_) => format!("{role}{STAND_IN}"),
        }
    };
    let list: Vec<_> = SeatId::zip(setup.players()).map(seat).collect();
    let (handicaps, lanterns): (Vec<_>, Vec<_>) = (seats.roles().iter())
        .map(|role| match *role {
            Role::Mortal { handicap, lantern } => (handicap.get(), i8::from(lantern)),
            Role::Devil => (0, 0),
        })
        .unzip();
    let mut flags = vec![format!("--seats {}", list.join(","))];
    for (flag, values) in [("--handicaps", handicaps), ("--lanterns", lanterns)] {
        if values.iter().any(|&value| value != 0) {
            let values: Vec<_> = values.iter().map(i8::to_string).collect();
            flags.push(format!("{flag} {}", values.join(",")));
        }
    }
    flags
}

fn flags(recipe: &Recipe, rules: &Rules) -> Vec<String> {
    let switch = |on| if on { "on" } else { "off" };
    let style = match recipe.style {
        Style::Corridors => vec!["--style corridors".to_owned()],
        Style::Caves => vec!["--style caves".into(), format!("--rock {}", recipe.rock)],
        _ => vec![
            format!("--walls {}", recipe.walls),
            format!("--corner-rule {}", switch(recipe.close_corners)),
        ],
    };
    let difficulty = match recipe.difficulty {
        Difficulty::Any => "any",
        Difficulty::Easy => "easy",
        Difficulty::Normal => "normal",
        Difficulty::Hard => "hard",
    };
    let exit = match recipe.exit {
        ExitPlacement::Centre => "centre",
        ExitPlacement::Far => "far",
        _ => "usual",
    };
    let range = match rules.swap_range {
        SwapRange::Roll => "roll",
        SwapRange::Any => "any",
    };
    let bump = match rules.bump {
        Bump::Stop => "stop",
        Bump::Restart => "restart",
    };
    let mut flags = vec![format!(
        "--size {}x{}",
        recipe.size.width(),
        recipe.size.height()
    )];
    flags.extend(style);
    flags.extend([
        format!("--doors {}", recipe.doors),
        format!("--difficulty {difficulty}"),
        format!("--exit {exit}"),
        format!("--die {}", rules.die),
        format!("--swaps {}", rules.swaps),
        format!("--swap-range {range}"),
        format!("--swap-devil {}", switch(rules.swap_devil)),
        format!("--bump {bump}"),
        format!("--illusions {}", rules.illusions),
    ]);
    flags.extend(rules.devil_pace.map(|pace| format!("--devil-pace {pace}")));
    flags.extend(
        rules
            .round_limit
            .map(|last| format!("--round-limit {last}")),
    );
    flags
}
