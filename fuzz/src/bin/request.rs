//! What a guest sends, in its frames: a hello and requests, after which the host must play on.
#![no_main]

use devils_labyrinth::net::frame::{Frames, Wire};
use devils_labyrinth_fuzz::sim::{Sim, hello};
use devils_labyrinth_fuzz::sow;
use rules::{Direction, Order, Round, SeatId, Size};
use table::host::{ClientId, LanOptions};
use table::protocol::{GameNumber, Hello, Manage, Remark, Request};

/// Without the padding, in which most changes would be wasted.
fn framed(value: &impl Wire) -> Vec<u8> {
    let encoded = table::codec::encode(value);
    let lengths = [encoded.len() + 4, encoded.len()].map(|length| (length as u32).to_le_bytes());
    [lengths.concat(), encoded].concat()
}

fn valid() -> impl Iterator<Item = Vec<u8>> {
    let edge = Size::default().edges().nth(20).unwrap();
    let order = |order| Request::Order {
        game: GameNumber(1),
        round: Round::FIRST,
        seat: SeatId(1),
        order,
    };
    let requests = [
        order(Order::walk([Direction::East]).with_illusion(edge)),
        order(Order::swap(SeatId(0))),
        Request::Manage(Manage::Remove(SeatId(0))),
        Request::Chat(Remark::new("hello")),
        Request::Ready(true),
    ];
    let knock = framed(&hello(1, &["Zoë", "李明"]));
    requests
        .into_iter()
        .map(move |request| [knock.clone(), framed(&request)].concat())
}

libfuzzer_sys::fuzz_target!(init: sow("request", valid()), |input: &[u8]| check(input));

fn check(stream: &[u8]) {
    let mut frames = Frames::new(stream);
    let runtime = tokio::runtime::Builder::new_current_thread().build();
    let runtime = runtime.unwrap();
    let Ok(knock) = runtime.block_on(frames.read::<Hello>()) else {
        return;
    };
    let (mut sim, _) = Sim::playing("pG", LanOptions::default());
    let guest = sim.join(&knock);
    while let Ok(request) = runtime.block_on(frames.read()) {
        sim.ask(guest, request);
    }
    let guest = sim.join(&hello(1, &[]));
    sim.order(guest, 1, Order::stand());
    sim.order(ClientId::Window, 0, Order::stand());
    assert_eq!(sim.rounds(), 1);
}
