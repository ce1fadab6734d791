//! `maze new` and `maze info`.

use std::io::{self, Write};
use std::path::PathBuf;

use ai::MeanRounds;
use anyhow::Result;
use clap::{Args, Subcommand};
use itertools::Itertools;
use rules::{Maze, NotedMaze, Notice};
use serde_json::json;

use super::rule_flags::RuleFlags;
use super::{count, note};
use crate::driver::fresh_seed;
use crate::maze_file;

const MAX_MAZES: u32 = 1_000_000;

#[derive(Subcommand)]
pub enum MazeCommand {
    /// Print mazes as text, a blank line between two
    New(Box<New>),
    /// Describe a maze file
    Info(Info),
}

#[derive(Args)]
pub struct New {
    /// How many; the first is the one that `play` deals for the same flags and seed
    #[arg(long, value_name = "N", default_value = "1", allow_negative_numbers = true,
          value_parser = count(MAX_MAZES))]
    count: u32,
    #[command(flatten)]
    rules: RuleFlags,
}

#[derive(Args)]
pub struct Info {
    /// Block art, or post-and-dash art
    file: PathBuf,
    /// Print one JSON object instead of a table
    #[arg(long)]
    json: bool,
}

impl New {
    pub fn run(self) -> Result<()> {
        let source = self.rules.maze()?;
        let seed = self.rules.seed.unwrap_or_else(fresh_seed);
        let mut out = io::BufWriter::new(io::stdout().lock());
        let mut told = Vec::new();
        for number in 0..self.count {
            let (seed, gap) = match number {
                0 => (seed.clone(), ""),
                _ => (seed.child(&format!("maze {number}")), "\n"),
            };
            let NotedMaze { maze, notices, .. } = ai::choose_maze(&source, &seed);
            write!(out, "{gap}{maze}")?;
            for notice in notices {
                if !told.contains(&notice) {
                    note(notice);
                    told.push(notice);
                }
            }
        }
        Ok(out.flush()?)
    }
}

impl Info {
    pub fn run(self) -> Result<()> {
        let NotedMaze { maze, notices, .. } = maze_file::read(&self.file)?;
        notices.iter().for_each(note);
        let text = if self.json {
            json(&maze, &notices)
        } else {
            table(&maze)
        };
        Ok(writeln!(io::stdout(), "{text}")?)
    }
}

fn reachable(maze: &Maze) -> usize {
    maze.distances_to_exit().reached().count()
}

fn json(maze: &Maze, notices: &[Notice]) -> String {
    let board = maze.board();
    let info = json!({
        "width": board.size.width(),
        "height": board.size.height(),
        "walls": maze.walls().count(),
        "start": board.start,
        "exits": board.exits,
        "reachable": reachable(maze),
        "shortest": maze.shortest(),
        "corner_rule": board.corner_rule,
        "doors": board.doors.len() + board.locked_doors.len(),
        "locked_doors": board.locked_doors.len(),
        "key": board.key,
        "difficulty": MeanRounds::of(maze).get(),
        "notices": notices.iter().map(Notice::to_string).collect::<Vec<_>>(),
    });
    info.to_string()
}

fn table(maze: &Maze) -> String {
    let board = maze.board();
    let (size, walls) = (board.size, maze.walls().count());
    let doors = match (board.doors.len(), board.locked_doors.len()) {
        (0, 0) => "none".to_owned(),
        (open, locked) => format!("{open} open, {locked} locked"),
    };
    let corner_rule = if board.corner_rule {
        "holds"
    } else {
        "does not hold"
    };
    let rows = [
        ("Size", size.to_string()),
        (
            "Walls",
            format!("{walls} of {} inner edges", size.edge_count()),
        ),
        ("Corner rule", corner_rule.to_owned()),
        ("Start", board.start.to_string()),
        ("Exits", board.exits.iter().join(", ")),
        ("Doors", doors),
        (
            "Key",
            board.key.map_or("none".into(), |key| key.to_string()),
        ),
        (
            "Reachable",
            format!("{} of {} cells", reachable(maze), size.area()),
        ),
        ("Shortest", format!("{} steps", maze.shortest())),
        (
            "Difficulty",
            format!("{} rounds for A Star alone", MeanRounds::of(maze)),
        ),
    ];
    let lines = rows.map(|(label, value)| format!("{label:<12} {value}"));
    lines.join("\n")
}
