//! Foresight at the tables where it plays by its instinct.

use devils_labyrinth_ai::{Advice, Rung};
use rules::{Finish, Game, Order, Roll, SeatId, Seed, Steps};

use crate::tables::{bot, plain_table, play, play_past_idlers};

fn table(label: &str, index: u32) -> Game {
    plain_table(Seed::from(label).child(&index.to_string()))
}

#[test]
fn its_orders_are_legal_and_a_bot_that_joins_late_gives_the_same() {
    for index in 0..20 {
        let mut game = table("late", index);
        let (mut resumed, seats) = (game.clone(), game.rules().seats.count());
        let bots = || Vec::from_iter([100, 93, 100, 30][..seats].iter().copied().map(bot));
        play(&mut game, &mut bots(), 20);
        for _ in 0..5 {
            play(&mut resumed, &mut bots(), 4);
        }
        assert_eq!(game.rounds(), resumed.rounds(), "table {index}");
    }
}

#[test]
fn it_does_not_dawdle_when_the_win_is_certain() {
    let [foresight, a_star] = [Rung::Foresight, Rung::AStar].map(|rung| {
        let rounds = (0..100).map(|index| {
            let mut game = table("idlers", index);
            play_past_idlers(&mut game, rung.spot());
            assert_eq!(game.ending().unwrap().finish, Finish::Exit);
            game.rounds().len()
        });
        rounds.sum::<usize>()
    });
    assert!(foresight < a_star, "{foresight} rounds against {a_star}");
}

#[test]
fn it_counts_rounds_alone_once_its_rivals_resign_or_a_roll_is_not_on_the_die() {
    let mut raced = 0;
    for index in 0..30 {
        let mut game = table("unfamiliar", index);
        let mut view = game.view(SeatId::FIRST);
        let as_advised = |view: &_| bot(100).order(view) == Advice::new(view).unwrap().order();
        raced += u32::from(!as_advised(&view));

        let pawn = &mut view.public.turn.pawns[0];
        (pawn.roll, pawn.steps) = (Roll::clamped(12), Steps(12));
        assert!(as_advised(&view), "table {index}");

        let mut orders = vec![Order::resign(); game.rules().seats.count()];
        orders[0] = Order::stand();
        game.resolve(orders).unwrap();
        assert!(as_advised(&game.view(SeatId::FIRST)), "table {index}");
    }
    assert!(raced > 0, "the instinct never made a difference");
}

#[test]
fn it_never_stops_short_of_the_exit_that_it_is_walking_to() {
    let mut chances = 0;
    for index in 0..60 {
        let mut game = table("short", index);
        let mut bots = Vec::from_iter(game.rules().seats.ids().map(|_| bot(100)));
        while game.ending().is_none() {
            let view = game.view(SeatId::FIRST);
            let (board, quickest) = (view.board(), Advice::new(&view).unwrap().order());
            let way_out = quickest.action.steps();
            play(&mut game, &mut bots, 1);
            if (board.size.cells_along(view.pawn().cell, way_out)).any(|c| board.is_exit(c)) {
                let walk = game.rounds().last().unwrap().orders[0].action.steps();
                assert!(
                    walk == way_out || !way_out.starts_with(walk),
                    "table {index}"
                );
                chances += 1;
            }
        }
    }
    assert!(chances > 50, "{chances}");
}
