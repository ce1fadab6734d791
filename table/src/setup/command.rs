//! A set-up written as a command line, to be shared.

use itertools::Itertools;
use rules::{Recipe, Rules, SeatId, Seed, Style};

use super::Setup;
use super::settings::{Configurable, Setting};
use super::shell::quoted;
use crate::protocol::{Occupant, Player};

/// A program's seat is given to a bot of this strength, since its command is never stored.
const STAND_IN: &str = "60";

impl Setup {
    /// The command that deals the same maze and dice: the seats, the seed, and each setting that is
    /// not the default. There is none for a drawn maze, or a seed that cannot be quoted.
    pub fn command(&self, seed: &Seed) -> Option<String> {
        let recipe = self.recipe()?;
        let mut flags = self.seat_flags();
        flags.extend(setting_flags::<Recipe>(recipe, recipe.style));
        flags.extend(setting_flags::<Rules>(&self.rules, recipe.style));
        let (flags, seed) = (flags.join(" "), quoted(&seed.to_string())?);
        Some(format!("devils-labyrinth play {flags} --seed {seed}"))
    }

    fn seat_flags(&self) -> Vec<String> {
        let seats = &self.rules.seats;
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
        let list = SeatId::zip(self.players()).map(seat).join(",");
        let aids = seats.roles().iter().map(|role| role.aids());
        let aids = aids.map(|(handicap, lantern)| (handicap.get(), i8::from(lantern)));
        let (handicaps, lanterns): (Vec<_>, Vec<_>) = aids.unzip();
        let mut flags = vec![format!("--seats {list}")];
        for (flag, values) in [("--handicaps", handicaps), ("--lanterns", lanterns)] {
            if values.iter().any(|&value| value != 0) {
                flags.push(format!("{flag} {}", values.iter().join(",")));
            }
        }
        flags
    }
}

fn setting_flags<T: Configurable>(of: &T, style: Style) -> Vec<String> {
    let mut settings: Vec<_> = T::ALL.iter().filter(|s| !s.ignored_by(style)).collect();
    // Those that usually follow the table come last.
    tiny_sort::stable::sort_by_key(&mut settings, |setting| setting.default_text().is_none());
    let flag = |setting: &Setting<T>| {
        let text = setting.text(of)?;
        // A style that is not the default is spelt out with all its own settings.
        let usual =
            setting.default_text().as_ref() == Some(&text) && !setting.ignored_by(Style::default());
        (!usual).then(|| format!("--{} {text}", setting.name))
    };
    settings.into_iter().filter_map(flag).collect()
}
