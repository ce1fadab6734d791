//! Going over a finished game.

use devils_labyrinth_ai::logic::Fact;
use devils_labyrinth_ai::{Advice, Bumped, Judgement, Review, Turning, Verdict};
use rules::Direction::East;
use rules::{Game, Order, Recipe, Role, Round, Rules, SeatId, Seats, Seed};

use crate::tables::{
    bot, edge, plain_table, play, random_maze, random_rules, rune_scene, rune_table, scene, walk,
    walled,
};

fn resign(game: &mut Game) {
    let orders = vec![Order::resign(); game.rules().seats.count()];
    let _ = game.resolve(orders);
}

fn first_seats(game: &Game) -> Vec<Judgement> {
    let review = Review::of(game).unwrap();
    let rounds = review.judgements();
    rounds.filter_map(|mut round| round.remove(0)).collect()
}

#[test]
fn it_recalls_each_view_as_it_was_and_judges_alike_in_order_and_out_of_it() {
    let mut rng = Seed::from("review").stream("tables");
    for (number, seats) in (1..=6).cycle().take(30).enumerate() {
        let (rules, maze) = (random_rules(seats, &mut rng), random_maze(&mut rng));
        let mut game = match number {
            ..18 => Game::new(rules, maze, Seed::from("dice")),
            _ => rune_table(Seed::from("runes").child(&number.to_string())),
        };
        let seats = game.rules().seats.count();
        let mut bots: Vec<_> = (0..seats).map(|seat| bot(10 + 18 * seat as u8)).collect();
        let mut views = Vec::new();
        while game.ending().is_none() && views.len() < 8 {
            assert!(Review::of(&game).is_none());
            views.push(Vec::from_iter(
                game.rules().seats.ids().map(|s| game.view(s)),
            ));
            play(&mut game, &mut bots, 1);
        }
        resign(&mut game);
        let review = Review::of(&game).unwrap();
        for (moment, (views, judgements)) in views.iter().zip(review.judgements()).enumerate() {
            for (seat, (view, judgement)) in SeatId::zip(views.iter().zip(judgements)) {
                assert_eq!(review.view(seat, moment), *view);
                assert_eq!(judgement.is_none(), view.maze().is_some());
                let judged = review.insight(seat, moment).judged;
                assert_eq!(judged.map(|(judgement, _)| judgement), judgement);
            }
        }
    }
}

#[test]
fn a_first_bump_is_bad_luck_and_a_second_at_that_wall_is_a_mistake() {
    let played = |wall| {
        let mut game = scene(walled(6, 6, [wall]), &[Role::MORTAL], 4);
        for _ in 0..2 {
            game.resolve(vec![walk("ESES")]).unwrap();
        }
        resign(&mut game);
        first_seats(&game)
    };
    let (blocked, free) = (played(edge(0, 0, East)), played(edge(0, 5, East)));
    assert!(matches!(blocked[0].verdict, Verdict::Best | Verdict::Sound));
    assert_eq!(blocked[0].loss, free[0].loss, "an unseen wall is no fault");
    assert!(blocked[0].luck < -3.0 && free[0].luck > 0.0);
    assert_eq!(blocked[1].verdict, Verdict::Mistake);
    assert_eq!(
        (blocked[1].hazard.unwrap().chance, blocked[1].luck),
        (1.0, 0.0)
    );
}

#[test]
fn illusions_and_swaps_are_turning_points() {
    let roles = [Role::MORTAL, Role::MORTAL, Role::Devil];
    let mut game = scene(walled(9, 9, []), &roles, 4);
    let cast = Order::stand().with_illusion(edge(0, 0, East));
    game.resolve(vec![walk("ESES"), walk("SESE"), cast])
        .unwrap();
    game.resolve(vec![Order::swap(SeatId(1)), walk("SESE"), Order::stand()])
        .unwrap();
    resign(&mut game);
    let review = Review::of(&game).unwrap();
    assert!(review.hit_illusion(SeatId(0), 0) && !review.hit_illusion(SeatId(1), 0));
    let accounts = review.accounts();
    let last = |seat: usize| {
        accounts[seat]
            .turning_points
            .last()
            .map(|p| (p.moment, p.turning))
    };
    assert_eq!(last(0), Some((1, Turning::Swapped(8))));
    assert_eq!(last(1), Some((1, Turning::Swapped(-8))));
    assert_eq!(last(2), Some((0, Turning::Illusion)));
    assert_eq!((accounts[0].rolled, accounts[0].usual), (8, 8.0));
}

#[test]
fn weaker_players_lose_more_rounds_and_luck_favours_nobody() {
    let mut totals = [[0.0; 3]; 3];
    for number in 0..60 {
        let seed = Seed::from("accounts").child(&number.to_string());
        let maze = Recipe::default().generate(&mut seed.stream("maze"));
        let mut game = Game::new(Rules::new(Seats::mortals(3).unwrap()), maze, seed);
        play(&mut game, &mut [8, 60, 100].map(bot), 500);
        for (total, account) in totals.iter_mut().zip(Review::of(&game).unwrap().accounts()) {
            let parts = [account.orders as f32, account.loss, account.luck];
            *total = std::array::from_fn(|part| total[part] + parts[part]);
        }
    }
    let [weak, middling, best] = totals.map(|[orders, loss, _]| loss / orders);
    assert!(weak > 1.5 * middling && middling > 3.0 * best, "{totals:?}");
    for [orders, _, luck] in totals {
        assert!((luck / orders).abs() < 0.15, "{totals:?}");
    }
}

#[test]
fn whoever_follows_every_hint_is_never_faulted() {
    let mut rng = Seed::from("hints").stream("tables");
    for number in 0..40 {
        let seed = Seed::from("hints").child(&number.to_string());
        let mut game = match number % 3 {
            0 => plain_table(seed),
            1 => rune_table(seed),
            _ => Game::new(random_rules(3, &mut rng), random_maze(&mut rng), seed),
        };
        while game.ending().is_none() && game.rounds().len() < 20 {
            let views = game.rules().seats.ids().map(|seat| game.view(seat));
            let hints = views.map(|view| Advice::new(&view).map_or(Order::stand(), |a| a.order()));
            game.resolve(hints.collect()).unwrap();
        }
        resign(&mut game);
        let (review, played) = (Review::of(&game).unwrap(), game.rounds().len() - 1);
        for judgement in review.judgements().take(played).flatten().flatten() {
            assert!(matches!(judgement.verdict, Verdict::Best | Verdict::Clever));
            assert_eq!(judgement.loss, 0.0);
        }
    }
}

#[test]
fn a_bump_that_runes_proved_is_told_from_a_gamble_and_from_a_known_wall() {
    let wall = edge(0, 0, East);
    let reviewed = |mut game: Game| {
        for _ in 0..2 {
            game.resolve(vec![walk("E")]).unwrap();
        }
        resign(&mut game);
        let bumps: Vec<_> = first_seats(&game).iter().flat_map(|j| j.bumped).collect();
        (bumps, Review::of(&game).unwrap())
    };
    let (bumps, review) = reviewed(rune_scene(walled(6, 6, [wall]), &[Role::MORTAL], 2));
    assert_eq!(bumps, [Bumped::Provable, Bumped::Known]);
    let proof = review.insight(SeatId::FIRST, 0).bump_proof;
    assert_eq!(proof.last().unwrap().settled, [Fact::wall(wall)]);
    let account = &review.accounts()[0];
    assert_eq!((account.foreseeable_bumps, account.gambles), (2, 0));
    assert_eq!(account.accuracy(), Some(0));

    let (bumps, review) = reviewed(scene(walled(6, 6, [wall]), &[Role::MORTAL], 1));
    assert_eq!(bumps, [Bumped::Gamble, Bumped::Known]);
    assert_eq!(review.insight(SeatId::FIRST, 0).bump_proof, []);
    assert_eq!(review.accounts()[0].accuracy(), Some(50));
}

#[test]
fn a_round_in_which_time_ran_out_is_not_judged_and_the_next_still_is() {
    let mut game = scene(walled(6, 6, []), &[Role::MORTAL], 4);
    for _ in 0..2 {
        game.resolve(vec![Order::stand()]).unwrap();
    }
    resign(&mut game);
    let late = vec![(Round(1), SeatId::FIRST)];
    let review = Review::of(&game).unwrap().with_timeouts(late);
    let verdicts = review.judgements().map(|r| Some(r[0].as_ref()?.verdict));
    assert_eq!(
        Vec::from_iter(verdicts),
        [None, Some(Verdict::Mistake), None]
    );
    assert!(review.insight(SeatId::FIRST, 0).judged.is_none());
    assert_eq!(review.accounts()[0].orders, 1);
}

#[test]
fn stopping_a_little_short_is_no_fault_where_the_devil_has_his_snare() {
    let verdict = |snare, letters| {
        let mut layout = walled(12, 3, []);
        layout.exits = vec![rules::Cell::new(11, 0)];
        let plain = rune_scene(layout.clone(), &[Role::MORTAL, Role::Devil], 4);
        let mut rules = plain.rules().clone();
        (rules.snare, rules.swaps) = (snare, "0".parse().unwrap());
        let mut game = Game::new(rules, layout.try_into().unwrap(), Seed::from("wary"));
        game.resolve(vec![walk(letters), Order::stand()]).unwrap();
        resign(&mut game);
        first_seats(&game)[0].verdict
    };
    let is_fault = |verdict| matches!(verdict, Verdict::Slip | Verdict::Mistake);
    assert!(is_fault(verdict(false, "EE")) && is_fault(verdict(true, "E")));
    assert_eq!(verdict(true, "EE"), Verdict::Sound);
}
