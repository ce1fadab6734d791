//! How long the bots think, whether they ever stall, and how honest Bayes Star's chances are.
//!
//! `cargo bench -p devils-labyrinth-ai --bench bots -- [speed] [threads] [stalls] [honesty]`

use std::num::NonZeroUsize;
use std::time::Instant;

use devils_labyrinth_ai::{Arena, Rung, Strength, Tally, choose_maze, wall_chances};
use rules::{
    Finish, Game, MazeSource, Recipe, Role, RoundLimit, Rules, SeatId, Seats, Seed, Size, Style,
};

#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../tests/bots/tables.rs"]
mod tables;

const PLANNERS: [Rung; 4] = [Rung::AStar, Rung::AStar4, Rung::BayesStar, Rung::Foresight];

fn main() {
    let arguments = std::env::args().skip(1);
    let chosen: Vec<_> = arguments.filter(|word| !word.starts_with('-')).collect();
    let parts: [(&str, fn()); 4] = [
        ("speed", speed),
        ("threads", threads),
        ("stalls", stalls),
        ("honesty", honesty),
    ];
    for (name, run) in parts {
        if chosen.is_empty() || chosen.iter().any(|word| word == name) {
            run();
        }
    }
}

fn duel() -> Rules {
    Rules::new(Seats::mortals(2).unwrap())
}

fn play(rules: Rules, recipe: Recipe, strength: Strength, games: u32, threads: usize) -> Tally {
    let arena = Arena::new(rules, MazeSource::Generated(recipe), Seed::from("bench"));
    let arena = arena.with_threads(NonZeroUsize::new(threads).unwrap());
    arena.play_strengths(&[strength; 6], games).unwrap()
}

fn speed() {
    println!("A move in a default duel, on one thread");
    for (rung, games) in [
        (Rung::AStar, 4000),
        (Rung::BayesStar, 2000),
        (Rung::Foresight, 200),
    ] {
        let tally = play(duel(), Recipe::default(), rung.spot(), games, 1);
        println!(
            "  {:<11} {:.1?}",
            rung.title(),
            tally.mean_move(SeatId::FIRST)
        );
    }

    println!("The slowest move at 64x64, with six seats at full strength and a 12-sided die");
    let mut roles = vec![Role::MORTAL; 6];
    roles[0] = Role::Devil;
    let mut rules = Rules::new(roles.try_into().unwrap());
    rules.die = "1,2,3,4,5,6,7,8,9,10,11,12".parse().unwrap();
    for style in [Style::Scatter, Style::Corridors, Style::Caves] {
        let mut recipe = Recipe::default();
        (recipe.size, recipe.style) = (Size::new(64, 64).unwrap(), style);
        recipe.doors = "6".parse().unwrap();
        let tally = play(rules.clone(), recipe, Rung::Foresight.spot(), 1, 1);
        let [devil, mortals @ ..] = [0, 1, 2, 3, 4, 5].map(|seat| tally.slowest_move(SeatId(seat)));
        let (name, mortal) = (format!("{style:?}"), mortals.into_iter().max().unwrap());
        let mean = tally.mean_move(SeatId(1));
        println!("  {name:<11} Foresight {mortal:.1?} (mean {mean:.1?}), the Devil {devil:.1?}");
    }
}

fn threads() {
    let [(one, alone), (two, shared)] = [1, 2].map(|threads| {
        let began = Instant::now();
        let tally = play(
            duel(),
            Recipe::default(),
            Rung::BayesStar.spot(),
            10_000,
            threads,
        );
        (10_000.0 / began.elapsed().as_secs_f64(), tally.rounds())
    });
    assert_eq!(alone, shared, "the threads changed the results");
    println!(
        "Games a second: {one:.0} on one thread, {two:.0} on two ({:.2} times)",
        two / one
    );
}

fn stalls() {
    const GAMES: u32 = 2000;
    println!("Random settings up to 12x12, alone or with a Devil who casts but never walks");
    for rung in PLANNERS {
        let longest = (0..GAMES).map(|index| {
            let seed = Seed::from("stalls").child(&index.to_string());
            let mut game = tables::lone_mortal(seed, RoundLimit::clamped(100_000));
            tables::play_under_illusions(&mut game, rung.spot());
            let ending = game.ending().unwrap();
            assert_eq!(
                ending.finish,
                Finish::Exit,
                "{rung:?} stalled in game {index}"
            );
            ending.round
        });
        let (title, longest) = (rung.title(), longest.max().unwrap());
        println!("  {title:<11} got out of all {GAMES}, in at most {longest} rounds");
    }

    let longest = (0..GAMES).map(|index| {
        let mut game = tables::plain_table(Seed::from("idlers").child(&index.to_string()));
        tables::play_past_idlers(&mut game, Rung::Foresight.spot());
        let ending = game.ending().unwrap();
        assert_eq!(ending.finish, Finish::Exit, "it stalled in game {index}");
        ending.round
    });
    let longest = longest.max().unwrap();
    println!("By its instinct, among rivals who never walk");
    println!("  Foresight   got out of all {GAMES}, in at most {longest} rounds");
}

fn honesty() {
    println!("Bayes Star's miss in points, over ten-point bins other than the prior's");
    let source = MazeSource::Generated(Recipe::default());
    for rival in [Rung::AStar4, Rung::BayesStar] {
        let mut bins = tables::Bins::default();
        for index in 0..4000 {
            let seed = Seed::from("honesty").child(&index.to_string());
            let mut game = Game::new(duel(), choose_maze(&source, &seed).maze, seed.clone());
            let bot = |rung: Rung| devils_labyrinth_ai::Bot::new(rung.spot(), seed.child("bots"));
            let mut bots = [Rung::BayesStar, rival].map(bot);
            while game.ending().is_none() {
                bins.add(game.maze(), &wall_chances(&game.view(SeatId::FIRST)));
                tables::play(&mut game, &mut bots, 1);
            }
        }
        println!("  against {:<11} {:.1}", rival.title(), 100.0 * bins.miss());
    }
}
