//! The lobby, and the screens that open over a LAN game, with a host and a guest on loopback.

use devils_labyrinth::client::{Harness, Jobs, Route};
use devils_labyrinth::driver::{Connection, lan_table};
use egui::Key;
use table::host::LanOptions;
use table::protocol::{Occupant, Player};
use table::setup::Setup;

use crate::{Computer, TITLE, address_of, ask_for_a_seat, confirm, type_into};

/// A host whose lobby is open, and a guest called Zoë who has a seat in it.
fn table() -> ([Harness; 2], [Computer; 2]) {
    let computers = [Computer::new(), Computer::new()];
    let mut host = computers[0].host();
    assert!(host.shows("Waiting for a guest…") && host.has("An empty seat"));
    let mut guest = computers[1].open_with(Route::Join, Jobs::Threaded);
    ask_for_a_seat(&mut guest, &address_of(&host));
    guest.wait_for("Ready");
    host.wait_for("Not ready yet: Zoë.");
    ([host, guest], computers)
}

fn begin(host: &mut Harness, guest: &mut Harness) {
    guest.click("Ready");
    host.wait_for("Everyone is ready.").click("Begin the race");
    host.wait_for("Seal order");
    guest.wait_for("Seal order");
}

fn say(window: &mut Harness, words: &str) {
    type_into(window, "Say something (T)", words);
    window.tap(Key::Enter);
}

#[test]
fn the_race_begins_only_once_the_guest_is_ready() {
    let ([mut host, mut guest], _computers) = table();
    guest
        .click("Ready")
        .wait_for("Waiting for the host to begin…");
    host.wait_for("Everyone is ready.");
    guest.click("Not ready").wait_for("Ready");
    host.wait_for("Not ready yet: Zoë.").click("Begin the race");
    assert!(host.has("Lobby") && !guest.has("Begin the race"));
    begin(&mut host, &mut guest);
    assert!(host.shows("Round 1") && guest.shows("Round 1"));
}

#[test]
fn escape_closes_a_lobby_only_while_it_has_no_guest() {
    let ([mut host, mut guest], _computers) = table();
    assert!(host.tap(Key::Escape).has("Lobby"));
    assert!(guest.tap(Key::Escape).has("Lobby"));
    confirm(guest.click("Leave")).wait_for("Join a game");
    host.wait_for("An empty seat");
    assert!(host.tap(Key::Escape).has("Host a game"));
}

#[test]
fn sending_a_guest_away_takes_two_presses_and_tells_them_why() {
    let ([mut host, mut guest], _computers) = table();
    assert!(!guest.has("Send away"));
    // The second click of a double click confirms nothing.
    confirm(host.click("Send away").click("Are you sure?"));
    host.wait_for("An empty seat");
    guest
        .wait_for("You were sent away from the table.")
        .click("Back");
    assert!(guest.has("Join a game"));
}

#[test]
fn a_change_of_the_table_reaches_the_guest_and_a_dropped_one_does_not() {
    let ([mut host, mut guest], _computers) = table();
    host.click("Change the table")
        .click("Add a seat")
        .click("Back");
    host.click("Change the table").click("30 s");
    host.click("Make the change").wait_for("30 seconds");
    guest.wait_for("30 seconds");
    let bots = guest.text.iter().filter(|(_, text)| text == "bot");
    assert_eq!(bots.count(), 1);
    assert!(guest.has("Zoë"));
}

#[test]
fn chat_is_heard_in_the_lobby_and_on_the_tables_page_during_a_game() {
    let ([mut host, mut guest], _computers) = table();
    say(&mut guest, "good luck");
    host.wait_for("Zoë: good luck");
    begin(&mut host, &mut guest);
    host.click("Menu").click("The table");
    say(&mut host, "and you");
    guest.wait_for("and you");
    assert!(host.click("Back to the game").shows("Round 1"));
}

#[test]
fn a_lan_game_goes_on_behind_the_menu_and_help() {
    let ([mut host, mut guest], _computers) = table();
    begin(&mut host, &mut guest);
    guest.click("Seal order").click("Stand still");
    guest
        .click("Menu")
        .wait_for("Play goes on")
        .click("How to play");
    host.click("Seal order").click("Stand still");
    host.wait_for("Round 2");
    let heard = guest.heard.len();
    for _ in 0..30_000 {
        if guest.heard.len() == heard {
            std::thread::sleep(std::time::Duration::from_millis(2));
            guest.frame(Vec::new());
        }
    }
    assert!(guest.heard.len() > heard, "the round was not played out");
    assert!(guest.shows("RACE TO THE GATE"));
    guest.tap(Key::Escape).click("Resume").wait_for("Round 2");
}

#[test]
fn a_guest_who_leaves_a_game_is_brought_back_by_continue() {
    let ([mut host, mut guest], _computers) = table();
    begin(&mut host, &mut guest);
    guest.click("Menu").click("Leave the game");
    assert!(guest.shows("Your seat is kept"));
    assert!(guest.click("Yes, leave").shows(TITLE));
    guest.click("Continue").wait_for("Seal order");
    assert!(guest.shows("Round 1") && guest.shows("Zoë"));
}

#[test]
fn a_rematch_asks_a_guest_who_is_reviewing_and_waits_for_her() {
    let ([mut host, mut guest], _computers) = table();
    begin(&mut host, &mut guest);
    for window in [&mut host, &mut guest] {
        window.click("Menu").click("Resign").click("Yes, resign");
    }
    for window in [&mut host, &mut guest] {
        window.wait_for("Review");
        (0..60).for_each(|_| window.frame(Vec::new()));
    }
    guest.click("Review").wait_for("True maze");
    host.click("Rematch").wait_for("The rematch waits for Zoë.");
    assert!(
        guest
            .wait_for("The host wants a rematch")
            .shows("True maze")
    );
    guest.tap(Key::Escape).click("Ready for a rematch");
    guest.wait_for("Seal order");
    host.wait_for("Seal order");
}

#[test]
fn the_hosting_player_pauses_for_all_and_a_drawn_path_is_played_when_time_ends() {
    let computers = [Computer::new(), Computer::new()];
    let players = [Occupant::Person, Occupant::Guest].map(Player::new);
    let (setup, home) = (
        Setup::new(players.into(), None).unwrap(),
        computers[0].home(),
    );
    let options = LanOptions {
        timer: "5".parse().ok(),
        ..LanOptions::default()
    };
    let mut save = lan_table(setup, None, options, &home).unwrap();
    let station = save.station.as_mut().unwrap();
    (station.bind, station.announce) = ("127.0.0.1:0".parse().unwrap(), false);
    let table = Connection::open(save.clone(), home.save_file(save.id), home).unwrap();
    let mut host = computers[0].open(Route::Game(Box::new(table), Default::default()));
    let mut guest = computers[1].open_with(Route::Join, Jobs::Threaded);
    ask_for_a_seat(&mut guest, &address_of(host.wait_for("THE INVITE")));
    guest.wait_for("Ready");
    begin(&mut host, &mut guest);
    host.click("Menu").click("Pause for all");
    assert!(
        !guest
            .wait_for("The game is paused. The clock stands at")
            .has("Go on")
    );
    host.wait_for("Go on").click("Go on");
    host.click("Seal order").click("Stand still");
    while guest.shows("The game is paused") {
        guest.frame(Vec::new());
    }
    guest.tap(Key::ArrowRight).now += 120.0;
    guest.frame(Vec::new());
    assert!(!host.wait_for("Round 2").shows("ran out of time"));
}
