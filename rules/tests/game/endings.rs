use crate::scene::*;

/// Each seat with its rank and distance, best first.
fn places(game: &Game) -> Vec<(u8, u8, u32)> {
    let places = game.ending().unwrap().places.iter();
    let row = |place: &Place| (place.seat.0, place.rank, place.distance.unwrap());
    places.map(row).collect()
}

fn limited(roles: &[Role], rounds: u32) -> Scene {
    Scene::new(roles).rules(|rules| rules.round_limit = RoundLimit::new(rounds).ok())
}

#[test]
fn fewest_steps_beat_a_higher_roll() {
    let mut game = Scene::new(&[MORTAL; 2]).exits("C1").start();
    game.play([(6, walk("SEEN")), (4, walk("EESS"))]);
    assert_eq!(game.winners(), [1]);
    assert_eq!(places(&game), [(1, 1, 0), (0, 2, 0)]);
    assert_eq!(game.ending().unwrap().finish, Finish::Exit);
    assert_eq!(game.resolve(vec![stand(); 2]), Err(Unresolved::Over));
}

#[test]
fn equal_steps_go_to_the_higher_roll_and_the_rest_share() {
    let mut game = Scene::new(&[MORTAL; 3]).exits("C1 A3").start();
    game.play([(5, walk("EE")), (4, walk("EE")), (5, walk("SS"))]);
    assert_eq!(game.winners(), [0, 2]);
    assert_eq!(places(&game), [(0, 1, 0), (2, 1, 0), (1, 3, 0)]);
}

#[test]
fn the_devil_breaks_a_tie_with_his_roll() {
    let mut game = Scene::new(&[MORTAL, DEVIL]).exits("B1").start();
    game.play([(3, walk("E")), (4, walk("E"))]);
    assert_eq!(game.winners(), [1]);
}

#[test]
fn at_the_limit_true_distance_decides() {
    let scene = limited(&[MORTAL; 3], 2).exits("C1");
    let mut game = scene.wall("B1 C1").wall("B1 B2").start();
    game.play([(3, walk("E")), (3, walk("SE")), (3, walk("SEE"))]);
    assert_eq!(game.ending(), None);
    game.play([(1, stand()), (1, stand()), (1, walk("S"))]);
    assert_eq!(game.ending().unwrap().finish, Finish::RoundLimit);
    assert_eq!(game.winners(), [1, 2]);
    assert_eq!(places(&game), [(1, 1, 2), (2, 1, 2), (0, 3, 5)]);
}

#[test]
fn a_swap_in_the_last_round_counts() {
    let mut game = limited(&[MORTAL; 2], 1).start();
    game.play([(1, swap(1)), (3, walk("EEE"))]);
    assert_eq!(game.winners(), [0]);
}

#[test]
fn the_usual_limit_follows_the_board_and_the_bump_rule() {
    for (bump, rounds) in [(Bump::Stop, 180), (Bump::Restart, 720)] {
        let mut game = Scene::new(&[MORTAL]).rules(|r| r.bump = bump).start();
        while game.resolve(vec![stand()]).is_ok() {}
        assert_eq!(game.ending().unwrap().round, Round(rounds));
    }
}

#[test]
fn a_seat_that_resigned_stands_still_and_cannot_win() {
    let mut game = limited(&[MORTAL; 2], 3).start();
    game.play([(5, walk("EEEEE")), (1, stand())]);
    game.play([(1, Order::resign()), (1, stand())]);
    assert_eq!(game.refusal(0, walk("S")), Some(Illegal::Resigned));
    assert_eq!(game.refusal(0, swap(1)), Some(Illegal::Resigned));
    game.play([(1, stand()), (1, stand())]);
    assert_eq!(places(&game), [(1, 1, 10), (0, 2, 5)]);
}

#[test]
fn with_no_mortal_left_the_devil_wins_or_nobody_does() {
    let quit = || (1, Order::resign());
    let mut game = Scene::new(&[MORTAL, DEVIL]).start();
    game.play([quit(), (1, stand())]);
    assert_eq!(game.ending().unwrap().finish, Finish::NoMortalLeft);
    assert_eq!(game.winners(), [1]);

    for second in [MORTAL, DEVIL] {
        let mut game = Scene::new(&[MORTAL, second]).start();
        game.play([quit(), quit()]);
        assert_eq!(game.winners(), []);
    }
}

#[test]
fn the_race_goes_on_without_the_devil() {
    let mut game = Scene::new(&[MORTAL, DEVIL]).start();
    game.play([(1, stand()), (1, Order::resign())]);
    assert_eq!(game.ending(), None);
    let cast = stand().with_illusion(edge("A1 B1"));
    assert_eq!(game.refusal(1, cast), Some(Illegal::NotTheDevil));
}

fn team(roles: &[Role]) -> Scene {
    limited(roles, 1)
        .rules(|rules| rules.team = true)
        .pace("4")
        .exits("C1")
}

#[test]
fn a_team_wins_with_its_first_mortal_but_for_those_who_resigned() {
    let mut game = team(&[MORTAL, MORTAL, MORTAL, DEVIL]).start();
    game.play([stand(), walk("EE"), Order::resign(), walk("E")].map(|order| (4, order)));
    assert_eq!(places(&game), [(0, 1, 2), (1, 1, 0), (3, 3, 1), (2, 4, 2)]);
    assert_eq!(game.winners(), [0, 1]);
    assert_eq!(game.ending().unwrap().foremost(), [SeatId(1)]);
}

#[test]
fn a_team_wins_loses_or_ties_as_its_best_mortal_does() {
    for (mortal, devil, winners) in [
        ("E", "", &[0, 1][..]),
        ("", "E", &[2]),
        ("SEEN", "EE", &[2]),
        ("EE", "EE", &[0, 1, 2]),
    ] {
        let mut game = team(&[MORTAL, MORTAL, DEVIL]).start();
        game.play([stand(), walk(mortal), walk(devil)].map(|order| (4, order)));
        assert_eq!(game.winners(), winners, "{mortal} against {devil}");
    }
}
