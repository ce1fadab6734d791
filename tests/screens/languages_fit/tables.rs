//! Tables on the network: the lobby, its guests, and the television.

use devils_labyrinth::client::{Harness, Jobs, Route};
use devils_labyrinth::driver::{Connection, lan_table};
use egui::Key;
use rules::Order;
use serde_json::json;
use table::host::LanOptions;
use table::protocol::{Name, Occupant, TableCode};
use table::say;
use table::setup::Setup;

use super::games::{bot, table};
use super::guide::{Tour, in_every_language};
use super::untranslated::{LONG_NAME, SEED};
use crate::join::listing;
use crate::party::browser::{Browser, CODE, greeting};
use crate::{Computer, address_of};

/// Opens a seeded table that phones may join, and waits for its lobby.
fn host(computer: &Computer, setup: Setup) -> Harness {
    let options = LanOptions {
        phones: true,
        code: CODE.parse::<TableCode>().ok(),
        timer: "120".parse().ok(),
        ..LanOptions::default()
    };
    let home = computer.home();
    let mut save = lan_table(setup, Some(SEED.into()), options, &home).unwrap();
    let station = save.station.as_mut().unwrap();
    (station.bind, station.announce) = ("127.0.0.1:0".parse().unwrap(), false);
    station.web = Some(station.bind);
    let table = Connection::open(save.clone(), home.save_file(save.id), home).unwrap();
    let route = Route::Game(Box::new(table), Default::default());
    let mut window = computer.open_smallest(route, Jobs::Threaded);
    window.reach(say!("party-change"));
    window
}

#[track_caller]
fn wait_for<'a>(window: &'a mut Harness, words: &str) -> &'a mut Harness {
    window.until(|window| window.shows(words))
}

#[test]
fn a_lobby_and_its_guest() {
    in_every_language(|| {
        let computers = [Computer::abroad(), Computer::abroad()];
        let seats = vec![Occupant::Person, Occupant::Guest, bot()];
        let mut host = host(&computers[0], table(seats, 2, 9));
        host.look()
            .press(say!("party-enlarge"))
            .look()
            .tap(Key::Escape);
        host.press(say!("party-change")).look().tap(Key::Escape);

        let mut guest = computers[1].open_smallest(Route::Join, Jobs::Threaded);
        guest
            .look()
            .press(say!("join-add"))
            .look()
            .press(say!("join-remove"));
        guest
            .type_in(say!("join-invite-hint"), "127.0.0.1:99999")
            .tap(Key::Enter)
            .look();
        let mut guest = computers[1].open_smallest(Route::Join, Jobs::Threaded);
        guest.list_tables(vec![listing(&host, "Otto")]);

        guest
            .look()
            .type_in(say!("join-name"), "Zoë")
            .look()
            .press(say!("join-sit"));
        guest.reach(say!("lobby-ready")).look();
        host.reach(say!("lobby-send-away"))
            .look()
            .press(say!("lobby-send-away"))
            .look();
        guest
            .press(say!("lobby-ready"))
            .reach(say!("lobby-not-ready"))
            .look();
        host.reach(say!("lobby-start"))
            .look()
            .press(say!("lobby-start"));

        for window in [&mut host, &mut guest] {
            window
                .reach(say!("control-seal-order"))
                .look()
                .press(say!("game-menu"))
                .look();
            window
                .press(say!("pause-leave"))
                .look()
                .press(say!("pause-stay"));
            window
                .press(say!("party-table"))
                .look()
                .press(say!("party-back-to-game"));
        }
        host.press(say!("game-menu")).press(say!("offer-pause"));
        wait_for(&mut guest, say!("waiting-paused")).look();
        host.reach(say!("offer-go-on"))
            .look()
            .press(say!("offer-go-on"));
        guest
            .until(|window| !window.shows(say!("waiting-paused")))
            .tap(Key::T)
            .look()
            .tap(Key::Escape)
            .tap(Key::ArrowRight);
        guest
            .press(say!("control-seal-order"))
            .reach(say!("control-change-order"))
            .look();
        guest
            .press(say!("game-menu"))
            .press(say!("pause-leave"))
            .press(say!("pause-leave-yes"));
        host.press(say!("game-menu"))
            .press(say!("pause-resign"))
            .press(say!("pause-resign-yes"));
        host.watch(6).look();
    });
}

#[test]
fn a_guest_with_no_name_is_called_so_in_their_language() {
    in_every_language(|| {
        let computers = [Computer::abroad(), Computer::abroad()];
        let seats = vec![Occupant::Person, Occupant::Guest, bot()];
        let mut host = host(&computers[0], table(seats, 2, 9));
        let mut guest = computers[1].open_smallest(Route::Join, Jobs::Threaded);
        guest.list_tables(vec![listing(&host, "Otto")]);
        guest.press(say!("join-sit"));
        let name = Name::new(say!("join-name-empty"));
        host.reach(say!("lobby-send-away"));
        assert!(host.shows(name.as_str()), "{:?}", host.text);
    });
}

#[test]
fn the_television() {
    in_every_language(|| {
        let computer = Computer::abroad();
        let mut television = host(&computer, table(vec![Occupant::Guest; 6], 5, 9));
        let address = address_of(television.look()).parse().unwrap();
        let mut phones = [(1, "Zoë"), (2, LONG_NAME)].map(|(token, name)| {
            let phone = Browser::open(address, &greeting(token, name));
            wait_for(&mut television, name);
            phone
        });
        let mut hello = greeting(3, "Gran");
        hello["watch"] = true.into();
        let _watcher = Browser::open(address, &hello);
        wait_for(&mut television, "Gran")
            .look()
            .press(say!("party-guests"))
            .look();
        television.press(say!("lobby-move")).look().tap(Key::Escape);
        television
            .press(say!("lobby-play-match"))
            .reach(say!("lobby-call-off"))
            .watch(1)
            .press(say!("lobby-start"));
        for game in [1, 2] {
            television
                .reach(say!("game-menu"))
                .watch(1)
                .tap(Key::F2)
                .look()
                .tap(Key::F2);
            for (seat, phone) in phones.iter_mut().enumerate() {
                phone.until(|frame| frame["keepsake"]["game"] == game);
                let order = if seat + 1 == game {
                    Order::stand()
                } else {
                    Order::resign()
                };
                phone.request(
                    json!({ "Order": { "game": game, "round": 1, "seat": seat, "order": order } }),
                );
            }
            television.watch(2).reach(say!("offer-review")).watch(5);
            if game == 1 {
                television.press(say!("result-next-game")).watch(1);
                phones
                    .iter_mut()
                    .for_each(|phone| phone.command(json!("Rematch")));
            }
        }
        television
            .press(say!("result-change-table"))
            .reach(say!("party-guests"))
            .look();
    });
}
