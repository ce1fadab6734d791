//! Each preset's length, and how often its Devil wins. With `-- tune`, also the fair paces to put
//! in `table/assets/presets.toml`. Any other arguments name the presets to measure.

use ai::{Arena, Strength, Tally};
use rules::{Pace, SeatId, Seats, Seed};
use table::protocol::{Occupant, Player};
use table::setup::Setup;
use table::setup::presets::Preset;

const GAMES: u32 = 1200;
const MORTAL: u8 = 85;
const DEVIL: u8 = 100;

/// A little under half, since people play worse than these mortals.
const FAIR_SHARE: f64 = 0.43;

fn main() {
    let tune = std::env::args().any(|argument| argument == "tune");
    println!(
        "Rounds against two mortals, then the Devil's wins against one to five, {GAMES} games each"
    );
    let named = Vec::from_iter(std::env::args().filter_map(|name| Preset::named(&name)));
    for preset in Preset::all()
        .iter()
        .filter(|preset| named.is_empty() || named.contains(preset))
    {
        let rounds = play(&table(preset, 2), "report", GAMES).rounds().mean;
        print!("{:<18} {rounds:>5.1}", preset.name());
        let tables = (1..Seats::MOST_SEATS).filter(|_| preset.has_devil());
        let mut tables: Vec<_> = tables.map(|mortals| table(preset, mortals)).collect();
        for setup in &mut tables {
            if tune {
                setup.rules.devil_pace = Some(fair_pace(setup.clone()));
            }
            print!("  {:>3.0}%", 100.0 * devil_wins(setup, "report", GAMES));
        }
        let paces: Vec<_> = tables.iter().map(|s| s.rules.pace().get()).collect();
        println!("  devil_paces = {paces:?}");
    }
}

fn table(preset: &Preset, mortals: usize) -> Setup {
    let bot = |strength| Player::new(Occupant::Bot(Strength::clamped(strength)));
    let mut players = vec![bot(MORTAL); mortals];
    players.extend(preset.has_devil().then(|| bot(DEVIL)));
    let mut setup = Setup::new(players, None).unwrap();
    let devil = preset.devil_at(&setup);
    preset.apply(&mut setup, devil);
    setup
}

fn play(setup: &Setup, seed: &str, games: u32) -> Tally {
    let strength = |seat: SeatId| match setup.rules.seats.devil() == Some(seat) {
        true => Strength::clamped(DEVIL),
        false => Strength::clamped(MORTAL),
    };
    let strengths: Vec<_> = setup.rules.seats.ids().map(strength).collect();
    let arena = Arena::new(setup.rules.clone(), setup.maze.clone(), Seed::from(seed));
    let threads = std::thread::available_parallelism().unwrap();
    arena
        .with_threads(threads)
        .play_strengths(&strengths, games)
        .unwrap()
}

fn devil_wins(setup: &Setup, seed: &str, games: u32) -> f64 {
    let devil = setup.rules.seats.devil().unwrap();
    play(setup, seed, games).wins(devil).mean
}

/// Corrects the present pace on ever more games, none of them those reported. A hundredth of a step
/// wins one to three more games in a hundred, so a bolder correction would overshoot.
fn fair_pace(mut setup: Setup) -> Pace {
    let boldness = if setup.rules.snare { 90.0 } else { 45.0 };
    for games in [GAMES / 8, GAMES / 4, GAMES / 2] {
        let excess = devil_wins(&setup, "tune", games) - FAIR_SHARE;
        let pace = f64::from(setup.rules.pace().get()) - boldness * excess;
        setup.rules.devil_pace = Some(Pace::clamped(pace.round() as u16));
    }
    setup.rules.pace()
}
