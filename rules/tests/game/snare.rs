//! The snare, and sure runes.

use crate::scene::*;

/// Two mortals and a Devil with a step a round.
fn snaring() -> Scene {
    let scene = Scene::new(&[MORTAL, MORTAL, DEVIL]).pace("1");
    scene.rules(|rules| rules.snare = true)
}

fn snare(name: &str) -> Order {
    stand().with_snare(cell(name))
}

fn steps(game: &mut Game, rolls: [u8; 3]) -> Vec<u8> {
    game.roll(&rolls);
    let pawns = game.public().turn.pawns.iter();
    pawns.map(|pawn| pawn.steps.0).collect()
}

fn caught(game: &Game) -> Vec<u8> {
    let reveal = game.public().reveals.last().unwrap();
    reveal.caught(game.rules()).map(|seat| seat.0).collect()
}

#[test]
fn a_catch_costs_a_step_and_pays_half_the_highest_roll_for_one_round() {
    let mut game = snaring().start();
    game.play([(2, walk("ES")), (5, walk("SE")), (6, snare("B2"))]);
    assert_eq!(caught(&game), [0, 1]);
    assert_eq!(steps(&mut game, [4, 1, 1]), [3, 1, 4]);
    game.play([(4, stand()), (4, stand()), (4, stand())]);
    assert_eq!(steps(&mut game, [4, 4, 4]), [4, 4, 1]);
}

#[test]
fn a_snare_that_is_only_crossed_is_shown_and_catches_nobody() {
    let mut game = snaring().start();
    let devil = walk("E").with_snare(cell("B1"));
    let reveal = game.play([(4, walk("EE")), (4, stand()), (4, devil)]);
    assert_eq!((reveal.snare, caught(&game)), (Some(cell("B1")), vec![]));
    assert_eq!(steps(&mut game, [4, 4, 4]), [4, 4, 1]);
}

#[test]
fn empty_and_bumped_walks_are_caught_where_the_reveal_shows_them() {
    for (bump, at, expected) in [
        (Bump::Stop, "B1", vec![0]),
        (Bump::Stop, "A1", vec![1]),
        (Bump::Restart, "B1", vec![]),
        (Bump::Restart, "A1", vec![0, 1]),
    ] {
        let mut game = snaring()
            .wall("B1 C1")
            .rules(|rules| rules.bump = bump)
            .start();
        game.play([(4, walk("EE")), (4, stand()), (4, snare(at))]);
        assert_eq!(caught(&game), expected, "{bump} {at}");
    }
}

#[test]
fn the_catch_comes_before_a_swap_and_spares_whoever_swaps_or_resigns() {
    for (second, at, expected) in [
        (swap(0), "C1", vec![0]),
        (swap(0), "A1", vec![]),
        (Order::resign(), "A1", vec![]),
    ] {
        let mut game = snaring().start();
        game.play([(4, walk("EE")), (4, second), (4, snare(at))]);
        assert_eq!(caught(&game), expected);
    }
}

#[test]
fn an_illegal_snare_is_refused_with_its_reason() {
    let game = snaring().start();
    for (seat, order, why) in [
        (0, snare("B2"), Illegal::NotTheDevil),
        (
            2,
            Order::resign().with_snare(cell("B2")),
            Illegal::NotTheDevil,
        ),
        (2, snare("F6"), Illegal::SnareMisplaced),
        (
            2,
            stand().with_snare(Cell::new(6, 0)),
            Illegal::SnareMisplaced,
        ),
        (
            2,
            snare("B2").with_illusion(edge("B1 C1")),
            Illegal::SnareWithIllusion,
        ),
    ] {
        assert_eq!(game.refusal(seat, order), Some(why));
    }
    assert_eq!(game.refusal(2, swap(0).with_snare(cell("A1"))), None);
    let classic = Scene::new(&[MORTAL, DEVIL]).start();
    assert_eq!(classic.refusal(1, snare("B2")), Some(Illegal::NoSnare));
}

#[test]
fn a_snare_is_written_and_read() {
    let order = walk("E").with_snare(cell("C4"));
    assert_eq!(order.to_string(), "E@C4");
    assert_eq!("E@C4".parse(), Ok(order));
    assert!("E@".parse::<Order>().is_err() && "E@C4@C5".parse::<Order>().is_err());
}

#[test]
fn sure_runes_protect_what_a_chain_of_awake_runes_proves() {
    let game = |sure, sight| {
        let scene = Scene::new(&[MORTAL, DEVIL]).wall("B1 C1").wall("B1 B2");
        let game = scene
            .rules(|rules| (rules.sure_runes, rules.rune_sight) = (sure, sight))
            .start();
        let (rules, maze) = (game.rules().clone(), game.maze().clone());
        Game::with_runes(rules, maze, game.seed().clone(), &cells("A1 B1 C1")).unwrap()
    };
    let refusal = |game: &Game, place| game.refusal(1, stand().with_illusion(edge(place)));
    // The 0 opens a side of the 2, whose walls then fill the 1.
    let all = game(true, RuneSight::ALL);
    assert_eq!(refusal(&all, "C1 D1"), Some(Illegal::IllusionOnSureEdge));
    assert_eq!(refusal(&all, "D1 E1"), None);
    assert_eq!(refusal(&game(false, RuneSight::ALL), "C1 D1"), None);
    let near = game(true, RuneSight::within(1).unwrap());
    assert_eq!(refusal(&near, "C1 D1"), None);
    assert_eq!(refusal(&near, "A1 B1"), Some(Illegal::IllusionOnSureEdge));
    let allowed = all.public().illusion_edges();
    assert!(
        size()
            .edges()
            .all(|edge| allowed[edge] == all.public().check_illusion(edge).is_ok())
    );
}
