//! `arena`: bots play many games against each other, with no window.

use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::thread;
use std::time::{Duration, Instant};

use ai::{Arena, Contestant, Excuse, Share, Tally};
use anyhow::{Result, anyhow};
use clap::Args;
use indicatif::{ProgressBar, ProgressStyle};
use rules::{SeatId, Seed};
use serde_json::json;
use table::protocol::Occupant;

use super::count;
use super::rule_flags::RuleFlags;
use super::seat_list::SeatList;
use crate::driver::fresh_seed;
use crate::driver::program::Program;

const MAX_GAMES: u32 = 100_000_000;
const MAX_THREADS: u32 = 256;

#[derive(Args)]
pub struct ArenaCommand {
    /// The bots: a strength from 0 to 100, a strategy's name or 'exec:COMMAND', with 'devil='
    /// before the Devil's
    #[arg(long, value_name = "LIST", value_parser = SeatList::bots)]
    seats: SeatList,
    /// Games in all; each maze and its dice are played once per rotation of the mortals
    #[arg(long, value_name = "N", default_value = "1000", allow_negative_numbers = true,
          value_parser = count(MAX_GAMES))]
    games: u32,
    /// Threads to play on, which never change the results [default: one per core]
    #[arg(long, value_name = "N", allow_negative_numbers = true,
          value_parser = count(MAX_THREADS))]
    threads: Option<u32>,
    /// Print one JSON object instead of a table
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    rules: RuleFlags,
}

fn enter(occupant: &Occupant) -> Result<Box<dyn Contestant>, Excuse> {
    match occupant {
        Occupant::Bot(strength) => Ok(strength.contestant()),
        Occupant::Program(Some(command)) => Ok(Box::new(Program::start(&command.parse()?)?)),
        _ => Err("it is no bot".into()),
    }
}

impl ArenaCommand {
    pub fn run(self) -> Result<()> {
        let setup = self.rules.setup(&self.seats)?;
        let seed = self.rules.seed.unwrap_or_else(fresh_seed);
        let chosen = self.threads.and_then(|n| NonZeroUsize::new(n as usize));
        let threads = chosen.or_else(|| thread::available_parallelism().ok());
        let arena = Arena::new(setup.rules, setup.maze, seed.clone())
            .with_threads(threads.unwrap_or(NonZeroUsize::MIN));

        // It draws on standard error, and only if that is a terminal.
        let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} games, {eta} left")?;
        let bar = ProgressBar::new(self.games.into()).with_style(style);
        let began = Instant::now();
        let contestant = |seat: SeatId| enter(&self.seats.occupants[seat.index()]);
        let played = arena.play(self.games, contestant, || bar.inc(1));
        bar.finish_and_clear();
        let labels = &self.seats.labels;
        let tally = played.map_err(|foul| {
            let label = &labels[foul.seat.index()];
            anyhow!(
                "seat {} ({label}) stopped the arena: {}",
                foul.seat,
                foul.excuse
            )
        })?;

        let report = Report {
            tally,
            labels,
            seed,
            took: began.elapsed(),
        };
        let text = if self.json {
            report.json()
        } else {
            report.table()
        };
        Ok(writeln!(io::stdout(), "{text}")?)
    }
}

struct Report<'a> {
    tally: Tally,
    labels: &'a [String],
    seed: Seed,
    took: Duration,
}

impl Report<'_> {
    fn json(&self) -> String {
        let tally = &self.tally;
        let seats = SeatId::zip(self.labels).map(|(seat, label)| {
            json!({
                "seat": label,
                "wins": tally.wins(seat).mean,
                // One maze says nothing of the spread, so its interval is the whole range.
                "ci95": tally.wins(seat).ci95.unwrap_or(1.0),
                "bumps": tally.bumps(seat),
                "micros_per_move": micros(tally.mean_move(seat)),
                "micros_slowest_move": micros(tally.slowest_move(seat)),
            })
        });
        let report = json!({
            "games": tally.games(),
            "mean_rounds": tally.rounds().mean,
            "rounds_ci95": tally.rounds().ci95,
            "out_of_rounds": tally.out_of_rounds(),
            "seconds": self.took.as_secs_f64(),
            "seed": self.seed,
            "seats": seats.collect::<Vec<_>>(),
        });
        report.to_string()
    }

    fn table(&self) -> String {
        let tally = &self.tally;
        let width = self.labels.iter().map(|label| label.chars().count()).max();
        let width = width.unwrap_or(0).max("Bot".len());
        let row = |seat: &str, label: &str, wins: &str, bumps: &str, time: &str| {
            format!("{seat:<4}  {label:<width$}  {wins:>13}  {bumps:>8}  {time:>12}")
        };
        let mut lines = vec![row("Seat", "Bot", "Wins, %", "Bumps, %", "µs a move")];
        for (seat, label) in SeatId::zip(self.labels) {
            let wins = plus_minus(tally.wins(seat), 100.0, 1);
            let bumps = format!("{:.1}", 100.0 * tally.bumps(seat));
            let time = format!("{:.1}", micros(tally.mean_move(seat)));
            let label = label.replace(char::is_control, " ");
            lines.push(row(&seat.to_string(), &label, &wins, &bumps, &time));
        }
        let (games, seconds) = (tally.games(), self.took.as_secs_f64());
        let rounds = plus_minus(tally.rounds(), 1.0, 2);
        lines.push(String::new());
        lines.push(format!("Games   {games} in {seconds:.1} s"));
        let key = (tally.rounds().ci95).map_or("", |_| " (± is a 95% interval)");
        lines.push(format!("Rounds  {rounds} a game{key}"));
        if tally.out_of_rounds() > 0 {
            lines.push(format!(
                "        {} ran to the round limit",
                tally.out_of_rounds()
            ));
        }
        lines.push(format!("Seed    {}", self.seed.to_string().escape_debug()));
        lines.join("\n")
    }
}

fn micros(time: Duration) -> f64 {
    time.as_nanos() as f64 / 1000.0
}

fn plus_minus(share: Share, scale: f64, decimals: usize) -> String {
    let mean = scale * share.mean;
    match share.ci95 {
        Some(ci95) => format!("{mean:.decimals$} ±{:.decimals$}", scale * ci95),
        None => format!("{mean:.decimals$}"),
    }
}
