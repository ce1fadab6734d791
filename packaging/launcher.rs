//! `devils-labyrinth.com`, which runs the `.exe` beside it and waits.
//!
//! Windows' shells do not wait for a windowed program, so its output would land after the next
//! prompt and its exit status be lost. They do wait for this one, and they prefer `.com` to `.exe`.

use std::process::{self, Command};
use std::{env, io};

fn main() {
    let status = run().unwrap_or_else(|error| {
        eprintln!("devils-labyrinth: cannot start the .exe in this program's folder ({error}).");
        1
    });
    process::exit(status);
}

fn run() -> io::Result<i32> {
    let game = env::current_exe()?.with_file_name("devils-labyrinth.exe");
    let status = Command::new(game).args(env::args_os().skip(1)).status()?;
    Ok(status.code().unwrap_or(1))
}
