use crate::scene::*;

fn mortal(handicap: i8, lantern: bool) -> Role {
    let handicap = Handicap::new(handicap).unwrap();
    Role::Mortal { handicap, lantern }
}

#[test]
fn a_bump_ends_the_walk_where_it_had_got_to() {
    let mut game = Scene::new(&[MORTAL; 3]).wall("C1 D1").start();
    game.play([(6, walk("EEESS")), (6, walk("SWS")), (6, walk("EE"))]);
    assert_eq!(game.standing(), "C1 A2 C1");
    let felt = [0, 1, 2].map(|seat| felt(&game, seat));
    assert_eq!(felt, [(2, true), (1, true), (2, false)]);
}

#[test]
fn a_walk_ends_on_an_exit() {
    let mut game = Scene::new(&[MORTAL]).exits("C1").start();
    game.play([(6, walk("EENE"))]);
    assert_eq!(game.standing(), "C1");
    assert_eq!(felt(&game, 0), (2, false));
}

#[test]
fn under_restart_only_the_start_is_revealed() {
    let scene = Scene::new(&[MORTAL; 2]).wall("D1 E1");
    let mut game = scene.rules(|rules| rules.bump = Bump::Restart).start();
    game.play([(1, walk("E")), (1, walk("S"))]);
    let reveal = game.play([(3, walk("EEE")), (3, walk("SS"))]);
    let moved = reveal.moves[0];
    assert_eq!([moved.from, moved.to, moved.cell], cells("B1 A1 A1")[..]);
    assert_eq!(game.standing(), "A1 A4");
    let bump = game.rounds()[1].walks[0].bump(size());
    assert_eq!(bump, Some((cell("D1"), Direction::East)));
}

#[test]
fn a_handicap_is_added_to_the_roll_but_leaves_a_step() {
    let roles = [-2, -2, -2, 0, 3].map(|handicap| mortal(handicap, false));
    let mut game = Scene::new(&roles).start();
    game.roll(&[1, 2, 6, 4, 12]);
    let pawns = game.public().turn.pawns.iter();
    let steps: Vec<_> = pawns.map(|pawn| pawn.steps.0).collect();
    assert_eq!(steps, [1, 1, 4, 4, 15]);
    assert_eq!(game.refusal(2, walk("EEEE")), None);
    let too_long = Illegal::TooManySteps(Steps(4));
    assert_eq!(game.refusal(2, walk("EEEEE")), Some(too_long));
}

#[test]
fn a_lantern_shows_the_true_sides_of_the_cell_that_a_round_begins_on() {
    let scene = Scene::new(&[mortal(0, true), MORTAL, DEVIL]).wall("B1 C1");
    let mut game = scene.with(EdgeKind::Door, "B1 B2").start();
    let cast = stand().with_illusion(edge("A1 B1"));
    game.play([(1, stand()), (1, walk("E")), (1, stand())]);
    game.play([(1, swap(1)), (1, stand()), (1, cast)]);

    let lanterns = game.view(SeatId(0)).private.lanterns;
    let lit: Vec<_> = lanterns.iter().map(Lantern::cell).collect();
    assert_eq!(lit, cells("A1 A1 B1"));
    use EdgeKind::{Door, Open, Wall};
    let sides = Direction::ALL.map(|way| lanterns[2].side(way));
    assert_eq!(sides, [Wall, Wall, Door, Open]);
    assert_eq!(game.view(SeatId(1)).private.lanterns, []);
}

#[test]
fn a_refused_round_changes_nothing() {
    let mut game = Scene::new(&[MORTAL; 2]).start();
    game.roll(&[1, 1]);
    let before = game.view(SeatId(0));
    let too_long = Unresolved::Illegal(SeatId(1), Illegal::TooManySteps(Steps(1)));
    assert_eq!(game.resolve(vec![walk("E"), walk("EE")]), Err(too_long));
    assert_eq!(game.resolve(vec![walk("E")]), Err(Unresolved::WrongCount));
    assert_eq!(game.refusal(2, stand()), Some(Illegal::NoSuchSeat));
    assert_eq!(game.view(SeatId(0)), before);
}
