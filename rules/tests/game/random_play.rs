//! Random orders under random settings, with every invariant checked after every round.

use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::scene::*;

#[test]
fn random_games_keep_every_invariant() {
    let mut finishes = Vec::new();
    for number in 0..600 {
        let seed = Seed::from("random play").child(&number.to_string());
        let game = play(&seed);
        let again = play(&seed);
        assert_eq!(game.maze(), again.maze(), "{seed}");
        assert_eq!(game.rounds(), again.rounds(), "{seed}");
        finishes.push(game.ending().unwrap().finish);
    }
    for finish in [Finish::Exit, Finish::RoundLimit, Finish::NoMortalLeft] {
        assert!(finishes.contains(&finish), "no game ended by {finish:?}");
    }
}

fn play(seed: &Seed) -> Game {
    let rng = &mut seed.stream("test");
    let rules = any_rules(rng);
    let maze = any_maze(rng);
    let last_round = rules.last_round(maze.size());
    let mut game = Game::new(rules, maze, seed.clone());
    let seats = game.rules().seats.clone();
    let mut refreshed: Vec<_> = seats.ids().map(|seat| game.view(seat)).collect();
    let mut updated = refreshed.clone();

    while game.ending().is_none() {
        let before = game.public().turn.clone();
        assert!(before.round <= last_round, "{seed}");
        let orders = seats.ids().map(|seat| any_order(&game, seat, rng));
        game.resolve(orders.collect()).unwrap();
        check_walks(&game, &before);
        check_swaps(&game, &before);
        check_runes(&game);
        for view in &mut updated {
            let private = game.private_update(view.seat()).unwrap();
            view.apply(game.public_update().unwrap(), private);
        }
        if rng.random_ratio(1, 3) {
            refreshed.iter_mut().for_each(|view| game.refresh(view));
        }
    }

    for (seat, (mut refreshed, updated)) in SeatId::zip(refreshed.into_iter().zip(updated)) {
        game.refresh(&mut refreshed);
        assert_eq!(refreshed, game.view(seat), "{seed}");
        assert_eq!(updated, refreshed, "{seed}");
        assert_eq!(updated.maze().is_some(), seats[seat] == DEVIL, "{seed}");
    }
    check_ending(&game);
    let replayed = game.record().unwrap().replay().unwrap();
    assert_eq!(replayed.public(), game.public(), "{seed}");
    game
}

/// Just the runes in sight are awake or have been, each once, and none lies.
fn check_runes(game: &Game) {
    let (public, maze, seed) = (game.public(), game.maze(), game.seed());
    for &cell in &public.briefing.rune_cells {
        let awake = public.runes.iter().filter(|rune| rune.cell == cell).count();
        let due = game.ending().is_none() && public.in_rune_sight(cell);
        assert!((usize::from(due)..=1).contains(&awake), "{seed}");
    }
    for rune in public.woken() {
        let inner = |&way: &Direction| maze.size().neighbour(rune.cell, way).is_some();
        let sides = Direction::ALL.into_iter().filter(inner);
        let walls = sides.filter(|&way| maze.side(rune.cell, way) == EdgeKind::Wall);
        assert_eq!(walls.count(), rune.walls.into(), "{seed}");
        assert!(public.in_rune_sight(rune.cell), "{seed}");
        assert!(public.briefing.rune_cells.contains(&rune.cell), "{seed}");
    }
}

/// Walks each order again, step by step, from the maze itself.
fn check_walks(game: &Game, before: &Turn) {
    let (maze, seed) = (game.maze(), game.seed());
    let record = game.rounds().last().unwrap();
    let reveal = game.public().reveals.last().unwrap();
    for (seat, (walk, moved)) in SeatId::zip(record.walks.iter().zip(&reveal.moves)) {
        let pawn = before.pawn(seat);
        let fooled = |edge| record.illusion() == Some(edge) && game.rules().seats[seat] != DEVIL;
        let (mut here, mut key) = (pawn.cell, pawn.key);
        for (index, &way) in walk.plan.iter().enumerate().take(walk.taken + 1) {
            if maze.exits().contains(&here) {
                assert!(index == walk.taken && !walk.bumped, "{seed}");
                break;
            }
            let blocked = match maze.side(here, way) {
                EdgeKind::Wall => true,
                EdgeKind::LockedDoor => !std::mem::take(&mut key),
                _ => fooled(maze.size().edge(here, way).unwrap()),
            };
            assert_eq!(blocked, index == walk.taken, "{seed}");
            assert_eq!(blocked, walk.bumped && index == walk.taken, "{seed}");
            if !blocked {
                here = maze.size().neighbour(here, way).unwrap();
            }
        }
        if walk.bumped && game.rules().bump == Bump::Restart {
            here = maze.start();
        }
        assert!(walk.taken <= pawn.steps.count(), "{seed}");
        assert_eq!((moved.from, moved.to), (pawn.cell, here), "{seed}");
        key |= moved.walked() && maze.key() == Some(here);
        assert_eq!(game.public().turn.pawn(seat).key, key, "{seed}");
    }
}

/// A pawn leaves the end of its walk only by one exchange, which its namers pay for.
fn check_swaps(game: &Game, before: &Turn) {
    let (seed, moves) = (game.seed(), &game.public().reveals.last().unwrap().moves);
    let took = |seat: SeatId| Some(moves[seat.index()].swap.filter(|s| s.happened)?.target);
    for (seat, moved) in SeatId::zip(moves) {
        let traded = |&other: &SeatId| took(seat) == Some(other) || took(other) == Some(seat);
        let partners: Vec<_> = game.rules().seats.ids().filter(traded).collect();
        assert!(partners.len() <= usize::from(!moved.resigned), "{seed}");
        let source = partners.first().unwrap_or(&seat);
        assert_eq!(moved.cell, moves[source.index()].to, "{seed}");
        let after = game.public().turn.pawn(seat);
        let paid = before.pawn(seat).swaps.get() - after.swaps.get();
        assert_eq!(paid, u8::from(took(seat).is_some()), "{seed}");
        assert_eq!(after.cell, moved.cell, "{seed}");
    }
}

fn check_ending(game: &Game) {
    let (seed, ending) = (game.seed(), game.ending().unwrap());
    let casts = game.rounds().iter().filter_map(RoundRecord::illusion);
    assert!(casts.count() <= game.rules().illusions.get().into());
    assert_eq!(ending.places.len(), game.rules().seats.count(), "{seed}");
    let anyone_left = game.public().turn.racers().next().is_some();
    assert_eq!(!ending.winners.is_empty(), anyone_left, "{seed}");
    for place in &ending.places {
        let won = ending.winners.contains(&place.seat);
        assert_eq!(won, place.rank == 1 && anyone_left, "{seed}");
        assert!(!(won && game.public().turn.pawn(place.seat).resigned));
        if won && ending.finish == Finish::Exit {
            assert_eq!(place.distance, Some(0), "{seed}");
        }
    }
}

fn any_rules(rng: &mut Stream) -> Rules {
    let mortal = |rng: &mut Stream| Role::Mortal {
        handicap: Handicap::clamped(rng.random_range(Handicap::RANGE)),
        lantern: rng.random(),
    };
    let count = rng.random_range(1..=Seats::MOST_SEATS);
    let mut roles: Vec<_> = (0..count).map(|_| mortal(rng)).collect();
    if count > 1 && rng.random() {
        roles[rng.random_range(0..count)] = DEVIL;
    }
    let mut rules = Rules::new(roles.try_into().unwrap());
    let faces = (0..rng.random_range(1..=6)).map(|_| Roll::clamped(rng.random_range(Roll::RANGE)));
    rules.die = faces.collect::<Vec<_>>().try_into().unwrap();
    rules.swaps = SwapTokens::clamped(rng.random_range(SwapTokens::RANGE));
    rules.swap_range = *[SwapRange::Roll, SwapRange::Any].choose(rng).unwrap();
    rules.swap_devil = rng.random();
    rules.bump = *[Bump::Stop, Bump::Restart].choose(rng).unwrap();
    rules.devil_pace = Pace::new(rng.random_range(0..=900)).ok();
    rules.illusions = Illusions::clamped(rng.random_range(Illusions::RANGE));
    rules.round_limit = RoundLimit::new(rng.random_range(0..40)).ok();
    rules.runes = RuneChance::new(rng.random_range(0..150)).unwrap_or_default();
    rules.rune_sight = RuneSight::within(rng.random_range(0..10)).unwrap_or(RuneSight::ALL);
    rules.illusion_rest = rng.random();
    (rules.snare, rules.sure_runes) = rng.random();
    rules
}

fn any_maze(rng: &mut Stream) -> Maze {
    let mut recipe = Recipe::default();
    recipe.size = Size::new(rng.random_range(3..=8), rng.random_range(3..=8)).unwrap();
    recipe.walls = WallChance::clamped(rng.random_range(WallChance::RANGE));
    recipe.close_corners = rng.random();
    use ExitPlacement::{Centre, Far, Usual};
    recipe.exit = *[Usual, Centre, Far].choose(rng).unwrap();
    recipe.style = *[Style::Scatter, Style::Corridors, Style::Caves]
        .choose(rng)
        .unwrap();
    recipe.doors = Doors::clamped(rng.random_range(0..4));
    recipe.generate(rng)
}

/// Mostly steps that the maze allows, or games would never get anywhere.
fn any_order(game: &Game, seat: SeatId, rng: &mut Stream) -> Order {
    let (maze, pawn) = (game.maze(), game.public().turn.pawn(seat));
    let mut here = pawn.cell;
    let steps = (0..rng.random_range(0..=pawn.steps.count())).map(|_| {
        let open = |&way: &Direction| maze.side(here, way) != EdgeKind::Wall;
        let tries = [(); 6].map(|()| *Direction::ALL.choose(rng).unwrap());
        let way = tries.into_iter().find(open).unwrap_or(tries[0]);
        here = maze.size().neighbour(here, way).unwrap_or(here);
        way
    });
    let wander = Order::walk(steps);
    let mut order = match rng.random_range(0..100) {
        0 => Order::resign(),
        1..20 => swap(rng.random_range(0..6)),
        _ => wander,
    };
    if game.rules().seats[seat] == DEVIL && rng.random_ratio(1, 3) {
        let edges: Vec<_> = maze.size().edges().collect();
        order.illusion = edges.choose(rng).copied();
    } else if game.rules().seats[seat] == DEVIL && game.rules().snare {
        order.snare = game.public().turn.pawns.choose(rng).map(|pawn| pawn.cell);
    }
    match game.public().check(seat, &order) {
        Ok(()) => order,
        Err(_) => stand(),
    }
}
