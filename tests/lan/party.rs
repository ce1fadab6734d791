//! A table with phones fits whoever turns up.

use rules::{Order, Round, SeatId};
use table::host::{ClientId, LanOptions};
use table::player::Look;
use table::protocol::{Lobby, Manage, Name, Occupant, Presence, Request};
use table::setup::presets::Preset;

use crate::sim::{Sim, hello, setup};

/// Six guests' seats, of which these are taken. Each guest is named after its seat.
fn party(preset: &str, seats: &[u8]) -> (Sim, Vec<ClientId>) {
    let (mut table, phones) = (setup("gggggG"), true);
    Preset::named(preset)
        .unwrap()
        .apply(&mut table, Some(SeatId(5)));
    let mut sim = Sim::new(
        table,
        LanOptions {
            phones,
            ..LanOptions::default()
        },
    );
    let mut join = |&seat: &u8| {
        let guest = sim.join(&hello(seat + 1, &[&seat.to_string()]));
        sim.ask(guest, Request::Sit(SeatId(seat)));
        guest
    };
    let guests = seats.iter().map(&mut join).collect();
    (sim, guests)
}

fn lobby(sim: &Sim) -> Lobby {
    sim.host.lobby().unwrap()
}

/// Each seat's name, or `b` for a bot and `-` if it is empty, with `*` after the Devil.
fn seating(sim: &Sim) -> String {
    let lobby = lobby(sim);
    let sign = |seat: SeatId| {
        let player = &lobby.players[seat.index()];
        let name = match (&player.occupant, lobby.presence_of(seat)) {
            (Occupant::Bot(_), _) => "b",
            (_, Presence::Vacant) => "-",
            _ => player.name.as_str(),
        };
        let devil = lobby.rules.seats.devil() == Some(seat);
        format!("{name}{}", if devil { "*" } else { "" })
    };
    lobby.rules.seats.ids().map(sign).collect()
}

/// Ends the game, by the resignation of every guest. Each has the seat that its name is in.
fn resign(sim: &mut Sim, guests: &[ClientId], seats: &[u8]) {
    let (game, players) = (sim.host.snapshot().number, lobby(sim).players);
    for (&guest, first) in guests.iter().zip(seats) {
        let named = |name: &Name| name.as_str() == first.to_string();
        let seat = SeatId(players.iter().position(|p| named(&p.name)).unwrap() as u8);
        let (round, order) = (Round(1), Order::resign());
        sim.ask(
            guest,
            Request::Order {
                game,
                round,
                seat,
                order,
            },
        );
    }
    assert!(!sim.host.snapshot().is_under_way());
}

#[test]
fn whoever_is_there_plays_and_the_empty_seats_come_back() {
    for (preset, seats, playing, after) in [
        ("runes", &[0, 1, 2][..], "012b*", "012---*"),
        ("runes", &[0], "0b*", "0-----*"),
        ("runes", &[2, 4, 5], "245*", "--2-45*"),
        ("runes", &[0, 1, 2, 3, 4], "01234b*", "01234-*"),
        ("runes", &[0, 1, 2, 3, 4, 5], "012345*", "012345*"),
        ("wits", &[1, 5], "15", "-1---5"),
    ] {
        let (mut sim, guests) = party(preset, seats);
        sim.manage(Manage::Start);
        assert!(sim.host.snapshot().is_under_way());
        assert_eq!(seating(&sim), playing);
        resign(&mut sim, &guests, seats);
        sim.restart();
        // Each guest is named after the seat that she chose, and still has its soul.
        let players = lobby(&sim).players;
        for (seat, player) in SeatId::zip(&players).filter(|(_, p)| p.is_human()) {
            let chosen = SeatId(player.name.as_str().parse().unwrap());
            assert_eq!(Look::at(&players, seat, None), Look::Mortal(chosen));
        }
        sim.manage(Manage::ReopenLobby);
        assert_eq!(seating(&sim), after);
        assert_eq!(lobby(&sim).preset.as_deref(), Some(preset));
    }
}

#[test]
fn a_match_is_played_among_those_who_are_there() {
    let seats = [0, 1, 3];
    let (mut sim, guests) = party("runes", &seats);
    sim.manage(Manage::Match(true));
    for playing in ["0*13", "01*3", "013*"] {
        sim.manage(Manage::Start);
        assert_eq!(seating(&sim), playing);
        resign(&mut sim, &guests, &seats);
        sim.manage(Manage::ReopenLobby);
    }
    assert!(lobby(&sim).evening.latest_match.unwrap().over);
}

#[test]
fn someone_alone_races_a_bot_even_if_a_match_was_asked_for() {
    let (mut sim, _) = party("runes", &[0]);
    sim.manage(Manage::Match(true));
    sim.manage(Manage::Start);
    assert_eq!(seating(&sim), "0b*");
}

#[test]
fn a_sleeping_phone_keeps_its_seat_in_the_lobby_for_ten_minutes() {
    let (mut sim, guests) = party("runes", &[0]);
    sim.drop_link(guests[0]);
    sim.wait(599);
    assert_eq!(sim.presence(0), Presence::Away);
    sim.wait(2);
    assert_eq!(sim.presence(0), Presence::Vacant);
}

#[test]
fn the_devils_pace_follows_the_number_of_mortals() {
    for (preset, paces) in [("runes", ["0.16", "0.56"]), ("quick", ["0.14", "0.79"])] {
        for (seats, pace) in [&[0][..], &[0, 1, 2]].into_iter().zip(paces) {
            let (mut sim, _) = party(preset, seats);
            sim.manage(Manage::Start);
            assert_eq!(lobby(&sim).rules.pace().to_string(), pace);
        }
    }
}

#[test]
fn no_game_starts_without_a_mortal() {
    for seats in [&[][..], &[5]] {
        let (mut sim, _) = party("runes", seats);
        sim.manage(Manage::Start);
        assert!(lobby(&sim).in_lobby());
        assert_eq!(lobby(&sim).players.len(), 6);
    }
}

#[test]
fn a_score_follows_its_owner_to_another_seat() {
    let (mut sim, _) = party("runes", &[0, 4]);
    sim.saved.table.score.0 = vec![1, 9, 0, 0, 3, 9];
    sim.restart();
    sim.manage(Manage::Start);
    assert_eq!(seating(&sim), "04b*");
    assert_eq!(sim.host.snapshot().score.0, [1, 3, 0]);
}

#[test]
fn the_hosting_player_moves_guests_and_seats_spectators() {
    let (mut sim, guests) = party("runes", &[0, 1]);
    let mut watcher = hello(9, &["w"]);
    watcher.watch = true;
    sim.join(&watcher);
    let to = |name, seat| Manage::Move(Name::new(name), SeatId(seat));
    for (action, after) in [
        (to("0", 5), "-1---0*"),
        (to("1", 5), "-0---1*"),
        (to("w", 5), "-0---1*"),
        (to("w", 6), "-0---1*"),
        (to("nobody", 2), "-0---1*"),
        (to("w", 2), "-0w--1*"),
    ] {
        sim.manage(action);
        assert_eq!(seating(&sim), after);
    }
    sim.ask(guests[0], Request::Manage(to("w", 3)));
    assert_eq!(seating(&sim), "-0w--1*");
    assert!(lobby(&sim).spectators.is_empty());
}
