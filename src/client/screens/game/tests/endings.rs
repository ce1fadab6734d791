//! What is shown and heard when a game ends.

use rules::Direction::{East, South};
use rules::Order;
use table::player::Cue;
use table::protocol::Request;

use super::*;

/// Three people, the last of them the Devil, in an open maze whose gate is beside the start.
fn ended(orders: [&[Direction]; 3], alone: Option<u8>) -> Room {
    let mut setup = Setup::new(vec![Player::new(Occupant::Person); 3], Some(SeatId(2))).unwrap();
    setup.rules.die = "4".parse().unwrap();
    let mut layout = Layout::open(Size::default());
    layout.exits = vec![Cell::new(1, 0)];
    let mut host = Host::new(Snapshot::new(setup, None, None));
    host.begin(layout.try_into().unwrap(), Seed::from("room"));
    let last = std::iter::from_fn(|| host.next_output()).last();
    let Some(Output::Send(_, Message::Begin(mut start))) = last else {
        panic!("the game did not begin");
    };
    start
        .private
        .retain(|view| alone.is_none_or(|seat| view.seat.0 == seat));
    let mut room = Room::with(host, Client::at(*start, ScreenOptions::default(), 0.0));
    for (seat, steps) in SeatId::zip(&orders) {
        let request = Request::Order {
            game: room.race.number,
            round: room.race.public.turn.round,
            seat,
            order: Order::walk(steps.iter().copied()),
        };
        room.host.handle(ClientId::Window, request);
    }
    room.watch();
    room
}

#[test]
fn each_fate_has_its_own_verdict_and_sound() {
    let (soul, devil): ([&[_]; 3], [&[_]; 3]) = ([&[East], &[], &[]], [&[], &[], &[East]]);
    for (orders, seat, verdict, cue) in [
        (soul, 0, "Your soul is saved", Cue::Win),
        (soul, 1, "Left in the dark", Cue::Loss),
        (soul, 2, "A soul slips away", Cue::Loss),
        (devil, 0, "All souls are damned", Cue::Damned),
        (devil, 2, "Their souls are yours", Cue::Win),
    ] {
        let screen = ended(orders, Some(seat)).harness;
        assert!(screen.has(verdict), "{:?}", screen.text);
        let heard = screen.heard.iter().map(|&(_, cue)| cue);
        let endings = heard.filter(|cue| [Cue::Win, Cue::Loss, Cue::Damned].contains(cue));
        assert_eq!(endings.collect::<Vec<_>>(), [cue]);
    }
}

#[test]
fn a_tie_at_the_gate_is_explained() {
    let round_about = ended([&[South, East, Direction::North], &[East], &[]], None).harness;
    let why =
        "Player 1 also reached the gate in round 1, but the shorter walk wins: 1 step against 3.";
    assert!(round_about.shows(why), "{:?}", round_about.text);
    assert!(round_about.shows("just too late: more steps"));
    assert!(
        ended([&[East], &[East], &[]], None)
            .harness
            .shows("so the win is shared")
    );
}

#[test]
fn the_end_tells_a_persons_accuracy() {
    let mut room = ended([&[East], &[], &[]], Some(0));
    room.frame(Vec::new());
    assert!(
        room.harness.shows("You were 100% accurate"),
        "{:?}",
        room.harness.text
    );
}

#[test]
fn the_characters_can_be_silenced() {
    let room = &mut Room::new(2, Some(1), Sharing::Open, &[]);
    assert!(room.harness.shows("“"));
    room.voiced = false;
    let scene = room.scene();
    assert_eq!(scene.devil.unwrap().line, None);
    assert!(scene.cards.iter().all(|card| card.line.is_none()));
}
