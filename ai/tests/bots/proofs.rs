//! The solver: what it proves is true, and each step of a proof holds by itself.

use std::collections::HashSet;

use devils_labyrinth_ai::logic::{Clue, Fact, Solver, Step};
use rand::RngExt;
use rules::Direction::East;
use rules::{EdgeKind, Game, Order, Role, SeatId, Seed, Size, Stream};

use crate::tables::{bot, edge, play, rune_table, scene, walk, walled};

/// Has the Devil peek at the orders, and block a step of one if he may.
fn cast_on_a_walk(game: &Game, orders: &mut [Order], rng: &mut Stream) {
    let Some(devil) = game.rules().seats.devil() else {
        return;
    };
    let (public, size) = (game.public(), game.maze().size());
    let victim = rng.random_range(0..orders.len());
    let steps = orders[victim].action.steps();
    let cells = size.cells_along(public.turn.pawns[victim].cell, steps);
    let mut edges = cells.zip(steps).filter_map(|(c, &way)| size.edge(c, way));
    let edge = edges.find(|&edge| public.check_illusion(edge).is_ok());
    orders[devil.index()].illusion = edge;
}

/// A fresh solver, told only what the step names, must come to the same conclusion.
fn holds_alone(size: Size, step: &Step) -> bool {
    let mut solver = Solver::new(size, matches!(step.clue, Clue::Corner(_)));
    step.given.iter().for_each(|&fact| _ = solver.give(fact));
    match step.clue {
        Clue::Rune(cell, walls) => solver.add_rune(cell, walls),
        Clue::Track(track) => solver.add_track(track),
        _ => {}
    }
    solver.step();
    match step.refutes {
        true => solver.broken().is_some(),
        false => step.settled.iter().all(|f| solver.facts().contains(f)),
    }
}

/// Follows the proof of a fact from what was given, and returns its steps.
fn check_proof(solver: &Solver, fact: Fact) -> Vec<Step> {
    let given = solver.facts().iter().filter(|f| !solver.is_deduced(f.edge));
    let mut sure: HashSet<_> = given.copied().collect();
    let mut supposed = HashSet::new();
    let proof = solver.proof([fact.edge]);
    for step in &proof {
        supposed.extend(step.supposed);
        let known = |fact| sure.contains(fact) || supposed.contains(fact);
        assert!(step.given.iter().all(known), "{step:?} in {proof:?}");
        assert!(holds_alone(solver.size(), step), "{step:?}");
        if step.supposed.is_some() && !step.refutes {
            supposed.extend(&step.settled);
        } else {
            sure.extend(&step.settled);
            supposed.clear();
        }
    }
    assert!(sure.contains(&fact), "{fact:?} by {proof:?}");
    proof
}

#[test]
fn no_deduction_is_ever_false_and_each_has_a_proof() {
    // Steps by rune, corner, track and refutation, and bumps into illusions.
    let mut met = [0; 5];
    for number in 0..150 {
        let seed = Seed::from("proofs").child(&number.to_string());
        let (rng, mut game) = (&mut seed.stream("casts"), rune_table(seed));
        let seats = game.rules().seats.ids();
        let mut players: Vec<_> = seats
            .map(|seat| (game.view(seat), bot(rng.random_range(5..=65))))
            .map(|(view, bot)| (Solver::of(&view), view, bot))
            .collect();
        while game.ending().is_none() && game.rounds().len() < 12 {
            let orders = players.iter_mut().map(|(_, view, bot)| bot.order(view));
            let mut orders: Vec<_> = orders.collect();
            cast_on_a_walk(&game, &mut orders, rng);
            game.resolve(orders).unwrap();
            for (solver, view, _) in &mut players {
                game.refresh(view);
                solver.update(view);
                solver.suppose(1 + number % 8);
                assert_eq!(solver.broken(), None);
                for fact in solver.facts() {
                    assert_eq!(game.maze().edges()[fact.edge] == EdgeKind::Wall, fact.wall);
                }
                let bump = view.own_walks().last().unwrap().bump(solver.size());
                met[4] +=
                    u32::from(bump.is_some_and(|(c, w)| game.maze().side(c, w).is_passable()));
            }
        }
        let solver = &players[0].0;
        for step in solver.facts().iter().flat_map(|&f| check_proof(solver, f)) {
            met[match step.clue {
                _ if step.refutes => 3,
                Clue::Rune(..) => 0,
                Clue::Corner(_) => 1,
                _ => 2,
            }] += 1;
        }
    }
    assert!(met.iter().all(|&count| count > 50), "{met:?}");
}

#[test]
fn keeping_up_round_by_round_proves_as_much_as_starting_afresh() {
    for number in 0..60 {
        let mut game = rune_table(Seed::from("afresh").child(&number.to_string()));
        let mut bots: Vec<_> = game.rules().seats.ids().map(|_| bot(40)).collect();
        let mut kept = Solver::of(&game.view(SeatId::FIRST));
        for _ in 0..8 {
            play(&mut game, &mut bots, 1);
            let view = game.view(SeatId::FIRST);
            kept.update(&view);
            let facts = |solver: &Solver| HashSet::<Fact>::from_iter(solver.facts().to_vec());
            assert_eq!(facts(&kept), facts(&Solver::of(&view)));
        }
    }
}

#[test]
fn a_bump_that_may_have_been_an_illusion_is_no_premise() {
    let wall = edge(0, 0, East);
    let mut game = scene(walled(9, 9, [wall]), &[Role::MORTAL, Role::Devil], 2);
    let cast = Order::stand().with_illusion(edge(3, 3, East));
    let proved = |game: &Game| Solver::of(&game.view(SeatId::FIRST)).edge(wall);
    game.resolve(vec![walk("E"), cast]).unwrap();
    assert_eq!(proved(&game), None);
    game.resolve(vec![walk("E"), Order::stand()]).unwrap();
    assert_eq!(proved(&game), Some(true));
}

#[test]
fn the_referee_protects_just_the_edges_that_the_solver_chains_open_from_the_runes() {
    let mut protected = 0;
    for number in 0..60 {
        let seed = Seed::from(format!("sure {number}").as_str());
        let mut rules = rules::Rules::new(vec![Role::MORTAL, Role::Devil].try_into().unwrap());
        (rules.runes, rules.sure_runes) = (rules::RuneChance::clamped(40 + number), true);
        rules.rune_sight =
            rules::RuneSight::within(number as u8 % 10).unwrap_or(rules::RuneSight::ALL);
        let mut recipe = rules::Recipe::default();
        (recipe.doors, recipe.close_corners) =
            (rules::Doors::clamped(number as u8 % 3), number % 4 > 0);
        let game = Game::new(rules, recipe.generate(&mut seed.stream("maze")), seed);
        let (public, sure) = (game.public(), game.public().sure_edges());
        let mut solver = Solver::for_board(&public.briefing.board);
        solver.read_runes(public);
        solver.chain();
        assert!(
            sure.iter()
                .all(|(edge, &sure)| sure == solver.is_open(edge))
        );
        protected += sure.iter().filter(|&(_, &sure)| sure).count();
    }
    assert!(protected > 600);
}
