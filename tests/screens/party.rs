//! The television, with browsers' sockets as its guests.

#[allow(dead_code, reason = "the server's own tests use the rest")]
#[path = "../web/browser.rs"]
pub mod browser;

use devils_labyrinth::client::{Harness, Jobs, Route};
use egui::{Key, WidgetType, vec2};
use serde_json::{Value, json};

use crate::reflow::assert_fits;
use crate::{Computer, address_of, ask_for_a_seat};
use browser::{Browser, greeting};

fn party(computer: &Computer) -> Harness {
    let mut television = computer.open_with(Route::Title, Jobs::Threaded);
    television.click("Party").wait_for("There is always room.");
    television
}

/// The address and the code that a screen shows.
fn door_of(screen: &Harness) -> (String, String) {
    let code = (screen.text.iter()).find_map(|(_, text)| text.strip_prefix("Code "));
    (address_of(screen), code.expect("the code is shown").into())
}

fn open((address, code): &(String, String), mut hello: Value) -> Browser {
    hello["code"] = code.as_str().into();
    Browser::open(address.parse().unwrap(), &hello)
}

fn join(television: &mut Harness, token: u8, name: &str) -> Browser {
    let phone = open(&door_of(television), greeting(token, name));
    television.wait_for(name);
    phone
}

#[test]
fn a_party_begins_with_those_who_came_and_ends_with_room_for_more() {
    let computer = Computer::new();
    let mut television = party(&computer);
    assert!(!television.widget(WidgetType::Button, "Start").info.enabled);
    let mut phones =
        [(1, "小明"), (2, "<b>Zoë</b>")].map(|(n, name)| join(&mut television, n, name));
    television
        .click("Family")
        .wait_for("Each device keeps its own map");
    phones[0].until(|frame| frame.to_string().contains("The game is now Family."));
    television.click("Quick").wait_for("A small board");
    television.click("Start").wait_for("Round 1");
    assert!(television.has("The Devil") && !television.has("An empty seat"));

    phones[0].until_page("game");
    phones[0].request(json!({ "Order": {
        "game": 1, "round": 1, "seat": 0, "order": rules::Order::resign()
    } }));
    television.wait_for("Waiting for <b>Zoë</b>");
    phones[1].request(json!({ "Order": {
        "game": 1, "round": 1, "seat": 1, "order": rules::Order::resign()
    } }));
    television.wait_for("Rematch");
    for size in [vec2(640.0, 400.0), vec2(1920.0, 1080.0)] {
        television.resize(size);
        assert_fits(television.wait_for("Rematch"), "Rematch");
    }
    television
        .click("Change the table")
        .wait_for("A small board");
    let empty = television
        .text
        .iter()
        .filter(|(_, text)| text == "An empty seat");
    assert_eq!(empty.count(), 4);
}

#[test]
fn a_match_is_followed_on_the_television_to_its_podium() {
    let computer = Computer::new();
    let mut television = party(&computer);
    let mut phones = [(1, "Zoë"), (2, "Otto")].map(|(n, name)| join(&mut television, n, name));
    television
        .click("Play a match")
        .wait_for("A match of 2 games");
    assert_fits(&television, "Start");
    let door = door_of(&television);
    television.click("Start");
    for (game, standing) in [(1, "Game 1 of 2"), (2, "Game 2 of 2: Zoë 1, Otto 0")] {
        television.wait_for(standing);
        for (seat, phone) in phones.iter_mut().enumerate() {
            let frame = phone.until(|frame| frame["keepsake"]["game"] == game);
            assert!(!frame.to_string().contains("The table has changed"));
            let order = match seat + 1 == game {
                true => rules::Order::stand(),
                false => rules::Order::resign(),
            };
            phone.request(
                json!({ "Order": { "game": game, "round": 1, "seat": seat, "order": order } }),
            );
        }
        if game == 1 {
            television
                .wait_for("Otto is the Devil next.")
                .click("Next game");
            television.wait_for("The next game waits for Zoë and Otto.");
            phones
                .iter_mut()
                .for_each(|phone| phone.command(json!("Rematch")));
        }
    }
    television.wait_for("Zoë and Otto share the match");
    assert!(television.has("1 point"));

    let mut late = open(&door, greeting(3, "Gran"));
    late.until(|frame| frame["table"]["outlook"] == "You have a seat in the next game.");
    television
        .click("Change the table")
        .wait_for("An empty seat");
    late.until(|frame| frame["table"]["seats"][2]["yours"] == true);
}

#[test]
fn the_code_is_called_up_during_a_game_by_a_key_or_a_button() {
    let computer = Computer::new();
    let mut television = party(&computer);
    let (address, _phone) = (address_of(&television), join(&mut television, 1, "Zoë"));
    television.click("Start").wait_for("Round 1");
    assert!(!television.has(&address));
    television.tap(Key::F2).wait_for(&address);
    television.tap(Key::F2).wait_for("Round 1");
    television.click("Code").wait_for(&address);
    television.click("Back").wait_for("Round 1");
}

#[test]
fn the_television_shows_nothing_of_a_phones_plan_or_marks() {
    let computer = Computer::new();
    let mut television = party(&computer);
    let mut phone = join(&mut television, 1, "Zoë");
    television.click("Start").wait_for("Waiting for Zoë");
    (0..600).for_each(|_| television.frame(Vec::new()));
    television.step = 0.0;
    television.frame(Vec::new());
    let before = television.picture.clone();

    phone.until_page("game");
    phone.command(json!({ "Key": { "Step": "East" } }));
    phone.command(json!({ "Edge": rules::Size::default().edges().nth(40) }));
    phone.until(|frame| frame["scene"]["board"]["pencil"][0].is_array());
    television.frame(Vec::new());
    assert!(television.picture == before);
}

#[test]
fn the_hosting_player_moves_a_guest_and_seats_a_spectator() {
    let computer = Computer::new();
    let mut television = party(&computer);
    let mut phone = join(&mut television, 1, "Zoë");
    let mut hello = greeting(2, "Gran");
    hello["watch"] = true.into();
    let mut watcher = open(&door_of(&television), hello);
    television.wait_for("Watching: Gran").click("Guests");
    let mut press = |name| {
        television
            .operate(WidgetType::Button, name)
            .frame(Vec::new());
        television.frame(Vec::new());
    };
    press("the Pilgrim: Move");
    press("the Devil: Move here");
    phone.until(|frame| frame["table"]["seats"][5]["yours"] == true);
    press("Gran: Move");
    press("the Gambler: Move here");
    watcher.until(|frame| frame["table"]["seats"][2]["yours"] == true);
}

#[test]
fn a_host_with_a_seat_lets_phones_join_by_a_switch() {
    let computer = Computer::new();
    let mut host = computer.open_with(Route::Host, Jobs::Threaded);
    host.operate(WidgetType::Checkbox, "Phones: Let phones join");
    host.click("Open the table").wait_for("THE INVITE");
    host.click("Enlarge the code").wait_for("Join by phone");
    let mut phone = open(&door_of(&host), greeting(1, "Zoë"));
    host.click("Back").wait_for("Zoë").click("Start");
    host.wait_for("Seal order");
    phone.until_page("game");
    host.click("Menu").click("The table");
    assert!(host.has("Enlarge the code"));
}

#[test]
fn a_guest_at_a_computer_takes_another_seat() {
    let computers = [Computer::new(), Computer::new()];
    let mut television = party(&computers[0]);
    television.click("Guests").wait_for("THE INVITE");
    let mut guest = computers[1].open_with(Route::Join, Jobs::Threaded);
    ask_for_a_seat(&mut guest, &address_of(&television));
    guest.wait_for("Sit here");
    guest.operate(WidgetType::Button, "the Devil: Sit here");
    television.wait_for("Zoë has moved.");
    assert!(
        !television
            .click("Back")
            .widget(WidgetType::Button, "Start")
            .info
            .enabled
    );
}
