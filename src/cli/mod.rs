//! The command line: a file per command, and the flags that they share.

mod arena;
#[cfg(windows)]
mod console;
mod host;
mod join;
mod maze;
mod play;
mod replay;
mod report;
mod riddle;
mod rule_flags;
mod rush;
mod seat_list;
mod usage;

use std::io::{self, ErrorKind::BrokenPipe, Write};
use std::process::ExitCode;

use anyhow::{Result, anyhow};
use clap::{CommandFactory, Parser, Subcommand};

use crate::client::{self, Route};
use maze::MazeCommand;
pub use rule_flags::RuleFlags;
pub use seat_list::SeatList;

/// A race through a maze of invisible walls, for one to six players.
///
/// With no command, opens the title screen.
#[derive(Parser)]
#[command(name = "devils-labyrinth", version)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Go straight into a game at this computer
    Play(play::PlayArgs),
    /// Host a game on the LAN
    Host(Box<host::HostCommand>),
    /// Join a game on the LAN, or list them
    Join(join::JoinCommand),
    /// Review a finished game, or print the outcome of any saved one
    Replay(replay::ReplayArgs),
    /// Have bots play many games against each other, and print who won
    Arena(arena::ArenaCommand),
    /// Print new mazes, or describe a maze file
    #[command(subcommand)]
    Maze(MazeCommand),
    /// Open a riddle, or print new ones
    Riddle(riddle::RiddleCommand),
    /// Clear as many mazes as you can in 20 seconds
    Rush(rush::RushArgs),
}

/// The commands and their flags, from which the manual and the completions are made.
pub fn grammar() -> clap::Command {
    Cli::command()
}

pub fn main() -> ExitCode {
    #[cfg(windows)]
    console::attach();
    let cli = match Cli::try_parse() {
        Ok(cli) => cli,
        Err(error) if error.use_stderr() => return fail(&usage::sentence(&error), 2),
        Err(help) => help.exit(),
    };
    let outcome = match cli.command {
        None => client::run(Route::Title),
        Some(Command::Riddle(riddle)) => riddle.run(),
        Some(Command::Rush(rush)) => rush.run(),
        Some(Command::Play(play)) => play.run(),
        Some(Command::Host(host)) => host.run(),
        Some(Command::Join(join)) => join.run(),
        Some(Command::Replay(replay)) => replay.run(),
        Some(Command::Arena(arena)) => arena.run(),
        Some(Command::Maze(MazeCommand::New(new))) => new.run(),
        Some(Command::Maze(MazeCommand::Info(info))) => info.run(),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        // A reader that has seen enough, such as `head`, is no failure.
        Err(error) if error.downcast_ref().map(io::Error::kind) == Some(BrokenPipe) => {
            ExitCode::SUCCESS
        }
        // It is a usage error like any other, but is read late so that a window can explain it.
        Err(error) if error.is::<crate::net::BadAddress>() => fail(&format!("{error:#}"), 2),
        // So is this, since a code may be spread over several arguments.
        Err(error) if error.is::<ai::riddle::BadRiddle>() => fail(&format!("{error:#}"), 2),
        Err(error) => fail(&format!("{error:#}"), 1),
    }
}

/// Parses a whole number from 1 to `max`.
fn count(max: u32) -> impl Fn(&str) -> Result<u32> + Clone {
    move |text| {
        let count = text.parse().ok().filter(|count| (1..=max).contains(count));
        count.ok_or_else(|| anyhow!("it is a whole number from 1 to {max}"))
    }
}

/// Tells of something that was decided for the user, apart from the output.
fn note(notice: impl std::fmt::Display) {
    let _ = writeln!(io::stderr(), "devils-labyrinth: note: {notice}.");
}

fn fail(cause: &str, status: u8) -> ExitCode {
    // The cause may quote what was typed or read, which must not reach the terminal as codes.
    let plain: String = cause.chars().filter(|c| !c.is_control()).collect();
    let _ = writeln!(io::stderr(), "devils-labyrinth: {plain}.");
    #[cfg(windows)]
    console::show_if_unseen(&format!("The game has to stop: {plain}."));
    ExitCode::from(status)
}
