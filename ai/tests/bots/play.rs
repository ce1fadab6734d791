//! What holds in every game, whatever the settings.

use devils_labyrinth_ai::{Bot, Rung};
use rand::RngExt;
use rules::{Action, EdgeKind, Finish, Game, Layout, Role, RoundLimit, Seed};

use crate::tables::{bot, lone_mortal, play, play_under_illusions, random_maze, random_rules};

/// A game with random settings, and a strength for each seat.
fn random_table(label: &str, index: u32) -> (Game, Vec<u8>) {
    let seed = Seed::from(label).child(&index.to_string());
    let rng = &mut seed.stream("table");
    let seats = rng.random_range(1..=6);
    let game = Game::new(random_rules(seats, rng), random_maze(rng), seed);
    (
        game,
        (0..seats).map(|_| rng.random_range(0..=100)).collect(),
    )
}

fn bots(strengths: &[u8]) -> Vec<Bot> {
    strengths.iter().copied().map(bot).collect()
}

#[test]
fn every_order_is_legal_and_a_bot_that_joins_late_gives_the_same() {
    for index in 0..100 {
        let (mut game, strengths) = random_table("legal", index);
        let mut resumed = game.clone();
        play(&mut game, &mut bots(&strengths), 24);
        for _ in 0..4 {
            play(&mut resumed, &mut bots(&strengths), 6);
        }
        assert_eq!(game.rounds(), resumed.rounds(), "table {index}");
    }
}

#[test]
fn from_a_star_up_a_bot_alone_finds_the_exit_whatever_the_illusions() {
    for rung in Rung::ALL.into_iter().filter(|&rung| rung >= Rung::AStar) {
        for index in 0..60 {
            let seed = Seed::from("alone").child(&index.to_string());
            let mut game = lone_mortal(seed, RoundLimit::clamped(5000));
            play_under_illusions(&mut game, rung.spot());
            assert_eq!(
                game.ending().unwrap().finish,
                Finish::Exit,
                "{rung:?} {index}"
            );
        }
    }
}

#[test]
fn a_stand_in_spends_nothing() {
    for index in 0..40 {
        let (mut game, strengths) = random_table("stand-in", index);
        let stand_in = |_| Bot::stand_in(Seed::from("away"));
        let mut bots: Vec<_> = strengths.iter().map(stand_in).collect();
        play(&mut game, &mut bots, 60);
        for order in game.rounds().iter().flat_map(|round| &round.orders) {
            assert!(matches!(order.action, Action::Walk(_)) && order.illusion.is_none());
        }
    }
}

#[test]
fn games_that_a_seat_cannot_tell_apart_make_its_bot_move_alike() {
    let mut compared = 0;
    for index in 0..60 {
        let (mut game, strengths) = random_table("twins", index);
        let mut layout = Layout::from(game.maze().clone());
        let mut rng = game.seed().stream("twin");
        let edges: Vec<_> = game.maze().size().edges().collect();
        let edge = edges[rng.random_range(0..edges.len())];
        layout.edges[edge] = match layout.edges[edge] {
            EdgeKind::Wall => EdgeKind::Open,
            _ => EdgeKind::Wall,
        };
        let Ok(maze) = layout.try_into() else {
            continue;
        };
        let mut twin = Game::new(game.rules().clone(), maze, game.seed().clone());
        let (mut these, mut those) = (bots(&strengths), bots(&strengths));
        let mut seats = game.rules().seats.ids();
        let seat = seats
            .find(|&seat| game.rules().seats[seat] != Role::Devil)
            .unwrap();
        for round in 0..10 {
            let over = game.ending().or(twin.ending()).is_some();
            if over || game.view(seat) != twin.view(seat) {
                break;
            }
            play(&mut game, &mut these, 1);
            play(&mut twin, &mut those, 1);
            let order = |game: &Game| game.rounds()[round].orders[seat.index()].clone();
            assert_eq!(order(&game), order(&twin), "table {index}");
            compared += 1;
        }
    }
    assert!(compared > 100, "only {compared} rounds were compared");
}
