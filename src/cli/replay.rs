//! `replay`: the review of a finished game, or the outcome so far of any.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use clap::Args;
use rules::Game;
use table::stored::Save;

use super::{note, report};
use crate::client::{self, Route};
use crate::store::SaveFile;

#[derive(Args)]
pub struct ReplayArgs {
    /// A finished game, or with --json any saved game
    file: PathBuf,
    /// Print the outcome so far as one JSON object, and open no window
    #[arg(long)]
    json: bool,
}

impl ReplayArgs {
    pub fn run(self) -> Result<()> {
        let save = load(&SaveFile::at(&self.file))?;
        if self.json {
            let result = report::outcome(&save, true);
            return writeln!(io::stdout(), "{result}").context("the outcome cannot be written");
        }
        ensure!(
            save.table.game.as_ref().and_then(Game::ending).is_some(),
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
