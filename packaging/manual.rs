//! Writes the manual pages and the shells' completions, from the flags, into a folder that stands
//! for `/usr/share`.

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result};
use clap_complete::Shell;
use clap_mangen::Man;
use devils_labyrinth::cli::grammar;

fn main() -> Result<()> {
    let share = PathBuf::from(std::env::args_os().nth(1).context("name the folder")?);
    let folder = |name| {
        let folder = share.join(name);
        fs::create_dir_all(&folder).map(|()| folder)
    };
    let mut root = grammar().disable_help_subcommand(true);
    root.build();
    let name = root.get_name().to_owned();
    let mut commands = vec![root];
    while let Some(command) = commands.pop() {
        commands.extend(command.get_subcommands().cloned());
        let page = Man::new(command).section("6").manual("Games");
        let page = page.source(format!("{name} {}", env!("CARGO_PKG_VERSION")));
        page.generate_to(folder("man/man6")?)?;
    }
    for (shell, place) in [
        (Shell::Bash, "bash-completion/completions"),
        (Shell::Fish, "fish/vendor_completions.d"),
        (Shell::Zsh, "zsh/vendor-completions"),
    ] {
        clap_complete::generate_to(shell, &mut grammar(), &name, folder(place)?)?;
    }
    Ok(())
}
