//! An evening and its match, at a LAN table.

use rules::{Order, SeatId};
use table::host::{ClientId, LanOptions};
use table::player::Session;
use table::protocol::evening::{Match, Points};
use table::protocol::{Evening, Manage, Message, Name, Refusal, Request};

use crate::sim::{Sim, hello, setup};

const NAMES: [&str; 3] = ["Ann", "Bob", "小明"];

fn lobby() -> (Sim, Vec<ClientId>) {
    let mut sim = Sim::new(setup("ggG"), LanOptions::default());
    let guests = join(&mut sim);
    (sim, guests)
}

fn join(sim: &mut Sim) -> Vec<ClientId> {
    let guests = (1..).zip(NAMES);
    guests
        .map(|(token, name)| sim.join(&hello(token, &[name])))
        .collect()
}

/// Starts a game that the Devil wins, as the mortals resign. Gives his name.
fn play(sim: &mut Sim, by_seat: &[ClientId]) -> String {
    for &guest in by_seat {
        sim.ask(guest, Request::Ready(true));
    }
    sim.manage(Manage::Start);
    let devil = sim.game().rules().seats.devil().unwrap();
    for (seat, &guest) in SeatId::zip(by_seat) {
        let order = if seat == devil {
            Order::stand()
        } else {
            Order::resign()
        };
        sim.order(guest, seat.0, order);
    }
    sim.host.lobby().unwrap().players[devil.index()]
        .name
        .to_string()
}

fn evening(sim: &Sim) -> Evening {
    sim.host.lobby().unwrap().evening
}

fn points(points: &Points) -> [u32; 3] {
    NAMES.map(|name| points.of(&Name::new(name)))
}

#[test]
fn a_match_makes_everyone_the_devil_once_through_restarts_and_changes_of_the_table() {
    let (mut sim, guests) = lobby();
    assert_eq!(play(&mut sim, &guests), "小明");
    sim.manage(Manage::ReopenLobby);
    sim.ask(guests[0], Request::Manage(Manage::Match(true)));
    assert_eq!(
        sim.last_heard(guests[0]),
        Message::Refused(Refusal::NotHost)
    );
    sim.manage(Manage::Match(true));
    assert_eq!(play(&mut sim, &guests), "小明");

    sim.restart();
    let mut guests = join(&mut sim);
    sim.manage(Manage::ReopenLobby);
    sim.manage(Manage::Preset("quick".into()));
    sim.manage(Manage::Move(Name::new("小明"), SeatId(0)));
    guests.swap(0, 2);
    assert_eq!(play(&mut sim, &guests), "Bob");
    assert_eq!(
        points(&evening(&sim).running_match().unwrap().points),
        [0, 2, 2]
    );
    sim.manage(Manage::ReopenLobby);
    assert_eq!(play(&mut sim, &guests), "Ann");
    assert!(evening(&sim).latest_match.unwrap().over);

    sim.manage(Manage::ReopenLobby);
    play(&mut sim, &guests);
    assert_eq!(evening(&sim).latest_match, None);
    assert_eq!(points(&evening(&sim).points), [4, 2, 4]);
    sim.manage(Manage::ReopenLobby);
    sim.manage(Manage::NewEvening);
    assert_eq!(evening(&sim), Evening::default());
}

#[test]
fn a_guest_refuses_an_evening_that_cannot_be() {
    let (mut sim, guests) = lobby();
    play(&mut sim, &guests);
    let honest = sim.heard(guests[0]);
    let believes = |lie: fn(&mut Evening), in_lobby: bool| {
        let mut session = Session::default();
        honest.iter().cloned().all(|mut message| {
            match &mut message {
                Message::Lobby(lobby) if in_lobby => lie(&mut lobby.evening),
                Message::End(result) if !in_lobby => lie(&mut result.evening),
                _ => {}
            }
            session.hear(message).is_ok()
        })
    };
    let lies: [fn(&mut Evening); 5] = [
        |evening| evening.points.0.push((Name::new("Ann"), 0)),
        |evening| evening.points.0.push((Name::default(), 0)),
        |evening| evening.points.0.reverse(),
        |evening| (evening.points.0).extend((0..40).map(|n| (n.to_string().into(), 0))),
        |evening| {
            evening.latest_match = Some(Match {
                over: true,
                ..Match::default()
            })
        },
    ];
    for in_lobby in [false, true] {
        assert!(believes(|_| {}, in_lobby));
        for (index, lie) in lies.into_iter().enumerate() {
            assert!(!believes(lie, in_lobby), "lie {index} was believed");
        }
    }
}
