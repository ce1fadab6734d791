//! The sentence that goes with a piece of advice.

use ai::{Advice, Review, wall_chances};
use rules::Direction::{East, South};
use rules::{
    Action, Cell, Game, Order, Recipe, Role, Rules, RuneChance, SeatId, Seats, Seed, Steps,
    SwapTokens,
};
use table::words;

use super::tables::{edge, rune_scene, scene, walk, walled};

fn names() -> Vec<table::language::Phrase> {
    ["Ada", "Bo"].map(table::language::Phrase::from).into()
}

fn said(advice: &Advice) -> String {
    words::reason(advice.why(), &names())
}

fn reason(game: &Game, swaps: u8) -> String {
    let mut view = game.view(SeatId::FIRST);
    view.public.turn.pawns[0].swaps = SwapTokens::clamped(swaps);
    said(&Advice::new(&view).unwrap())
}

#[test]
fn it_names_the_wall_that_was_hit() {
    let mut game = scene(walled(5, 5, [edge(0, 0, East)]), &[Role::MORTAL], 2);
    game.resolve(vec![walk("E")]).unwrap();
    let said = reason(&game, 0);
    assert!(said.contains("the known wall east of A1"), "{said}");
}

#[test]
fn it_names_the_rival_whose_move_shows_the_way() {
    let shafts = (0..8).flat_map(|x| (1..4).map(move |y| edge(x, y, East)));
    let mut game = scene(walled(9, 4, shafts), &[Role::MORTAL; 2], 5);
    game.resolve(vec![Order::stand(), walk("EEEEE")]).unwrap();
    let said = reason(&game, 0);
    assert!(
        said.starts_with("This way follows Bo, who got from A1 to F1 in round 1"),
        "{said}"
    );
}

#[test]
fn it_says_what_a_swap_saves() {
    let mut game = scene(walled(7, 7, []), &[Role::MORTAL; 2], 5);
    game.resolve(vec![Order::stand(), walk("ESESE")]).unwrap();
    let said = reason(&game, 1);
    assert!(
        said.starts_with("Bo can walk on from D3") && said.contains("which saves"),
        "{said}"
    );
}

#[test]
fn the_chances_that_it_quotes_come_true_and_a_dodge_is_called_one() {
    check_quotes(0, 60);
}

#[test]
fn the_chances_that_it_quotes_among_runes_come_true() {
    check_quotes(85, 150);
}

fn check_quotes(runes: u16, games: u32) {
    // For long odds and for short: the walks, those expected to get through, and those that did.
    let mut bins = [[0.0; 3]; 2];
    let mut dodged = 0;
    for number in 0..games {
        let seed = Seed::from("reasons").child(&number.to_string());
        let maze = Recipe::default().generate(&mut seed.stream("maze"));
        let mut rules = Rules::new(Seats::mortals(2).unwrap());
        rules.runes = RuneChance::clamped(runes);
        let mut game = Game::new(rules, maze, seed);
        while game.ending().is_none() && game.rounds().len() < 30 {
            let views = [0, 1].map(|seat| game.view(SeatId(seat)));
            let advice = views.each_ref().map(|view| Advice::new(view).unwrap());
            let said = said(&advice[0]);
            assert_eq!(said.matches(". ").count(), 0, "{said}");
            let order = advice[0].order();
            let dodges = matches!(order.action, Action::Walk(_)) && order != advice[0].walk();
            assert_eq!(said.starts_with("Bo may well swap now"), dodges, "{said}");
            dodged += u32::from(dodges);
            game.resolve(advice.map(|a| a.order()).into()).unwrap();
            let round = game.rounds().last().unwrap();
            let through = !round.walks[0].bumped;
            if let Some((before, _)) = said.split_once('%') {
                let chance = before.rsplit(' ').next().unwrap().parse::<f32>().unwrap() / 100.0;
                let bin = &mut bins[usize::from(chance > 0.5)];
                *bin = [bin[0] + 1.0, bin[1] + chance, bin[2] + f32::from(through)];
            } else if matches!(round.orders[0].action, Action::Walk(_)) && !dodges {
                assert!(through, "{said}");
            }
        }
    }
    assert!(dodged > 0);
    for [walks, expected, through] in bins {
        assert!(
            walks > 150.0 && (expected - through).abs() < 0.08 * walks,
            "{bins:?}"
        );
    }
}

#[test]
fn with_runes_it_cites_a_proof_and_carries_its_steps() {
    let wall = edge(0, 0, East);
    let game = rune_scene(walled(5, 5, [wall]), &[Role::MORTAL], 3);
    let view = game.view(SeatId::FIRST);
    let advice = Advice::new(&view).unwrap();
    assert_eq!(
        said(&advice),
        "This way goes south from A1, which the 0 at A2 proves open, and it crosses only edges \
         that can be proved open."
    );
    let settled: Vec<_> = advice.proof().into_iter().flat_map(|s| s.settled).collect();
    let mut game = game.clone();
    game.resolve(vec![advice.order()]).unwrap();
    let mut crossed = game.rounds()[0].walks[0].crossings(view.board().size);
    assert!(crossed.all(|(edge, _)| settled.iter().any(|f| f.edge == edge && !f.wall)));
    let chances = wall_chances(&view);
    assert_eq!((chances[wall], chances[edge(0, 0, South)]), (1.0, 0.0));
}

#[test]
fn a_proof_leaves_out_what_the_map_already_shows() {
    let game = rune_scene(walled(5, 5, [edge(0, 0, East)]), &[Role::MORTAL], 3);
    let view = game.view(SeatId::FIRST);
    let advice = Advice::new(&view).unwrap();
    let whole = advice.proof();
    assert!(whole.len() > 1);
    assert_eq!(advice.proof_from(whole[0].settled.clone()), whole[1..]);
    let all = whole.into_iter().flat_map(|step| step.settled);
    assert_eq!(advice.proof_from(all), []);
}

#[test]
fn a_hint_with_two_reasons_is_one_sentence_about_the_advised_way() {
    let mut game = scene(walled(5, 5, [edge(0, 0, East)]), &[Role::MORTAL], 2);
    for order in ["SN", "E"] {
        game.resolve(vec![walk(order)]).unwrap();
    }
    let mut view = game.view(SeatId::FIRST);
    view.public.turn.pawns[0].steps = Steps(1);
    assert_eq!(
        said(&Advice::new(&view).unwrap()),
        "This way avoids the known wall east of A1, and it crosses only edges that can be proved \
         open."
    );
}

#[test]
fn advice_that_leaves_the_devils_fresh_trail_says_why() {
    let mut layout = walled(9, 9, []);
    (layout.start, layout.exits) = (Cell::new(4, 4), vec![Cell::new(8, 4)]);
    let hint_after = |his: &str| {
        let mut game = scene(layout.clone(), &[Role::MORTAL, Role::Devil], 3);
        game.resolve(vec![Order::stand(), walk(his)]).unwrap();
        let mut view = game.view(SeatId::FIRST);
        for pawn in &mut view.public.turn.pawns {
            pawn.swaps = SwapTokens::clamped(0);
        }
        said(&Advice::new(&view).unwrap())
    };
    let (astray, ahead) = (hint_after("W"), hint_after("E"));
    let why =
        "This way turns off the Devil’s trail to D5 (following him ends on D5, at least 5 steps";
    assert!(astray.starts_with(why), "{astray}");
    assert!(ahead.starts_with("This way follows Bo"), "{ahead}");
}

#[test]
fn a_slip_is_explained_by_something_that_the_advice_does_otherwise() {
    let said = |order| {
        let walls = [edge(0, 0, East), edge(0, 1, South)];
        let mut game = scene(walled(7, 7, walls), &[Role::MORTAL], 4);
        for order in ["E", "SS", "N", order] {
            game.resolve(vec![walk(order)]).unwrap();
        }
        game.resolve(vec![Order::resign()]).unwrap();
        let insight = Review::of(&game).unwrap().insight(SeatId::FIRST, 3);
        words::explanation(insight.judged.unwrap().1, &[])
    };
    // These all avoid the wall east of A1, as the advice does.
    assert!(said("S").starts_with("The order stops on A2, when it pays to walk on to"));
    assert!(said("SS").starts_with("The order runs into the known wall south of A2."));
    assert!(said("SW").starts_with("The order runs into the rim west of A2."));
    assert!(
        said("SNSN").starts_with("The order ends on A1, "),
        "{}",
        said("SNSN")
    );
}
