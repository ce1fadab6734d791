//! How each rung reads runes.

use devils_labyrinth_ai::{Arena, Bot, Rung, Strength, wall_chances};
use rand::RngExt;
use rules::Direction::{East, South};
use rules::{
    Cell, Direction, EdgeKind, Finish, Game, Layout, MazeSource, Order, Recipe, Role, RoundLimit,
    Rules, RuneChance, RuneSight, SeatId, Seats, Seed, SwapTokens,
};

use crate::tables::{
    bot, edge, lone_mortal, play, play_under_illusions, random_maze, random_rules, scene, walled,
};

fn rune_table(mortals: usize) -> Rules {
    let mut rules = Rules::new(Seats::mortals(mortals).unwrap());
    (rules.runes, rules.swaps) = (RuneChance::clamped(85), SwapTokens::clamped(0));
    rules
}

/// The same table, with runes that are as many and wake as early as the seed says.
fn with_random_runes(game: &Game) -> Game {
    let (mut rules, rng) = (game.rules().clone(), &mut game.seed().stream("sight"));
    rules.runes = RuneChance::clamped(rng.random_range(1..=100));
    rules.rune_sight = RuneSight::within(rng.random_range(0..=9)).unwrap_or(RuneSight::ALL);
    Game::new(rules, game.maze().clone(), game.seed().clone())
}

/// A lone mortal who always rolls 3, with runes on these cells.
fn runes_on(layout: Layout, cells: &[Cell]) -> Game {
    let plain = scene(layout, &[Role::MORTAL], 3);
    let (rules, maze) = (plain.rules().clone(), plain.maze().clone());
    Game::with_runes(rules, maze, plain.seed().clone(), cells).unwrap()
}

/// The 0 on A1 opens the way to B1, and only then does the 2 on B1 prove it a dead end.
fn dead_end() -> Game {
    let layout = walled(5, 5, [edge(1, 0, East), edge(1, 0, South)]);
    runes_on(layout, &[Cell::new(0, 0), Cell::new(1, 0)])
}

/// Whether some bot of this rung, however it breaks its ties, begins with that step.
fn may_begin(game: &Game, rung: Rung, way: Direction) -> bool {
    (0..20).any(|index| {
        let mut bot = Bot::new(rung.spot(), Seed::from("ties").child(&index.to_string()));
        bot.order(&game.view(SeatId::FIRST)).action.steps()[0] == way
    })
}

#[test]
fn up_to_a_star_runes_change_no_order() {
    for strength in [0, 8, 16, 40, 60] {
        let seed = Seed::from("unread");
        let maze = Recipe::default().generate(&mut seed.stream("maze"));
        let mut plain = rune_table(2);
        plain.runes = RuneChance::clamped(0);
        let [plain, runed] = [plain, rune_table(2)].map(|rules| {
            let mut game = Game::new(rules, maze.clone(), seed.clone());
            play(&mut game, &mut [bot(strength), bot(strength)], 30);
            game
        });
        assert_eq!(plain.rounds(), runed.rounds(), "{strength}");
    }
}

#[test]
fn a_star_4_takes_one_step_a_round_and_the_rungs_above_chain_them() {
    let mut game = dead_end();
    for rung in [Rung::AStar, Rung::AStar4, Rung::BayesStar, Rung::Foresight] {
        let fooled = may_begin(&game, rung, East);
        assert_eq!(fooled, rung <= Rung::AStar4, "{rung:?}");
    }
    game.resolve(vec![Order::stand()]).unwrap();
    assert!(may_begin(&game, Rung::AStar, East));
    assert!(!may_begin(&game, Rung::AStar4, East));
}

#[test]
fn a_star_4_prefers_edges_that_are_proved_open() {
    let game = runes_on(walled(5, 5, []), &[Cell::new(0, 1)]);
    assert!(may_begin(&game, Rung::AStar, East));
    assert!(!may_begin(&game, Rung::AStar4, East));
}

#[test]
fn a_rune_that_proves_nothing_still_shares_its_walls_among_its_sides() {
    let sides = [(1, 0, South), (0, 1, East), (1, 1, East), (1, 1, South)];
    let sides = sides.map(|(x, y, side)| edge(x, y, side));
    for walls in 1..=3 {
        let layout = walled(5, 5, sides.into_iter().take(walls));
        let chances = wall_chances(&runes_on(layout, &[Cell::new(1, 1)]).view(SeatId::FIRST));
        for side in sides {
            assert!((chances[side] - walls as f32 / 4.0).abs() < 0.01, "{walls}");
        }
    }
}

#[test]
fn edges_that_the_runes_make_likely_or_unlikely_mostly_are_so() {
    // For the unlikely and the likely: how many are open, and how many are walls.
    let mut counts = [[0; 2]; 2];
    for index in 0..100 {
        let seed = Seed::from("honest runes").child(&index.to_string());
        let maze = Recipe::default().generate(&mut seed.stream("maze"));
        let mut game = Game::new(rune_table(1), maze, seed);
        play(&mut game, &mut [bot(85)], index % 5);
        for (edge, &chance) in wall_chances(&game.view(SeatId::FIRST)).iter() {
            if (0.3..0.5).contains(&(chance - 0.5).abs()) {
                let is_wall = game.maze().edges()[edge] == EdgeKind::Wall;
                counts[usize::from(chance > 0.5)][usize::from(is_wall)] += 1;
            }
        }
    }
    let [[open, walls], [likely_open, likely_walls]] = counts;
    assert!(
        open > 2 * walls && likely_walls > 2 * likely_open,
        "{counts:?}"
    );
}

#[test]
fn at_any_rune_table_what_is_sure_is_true_and_a_late_bot_gives_the_same_orders() {
    for index in 0..60 {
        let seed = Seed::from("any runes").child(&index.to_string());
        let rng = &mut seed.stream("table");
        let seats = rng.random_range(1..=4);
        let plain = Game::new(random_rules(seats, rng), random_maze(rng), seed);
        let strengths: Vec<u8> = (0..seats).map(|_| rng.random_range(55..=100)).collect();
        let bots = || -> Vec<_> { strengths.iter().copied().map(bot).collect() };
        let (mut game, mut resumed) = (with_random_runes(&plain), with_random_runes(&plain));
        play(&mut game, &mut bots(), 12);
        for _ in 0..4 {
            play(&mut resumed, &mut bots(), 3);
            for (edge, &chance) in wall_chances(&resumed.view(SeatId::FIRST)).iter() {
                let is_wall = resumed.maze().edges()[edge] == EdgeKind::Wall;
                assert!((0.0..=1.0).contains(&chance), "table {index}");
                assert_ne!(chance, f32::from(!is_wall), "table {index}");
            }
        }
        assert_eq!(game.rounds(), resumed.rounds(), "table {index}");
    }
}

#[test]
fn a_reader_alone_finds_the_exit_whatever_the_runes_and_illusions() {
    for rung in [Rung::AStar4, Rung::BayesStar, Rung::Foresight] {
        for index in 0..40 {
            let seed = Seed::from("alone with runes").child(&index.to_string());
            let mut game = with_random_runes(&lone_mortal(seed, RoundLimit::clamped(5000)));
            play_under_illusions(&mut game, rung.spot());
            let finish = game.ending().unwrap().finish;
            assert_eq!(finish, Finish::Exit, "{rung:?} {index}");
        }
    }
}

#[test]
fn each_way_of_reading_beats_the_one_below() {
    let arena = |mortals| {
        let mazes = MazeSource::Generated(Recipe::default());
        Arena::new(rune_table(mortals), mazes, Seed::from("readers"))
    };
    for pair in [[Rung::AStar4, Rung::AStar], [Rung::BayesStar, Rung::AStar4]] {
        let tally = arena(2).play_strengths(&pair.map(Rung::spot), 200).unwrap();
        assert!(tally.wins(SeatId::FIRST).mean > 0.7, "{pair:?}");
    }
    let rounds = |strength: Strength| arena(1).play_strengths(&[strength], 150).unwrap().rounds();
    assert!(rounds(Rung::Foresight.spot()).mean < rounds(Rung::BayesStar.spot()).mean);
}
