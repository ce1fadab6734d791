//! What the Devil foresees, how he spends his illusions, and how the review judges him.

use devils_labyrinth_ai::{Bot, DevilJudgement, Predictor, Review, Strength, Verdict};
use rules::Direction::{East, South};
use rules::{Cell, Game, Layout, Order, Recipe, Role, Rules, RuneChance, SeatId, Seats, Seed};

use crate::tables::{edge, scene, walk, walled};

const DEVIL: SeatId = SeatId::FIRST;
const MORTAL: SeatId = SeatId(1);
const DUEL: [Role; 2] = [Role::Devil, Role::MORTAL];

/// A game on the default board between the Devil and one mortal, with these strengths.
fn duel(index: u32, runes: u16, strengths: [u8; 2]) -> (Game, [Bot; 2]) {
    let seed = Seed::from(format!("duel {index}").as_str());
    let mut rules = Rules::new(Seats::try_from(DUEL.to_vec()).unwrap());
    (rules.runes, rules.illusion_rest) = (RuneChance::clamped(runes), runes > 0);
    let maze = Recipe::default().generate(&mut seed.stream("maze"));
    let bots = strengths.map(|strength| Bot::new(Strength::clamped(strength), seed.child("bot")));
    (Game::new(rules, maze, seed), bots)
}

fn play_round(game: &mut Game, bots: &mut [Bot; 2]) {
    let orders = [DEVIL, MORTAL].map(|seat| bots[seat.index()].order(&game.view(seat)));
    game.resolve(orders.into()).unwrap();
}

fn played(index: u32, runes: u16, strengths: [u8; 2]) -> Game {
    let (mut game, mut bots) = duel(index, runes, strengths);
    while game.ending().is_none() {
        play_round(&mut game, &mut bots);
    }
    game
}

/// An open board whose exit lies straight along the top row.
fn straight() -> Layout {
    let mut layout = walled(12, 3, []);
    layout.exits = vec![Cell::new(11, 0)];
    layout
}

#[test]
fn a_weak_devil_spreads_his_illusions_over_the_game() {
    let (mut hasty, mut cast) = (0, 0);
    for index in 0..100 {
        let game = played(index, 0, [40, 65]);
        let casts = || game.public().reveals.iter().map(|reveal| reveal.illusion);
        hasty += u32::from(casts().take(3).filter(|&cast| cast).count() >= 2);
        cast += casts().filter(|&cast| cast).count();
    }
    assert!(hasty <= 25, "two were gone by round 3 in {hasty} games");
    assert!(cast >= 200, "he cast only {cast} of 300");
}

#[test]
fn a_resting_devil_is_offered_no_illusion_and_casts_again_later() {
    let mut game = duel(0, 85, [100, 85]).0;
    let offered = |game: &Game| {
        Predictor::default()
            .predict(&game.view(DEVIL))
            .unwrap()
            .illusions
    };
    let cast = Order::stand().with_illusion(offered(&game)[0].edge);
    game.resolve(vec![cast, Order::stand()]).unwrap();
    assert_eq!(offered(&game), []);
    game.resolve(vec![Order::stand(); 2]).unwrap();
    assert_ne!(offered(&game), []);
}

#[test]
fn he_foresees_a_plain_walk_and_what_each_token_would_bring() {
    let mut game = scene(straight(), &DUEL, 6);
    let mut predictor = Predictor::default();
    assert_eq!(predictor.predict(&game.view(MORTAL)), None);
    let foreseen = predictor.predict(&game.view(DEVIL)).unwrap();
    let along: Vec<_> = (0..=6).map(|x| Cell::new(x, 0)).collect();
    assert_eq!(
        (foreseen.walks.len(), &foreseen.walks[0].cells),
        (1, &along)
    );
    let costs = foreseen
        .illusions
        .iter()
        .map(|cost| (cost.edge, cost.steps.round() as u8));
    assert!(costs.eq((0..6).map(|x| (edge(x, 0, East), 6 - x))));
    assert_eq!(
        (foreseen.swaps[0].steps.round(), &foreseen.finishers[..]),
        (5.0, &[][..])
    );

    game.resolve(vec![Order::stand(), walk("EEEEEE")]).unwrap();
    let foreseen = predictor.predict(&game.view(DEVIL)).unwrap();
    assert!(matches!(foreseen.finishers[..], [(MORTAL, 0.99..)]));
}

#[test]
fn he_expects_a_mortal_who_keeps_standing_still_to_go_on_so() {
    let mut game = scene(straight(), &DUEL, 3);
    let mut stays = |order: Order| {
        game.resolve(vec![Order::stand(), order]).unwrap();
        let foreseen = Predictor::default().predict(&game.view(DEVIL)).unwrap();
        foreseen.walks[0].cells.len() == 1
    };
    let orders = [walk("E"), Order::stand(), Order::stand(), walk("E")];
    assert_eq!(orders.map(&mut stays), [false, false, true, false]);
}

#[test]
fn a_prediction_is_the_same_whenever_he_began_to_watch() {
    for index in 0..6 {
        let (mut game, mut bots) = duel(index, 85, [100, 65]);
        let mut predictor = Predictor::default();
        while game.ending().is_none() {
            let view = game.view(DEVIL);
            let foreseen = predictor.predict(&view).unwrap();
            let sum: f32 = foreseen.walks.iter().map(|walk| walk.chance).sum();
            assert!((sum - 1.0).abs() < 1e-3);
            assert_eq!(Predictor::default().predict(&view), Some(foreseen));
            play_round(&mut game, &mut bots);
        }
    }
}

/// The first round of a race along the top row, as the review judges this order of the Devil's.
fn judged(order: Order, roll: u8) -> DevilJudgement {
    let mut game = scene(straight(), &DUEL, roll);
    game.resolve(vec![order, Order::stand()]).unwrap();
    game.resolve(vec![Order::stand(), Order::resign()]).unwrap();
    let review = Review::of(&game).unwrap();
    review.devil_judgements().next().unwrap()
}

#[test]
fn the_review_judges_his_choices_by_what_he_could_foresee_and_not_by_what_happened() {
    let illusion = |order, roll| judged(order, roll).illusion.map(|found| found.verdict);
    let cast = |x, side| Order::stand().with_illusion(edge(x, 0, side));
    assert_eq!(illusion(cast(0, East), 6), Some(Verdict::Best));
    assert_eq!(illusion(cast(2, East), 6), Some(Verdict::Slip));
    assert_eq!(illusion(cast(0, South), 6), Some(Verdict::Mistake));
    assert_eq!(illusion(cast(0, East), 1), Some(Verdict::EarlyIllusion));
    assert_eq!(illusion(Order::stand(), 6), Some(Verdict::MissedIllusion));
    assert_eq!(illusion(Order::stand(), 1), None);
    let against_himself = Order::swap(MORTAL).with_illusion(edge(0, 0, East));
    assert_eq!(illusion(against_himself, 6), Some(Verdict::Mistake));

    let swap = |order, roll| judged(order, roll).swap.map(|found| found.verdict);
    assert_eq!(swap(Order::swap(MORTAL), 6), Some(Verdict::Best));
    assert_eq!(swap(Order::swap(MORTAL), 2), Some(Verdict::EarlySwap));
    assert_eq!(swap(Order::stand(), 6), Some(Verdict::MissedSwap));
    assert_eq!(swap(Order::stand(), 2), None);
}

#[test]
fn an_illusion_is_not_early_when_he_is_too_near_the_gate_to_save_it() {
    let verdict = |pace: &str| {
        let plain = scene(straight(), &DUEL, 1);
        let mut rules = plain.rules().clone();
        rules.devil_pace = Some(pace.parse().unwrap());
        let mut game = Game::new(rules, plain.maze().clone(), plain.seed().clone());
        let cast = Order::stand().with_illusion(edge(0, 0, East));
        game.resolve(vec![cast, Order::stand()]).unwrap();
        game.resolve(vec![Order::stand(), Order::resign()]).unwrap();
        let judged = Review::of(&game).unwrap().devil_judgements().next();
        judged.unwrap().illusion.unwrap().verdict
    };
    // Eleven steps take him four rounds at the one pace, and three at the other.
    assert_eq!(verdict("3"), Verdict::EarlyIllusion);
    assert_eq!(verdict("4"), Verdict::Best);
}

#[test]
fn the_review_faults_a_weak_devil_and_never_a_full_one() {
    let faults = |strength| {
        let reviews = (0..8).map(|index| Review::of(&played(index, 85, [strength, 85])).unwrap());
        let verdicts = reviews.flat_map(|review| {
            let rounds = review.devil_judgements();
            rounds
                .flat_map(|round| {
                    [
                        round.swap.map(|f| f.verdict),
                        round.illusion.map(|f| f.verdict),
                    ]
                })
                .collect::<Vec<_>>()
        });
        verdicts
            .flatten()
            .filter(|&verdict| verdict != Verdict::Best)
            .count()
    };
    assert_eq!(faults(100), 0);
    assert!(faults(40) >= 8);
}
