//! The size of what is sent tells nothing of a secret.

use devils_labyrinth::net::frame::{self, BLOCK};
use rules::Direction::{East, North};
use rules::{Cell, Handicap, Order, Round, Rune, SeatId, Size};
use table::host::ClientId;
use table::protocol::{GameNumber, Message, Request};

use crate::sim::{Sim, headless, hello, setup};

const ONE_BLOCK: usize = 4 + BLOCK;

/// Six seats at one computer, with every secret as long as it can be.
fn fullest_table() -> (Sim, ClientId) {
    let mut setup = setup("gggggG");
    let mut players = setup.players().to_vec();
    for player in &mut players {
        (player.lantern, player.handicap) = (true, Handicap::clamped(i8::MAX));
    }
    setup.reseat(players, Some(SeatId(5))).unwrap();
    setup.rules.die = "12".parse().unwrap();
    setup.rules.devil_pace = "6".parse().ok();
    let mut sim = Sim::new(setup, headless());
    let guest = sim.join(&hello(1, &[""; 6]));
    (sim, guest)
}

/// Everyone walks into the rim, so the public view is the same however long the plans.
fn bump(sim: &mut Sim, guest: ClientId, long: bool, illusion: bool) {
    for seat in 0..6 {
        let steps = sim.game().public().turn.pawns[usize::from(seat)].steps;
        let mut order = Order::walk(vec![North; if long { steps.count() } else { 0 }]);
        let edge = Size::default().edge(Cell::new(1, 1), East);
        order.illusion = edge.filter(|_| illusion && seat == 5);
        sim.order(guest, seat, order);
    }
}

#[test]
fn every_order_and_every_round_is_one_block() {
    for order in [Order::stand(), Order::walk([East; 15]), Order::resign()] {
        let request = Request::Order {
            game: GameNumber(u32::MAX),
            round: Round(100_000),
            seat: SeatId(5),
            order,
        };
        assert_eq!(frame::pack(&request).len(), ONE_BLOCK);
    }
    let (mut sim, guest) = fullest_table();
    bump(&mut sim, guest, true, true);
    let round = sim.last_heard(guest);
    assert!(matches!(&round, Message::Round { private, .. } if private.len() == 6));
    assert_eq!(frame::pack(&round).len(), ONE_BLOCK);
    // A round's number takes up to four bytes more, twice.
    assert!(table::codec::encode(&round).len() + 4 + 8 <= BLOCK);
}

#[test]
fn a_round_has_one_size_whatever_its_secrets_however_many_runes_it_wakes() {
    let sizes = |long| {
        let (mut sim, guest) = fullest_table();
        bump(&mut sim, guest, long, long);
        let mut round = sim.last_heard(guest);
        let rune = Rune::read(sim.game().maze(), Cell::new(1, 1), Round(2));
        let wake_another = |_| {
            if let Message::Round { public, .. } = &mut round {
                public.woken.push(rune);
            }
            frame::pack(&round).len()
        };
        (0..300).map(wake_another).collect::<Vec<_>>()
    };
    assert_eq!(sizes(true), sizes(false));
    assert!(sizes(true)[299] > 2 * ONE_BLOCK);
}

#[test]
fn a_returning_guests_map_has_one_size_whatever_it_holds() {
    let sizes = |long| {
        let (mut sim, mut guest) = fullest_table();
        let round = |_| {
            bump(&mut sim, guest, long, false);
            guest = sim.join(&hello(1, &[]));
            frame::pack(&sim.last_heard(guest)).len()
        };
        (0..40).map(round).collect::<Vec<_>>()
    };
    assert_eq!(sizes(true), sizes(false));
}
