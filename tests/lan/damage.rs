//! Seeded damage to everything that is decoded. Whatever gets through must be safe to use.

use ai::{Bot, Strength};
use devils_labyrinth::codec;
use devils_labyrinth::driver::Session;
use devils_labyrinth::host::ClientId;
use devils_labyrinth::net::{Destination, frame};
use devils_labyrinth::protocol::{
    Hello, Manage, Message, Notes, PencilMark, Remark, Request, Terms,
};
use devils_labyrinth::store::{Save, file};
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::{Config, RngSeed, TestRunner};
use rules::{Doors, Edge, MazeSource, Order, SeatId, Seed, View};

use crate::sim::{Sim, headless, hello, pilot, setup};

#[derive(Clone, Debug)]
enum Harm {
    Set(u8),
    Nudge(u8),
    Insert(u8),
    Remove,
    Cut,
}

type Damage = Vec<(Index, Harm)>;

fn harm(bytes: &[u8], damage: &Damage) -> Vec<u8> {
    let mut bytes = bytes.to_vec();
    for (place, harm) in damage {
        let Some(at) = (!bytes.is_empty()).then(|| place.index(bytes.len())) else {
            break;
        };
        match *harm {
            Harm::Set(byte) => bytes[at] = byte,
            Harm::Nudge(bits) => bytes[at] ^= bits,
            Harm::Insert(byte) => bytes.insert(at, byte),
            Harm::Remove => drop(bytes.remove(at)),
            Harm::Cut => bytes.truncate(at),
        }
    }
    bytes
}

/// `check` picks its victim by the index, and says whether the damage went unnoticed.
fn for_any_damage(cases: u32, check: impl Fn(Index, &Damage) -> bool) {
    let harm = prop_oneof![
        3 => any::<u8>().prop_map(Harm::Set),
        6 => (1..8_u8).prop_map(Harm::Nudge),
        1 => any::<u8>().prop_map(Harm::Insert),
        1 => Just(Harm::Remove),
        1 => Just(Harm::Cut),
    ];
    let damage = prop::collection::vec((any::<Index>(), harm), 1..3);
    let mut runner = TestRunner::new(Config {
        cases,
        rng_seed: RngSeed::Fixed(26660),
        failure_persistence: None,
        ..Config::default()
    });
    let unnoticed = std::cell::Cell::new(0);
    let outcome = runner.run(&(any::<Index>(), damage), |(victim, damage)| {
        unnoticed.update(|count| count + u32::from(check(victim, &damage)));
        Ok(())
    });
    outcome.unwrap();
    // Otherwise only one side of the decoder was tried.
    assert!((1..cases).contains(&unnoticed.get()));
}

/// A game with doors, a lantern and a Devil, and all that its two guests heard, rejoining often.
fn sample() -> (Sim, Vec<Vec<Message>>) {
    let mut setup = setup("gGb");
    let mut players = setup.players().to_vec();
    players[0].lantern = true;
    setup.reseat(players, Some(SeatId(1))).unwrap();
    if let MazeSource::Generated(recipe) = &mut setup.maze {
        (recipe.size, recipe.doors) = ("7x6".parse().unwrap(), Doors::clamped(2));
    }
    let mut sim = Sim::new(setup, headless());
    let mut guests = [1, 2].map(|token| (sim.join(&hello(token, &[])), pilot(), Vec::new()));
    sim.ask(guests[0].0, Request::Chat(Remark::new("hello")));
    while sim.game().ending().is_none() {
        for (token, (client, pilot, transcript)) in (1..).zip(&mut guests) {
            if sim.rounds() == 3 {
                transcript.extend(sim.heard(*client));
                *client = sim.join(&hello(token, &[]));
            }
            for message in sim.heard(*client) {
                transcript.push(message.clone());
                let order = pilot.hear(message);
                let order = order.filter(|request| matches!(request, Request::Order { .. }));
                order.into_iter().for_each(|order| sim.ask(*client, order));
            }
        }
    }
    let whole = guests.map(|(client, _, transcript)| [transcript, sim.heard(client)].concat());
    (sim, whole.into())
}

/// Indexes by all that the view names, as a window would, and has the bots play from it.
fn exercise(view: &View) {
    let board = view.board();
    let on_board = |cell| assert!(board.size.contains(cell));
    board
        .exits
        .iter()
        .chain(&board.key)
        .copied()
        .for_each(on_board);
    let doors = board.doors.iter().chain(&board.locked_doors);
    doors.copied().flat_map(Edge::cells).for_each(on_board);
    for seat in view.rules().seats.ids() {
        on_board(view.public.turn.pawn(seat).cell);
        for (reveal, witnessed) in view.public.reveals.iter().zip(&view.private.witnessed) {
            let moved = reveal.moves[seat.index()];
            [moved.from, moved.to, moved.cell]
                .into_iter()
                .for_each(on_board);
            moved
                .swap
                .inspect(|swap| _ = view.public.turn.pawn(swap.target));
            let walk = witnessed.walk_of(seat, view.seat());
            walk.inspect(|walk| on_board(walk.end(board.size)));
        }
    }
    if !view.public.is_over() {
        for strength in [0, 16, 65, 85, 100] {
            Bot::new(Strength::clamped(strength), Seed::from("bot")).order(view);
        }
    }
}

#[test]
fn a_guest_passes_on_only_what_is_safe_to_draw_and_to_play() {
    let (_, transcripts) = sample();
    let weighty = |m: &Message| !matches!(m, Message::Sealed(_));
    let mut victims = Vec::new();
    for transcript in &transcripts {
        let places = (0..transcript.len()).filter(|&at| weighty(&transcript[at]));
        victims.extend(places.map(|at| &transcript[..=at]));
    }
    for_any_damage(4000, |victim, damage| {
        let (last, before) = victim.get(&victims).split_last().unwrap();
        let Ok(message) = codec::decode_large(&harm(&codec::encode(last), damage)) else {
            return false;
        };
        let mut session = Session::default();
        for message in before {
            session.hear(message.clone()).unwrap();
        }
        let believed = session.hear(message).is_ok();
        for opening in session.opening().iter().filter(|_| believed) {
            for private in &opening.private {
                exercise(&View::new(opening.public.clone(), private.clone()));
            }
        }
        believed
    });
}

#[test]
fn a_host_plays_on_after_any_request_or_hello() {
    let edge = rules::Size::default().edges().nth(20).unwrap();
    let order = |seat, order| Request::Order {
        game: devils_labyrinth::protocol::GameNumber(1),
        round: rules::Round::FIRST,
        seat: SeatId(seat),
        order,
    };
    let requests = [
        order(1, Order::walk([rules::Direction::East]).with_illusion(edge)),
        order(1, Order::swap(SeatId(0))),
        Request::Manage(Manage::Remove(SeatId(0))),
        Request::Chat(Remark::new("hello")),
    ];
    for_any_damage(1000, |victim, damage| {
        let (mut sim, guests) = Sim::playing("pGb", Terms::default());
        let knock = harm(&codec::encode(&hello(9, &["Zoë", "李明"])), damage);
        if let Ok(hello) = codec::decode_small::<Hello>(&knock) {
            sim.join(&hello);
        }
        let request = codec::decode_small(&harm(&codec::encode(victim.get(&requests)), damage));
        if let Ok(request) = &request {
            sim.ask(guests[0], Request::clone(request));
        }
        let guest = sim.join(&hello(1, &[]));
        sim.order(guest, 1, Order::stand());
        sim.order(ClientId::Window, 0, Order::stand());
        assert_eq!(sim.rounds(), 1);
        request.is_ok()
    });
}

#[test]
fn damaged_frames_are_refused_or_read() {
    let runtime = tokio::runtime::Builder::new_current_thread()
        .build()
        .unwrap();
    let packed = frame::pack(&Request::Chat(Remark::new(&"a".repeat(200))));
    for_any_damage(3000, |_, damage| {
        let bytes = harm(&packed, damage);
        let _ = runtime.block_on(frame::read_greeting(&mut &bytes[..]));
        let _ = runtime.block_on(frame::read::<Message>(&mut &bytes[..]));
        runtime
            .block_on(frame::read::<Request>(&mut &bytes[..]))
            .is_ok()
    });
}

#[test]
fn a_damaged_save_is_noticed_and_a_forged_one_is_safe() {
    let (mut sim, _) = sample();
    let edge = sim.game().maze().walls().next().unwrap();
    let (seat, wall) = (Some(SeatId(1)), true);
    sim.saved.notes = Notes {
        marks: vec![PencilMark { seat, edge, wall }],
        ..Notes::default()
    };
    let bytes = sim.saved.to_bytes();
    let body = &bytes[bytes.iter().position(|&byte| byte == b'\n').unwrap() + 1..];
    for_any_damage(4000, |_, damage| {
        if let Ok(save) = Save::from_bytes(&harm(&bytes, damage)) {
            assert_eq!(save.to_bytes(), bytes);
        }
        let Ok(save) = Save::from_bytes(&file::seal("save", 1, &harm(body, damage))) else {
            return false;
        };
        if let Some(game) = &save.table.game {
            game.rules()
                .seats
                .ids()
                .for_each(|s| exercise(&game.view(s)));
            let size = game.maze().size();
            assert!(save.notes.marks.iter().all(|m| size.contains_edge(m.edge)));
        }
        let mut resumed = Sim::new(setup("gg"), headless());
        resumed.saved = save;
        if resumed.saved.table.terms.is_some() {
            resumed.restart();
            resumed.join(&hello(1, &[]));
        }
        true
    });
}

#[test]
fn a_damaged_address_is_refused_or_understood() {
    let texts = [
        "devils-labyrinth://10.0.0.7:26660,[fd00::7]:26660/00112233445566778899aabbccddeeff",
        "[::1]:4000",
        "küche.local:26660",
    ];
    for_any_damage(3000, |victim, damage| {
        let text = harm(victim.get(&texts).as_bytes(), damage);
        let read = String::from_utf8_lossy(&text).parse::<Destination>();
        if let Ok(Destination::Invite(invite)) = &read {
            assert_eq!(invite.to_string().parse().as_ref(), Ok(invite));
        }
        read.is_ok()
    });
}
