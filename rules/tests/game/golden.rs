//! A seed must give the same game on every machine and in every release.

use rand::RngExt;

use crate::scene::*;

#[test]
fn streams_are_pinned() {
    let seed = Seed::from("golden");
    let first = |label| seed.stream(label).random::<u64>();
    assert_eq!(
        [first("maze"), first("roll 1 0")],
        [15180173053946346627, 17733874454487085608]
    );
    assert_eq!(
        seed.child("1").to_string(),
        "590e76a802b0cff94313d996d551d533"
    );
}

#[test]
fn a_seed_and_a_label_cannot_trade_letters() {
    let first = |seed: &str, label| Seed::from(seed).stream(label).random::<u64>();
    assert_ne!(first("ab", "c"), first("a", "bc"));
}

#[test]
fn a_maze_is_pinned() {
    let mut recipe = Recipe::default();
    recipe.size = Size::new(4, 4).unwrap();
    let maze = recipe.generate(&mut Seed::from("golden").stream("maze"));
    let walls: Vec<_> = maze.walls().map(|wall| wall.to_string()).collect();
    assert_eq!(walls.join(" "), "C1S A2E B3E C3E B3S D3S A4E");
}

#[test]
fn rolls_and_lots_are_pinned() {
    let rules = Rules::new(Seats::mortals(3).unwrap());
    let maze = Layout::open(size()).try_into().unwrap();
    let mut game = Game::new(rules, maze, "golden".into());
    let draws = [(); 4].map(|()| {
        let Draw { rolls, lots } = game.draw().clone();
        game.resolve(vec![stand(); 3]).unwrap();
        let rolls: String = rolls.iter().map(Roll::to_string).collect();
        let lots: String = lots.iter().map(SeatId::to_string).collect();
        format!("{rolls}/{lots}")
    });
    assert_eq!(draws.join(" "), "542/102 125/201 434/012 225/210");
}

/// The figures come from a simulator written apart from this crate.
#[test]
fn scatter_has_the_expected_walls_and_paths() {
    const MAZES: u32 = 20_000;
    let rng = &mut Seed::from("baseline").stream("maze");
    let (mut walls, mut steps) = (0, 0);
    for _ in 0..MAZES {
        let maze = Recipe::default().generate(rng);
        walls += maze.walls().count();
        steps += maze.distances_to_exit().of(maze.start()).unwrap();
    }
    let percent = 100.0 * walls as f64 / Size::default().edge_count() as f64 / f64::from(MAZES);
    let shortest = f64::from(steps) / f64::from(MAZES);
    println!("{percent:.2}% of inner edges are walls; the mean shortest path is {shortest:.2}");
    assert!((percent - 37.8).abs() < 0.15 && (shortest - 16.92).abs() < 0.06);
}

#[test]
fn every_kind_of_draw_is_pinned() {
    let rng = &mut Seed::from("golden").stream("draws");
    assert_eq!([1, 6, 100].map(|bound| rng.below(bound)), [0, 2, 72]);
    // Bounds this large often take a second word, and weights this large a second try.
    assert_eq!(
        [(); 4].map(|()| rng.below(4_000_000_000)),
        [1532380674, 2979473106, 1556233293, 1435545306]
    );
    let heavy = [(); 6].map(|()| *rng.pick_weighted(&[0, 1, 2], |n| n * 800_000_000).unwrap());
    assert_eq!(heavy, [1, 2, 2, 2, 2, 1]);
    assert_eq!(
        [0, 1, 2, 3, 2, 1].map(|n| rng.happens(n, 3)),
        [false, false, false, true, true, false]
    );
    assert_eq!(rng.fraction(), 0.6549781);
    assert_eq!(rng.pick(&[10, 20, 30, 40]), Some(&40));
    let mut letters: Vec<_> = ('a'..='z').collect();
    rng.shuffle(&mut letters);
    assert_eq!(String::from_iter(letters), "fuiqmvkwjhzobgdtrypclsenxa");

    // With nothing to choose, no word is taken.
    assert_eq!(rng.pick::<u8>(&[]), None);
    assert_eq!(rng.pick_weighted(&[1, 2], |_| 0), None);
    rng.shuffle(&mut [1]);
    assert_eq!(rng.word(), 1669134100);
}
