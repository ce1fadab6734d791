//! How long mazes take to make, and what a difficulty does to a game's length.

use std::hint::black_box;
use std::time::Instant;

use devils_labyrinth_ai::{Bot, Rung, choose_maze, rush_ladder};
use rules::{Difficulty, Doors, Game, MazeSource, Recipe, Rules, SeatId, Seats, Seed, Size, Style};

const STYLES: [Style; 3] = [Style::Scatter, Style::Corridors, Style::Caves];

fn main() {
    println!("Milliseconds a maze: mean (slowest)");
    println!(
        "{:<10} {:>14} {:>14} {:>6} {:>22}",
        "", "20x20", "64x64", "ratio", "six doors, normal"
    );
    for style in STYLES {
        let time = |side, doors, level, count| {
            let source = source(style, side, doors, level);
            Times::of(count, |seed| drop(black_box(choose_maze(&source, seed))))
        };
        let small = time(20, 0, Difficulty::Any, 2000);
        let large = time(64, 0, Difficulty::Any, 200);
        let full = time(64, 6, Difficulty::Normal, 10);
        let (name, ratio) = (format!("{style:?}"), large.mean / small.mean);
        let [small, large, full] = [small, large, full].map(Times::text);
        println!("{name:<10} {small:>14} {large:>14} {ratio:>6.1} {full:>22}");
    }
    let ladder = Times::of(10, |seed| drop(black_box(rush_ladder(seed))));
    println!("A Rush ladder: {}", ladder.text());

    println!("\nRounds for A Star alone at 9x9, 2,000 games: mean / 95th / 99th percentile");
    for style in STYLES {
        use Difficulty::{Any, Easy, Hard, Normal};
        let row = [Any, Easy, Normal, Hard].map(|level| {
            let source = source(style, 9, 0, level);
            let mut rounds: Vec<_> = seeds(2000).map(|seed| play(&source, seed)).collect();
            rounds.sort();
            let mean = f64::from(rounds.iter().sum::<u32>()) / 2000.0;
            format!("{level:?} {mean:.1} / {} / {}", rounds[1899], rounds[1979])
        });
        println!("{:<10} {}", format!("{style:?}"), row.join(",  "));
    }
}

fn seeds(count: u32) -> impl Iterator<Item = Seed> {
    (0..count).map(|number| Seed::from("bench").child(&number.to_string()))
}

fn source(style: Style, side: u8, doors: u8, difficulty: Difficulty) -> MazeSource {
    let mut recipe = Recipe::default();
    recipe.size = Size::new(side, side).unwrap();
    (recipe.style, recipe.difficulty) = (style, difficulty);
    recipe.doors = Doors::clamped(doors);
    MazeSource::Generated(recipe)
}

fn play(source: &MazeSource, seed: Seed) -> u32 {
    let mut bot = Bot::new(Rung::AStar.spot(), seed.child("bot"));
    let rules = Rules::new(Seats::mortals(1).unwrap());
    let mut game = Game::new(rules, choose_maze(source, &seed).maze, seed);
    let mut view = game.view(SeatId::FIRST);
    while game.resolve(vec![bot.order(&view)]).is_ok() {
        game.refresh(&mut view);
    }
    game.ending().unwrap().round.0
}

/// In milliseconds, over seeds.
struct Times {
    mean: f64,
    slowest: f64,
}

impl Times {
    /// Each seed counts with the best of three runs, which leaves out other programs' time.
    fn of(count: u32, work: impl Fn(&Seed)) -> Self {
        let once = |seed: &Seed| {
            let began = Instant::now();
            work(seed);
            1000.0 * began.elapsed().as_secs_f64()
        };
        let best = |seed| once(&seed).min(once(&seed)).min(once(&seed));
        let times: Vec<_> = seeds(count).map(best).collect();
        Self {
            mean: times.iter().sum::<f64>() / f64::from(count),
            slowest: times.into_iter().fold(0.0, f64::max),
        }
    }

    fn text(self) -> String {
        format!("{:.2} ({:.2})", self.mean, self.slowest)
    }
}
