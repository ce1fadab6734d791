//! `riddle` and `riddle new`.

use std::io::{self, Write};

use ai::riddle::{BadRiddle, Code, Grade, Riddle};
use anyhow::{Context, Result};
use clap::{Args, Subcommand};
use rules::{Cell, Seed, Size};
use serde::Serialize;

use super::count;
use crate::client::{self, Route};
use crate::driver::fresh_seed;
use crate::store::Home;

const MAX_RIDDLES: u32 = 1_000_000;

#[derive(Args)]
#[command(args_conflicts_with_subcommands = true)]
pub struct RiddleCommand {
    /// The riddle to open, or any text that holds its code [default: a new one, of the grade and
    /// size last chosen]
    #[arg(trailing_var_arg = true)]
    code: Vec<String>,
    #[command(subcommand)]
    action: Option<Action>,
}

#[derive(Subcommand)]
enum Action {
    /// Print riddles and their codes, a blank line between two
    New(New),
}

#[derive(Args)]
struct New {
    /// easy, tricky or hard
    #[arg(long, value_name = "G", default_value = "tricky")]
    grade: Grade,
    /// From 4x4 to 12x12
    #[arg(long, value_name = "WxH", default_value = "7x7", value_parser = size)]
    size: Size,
    /// How many
    #[arg(long, value_name = "N", default_value = "1", allow_negative_numbers = true,
          value_parser = count(MAX_RIDDLES))]
    count: u32,
    /// Any text; the same seed gives the same riddles [default: random]
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    seed: Option<String>,
    /// Print each as one line of JSON
    #[arg(long)]
    json: bool,
}

fn size(text: &str) -> Result<Size, BadRiddle> {
    let fits = |size: &Size| {
        [size.width(), size.height()]
            .iter()
            .all(|side| Code::SIDES.contains(side))
    };
    text.parse().ok().filter(fits).ok_or(BadRiddle::Size)
}

impl RiddleCommand {
    pub fn run(self) -> Result<()> {
        let code = match (self.action, &self.code[..]) {
            (Some(Action::New(new)), _) => return new.run(),
            (None, []) => Home::locate().riddle_choices().code(&fresh_seed())?,
            (None, words) => Code::find(&words.join(" ")).context("that opens no riddle")?,
        };
        client::run(Route::Riddle(code.into()))
    }
}

impl New {
    fn run(self) -> Result<()> {
        let seed = self.seed.as_deref().map_or_else(fresh_seed, Seed::from);
        let mut out = io::stdout().lock();
        for number in 0..self.count {
            let seed = seed.child(&format!("riddle {number}"));
            let riddle = Riddle::new(Code::new(self.grade, self.size, &seed)?);
            match self.json {
                true => writeln!(out, "{}", serde_json::to_string(&Clues::of(&riddle))?)?,
                false => write!(
                    out,
                    "{}{}",
                    if number > 0 { "\n" } else { "" },
                    text(&riddle)
                )?,
            }
        }
        Ok(())
    }
}

#[derive(Serialize)]
struct Clues {
    code: String,
    grade: String,
    width: u8,
    height: u8,
    start: Cell,
    exit: Cell,
    runes: Vec<Rune>,
    tracks: Vec<Track>,
}

#[derive(Serialize)]
struct Rune {
    cell: Cell,
    walls: u8,
}

#[derive(Serialize)]
struct Track {
    from: Cell,
    to: Cell,
    steps: u32,
}

impl Clues {
    fn of(riddle: &Riddle) -> Self {
        let (code, maze) = (riddle.code(), riddle.maze());
        let track = |track: &ai::logic::Track| {
            let ([from, to], steps) = (track.ends(), track.steps());
            Track { from, to, steps }
        };
        let runes = riddle.runes().iter();
        Self {
            code: code.to_string(),
            grade: code.grade().to_string(),
            width: code.size().width(),
            height: code.size().height(),
            start: maze.start(),
            exit: maze.exits()[0],
            runes: runes.map(|&(cell, walls)| Rune { cell, walls }).collect(),
            tracks: riddle.tracks().iter().map(track).collect(),
        }
    }
}

fn text(riddle: &Riddle) -> String {
    let Clues {
        code,
        grade,
        width,
        height,
        start,
        exit,
        runes,
        tracks,
    } = Clues::of(riddle);
    let letters: String = ('A'..)
        .take(width.into())
        .flat_map(|letter| [' ', letter])
        .collect();
    let mut lines = vec![
        format!("{code}: {grade}, from {start} to {exit}"),
        format!("   {letters}"),
    ];
    for y in 0..height {
        let sign = |x| match runes.iter().find(|rune| rune.cell == Cell::new(x, y)) {
            Some(rune) => format!(" {}", rune.walls),
            None => " .".into(),
        };
        lines.push(format!(
            "{:<3}{}",
            y + 1,
            (0..width).map(sign).collect::<String>()
        ));
    }
    for Track { from, to, steps } in tracks {
        lines.push(format!(
            "A track from {from} to {to}, in at most {steps} steps"
        ));
    }
    lines.join("\n") + "\n"
}
