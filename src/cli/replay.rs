//! `replay`: the review of a finished game, or the outcome so far of any.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::Args;
use rules::Game;

use super::{note, report};
use crate::client::{self, Route};
use crate::store::{Save, SaveFile};

#[derive(Args)]
pub struct Replay {
    /// A finished game, or with --json any saved game
    file: PathBuf,
    /// Print the outcome so far as one JSON object, and open no window
    #[arg(long)]
    json: bool,
}

impl Replay {
    pub fn run(self) -> Result<()> {
        let save = load(&SaveFile::at(&self.file))?;
        let table = &save.table;
        let ending = table.game.as_ref().and_then(Game::ending);
        if self.json {
            let rounds = table.game.as_ref().map_or(0, |game| game.rounds().len());
            report::result(table.setup.players(), ending, rounds, true);
            return Ok(());
        }
        ensure!(
            ending.is_some(),
            "the game in '{}' is not over and a review would show its maze, so finish it first or add --json",
            self.file.display()
        );
        client::run(Route::ReviewSave(Box::new(save)))
    }
}

/// Opens a save, and says so if it has to be the one before.
pub fn load(file: &SaveFile) -> Result<Save> {
    let loaded = file.load()?;
    if let Some(latest) = loaded.instead_of {
        let plain = latest.to_string().replace(char::is_control, "");
        note(format!("{plain}; the save before it is used instead"));
    }
    Ok(loaded.save)
}

#[cfg(test)]
mod tests {
    use clap::Parser;
    use rules::Seed;

    use super::super::rule_flags::RuleFlags;
    use super::super::seat_list::SeatList;
    use crate::client::Share;
    use crate::table::setup::Setup;
    use crate::table::setup::presets::Preset;

    use super::*;

    #[derive(Parser)]
    struct Play {
        #[arg(long, value_parser = SeatList::local)]
        seats: SeatList,
        #[command(flatten)]
        rules: RuleFlags,
    }

    fn table(command: &str) -> (Setup, Seed) {
        let words = shlex::split(command.strip_prefix("devils-labyrinth ").unwrap());
        let play = Play::try_parse_from(words.unwrap()).unwrap();
        (
            play.rules.setup(&play.seats).unwrap(),
            play.rules.seed().unwrap(),
        )
    }

    #[test]
    fn the_shared_command_deals_the_same_maze_and_dice() {
        let presets = Preset::all().iter().map(|p| format!("--preset {}", p.id));
        let others = [
            "",
            "--size 7x12 --walls 0.45 --corner-rule off --doors 2 --exit far --difficulty hard",
            "--style caves --size 14x14 --rock 0.2 --exit centre --difficulty easy --die 1,1,9",
            "--style corridors --swaps 3 --swap-range any --swap-devil on --bump restart",
            "--devil-pace 2.35 --illusions 0 --round-limit 7 --handicaps -2,0,3 --lanterns 0,0,1",
        ];
        let seeds = ["0123456789abcdef0123456789abcdef", "'-it'\\''s $HOME, Zoë'"];
        for (flags, seed) in presets
            .chain(others.map(String::from))
            .zip(seeds.iter().cycle())
        {
            let typed =
                format!("devils-labyrinth play --seats human,devil=40,85 {flags} --seed {seed}");
            let (setup, seed) = table(&typed);
            let shared = Share::new(&seed, Some(&setup)).command.unwrap();
            let [first, again] = [(setup, seed), table(&shared)].map(|(setup, seed)| {
                let maze = ai::choose_maze(&setup.maze, &seed).maze;
                let mut game = Game::new(setup.rules.clone(), maze, seed);
                for _ in 0..5 {
                    game.resolve(vec![rules::Order::stand(); 3]).unwrap();
                }
                (game.maze().clone(), game.public().clone())
            });
            assert!(first == again, "{typed} became {shared}");
        }
    }
}
