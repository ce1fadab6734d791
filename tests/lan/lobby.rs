//! Getting a seat, and what happens between games.

use rules::{Order, SeatId};
use table::host::ClientId::{self, Window};
use table::host::LanOptions;
use table::protocol::{
    Farewell, GameNumber, Hello, Lobby, Manage, Message, Name, Presence, Refusal, Remark, Request,
};

use crate::sim::{Sim, headless, hello, setup};

fn room(sim: &mut Sim, client: ClientId) -> Lobby {
    let latest = sim.heard(client).into_iter().rev().find_map(|m| match m {
        Message::Lobby(room) => Some(*room),
        _ => None,
    });
    latest.unwrap()
}

fn watcher(token: u8) -> Hello {
    Hello {
        watch: true,
        ..hello(token, &[])
    }
}

fn assert_turned_away(sim: &mut Sim, hello: &Hello, why: Farewell) {
    let before = sim.host.lobby();
    let client = sim.join(hello);
    assert_eq!(sim.heard(client), [Message::Farewell(why)]);
    assert_eq!(sim.host.lobby(), before);
}

#[test]
fn two_players_with_the_same_longest_name_can_be_told_apart() {
    let mut sim = Sim::new(setup("ggg"), LanOptions::default());
    let name = "Ж".repeat(Name::MAX_CHARS);
    let first = sim.join(&hello(1, &[&name]));
    let pair = sim.join(&hello(2, &[&name, &name]));
    assert_eq!(room(&mut sim, first).yours, [SeatId(0)]);
    let room = room(&mut sim, pair);
    assert_eq!(room.yours, [SeatId(1), SeatId(2)]);
    let names = room.players.iter().map(|player| player.name.to_string());
    let cut = "Ж".repeat(14);
    assert!(names.eq([name, format!("{cut} 2"), format!("{cut} 3")]));
}

#[test]
fn the_door_names_its_reason() {
    let password = "open sesame".to_owned();
    let with = |hello, password: &str| Hello {
        password: password.into(),
        ..hello
    };
    let mut sim = Sim::new(
        setup("gb"),
        LanOptions {
            password,
            ..headless()
        },
    );
    assert_turned_away(&mut sim, &watcher(1), Farewell::NeedsPassword);
    assert_turned_away(&mut sim, &with(hello(1, &[]), "x"), Farewell::WrongPassword);
    let pair = with(hello(1, &["A", "B"]), "open sesame");
    assert_turned_away(&mut sim, &pair, Farewell::Full);

    sim.join(&with(hello(1, &[]), "open sesame"));
    let late = with(hello(2, &[]), "open sesame");
    assert_turned_away(&mut sim, &late, Farewell::UnderWay);
    for token in 10..26 {
        sim.join(&with(watcher(token), "open sesame"));
    }
    let extra = with(watcher(26), "open sesame");
    assert_turned_away(&mut sim, &extra, Farewell::NoRoomToWatch);

    let by_token_alone = sim.join(&hello(1, &[]));
    assert_eq!(room(&mut sim, by_token_alone).yours, [SeatId(0)]);
}

#[test]
fn a_game_starts_only_once_every_guest_is_ready() {
    let mut sim = Sim::new(setup("pg"), LanOptions::default());
    let not_ready = Message::Refused(Refusal::NotReady);
    sim.manage(Manage::Start);
    assert_eq!(sim.last_heard(Window), not_ready);
    let guest = sim.join(&hello(1, &[]));
    sim.manage(Manage::Start);
    assert_eq!(sim.last_heard(Window), not_ready);
    sim.ask(guest, Request::Ready(true));
    sim.manage(Manage::Start);
    assert!(matches!(sim.last_heard(guest), Message::Begin(_)));
}

#[test]
fn guests_keep_their_places_as_the_table_is_rearranged() {
    let mut sim = Sim::new(setup("pbgG"), LanOptions::default());
    sim.join(&hello(1, &["Zoë"]));
    let devil = sim.join(&hello(2, &["Дима"]));
    for (seats, expected) in [("pggGb", 3), ("pgG", 2)] {
        sim.host.arrange(setup(seats), None, LanOptions::default());
        sim.pump();
        let room = room(&mut sim, devil);
        assert_eq!(room.yours, [SeatId(expected)]);
        assert_eq!(room.players[usize::from(expected)].name.as_str(), "Дима");
    }
    sim.host.arrange(setup("pg"), None, LanOptions::default());
    sim.pump();
    assert_eq!(sim.last_heard(Window), Message::Refused(Refusal::SeatTaken));
}

#[test]
fn a_seat_in_the_lobby_is_freed_by_leaving_or_by_a_minute_away() {
    let mut sim = Sim::new(setup("pgg"), LanOptions::default());
    let (leaver, dropper) = (sim.join(&hello(1, &[])), sim.join(&hello(2, &[])));
    sim.ask(leaver, Request::Leave);
    sim.drop_link(dropper);
    sim.wait(59);
    assert_eq!(sim.presence(1), Presence::Vacant);
    assert_eq!(sim.presence(2), Presence::Away);
    sim.wait(1);
    assert_eq!(sim.presence(2), Presence::Vacant);
}

#[test]
fn a_kicked_guest_leaves_the_race_and_the_rematch_waits_in_the_lobby() {
    let (mut sim, guests) = Sim::playing("pg", LanOptions::default());
    sim.manage(Manage::Kick(Name::new("Guest")));
    let kicked = Message::Farewell(Farewell::Kicked);
    assert_eq!(sim.last_heard(guests[0]), kicked);
    assert_turned_away(&mut sim, &hello(1, &[]), Farewell::Kicked);
    sim.order(Window, 0, Order::resign());
    assert!(sim.game().ending().is_some());

    let (after, pass_devil) = (GameNumber(1), false);
    sim.ask(Window, Request::Rematch { after, pass_devil });
    assert!(room(&mut sim, Window).in_lobby());
}

#[test]
fn chat_reaches_everyone_and_a_flood_only_costs_its_sender() {
    let (mut sim, guests) = Sim::playing("gg", headless());
    let spectator = sim.join(&watcher(9));
    let remark = Remark::new("hi");
    for _ in 0..1000 {
        sim.ask(guests[1], Request::Chat(remark.clone()));
    }
    let chat = Message::Chat {
        from: Name::new("Guest 2"),
        seat: Some(SeatId(1)),
        remark,
    };
    let heard = sim.heard(spectator).into_iter();
    assert_eq!(heard.filter(|message| *message == chat).count(), 20);
    assert_eq!(
        sim.last_heard(guests[1]),
        Message::Farewell(Farewell::Flood)
    );

    // Fast play is no flood, and the seat was kept.
    sim.wait(10);
    let back = sim.join(&hello(2, &[]));
    for _ in 0..400 {
        sim.order(guests[0], 0, Order::stand());
        sim.order(back, 1, Order::stand());
    }
    assert_eq!(sim.rounds(), 400);
}

#[test]
fn the_table_can_be_changed_after_a_game_and_guests_must_agree_again() {
    let (mut sim, guests) = Sim::playing("pg", LanOptions::default());
    sim.manage(Manage::ReopenLobby);
    assert_eq!(sim.last_heard(Window), Message::Refused(Refusal::NotOver));
    sim.order(Window, 0, Order::resign());
    sim.order(guests[0], 1, Order::resign());
    sim.manage(Manage::ReopenLobby);
    assert!(room(&mut sim, guests[0]).in_lobby());

    sim.ask(guests[0], Request::Ready(true));
    let mut changed = setup("pg");
    changed.rules.swap_devil = true;
    sim.host.arrange(changed, None, LanOptions::default());
    assert_eq!(sim.presence(1), Presence::Here);
}

#[test]
fn a_stream_of_strangers_is_slowed_but_a_seated_guest_gets_back_in() {
    let (mut sim, guests) = Sim::playing("pg", LanOptions::default());
    sim.drop_link(guests[0]);
    for token in 100..200 {
        let spectator = sim.join(&watcher(token));
        sim.drop_link(spectator);
    }
    assert_turned_away(&mut sim, &watcher(201), Farewell::Flood);
    sim.join(&hello(1, &[]));
    assert_eq!(sim.presence(1), Presence::Here);
    sim.wait(10);
    let late = sim.join(&watcher(202));
    assert_eq!(room(&mut sim, late).spectators.len(), 1);
}
