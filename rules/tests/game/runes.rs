//! Where runes lie, when they wake, what they count, and the Devil's rest.

use crate::scene::*;

fn with_runes(roles: &[Role], chance: &str, sight: &str) -> Scene {
    Scene::new(roles).rules(|rules| {
        rules.runes = chance.parse().unwrap();
        rules.rune_sight = sight.parse().unwrap();
    })
}

/// Such as `A1=0 B1=2`.
fn shown(runes: &[Rune]) -> String {
    let words = runes.iter().map(|r| format!("{}={}", r.cell, r.walls));
    words.collect::<Vec<_>>().join(" ")
}

#[test]
fn a_rune_counts_neither_the_rim_nor_a_door() {
    let scene = with_runes(&[MORTAL], "1", "1").wall("B1 C1").wall("B1 B2");
    let game = scene.with(EdgeKind::Door, "A1 A2").start();
    assert_eq!(shown(&game.public().runes), "A1=0 B1=2 A2=0");
}

#[test]
fn only_the_cell_where_a_mortal_stands_wakes_runes() {
    let mut game = with_runes(&[MORTAL, DEVIL], "1", "0").pace("3").start();
    game.play([(4, walk("EEE")), (4, walk("SSS"))]);
    assert_eq!(shown(game.public().woken()), "D1=0");
    assert_eq!(shown(game.public().runes_in(Round::FIRST)), "A1=0");
    game.play([(4, walk("WWW")), (4, stand())]);
    assert_eq!(shown(&game.public().runes), "A1=0 D1=0");
}

#[test]
fn with_a_sight_of_all_every_rune_begins_awake() {
    let game = with_runes(&[MORTAL], "1", "all").start();
    assert_eq!(game.public().runes.len(), 36);
}

#[test]
fn runes_lie_on_the_start_and_the_exits_and_take_no_notice_of_walls() {
    let lying = |scene: Scene| scene.start().public().briefing.rune_cells.clone();
    assert_eq!(lying(Scene::new(&[MORTAL])), []);
    let few = lying(with_runes(&[MORTAL], "0.01", "3").exits("F1 F6"));
    assert!(cells("A1 F1 F6").iter().all(|cell| few.contains(cell)));
    let half = with_runes(&[MORTAL], "0.5", "3");
    assert!((10..28).contains(&lying(half.clone()).len()));
    assert_eq!(lying(half.clone()), lying(half.wall("B1 C1").wall("C3 C4")));
}

#[test]
fn runes_leave_the_dice_as_they_were() {
    let draw = |chance| with_runes(&[MORTAL; 6], chance, "3").start().draw().clone();
    assert_eq!(draw("0"), draw("0.85"));
}

#[test]
fn chosen_cells_must_be_on_the_board() {
    let game = Scene::new(&[MORTAL]).start();
    let on = |cells: &[Cell]| {
        let (rules, maze) = (game.rules().clone(), game.maze().clone());
        let game = Game::with_runes(rules, maze, game.seed().clone(), cells)?;
        Some(game.public().briefing.rune_cells.clone())
    };
    assert_eq!(on(&cells("C2 B1 C2")), Some(cells("B1 C2")));
    assert_eq!(on(&[Cell::new(6, 0)]), None);
}

#[test]
fn a_resting_devil_may_cast_only_every_other_round() {
    let cast = || stand().with_illusion(edge("B1 C1"));
    for (rest, refusal) in [(true, Some(Illegal::IllusionResting)), (false, None)] {
        let scene = Scene::new(&[MORTAL, DEVIL]).rules(|rules| rules.illusion_rest = rest);
        let mut game = scene.start();
        game.play([(4, stand()), (4, cast())]);
        assert_eq!(game.refusal(1, cast()), refusal);
        assert_eq!(game.public().may_cast(), !rest);
        game.play([(4, stand()), (4, stand())]);
        assert_eq!(game.refusal(1, cast()), None);
    }
}

#[test]
fn a_sight_is_a_small_number_or_all() {
    for good in ["0", "8", "all"] {
        assert_eq!(good.parse::<RuneSight>().unwrap().to_string(), good);
    }
    for bad in ["9", "-1", "", "1.5", "far"] {
        assert!(bad.parse::<RuneSight>().is_err(), "{bad}");
    }
}

#[test]
fn the_devils_default_pace_rises_with_the_runes() {
    let pace = |runes| {
        let seats = vec![Role::Devil, Role::MORTAL];
        let mut rules = Rules::new(seats.try_into().unwrap());
        rules.runes = RuneChance::clamped(runes);
        rules.pace()
    };
    assert_eq!(pace(0), Pace::against(1));
    assert!(pace(0) < pace(40) && pace(40) < pace(85) && pace(85) == pace(100));
}
