//! What Bayes Star reads from a rival's moves, and what Foresight advises.

use devils_labyrinth_ai::{Advice, wall_chances};
use rules::Direction::{East, South};
use rules::{Edge, Game, Layout, Order, Recipe, Role, Rules, SeatId, Seats, Seed};

use crate::tables::{Bins, bot, edge, play, scene, walk, walled};

/// A 9×9 board with a usual share of walls, but only these in its top left 4×4 cells.
fn corner_with(walls: &[Edge]) -> Layout {
    let maze = Recipe::default().generate(&mut Seed::from("corner").stream("maze"));
    let far = maze
        .walls()
        .filter(|wall| wall.cell().x > 3 || wall.cell().y > 3);
    walled(9, 9, far.chain(walls.iter().copied()))
}

/// Seat 0 stands still while seat 1 takes these walks, each with a roll of 3.
fn watching(walls: &[Edge], walks: &[&str]) -> Game {
    let mut game = scene(corner_with(walls), &[Role::MORTAL; 2], 3);
    for letters in walks {
        game.resolve(vec![Order::stand(), walk(letters)]).unwrap();
    }
    game
}

#[test]
fn a_whole_walk_shows_open_edges_and_a_short_one_a_wall() {
    let whole = wall_chances(&watching(&[], &["EEE"]).view(SeatId::FIRST));
    let prior = whole[edge(7, 7, East)];
    assert!((0..3).all(|x| whole[edge(x, 0, East)] < 0.02));
    assert_eq!(whole[edge(3, 0, East)], prior);

    let ahead = edge(2, 0, East);
    let short = wall_chances(&watching(&[ahead], &["EEE"]).view(SeatId::FIRST));
    assert!(short[ahead] > 0.55 && short[edge(2, 0, South)] > 0.55);
}

#[test]
fn the_way_that_a_rival_leaves_tells_which_side_it_hit() {
    let ahead = edge(2, 0, East);
    let chances = wall_chances(&watching(&[ahead], &["EEE", "SSS"]).view(SeatId::FIRST));
    assert!(chances[ahead] > 0.85 && chances[edge(2, 0, South)] < 0.02);
}

#[test]
fn the_readers_follow_a_rivals_trail() {
    let game = watching(&[], &["SSS"]);
    for strength in [85, 100] {
        let mut view = game.view(SeatId::FIRST);
        view.public.turn.pawns[0].swaps = rules::SwapTokens::clamped(0);
        assert_eq!(bot(strength).order(&view).action.steps()[..2], [South; 2]);
    }
}

#[test]
fn the_chances_are_honest() {
    let mut bins = Bins::default();
    for index in 0..150 {
        let seed = Seed::from("honest").child(&index.to_string());
        let maze = Recipe::default().generate(&mut seed.stream("maze"));
        let mut game = Game::new(Rules::new(Seats::mortals(2).unwrap()), maze, seed);
        play(&mut game, &mut [bot(85), bot(65)], 8);
        bins.add(game.maze(), &wall_chances(&game.view(SeatId::FIRST)));
    }
    assert!(bins.miss() < 0.06, "{}", bins.miss());
}

#[test]
fn among_runes_no_tenth_of_the_chances_is_far_out() {
    let mut bins = Bins::default();
    for index in 0..700 {
        let seed = Seed::from("honest").child(&index.to_string());
        let maze = Recipe::default().generate(&mut seed.stream("maze"));
        let mut rules = Rules::new(Seats::mortals(1).unwrap());
        rules.runes = rules::RuneChance::clamped(85);
        let mut game = Game::new(rules, maze, seed);
        play(&mut game, &mut [bot(65)], 4);
        bins.add(game.maze(), &wall_chances(&game.view(SeatId::FIRST)));
    }
    let (said, was) = bins.worst().unwrap();
    assert!((said - was).abs() < 0.05, "{said} against {was}");
}

#[test]
fn advice_prices_any_legal_order_by_what_the_seat_knew() {
    let wall = edge(0, 0, East);
    let mut game = scene(corner_with(&[wall]), &[Role::MORTAL, Role::Devil], 3);
    let rounds = |game: &Game, order: &Order| {
        let view = game.view(SeatId::FIRST);
        Advice::new(&view).unwrap().rounds(order)
    };
    let standing = rounds(&game, &Order::stand());
    assert!(
        rounds(&game, &walk("ESE")) < standing,
        "it cannot know of the wall"
    );
    assert_eq!(rounds(&game, &walk("N")), standing);
    assert_eq!(rounds(&game, &walk("EEEE")), None);

    game.resolve(vec![walk("E"), Order::stand()]).unwrap();
    assert_eq!(rounds(&game, &walk("ESE")), rounds(&game, &Order::stand()));
    let advised = Advice::new(&game.view(SeatId::FIRST)).unwrap().walk();
    for other in ["S", "SS", "SNS", "SEN", "SSS", "SES"] {
        assert!(
            rounds(&game, &advised) <= rounds(&game, &walk(other)),
            "{other}"
        );
    }
    assert!(Advice::new(&game.view(SeatId(1))).is_none());
}
