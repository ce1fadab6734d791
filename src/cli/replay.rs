//! `replay`: what a save holds.

use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use rules::Game;

use super::{note, report};
use crate::store::{Save, SaveFile};

#[derive(Args)]
pub struct Replay {
    /// A saved game, finished or not
    file: PathBuf,
    /// Print the outcome as one JSON object
    #[arg(long)]
    json: bool,
}

impl Replay {
    pub fn run(self) -> Result<()> {
        let table = load(&SaveFile::at(self.file))?.table;
        let ending = table.game.as_ref().and_then(Game::ending);
        let rounds = table.game.as_ref().map_or(0, |game| game.rounds().len());
        report::result(table.setup.players(), ending, rounds, self.json);
        Ok(())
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
