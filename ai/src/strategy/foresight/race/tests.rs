use rules::{Cell, Game, Order, Recipe, Rules, SeatId, Seats, Seed, Steps, SwapTokens};

use super::course::Course;
use super::dash::Dashes;
use super::instinct::WIDTHS;
use super::*;
use crate::strategy::foresight::{Foresight, Planner};
use crate::{Bot, Knowledge, Rung};

fn duel(seed: &str) -> Game {
    let mut rules = Rules::new(Seats::mortals(2).unwrap());
    rules.swaps = SwapTokens::clamped(0);
    let seed = Seed::from(seed);
    let maze = Recipe::default().generate(&mut seed.stream("maze"));
    Game::new(rules, maze, seed)
}

#[test]
fn the_weights_fill_the_network_exactly() {
    let weights: usize = WIDTHS.windows(2).map(|pair| (pair[0] + 1) * pair[1]).sum();
    assert_eq!(include_bytes!("instinct.f32").len(), 4 * weights);
}

/// Plays a duel by the instinct. Returns its chance in each round, with the one that it would have
/// had with nothing learnt, and whether it won.
fn foretell(seed: &str) -> (Vec<[f32; 2]>, bool) {
    let (mut game, blank) = (duel(seed), Instinct::new(std::iter::empty()));
    let mut foresight = Foresight::default();
    let mut rival = Bot::new(Rung::BayesStar.spot(), game.seed().child("rival"));
    let mut chances = Vec::new();
    while game.ending().is_none() {
        let view = game.view(SeatId::FIRST);
        let mut knowledge = Knowledge::new(view.board());
        knowledge.update(&view);
        let (odds, links) = foresight.beliefs(&view, &knowledge);
        let planner = Planner::new(&view, &odds, &links);
        let Some(race) = foresight.race(&planner, &odds) else {
            return (chances, false);
        };
        let (walk, chance) = race.weigh(Instinct::learnt()).best();
        chances.push([chance, race.weigh(&blank).best().1]);
        let orders = vec![Order::walk(walk), rival.order(&game.view(SeatId(1)))];
        game.resolve(orders).unwrap();
    }
    (chances, game.ending().unwrap().winners == [SeatId::FIRST])
}

#[test]
fn the_instinct_foretells_the_winner_better_than_the_guesses_that_it_corrects() {
    let (mut learnt, mut guessed) = (0.0, 0.0);
    for index in 0..200 {
        let (chances, won) = foretell(&format!("foretold {index}"));
        let miss = |chance: f32| (chance - f32::from(u8::from(won))).powi(2);
        for [chance, guess] in chances {
            learnt += miss(chance);
            guessed += miss(guess);
        }
    }
    assert!(learnt < guessed, "{learnt} against {guessed}");
}

/// The figure holds to the last bit on every machine. If it moves, what the instinct is shown has
/// changed: learn it anew, and then write the new figure here.
#[test]
fn the_signs_are_those_that_the_instinct_was_learnt_on() {
    let duels = (0..3).flat_map(|index| foretell(&format!("pinned {index}")).0);
    assert_eq!(duels.map(|[chance, _]| chance).sum::<f32>(), 14.710528);
}

#[test]
fn a_rival_with_one_open_way_is_expected_to_take_it() {
    let view = duel("course").view(SeatId::FIRST);
    let (board, mut pawn) = (view.board(), *view.pawn());
    let mut odds = EdgeMap::new(board.size, Odds::WALL);
    let south = |y| board.size.edge(Cell::new(8, y), Direction::South).unwrap();
    (0..8).for_each(|y| odds[south(y)] = Odds::OPEN);

    (pawn.cell, pawn.steps) = (Cell::new(8, 5), Steps(2));
    let short = Course::new(board, &pawn, &odds, &odds);
    assert_eq!(short.ends[Cell::new(8, 7)], 1.0);
    assert_eq!(
        [short.tries_now[south(7)], short.tries_ever[south(7)]],
        [0.0, 1.0]
    );
    pawn.steps = Steps(4);
    let long = Course::new(board, &pawn, &odds, &odds);
    assert_eq!(long.finishes, [0.0, 0.0, 1.0, 0.0]);

    let dash = Dashes::new(board, &odds, &Die::default()).best(pawn.cell, None);
    assert!((dash.out - 4.0 / 6.0).abs() < 1e-6);
    assert!((dash.gain - 15.0 / 6.0).abs() < 1e-6);
}
