//! Seeded damage to everything that is decoded. Whatever gets through must be safe to use.

use devils_labyrinth::net::{Destination, frame};
use rules::{Order, SeatId, View};
use table::codec;
use table::host::{ClientId, LanOptions};
use table::local::{Notes, PencilMark};
use table::player::Session;
use table::protocol::{Hello, Manage, Message, Remark, Request};
use table::stored::Save;

use crate::harm::{for_any_damage, harm};
use crate::sim::{Sim, headless, hello, setup};
use crate::specimen::{exercise, sample};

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
        for opening in session.start().iter().filter(|_| believed) {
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
        game: table::protocol::GameNumber(1),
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
        let (mut sim, guests) = Sim::playing("pGb", LanOptions::default());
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
        let _ = runtime.block_on(frame::Frames::new(&bytes[..]).read::<Message>());
        runtime
            .block_on(frame::Frames::new(&bytes[..]).read::<Request>())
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
        let Ok(save) = Save::from_bytes(&table::stored::seal("save", 2, &harm(body, damage)))
        else {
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
        if resumed.saved.table.lan_options.is_some() {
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
        "devils-labyrinth://10.0.0.7:26660/00112233445566778899aabbccddeeff/fd00::7:26660/",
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
