//! A team with a shared map, at a LAN table.

use ai::{Knowledge, Known};
use devils_labyrinth::net::frame;
use rules::Direction::North;
use rules::{Order, PrivateView, SeatId};
use table::host::ClientId;
use table::player::Session;
use table::protocol::Message;
use table::setup::presets::Preset;

use crate::sim::{Sim, bot_client, headless, hello, setup};

fn together(seats: &str) -> Sim {
    let mut setup = setup(seats);
    let preset = Preset::named("together").unwrap();
    let devil = preset.devil_at(&setup);
    preset.apply(&mut setup, devil);
    Sim::new(setup, headless())
}

#[test]
fn a_guest_maps_her_companions_walks_through_restarts_and_shares_their_fate() {
    let mut sim = together("gbbb");
    let (mut session, mut pilot) = (Session::default(), bot_client());
    let mut ended = None;
    while ended.is_none() {
        sim.restart();
        let guest = sim.join(&hello(1, &[]));
        for message in sim.heard(guest) {
            if let Message::End(result) = &message {
                ended = result.record.replay();
            }
            let news = session.hear(message).unwrap().show.into_iter();
            for order in news.filter_map(|message| pilot.hear(message)) {
                sim.ask(guest, order);
            }
        }
    }
    let game = ended.unwrap();
    let view = game.view(SeatId(0));
    let mut knowledge = Knowledge::new(view.board());
    knowledge.update(&view);
    let walks = game.rounds().iter().flat_map(|round| &round.walks[1..3]);
    let crossed = Vec::from_iter(walks.flat_map(|walk| walk.crossings(view.board().size)));
    assert!(crossed.len() > 10);
    assert!(
        crossed
            .iter()
            .all(|&(edge, _)| knowledge.edge(edge) == Known::Open)
    );
    let won = [0, 1, 2].map(|seat| game.ending().unwrap().winners.contains(&SeatId(seat)));
    assert_eq!(won, [won[0]; 3]);
}

/// A round of a full table at one computer, in which every mortal walks into the rim or stands.
fn bump(sim: &mut Sim, guest: ClientId, long: bool) {
    for (seat, pawn) in SeatId::zip(sim.game().public().turn.pawns.clone()) {
        let steps = if long { pawn.steps.count() } else { 0 };
        sim.order(guest, seat.0, Order::walk(vec![North; steps]));
    }
}

#[test]
fn the_size_of_a_message_tells_nothing_of_the_shared_walks() {
    let sizes = |long| {
        let mut sim = together("gggggG");
        let mut guest = sim.join(&hello(1, &[""; 6]));
        let round = |_| {
            bump(&mut sim, guest, long);
            let round = sim.last_heard(guest);
            guest = sim.join(&hello(1, &[]));
            [round, sim.last_heard(guest)].map(|message| frame::pack(&message).len())
        };
        (0..20).map(round).collect::<Vec<_>>()
    };
    assert_eq!(sizes(true), sizes(false));
}

#[test]
fn a_guest_refuses_a_shared_map_that_cannot_be() {
    let mut sim = together("gggggG");
    let guest = sim.join(&hello(1, &[""; 6]));
    bump(&mut sim, guest, true);
    let guest = sim.join(&hello(1, &[]));
    let Message::Begin(honest) = sim.last_heard(guest) else {
        panic!("a guest who returns is told the game");
    };
    assert!(
        Session::default()
            .hear(Message::Begin(honest.clone()))
            .is_ok()
    );
    let lies: [fn(&mut [PrivateView]); 5] = [
        |views| views[0].shared.clear(),
        |views| _ = views[0].shared[0].pop(),
        |views| views[0].shared[0][0].0 = SeatId(200),
        |views| views[0].shared[0][0].1.taken = 40,
        |views| views[5].shared = views[0].shared.clone(),
    ];
    for (index, lie) in lies.into_iter().enumerate() {
        let mut start = honest.clone();
        lie(&mut start.private);
        let heard = Session::default().hear(Message::Begin(start));
        assert!(heard.is_err(), "lie {index} was believed");
    }
}
