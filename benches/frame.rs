//! The game's own work per frame: the screen's code and tessellation, with no graphics driver.

use std::time::Duration;

use ai::Strength;
use anyhow::{Context, Result};
use devils_labyrinth::client::{Harness, Jobs, Route};
use devils_labyrinth::driver::Connection;
use devils_labyrinth::store::Home;
use egui::Key;
use rules::{MazeSource, Recipe, SeatId, Seed};
use table::protocol::{Occupant, Player};
use table::setup::Setup;
use table::setup::presets::Preset;

const FRAME: f64 = 1.0 / 60.0;
/// Longer than a round takes to play out.
const SKIP: f64 = 2.0;
/// Enough for a round's playback and some planning, or for the walls to rise at the end.
const FRAMES: usize = 150;

/// A rune game for one person among bots, with the Devil in the last seat.
fn setup(seats: u8, person: u8) -> Result<Setup> {
    let player = |seat| match seat == person {
        true => Player::new(Occupant::Person),
        false => Player::new(Occupant::Bot(Strength::clamped(40))),
    };
    let players = (0..seats).map(player).collect();
    let devil = Some(SeatId(seats - 1));
    let mut setup = Setup::new(players, devil)?;
    let runes = Preset::named("runes").context("there is no such preset")?;
    runes.apply(&mut setup, devil);
    Ok(setup)
}

fn largest(person: u8, rounds: u32) -> Result<Setup> {
    let mut setup = setup(6, person)?;
    let mut recipe = Recipe::default();
    recipe.size = "64x64".parse()?;
    setup.maze = MazeSource::Generated(recipe);
    setup.rules.round_limit = Some(rounds.to_string().parse()?);
    Ok(setup)
}

/// Plays to the end of the `timed` rounds, and gives the cost of each of their frames.
fn play(
    setup: Setup,
    timed: std::ops::RangeInclusive<u32>,
    home: Home,
) -> (Harness, Vec<Duration>) {
    let table = Connection::local(setup, Some(Seed::from("frames")));
    let mut window = Harness::open(
        Route::Game(Box::new(table), Default::default()),
        &home,
        Jobs::Threaded,
    );
    let mut costs = Vec::new();
    for round in 1..=*timed.end() {
        window.step = SKIP;
        window.wait_for(&format!("Round {round}")).wait_for("Undo");
        window.step = FRAME;
        let way = [Key::ArrowRight, Key::ArrowDown][round as usize % 2];
        window.tap(way).tap(Key::Enter);
        if window.shows("Confirm again") {
            window.tap(Key::Enter);
        }
        if timed.contains(&round) {
            // The bots must have answered, or the frames would show nothing but waiting.
            std::thread::sleep(Duration::from_millis(300));
            costs.extend((0..FRAMES).map(|_| window.timed_frame()));
        }
    }
    (window, costs)
}

fn report(scene: &str, mut costs: Vec<Duration>) {
    costs.sort();
    let milliseconds = |rank: usize| costs[costs.len() * rank / 100].as_secs_f64() * 1e3;
    let [low, median, high] = [5, 50, 95].map(milliseconds);
    println!("{scene:<44} median {median:5.2} ms ({low:.2} to {high:.2}, 5th to 95th percentile)");
}

fn main() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let home = || Home::at(folder.path());
    let linger = |window: &mut Harness| {
        window.step = FRAME;
        (0..4 * FRAMES).map(|_| window.timed_frame()).collect()
    };

    report(
        "title",
        linger(&mut Harness::open(Route::Title, &home(), Jobs::Threaded)),
    );
    let (_, costs) = play(setup(3, 0)?, 6..=9, home());
    report("9x9, three seats, rounds 6 to 9", costs);
    let (_, costs) = play(largest(5, 100)?, 27..=30, home());
    report("64x64, six seats, as the Devil sees it", costs);
    let (mut window, _) = play(largest(0, 30)?, 30..=30, home());
    window.wait_for("Rematch");
    report(
        "64x64, six seats, revealed after 30 rounds",
        linger(&mut window),
    );
    Ok(())
}
