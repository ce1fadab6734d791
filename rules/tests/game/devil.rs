use crate::scene::*;

fn cast(place: &str) -> Order {
    stand().with_illusion(edge(place))
}

#[test]
fn his_steps_follow_his_pace_whatever_he_rolls_or_leaves_unused() {
    let mut game = Scene::new(&[MORTAL, MORTAL, DEVIL]).pace("1.5").start();
    let mut round = |roll| game.play([(1, stand()), (1, stand()), (roll, stand())]);
    let steps = [6, 6, 1, 1].map(|roll| round(roll).moves[2].steps.0);
    assert_eq!(steps, [2, 1, 2, 1]);
}

#[test]
fn his_pace_stays_when_a_mortal_resigns() {
    let steps = |first: Order| {
        let mut game = Scene::new(&[MORTAL, MORTAL, DEVIL]).start();
        game.play([(1, first), (1, stand()), (1, stand())]);
        let mut round = || game.play([(1, stand()), (1, stand()), (1, stand())]);
        [(); 30].map(|()| round().moves[2].steps)
    };
    assert_eq!(steps(Order::resign()), steps(stand()));
}

#[test]
fn an_illusion_stops_mortals_for_one_round_and_never_him() {
    let mut game = Scene::new(&[MORTAL, DEVIL]).pace("2").start();
    let through = walk("EE").with_illusion(edge("B1 C1"));
    let reveal = game.play([(3, walk("EEE")), (1, through)]);
    assert!(reveal.illusion);
    assert_eq!(game.standing(), "B1 C1");
    assert_eq!(felt(&game, 0), (1, true));

    let reveal = game.play([(2, walk("EE")), (1, stand())]);
    assert!(!reveal.illusion);
    assert_eq!(game.standing(), "D1 C1");
}

#[test]
fn an_illusion_sends_a_mortal_back_under_restart() {
    let scene = Scene::new(&[MORTAL, DEVIL]);
    let mut game = scene.rules(|rules| rules.bump = Bump::Restart).start();
    game.play([(3, walk("EEE")), (1, cast("C1 D1"))]);
    assert_eq!(game.standing(), "A1 A1");
}

#[test]
fn he_may_cast_while_he_swaps() {
    let mut game = Scene::new(&[MORTAL, DEVIL]).start();
    game.play([(3, walk("EEE")), (1, swap(0).with_illusion(edge("C1 D1")))]);
    assert_eq!(game.standing(), "A1 C1");
}

#[test]
fn illusions_run_out_and_are_his_alone() {
    let scene = Scene::new(&[MORTAL, DEVIL]);
    let mut game = scene.rules(|r| r.illusions = Illusions::clamped(1)).start();
    assert_eq!(game.refusal(0, cast("A1 B1")), Some(Illegal::NotTheDevil));
    game.play([(1, stand()), (1, cast("A1 B1"))]);
    let none_left = Some(Illegal::NoIllusionLeft);
    assert_eq!(game.refusal(1, cast("A1 B1")), none_left);
}

#[test]
fn an_illusion_may_lie_on_a_wall_but_not_on_a_door_or_near_an_exit() {
    let scene = Scene::new(&[MORTAL, DEVIL]).exits("F6 F1").wall("A1 B1");
    let scene = scene.with(EdgeKind::Door, "A2 B2").key("A6");
    let game = scene.with(EdgeKind::LockedDoor, "A3 B3").start();
    for place in ["A1 B1", "B6 C6", "D4 D5", "B1 C1"] {
        assert_eq!(game.refusal(1, cast(place)), None, "{place}");
    }
    let misplaced = Some(Illegal::IllusionMisplaced);
    for place in ["A2 B2", "A3 B3", "C6 D6", "E4 E5", "C1 D1", "E6 F6"] {
        assert_eq!(game.refusal(1, cast(place)), misplaced, "{place}");
    }
    let rim = Size::default().edge(cell("A6"), Direction::South).unwrap();
    assert_eq!(game.refusal(1, stand().with_illusion(rim)), misplaced);
}

#[test]
fn he_sees_the_maze_and_every_order() {
    let mut game = Scene::new(&[MORTAL, DEVIL]).wall("B1 C1").start();
    game.play([(4, walk("EESS")), (1, stand())]);
    let view = game.view(SeatId(1));
    assert_eq!(view.maze(), Some(game.maze()));
    let seen = view.private.witnessed[0].walk_of(SeatId(0), SeatId(1));
    assert_eq!(seen.unwrap().plan, walk("EESS").action.steps());
}
