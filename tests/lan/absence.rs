//! Guests who drop, return or dawdle, on virtual time.

use std::time::Duration;

use devils_labyrinth::store::new_save;
use rules::Direction::{East, South};
use rules::{Action, Order, Round, SeatId};
use table::host::ClientId::Window;
use table::host::LanOptions;
use table::protocol::{
    Farewell, GameNumber, Idle, LinkId, Manage, Message, Presence, Refusal, Request, Source,
};
use table::stored::Save;

use crate::sim::{Sim, headless, hello};

pub fn timed(seconds: u16) -> LanOptions {
    LanOptions {
        timer: Some(seconds.try_into().unwrap()),
        ..LanOptions::default()
    }
}

#[test]
fn a_token_replaces_a_dead_connection_at_once_and_brings_the_map() {
    let (mut sim, guests) = Sim::playing("gb", headless());
    sim.order(guests[0], 0, Order::walk([East]));
    let back = sim.join(&hello(1, &[]));
    let replaced = Message::Farewell(Farewell::Replaced);
    assert_eq!(sim.last_heard(guests[0]), replaced);
    let Message::Begin(opening) = sim.last_heard(back) else {
        panic!("no opening");
    };
    assert_eq!(opening.private, [sim.game().private_view(SeatId(0))]);

    // The old connection can no longer play, nor unseat the new one by ending or by a late hello.
    sim.order(guests[0], 0, Order::stand());
    sim.drop_link(guests[0]);
    sim.host.hello(LinkId(0), &hello(1, &[]), Source::COMPUTER);
    assert_eq!((sim.rounds(), sim.presence(0)), (1, Presence::Here));
    sim.order(back, 0, Order::stand());
    assert_eq!(sim.rounds(), 2);
}

#[test]
fn an_order_sent_again_counts_once() {
    let (mut sim, guests) = Sim::playing("gg", headless());
    let order = Request::Order {
        game: GameNumber(1),
        round: rules::Round::FIRST,
        seat: SeatId(0),
        order: Order::walk([South]),
    };
    sim.ask(guests[0], order.clone());
    sim.drop_link(guests[0]);
    let back = sim.join(&hello(1, &[]));
    sim.ask(back, order.clone());
    let seals = sim.heard(guests[1]).into_iter();
    assert_eq!(seals.filter(|m| matches!(m, Message::Sealed(_))).count(), 1);

    sim.order(guests[1], 1, Order::stand());
    sim.ask(back, order);
    assert_eq!(sim.last_heard(back), Message::Refused(Refusal::Stale));
    sim.order(guests[1], 1, Order::stand());
    assert_eq!(sim.rounds(), 1);
}

#[test]
fn a_headless_host_stands_in_after_a_minute_and_hands_the_seat_back() {
    let (mut sim, guests) = Sim::playing("gg", headless());
    sim.drop_link(guests[0]);
    let seen = sim.last_heard(guests[1]);
    assert!(matches!(seen, Message::Lobby(room) if room.presence[0] == Presence::Away));
    sim.order(guests[1], 1, Order::stand());
    sim.wait(59);
    assert_eq!((sim.rounds(), sim.presence(0)), (0, Presence::Away));
    sim.wait(1);
    assert_eq!((sim.rounds(), sim.presence(0)), (1, Presence::StoodIn));

    // The stand-in's order for round 2 is withdrawn.
    let back = sim.join(&hello(1, &[]));
    assert!(sim.heard(guests[1]).contains(&Message::Unsealed(SeatId(0))));
    sim.order(guests[1], 1, Order::stand());
    assert_eq!((sim.rounds(), sim.presence(0)), (1, Presence::Here));
    sim.order(back, 0, Order::stand());
    assert_eq!(sim.game().rounds()[1].orders[0], Order::stand());
}

#[test]
fn a_stand_in_keeps_the_order_that_its_player_left() {
    let (mut sim, guests) = Sim::playing("pg", LanOptions::default());
    sim.order(guests[0], 1, Order::swap(SeatId(0)));
    sim.drop_link(guests[0]);
    sim.manage(Manage::StandIn(SeatId(1)));
    sim.order(Window, 0, Order::stand());
    assert_eq!(sim.game().rounds()[0].orders[1], Order::swap(SeatId(0)));
}

#[test]
fn a_stand_in_for_the_devil_spends_nothing_and_shows_the_hosting_player_nothing() {
    let (mut sim, guests) = Sim::playing("pbG", LanOptions::default());
    sim.drop_link(guests[0]);
    sim.manage(Manage::StandIn(SeatId(2)));
    while sim.game().ending().is_none() {
        for message in sim.heard(Window) {
            match message {
                Message::Begin(opening) => {
                    assert!(opening.private.iter().all(|p| p.maze.is_none()))
                }
                Message::Round { private, .. } => {
                    assert!(private.iter().map(|part| part.seat).eq([SeatId(0)]));
                }
                other => assert!(!matches!(other, Message::End(_))),
            }
        }
        sim.order(Window, 0, Order::stand());
    }
    let devils = || sim.game().rounds().iter().map(|round| &round.orders[2]);
    assert!(devils().any(|order| !order.action.steps().is_empty()));
    assert!(devils().all(|o| o.illusion.is_none() && matches!(o.action, Action::Walk(_))));
}

#[test]
fn the_hosting_player_may_wait_or_remove_the_pawn() {
    let (mut sim, guests) = Sim::playing("pg", LanOptions::default());
    for early in [Manage::StandIn(SeatId(1)), Manage::Remove(SeatId(200))] {
        sim.manage(early);
        assert_eq!(sim.last_heard(Window), Message::Refused(Refusal::NotAway));
    }
    sim.drop_link(guests[0]);
    sim.manage(Manage::StandIn(SeatId(1)));
    sim.manage(Manage::Wait(SeatId(1)));
    sim.order(Window, 0, Order::stand());
    sim.wait(3600);
    assert_eq!((sim.rounds(), sim.presence(1)), (0, Presence::Away));
    sim.manage(Manage::Remove(SeatId(1)));
    assert!(sim.game().public().turn.pawns[1].resigned);
}

#[test]
fn a_player_may_think_for_ten_minutes() {
    let (mut sim, guests) = Sim::playing("gb", headless());
    sim.heard(guests[0]);
    sim.wait(600);
    assert_eq!((sim.rounds(), sim.heard(guests[0])), (0, vec![]));
}

#[test]
fn on_time_out_a_seat_stands_still() {
    let (mut sim, guests) = Sim::playing("pg", timed(20));
    sim.order(Window, 0, Order::walk([East]));
    sim.wait(19);
    assert_eq!(sim.rounds(), 0);
    sim.wait(1);
    let orders = &sim.game().rounds()[0].orders;
    assert_eq!(orders, &[Order::walk([East]), Order::stand()]);
    let heard = sim.heard(guests[0]);
    assert!(heard.contains(&Message::Idled(SeatId(1), Idle::TimedOut)));
    // The next round also allows for this one being played out.
    let clock = Message::Clock(Duration::from_secs(22).into());
    assert_eq!(heard.last(), Some(&clock));
}

#[test]
fn a_time_out_is_told_with_the_result_and_kept_with_the_game() {
    let (mut sim, guests) = Sim::playing("pg", timed(20));
    sim.order(Window, 0, Order::stand());
    sim.wait(20);
    sim.order(Window, 0, Order::resign());
    sim.order(guests[0], 1, Order::resign());
    let late = vec![(Round(1), SeatId(1))];
    let told = |message: &Message| matches!(message, Message::End(end) if end.timed_out == late);
    assert!(sim.heard(guests[0]).iter().any(told));
    let kept = new_save(sim.host.snapshot(), None).to_bytes();
    assert_eq!(Save::from_bytes(&kept).unwrap().table.timed_out, late);
}

#[test]
fn the_timer_waits_for_a_guest_who_is_away() {
    let (mut sim, guests) = Sim::playing("pg", timed(20));
    sim.wait(10);
    sim.drop_link(guests[0]);
    sim.wait(300);
    sim.join(&hello(1, &[]));
    sim.wait(14);
    assert_eq!(sim.rounds(), 0);
    sim.wait(1);
    assert_eq!(sim.rounds(), 1);
}

#[test]
fn the_last_game_waits_a_while_for_a_guest_who_missed_its_end() {
    let ended = || {
        let last_game = Some(GameNumber(1));
        let (mut sim, guests) = Sim::playing(
            "gg",
            LanOptions {
                last_game,
                ..headless()
            },
        );
        sim.order(guests[0], 0, Order::resign());
        sim.drop_link(guests[0]);
        sim.order(guests[1], 1, Order::resign());
        sim.ask(guests[1], Request::Leave);
        sim.wait(25);
        assert!(!sim.closed);
        sim
    };
    let mut sim = ended();
    let back = sim.join(&hello(1, &[]));
    assert!(matches!(sim.last_heard(back), Message::End(_)));
    sim.ask(back, Request::Leave);
    assert!(sim.closed);

    let mut sim = ended();
    sim.wait(5);
    assert!(sim.closed);
}

#[test]
fn a_guest_whose_seat_lapsed_still_hears_how_the_game_ended() {
    let (mut sim, guests) = Sim::playing("pgg", LanOptions::default());
    sim.drop_link(guests[0]);
    sim.manage(Manage::StandIn(SeatId(1)));
    sim.wait(61);
    sim.order(guests[1], 2, Order::resign());
    sim.order(Window, 0, Order::resign());
    assert!(sim.game().ending().is_some());
    sim.ask(guests[1], Request::Leave);
    sim.wait(1);
    assert_eq!(sim.presence(1), Presence::Vacant);

    let back = sim.join(&hello(1, &[]));
    assert!(matches!(sim.last_heard(back), Message::End(_)));
    let newcomer = sim.join(&hello(3, &[]));
    assert!(matches!(sim.last_heard(newcomer), Message::Lobby(_)));
}
