use crate::scene::*;

/// The key is on `B1`, and the locked door between `C1` and `D1`.
fn locked(roles: &[Role]) -> Scene {
    let scene = Scene::new(roles).key("B1");
    scene.with(EdgeKind::LockedDoor, "C1 D1")
}

fn keys(game: &Game) -> Vec<bool> {
    let pawns = game.public().turn.pawns.iter();
    pawns.map(|pawn| pawn.key).collect()
}

#[test]
fn a_plain_door_is_open_and_public() {
    let mut game = Scene::new(&[MORTAL]).with(EdgeKind::Door, "A1 B1").start();
    assert_eq!(game.public().briefing.board.doors, [edge("A1 B1")]);
    game.play([(2, walk("EE"))]);
    assert_eq!(game.standing(), "C1");
}

#[test]
fn a_key_goes_to_every_walk_that_ends_on_it_and_to_none_that_passes() {
    let mut game = locked(&[MORTAL; 3]).start();
    game.play([(2, walk("E")), (2, walk("EN")), (2, walk("EE"))]);
    assert_eq!(keys(&game), [true, true, false]);
    let reveal = game.play([(1, stand()), (1, stand()), (1, stand())]);
    assert!(!reveal.moves[0].key_gained, "one key at most");
}

#[test]
fn the_locked_door_spends_the_key_and_locks_again() {
    let mut game = locked(&[MORTAL]).start();
    game.play([(1, walk("E"))]);
    let reveal = game.play([(3, walk("EEW"))]);
    assert!(reveal.moves[0].key_spent);
    assert_eq!(game.standing(), "D1");
    assert_eq!(felt(&game, 0), (2, true));
    assert_eq!(keys(&game), [false]);
}

#[test]
fn a_key_can_be_spent_and_another_gained_in_one_walk() {
    let mut game = locked(&[MORTAL]).start();
    game.play([(1, walk("E"))]);
    let moved = game.play([(6, walk("EESWWN"))]).moves[0];
    assert!(moved.key_spent && moved.key_gained);
    assert_eq!(keys(&game), [true]);
}

#[test]
fn without_a_key_even_the_devil_bumps() {
    let mut game = locked(&[MORTAL, DEVIL]).pace("3").start();
    game.play([(3, walk("EEE")), (1, walk("EEE"))]);
    assert_eq!(game.standing(), "C1 C1");
    assert_eq!([felt(&game, 0), felt(&game, 1)], [(2, true); 2]);
}

#[test]
fn a_swap_neither_gives_nor_moves_a_key_but_an_empty_walk_gives_one() {
    let mut game = locked(&[MORTAL; 2]).start();
    game.play([(1, swap(1)), (1, walk("E"))]);
    assert_eq!(game.standing(), "B1 A1");
    assert_eq!(keys(&game), [false, true]);
    game.play([(1, stand()), (1, stand())]);
    assert_eq!(keys(&game), [true, true]);
}

#[test]
fn under_restart_a_bump_on_the_key_cell_gives_no_key_away() {
    let mut game = locked(&[MORTAL]).rules(|r| r.bump = Bump::Restart).start();
    game.play([(2, walk("EN"))]);
    assert_eq!(keys(&game), [false]);
}

#[test]
fn true_distance_counts_the_locked_door_shut() {
    let game = locked(&[MORTAL]).exits("D1").start();
    assert_eq!(game.maze().distances_to_exit().of(cell("C1")), Some(3));
}

#[test]
fn a_door_is_no_wall_for_the_public_facts() {
    let facts = |kind| {
        let mut layout = Layout::open(Size::new(3, 3).unwrap());
        layout.edges[edge("B2 C2")] = EdgeKind::Wall;
        layout.edges[edge("B1 B2")] = kind;
        layout.edges[edge("B2 B3")] = EdgeKind::Wall;
        layout.edges[edge("A2 B2")] = kind;
        let board = Maze::try_from(layout).unwrap().board();
        (board.wall_percent, board.corner_rule)
    };
    assert_eq!(facts(EdgeKind::Wall), (35, true));
    assert_eq!(facts(EdgeKind::Door), (15, false));
}
