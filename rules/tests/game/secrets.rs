//! Games that differ only in what a seat cannot know must look the same to it.

use crate::scene::*;

const ME: SeatId = SeatId(0);

/// The view, the latest update, and the answer to every kind of order.
fn all_that_i_am_told(game: &Game) -> impl PartialEq + std::fmt::Debug + use<> {
    let walks = ["", "N", "E", "S", "W", "EEE", "SSSSSSS"].map(walk);
    let casts = size().edges().map(|edge| stand().with_illusion(edge));
    let orders = walks.into_iter().chain((0..4).map(swap)).chain(casts);
    let answers: Vec<_> = orders.map(|order| game.refusal(ME.0, order)).collect();
    let update = (game.public_update(), game.private_update(ME));
    (game.view(ME), update, answers)
}

fn after<const N: usize>(scene: Scene, orders: [Order; N]) -> Game {
    let mut game = scene.start();
    game.play(orders.map(|order| (4, order)));
    game
}

#[track_caller]
fn assert_alike(one: &Game, other: &Game) {
    let same_truth = one.maze() == other.maze() && one.rounds() == other.rounds();
    assert!(!same_truth, "the games should differ in a secret");
    assert_eq!(all_that_i_am_told(one), all_that_i_am_told(other));
}

#[test]
fn walls_that_nobody_has_met_are_not_told() {
    let game = |wall| after(Scene::new(&[MORTAL]).wall(wall), [walk("E")]);
    assert_alike(&game("B1 C1"), &game("B1 B2"));
}

#[test]
fn a_wall_that_i_have_met_is_told() {
    let game = |wall| after(Scene::new(&[MORTAL]).wall(wall), [walk("EE")]);
    let [hit, missed] = ["B1 C1", "B1 B2"].map(|wall| all_that_i_am_told(&game(wall)));
    assert_ne!(hit, missed);
}

#[test]
fn a_rivals_path_and_bump_are_not_told() {
    for rival in [MORTAL, DEVIL] {
        let scene = Scene::new(&[MORTAL, rival]).pace("4").wall("B2 C2");
        let game = |path| after(scene.clone(), [stand(), walk(path)]);
        assert_alike(&game("ES"), &game("SE"));
        assert_alike(&game("ES"), &game("ESES"));
    }
}

#[test]
fn the_place_of_a_bump_is_not_told_under_restart() {
    let scene = Scene::new(&[MORTAL; 2]).rules(|rules| rules.bump = Bump::Restart);
    let game = |path| after(scene.clone(), [stand(), walk(path)]);
    assert_alike(&game("EEEN"), &game("SW"));
    assert_alike(&game("EEEN"), &game(""));
}

#[test]
fn an_illusion_feels_like_a_wall() {
    let game = |wall, illusion| {
        let cast = stand().with_illusion(edge(illusion));
        after(Scene::new(&[MORTAL, DEVIL]).wall(wall), [walk("EEE"), cast])
    };
    let illusion = game("A5 B5", "B1 C1");
    assert_eq!(felt(&illusion, 0), (1, true));
    assert_alike(&illusion, &game("B1 C1", "A5 B5"));
    assert_alike(&illusion, &game("B1 C1", "B1 C1"));
}

#[test]
fn a_rivals_lantern_is_not_told() {
    let lit = Role::Mortal {
        handicap: Handicap::NONE,
        lantern: true,
    };
    let scene = Scene::new(&[MORTAL, lit]);
    let game = |wall| after(scene.clone().wall(wall), [stand(), walk("E")]);
    assert_alike(&game("B1 C1"), &game("B1 B2"));
}

#[test]
fn the_rolls_do_not_depend_on_the_orders_or_the_maze() {
    let rolls = |scene: Scene, order: Order| {
        let mut game = scene.start();
        [(); 20].map(|()| {
            game.resolve(vec![order.clone(), stand()]).unwrap();
            game.draw().clone()
        })
    };
    let scene = Scene::new(&[MORTAL; 2]);
    let idle = rolls(scene.clone(), stand());
    assert_eq!(idle, rolls(scene.wall("C1 D1"), walk("E")));
}

#[test]
fn a_shared_map_tells_a_mortals_path_but_never_the_devils() {
    let scene = Scene::new(&[MORTAL, MORTAL, DEVIL]).pace("4");
    let scene = scene.rules(|rules| rules.shared_map = true);
    let game = |mortal, devil| after(scene.clone(), [stand(), walk(mortal), walk(devil)]);
    assert_alike(&game("ES", "ES"), &game("ES", "SE"));
    let played = game("SE", "ES");
    let known = played.view(ME).private;
    assert_eq!(known.walk(0, SeatId(1)), Some(&played.rounds()[0].walks[1]));
    assert_eq!(known.walk(0, SeatId(2)), None);
}
