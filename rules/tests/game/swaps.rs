use crate::scene::*;

/// Three mortals on `B1`, `A2` and `B2`.
fn three_apart() -> Game {
    let mut game = Scene::new(&[MORTAL; 3]).start();
    game.play([(2, walk("E")), (2, walk("S")), (2, walk("SE"))]);
    game
}

fn happened(reveal: &Reveal) -> Vec<Option<bool>> {
    let swaps = reveal.moves.iter().map(|moved| moved.swap);
    swaps.map(|swap| Some(swap?.happened)).collect()
}

#[test]
fn a_swap_takes_the_cell_where_the_target_ends() {
    let mut game = three_apart();
    let reveal = game.play([(2, swap(1)), (4, walk("SSSS")), (1, stand())]);
    assert_eq!(game.standing(), "A6 B1 B2");
    assert_eq!(reveal.moves[1].to, cell("A6"));
    assert_eq!(game.tokens(), [0, 1, 1]);
    assert_eq!(game.refusal(0, swap(1)), Some(Illegal::NoSwapToken));
}

#[test]
fn the_higher_roll_gets_a_contested_target_and_the_other_keeps_its_token() {
    let mut game = three_apart();
    let reveal = game.play([(3, swap(2)), (4, swap(2)), (6, stand())]);
    assert_eq!(game.standing(), "B1 B2 A2");
    assert_eq!(happened(&reveal), [Some(false), Some(true), None]);
    assert_eq!(game.tokens(), [1, 0, 1]);
}

#[test]
fn equal_rolls_go_by_lot() {
    for (lots, standing) in [([0, 1, 2], "B2 A2 B1"), ([2, 1, 0], "B1 B2 A2")] {
        let mut game = three_apart();
        let (rolls, lots) = (vec![Roll::clamped(3); 3], lots.map(SeatId).to_vec());
        game.set_draw(Draw { rolls, lots }).unwrap();
        game.resolve(vec![swap(2), swap(2), stand()]).unwrap();
        assert_eq!(game.standing(), standing);
    }
}

#[test]
fn lots_favour_no_seat() {
    let rules = Rules::new(Seats::mortals(3).unwrap());
    let maze = Maze::try_from(Layout::open(size())).unwrap();
    let mut first = [0; 3];
    for game in 0..3000 {
        let game = Game::new(rules.clone(), maze.clone(), game.to_string()[..].into());
        first[game.draw().lots[0].index()] += 1;
    }
    assert!(first.iter().all(|n| (900..1100).contains(n)), "{first:?}");
}

#[test]
fn a_pawn_that_was_taken_loses_its_own_swap() {
    let mut game = three_apart();
    let reveal = game.play([(5, swap(1)), (4, swap(2)), (3, swap(0))]);
    assert_eq!(game.standing(), "A2 B1 B2");
    assert_eq!(happened(&reveal), [Some(true), Some(false), Some(false)]);
    assert_eq!(game.tokens(), [0, 1, 1]);
}

#[test]
fn two_that_name_each_other_trade_once_and_both_pay() {
    let mut game = three_apart();
    game.play([(2, swap(1)), (5, swap(0)), (1, stand())]);
    assert_eq!(game.standing(), "A2 B1 B2");
    assert_eq!(game.tokens(), [0, 0, 1]);
}

#[test]
fn a_higher_roll_breaks_up_a_pair_that_named_each_other() {
    let mut game = three_apart();
    game.play([(2, swap(1)), (2, swap(0)), (3, swap(0))]);
    assert_eq!(game.standing(), "B2 A2 B1");
    assert_eq!(game.tokens(), [1, 1, 0]);
}

#[test]
fn the_range_is_the_roll_and_not_the_steps() {
    let hurried = Role::Mortal {
        handicap: Handicap::clamped(3),
        lantern: false,
    };
    let refusal = |range, roll| {
        let scene = Scene::new(&[hurried, MORTAL]);
        let mut game = scene.rules(|rules| rules.swap_range = range).start();
        game.play([(1, stand()), (3, walk("EES"))]);
        game.roll(&[roll, 6]);
        game.refusal(0, swap(1))
    };
    assert_eq!(refusal(SwapRange::Roll, 2), Some(Illegal::TargetOutOfRange));
    assert_eq!(refusal(SwapRange::Roll, 3), None);
    assert_eq!(refusal(SwapRange::Any, 1), None);
}

#[test]
fn the_devil_may_swap_but_is_named_only_if_the_rules_allow() {
    let scene = Scene::new(&[MORTAL, DEVIL]);
    let game = scene.clone().start();
    assert_eq!(game.refusal(1, swap(0)), None);
    assert_eq!(game.refusal(0, swap(1)), Some(Illegal::TargetIsDevil));
    assert_eq!(game.refusal(0, swap(0)), Some(Illegal::SwapWithSelf));
    assert_eq!(game.refusal(0, swap(2)), Some(Illegal::NoSuchSeat));
    let game = scene.rules(|rules| rules.swap_devil = true).start();
    assert_eq!(game.refusal(0, swap(1)), None);
}

#[test]
fn an_escape_voids_every_swap() {
    let mut game = Scene::new(&[MORTAL; 2]).exits("C1").start();
    let reveal = game.play([(6, swap(1)), (2, walk("EE"))]);
    assert_eq!(game.winners(), [1]);
    assert_eq!(game.standing(), "A1 C1");
    assert_eq!(happened(&reveal), [Some(false), None]);
}

#[test]
fn a_swap_with_a_seat_that_resigns_meanwhile_fails() {
    let mut game = three_apart();
    game.play([(6, swap(1)), (1, Order::resign()), (1, stand())]);
    assert_eq!(game.standing(), "B1 A2 B2");
    assert_eq!(game.tokens(), [1, 1, 1]);
    assert_eq!(game.refusal(0, swap(1)), Some(Illegal::TargetResigned));
}
