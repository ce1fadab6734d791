//! How long the bots think, whether they ever stall, and how honest the chances of a wall are.
//!
//! `cargo bench -p devils-labyrinth-ai --bench bots -- [PART…]`, where the parts are `speed`,
//! `largest`, `grid`, `threads`, `stalls` and `honesty`.

use std::num::NonZeroUsize;
use std::time::Instant;

use devils_labyrinth_ai::{
    Advice, Arena, Bot, Reason, Rung, Strength, Tally, choose_maze, wall_chances,
};
use rules::{
    Bump, EdgeKind, Finish, Game, MazeSource, Recipe, Role, RoundLimit, Rules, RuneChance, SeatId,
    Seats, Seed, Size, Style, View,
};

#[allow(dead_code, reason = "the tests use the rest")]
#[allow(
    clippy::disallowed_methods,
    reason = "random trials may change with `rand`"
)]
#[path = "../tests/bots/tables.rs"]
mod tables;

const PLANNERS: [Rung; 4] = [Rung::AStar, Rung::AStar4, Rung::BayesStar, Rung::Foresight];

fn main() {
    let arguments = std::env::args().skip(1);
    let chosen: Vec<_> = arguments.filter(|word| !word.starts_with('-')).collect();
    let parts: [(&str, fn()); 6] = [
        ("speed", speed),
        ("largest", largest),
        ("grid", grid),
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

fn with_runes(mut rules: Rules, percent: u16) -> Rules {
    rules.runes = RuneChance::clamped(percent);
    rules
}

fn speed() {
    for (table, rules) in [("default", duel()), ("rune", with_runes(duel(), 85))] {
        println!("A move in a {table} duel, on one thread");
        for (rung, games) in PLANNERS.into_iter().zip([4000, 4000, 2000, 200]) {
            let tally = play(rules.clone(), Recipe::default(), rung.spot(), games, 1);
            let (title, mean) = (rung.title(), tally.mean_move(SeatId::FIRST));
            println!("  {title:<11} {mean:.1?}");
        }
    }
}

fn largest() {
    println!("The slowest move at 64x64, with six seats at full strength and a 12-sided die");
    let mut roles = vec![Role::MORTAL; 6];
    roles[0] = Role::Devil;
    let mut rules = Rules::new(roles.try_into().unwrap());
    (rules.snare, rules.sure_runes) = (true, true);
    rules.die = "1,2,3,4,5,6,7,8,9,10,11,12".parse().unwrap();
    let styles = [Style::Scatter, Style::Corridors, Style::Caves];
    for (runes, style) in [85, 0].into_iter().flat_map(|r| styles.map(|s| (r, s))) {
        let mut recipe = Recipe::default();
        (recipe.size, recipe.style) = (Size::new(64, 64).unwrap(), style);
        recipe.doors = "6".parse().unwrap();
        let tally = play(
            with_runes(rules.clone(), runes),
            recipe,
            Rung::Foresight.spot(),
            1,
            1,
        );
        let [devil, mortals @ ..] = [0, 1, 2, 3, 4, 5].map(|seat| tally.slowest_move(SeatId(seat)));
        let (name, mortal) = (
            format!("{style:?}, runes {runes}%"),
            mortals.into_iter().max().unwrap(),
        );
        let mean = tally.mean_move(SeatId(1));
        println!("  {name:<21} Foresight {mortal:.1?} (mean {mean:.1?}), the Devil {devil:.1?}");
    }
}

fn grid() {
    println!("Wins against A Star at 16x16, %: Bayes Star, then Foresight");
    for style in [Style::Scatter, Style::Corridors, Style::Caves] {
        for (bump, runes) in [Bump::Stop, Bump::Restart]
            .into_iter()
            .flat_map(|b| [(b, 0), (b, 85)])
        {
            let (mut rules, mut recipe) = (with_runes(duel(), runes), Recipe::default());
            (rules.bump, recipe.style, recipe.size) = (bump, style, Size::new(16, 16).unwrap());
            let arena = Arena::new(rules, MazeSource::Generated(recipe), Seed::from("grid"));
            print!("  {:<30}", format!("{style:?}, {bump:?}, runes {runes}%"));
            for (rung, games) in [(Rung::BayesStar, 100), (Rung::Foresight, 40)] {
                let tally = arena.play_strengths(&[rung.spot(), Rung::AStar.spot()], games);
                let wins = tally.unwrap().wins(SeatId::FIRST);
                print!(
                    " {:>4.0} ±{:<2.0}",
                    100.0 * wins.mean,
                    100.0 * wins.ci95.unwrap()
                );
            }
            println!();
        }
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
    println!(
        "By tenths: the worst miss of the true share of walls in points, with what was said there"
    );
    println!(
        "  (tenths with under {} cases are left out)",
        tables::Bins::ENOUGH
    );
    let mortals = |count| Rules::new(Seats::mortals(count).unwrap());
    let mut hunted = Rules::new(
        vec![Role::MORTAL, Role::MORTAL, Role::Devil]
            .try_into()
            .unwrap(),
    );
    (hunted.illusion_rest, hunted.snare, hunted.sure_runes) = (true, true, true);
    for (name, rules, style, runes) in [
        ("alone", mortals(1), Style::Scatter, 85),
        ("two", mortals(2), Style::Scatter, 85),
        ("four", mortals(4), Style::Scatter, 85),
        ("two and the Devil", hunted, Style::Scatter, 85),
        ("two in caves", mortals(2), Style::Caves, 85),
        ("two in corridors", mortals(2), Style::Corridors, 85),
        ("two, few runes", mortals(2), Style::Scatter, 40),
        ("two, no runes", mortals(2), Style::Scatter, 0),
    ] {
        let mut recipe = Recipe::default();
        recipe.style = style;
        let source = MazeSource::Generated(recipe);
        let (mut edges, mut walks) = (tables::Bins::default(), tables::Bins::default());
        for index in 0..2000 {
            let seed = Seed::from("honesty").child(&index.to_string());
            let maze = choose_maze(&source, &seed).maze;
            let mut game = Game::new(with_runes(rules.clone(), runes), maze, seed.clone());
            let bot = |_| Bot::new(Rung::BayesStar.spot(), seed.child("bots"));
            let mut bots: Vec<_> = rules.seats.ids().map(bot).collect();
            while game.ending().is_none() {
                let view = game.view(SeatId::FIRST);
                edges.add(game.maze(), &wall_chances(&view));
                note_hint(&mut walks, &game, &view);
                tables::play(&mut game, &mut bots, 1);
            }
        }
        let [edges, walks] = [edges, walks].map(|bins| {
            let Some((said, was)) = bins.worst() else {
                return "too few".to_owned();
            };
            format!(
                "{:>4.1} ({:>2.0}%)",
                100.0 * (said - was).abs(),
                100.0 * said
            )
        });
        println!("  {name:<18} an edge {edges}, a hint's walk {walks}");
    }
}

/// The chance that a hint gives its walk of being stopped by a wall, and whether one is in its way.
fn note_hint(bins: &mut tables::Bins, game: &Game, view: &View) {
    let advice = Advice::new(view).unwrap();
    if let (Reason::Walk(_, _, through), order) = (advice.why(), advice.order()) {
        let (maze, steps, through) = (game.maze(), order.action.steps(), through.chance);
        let mut sides = maze.size().cells_along(view.pawn().cell, steps).zip(steps);
        let stopped = sides.any(|(cell, &way)| maze.side(cell, way) == EdgeKind::Wall);
        assert!(
            through < 1.0 || !stopped,
            "a walk that was called proved hit a wall"
        );
        bins.note(1.0 - through, stopped);
    }
}
