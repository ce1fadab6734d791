//! A phone that reloads, opens a second tab, is cut off or outlives its host.

use rules::{Layout, Size};
use serde_json::{Value, json};
use table::phone::{Greeting, Phone};
use table::protocol::Source;

use crate::Table;
use crate::browser::{Browser, greeting};
use crate::specimen::{Duel, LINK};

fn step(way: &str) -> Value {
    json!({ "Key": { "Step": way } })
}

/// Two phones in a game. The first has pencilled an edge and drawn a step.
fn playing() -> (Table, [Browser; 2]) {
    let table = Table::new(2, "");
    let mut phones = [1, 2].map(|token| Browser::open(table.address(), &greeting(token, "小明")));
    phones
        .iter_mut()
        .for_each(|phone| phone.request(json!({ "Ready": true })));
    phones[0].until_page("game");
    phones[0].command(json!({ "Edge": Size::default().edges().nth(40) }));
    phones[0].command(step("East"));
    (table, phones)
}

fn again(token: u8) -> Value {
    let mut hello = greeting(token, "");
    hello["again"] = true.into();
    hello
}

fn seal_a_step(phone: &mut Browser) {
    phone.command(step("South"));
    phone.command(json!("Seal"));
}

fn first_order(table: &Table) -> String {
    let game = table.file.load().unwrap().save.table.game.unwrap();
    format!("{:?}", game.rounds()[0].orders[0].action.steps())
}

#[test]
fn a_reload_finds_the_path_the_seal_the_marks_and_the_chat_as_they_were() {
    let (table, [mut phone, _other]) = playing();
    phone.command(json!({ "Say": "back soon" }));
    for command in [step("South"), json!("Seal")] {
        phone.command(command);
        let before = phone.frame();
        phone = Browser::open(table.address(), &greeting(1, ""));
        // A tab that was left open since before the marks were made must not wipe them.
        phone.post("keepsake", &json!({ "game": 1, "notes": {} }));
        assert_eq!(phone.frame(), before);
        assert!(before["scene"]["board"]["pencil"][0].is_array());
        assert!(before["table"]["chat"].to_string().contains("back soon"));
    }
}

#[test]
fn a_restarted_host_is_given_back_the_marks_the_path_and_the_seal() {
    for sealed in [false, true] {
        let (table, [mut phone, mut other]) = playing();
        if sealed {
            phone.command(json!("Seal"));
        }
        let before = phone.frame();
        let table = std::thread::scope(|scope| {
            let told = scope.spawn(|| [&mut phone, &mut other].map(|p| p.until_page("farewell")));
            let table = table.restart();
            assert_eq!(told.join().unwrap()[0]["cause"], "HostQuit");
            table
        });
        phone.greet(&again(1));
        other.greet(&again(2));
        assert_eq!(phone.post("keepsake", &before["keepsake"]).0, 204);
        let after = phone.frame();
        assert_eq!(after["scene"]["board"], before["scene"]["board"]);
        assert_eq!(after["keepsake"], before["keepsake"]);
        if !sealed {
            phone.command(json!("Seal"));
        }
        seal_a_step(&mut other);
        assert_eq!(first_order(&table), "[East]");
    }
}

#[test]
fn a_seat_that_is_given_back_brings_its_marks_and_its_sealed_order() {
    let (table, [mut phone, mut other]) = playing();
    phone.command(json!("Seal"));
    let before = phone.frame()["keepsake"].clone();
    // A flood ends its line at once, where silence would take a while.
    let flood = vec![json!([{ "Point": null }, null]); 300];
    phone.post("wishes", &json!({ "first": 99, "wishes": flood }));
    phone.until_page("farewell");
    other.until(|frame| frame["scene"]["board"]["pawns"][0]["away"] == true);

    let mut heir = Browser::open(table.address(), &greeting(3, "小明"));
    let name = heir.frame()["table"]["spectators"][0]["name"].clone();
    other.confirm(json!({ "Manage": { "Give": [0, name] } }));
    let after = heir.until(|frame| frame["table"]["seats"][0]["yours"] == true);
    assert_eq!(after["keepsake"], before);
    seal_a_step(&mut other);
    assert_eq!(first_order(&table), "[East]");
}

#[test]
fn the_marks_that_the_last_release_left_in_a_browser_still_open() {
    let (table, _) = playing();
    let table = table.restart();
    let mut phone = Browser::open(table.address(), &greeting(1, ""));
    let kept = r#"{"game":1,"notes":{"hinted":false,"assisted":[],"attempt":null,
        "marks":[{"seat":0,"edge":{"y":3,"below":true,"x":4},"wall":true}]}}"#;
    phone.post("keepsake", &serde_json::from_str(kept).unwrap());
    let pencil = json!([[{ "x": 4, "y": 3, "below": true }, "pencil_wall"]]);
    assert_eq!(phone.frame()["scene"]["board"]["pencil"], pencil);
}

#[test]
fn a_second_tab_takes_over_and_the_first_does_not_take_it_back() {
    let (table, [mut first, _other]) = playing();
    let mut second = Browser::open(table.address(), &greeting(1, ""));
    assert!((0..3).any(|_| first.poll().is_none()));
    first.greet(&again(1));
    assert_eq!(first.frame()["cause"], "Replaced");
    second.greet(&again(1));
    assert_eq!(second.frame()["page"], "game");
}

#[test]
fn a_phone_that_reconnects_in_a_loop_locks_nobody_out() {
    let (table, _) = playing();
    let _tabs = [(); 100].map(|()| Browser::open(table.address(), &greeting(1, "")));
    Browser::open(table.address(), &greeting(2, "")).until_page("game");
}

#[test]
fn a_repeated_wish_counts_once_even_across_a_break() {
    let (_table, [mut phone, _other]) = playing();
    let say = |words| json!([{ "Say": words }, null]);
    phone.post("wishes", &json!({ "first": 10, "wishes": [say("one")] }));
    phone.greet(&again(1));
    phone.post(
        "wishes",
        &json!({ "first": 10, "wishes": [say("one"), say("two")] }),
    );
    phone.post("wishes", &json!({ "first": 10, "wishes": [say("one")] }));
    let chat = phone.frame()["table"]["chat"].take();
    let spoken = chat
        .as_array()
        .unwrap()
        .iter()
        .filter(|line| line["speaker"].is_array());
    assert_eq!(
        Vec::from_iter(spoken.map(|line| &line["text"])),
        ["one", "two"]
    );
}

#[test]
fn taps_from_an_earlier_round_are_passed_over_and_chat_is_not() {
    let (_table, [mut phone, mut other]) = playing();
    phone.command(json!("Seal"));
    seal_a_step(&mut other);
    let before = phone.until(|frame| frame["rounds"] == 1);
    let late = [step("South"), json!("Seal"), json!({ "Say": "late" })];
    let late = late.map(|command| json!([command, [1, 0]]));
    phone.post("wishes", &json!({ "first": 10, "wishes": late }));
    let after = phone.frame();
    assert_eq!(after["keepsake"], before["keepsake"]);
    assert!(after["table"]["chat"].to_string().contains("late"));
    let timely = json!([[step("South"), [1, 1]]]);
    phone.post("wishes", &json!({ "first": 20, "wishes": timely }));
    assert_ne!(phone.frame()["keepsake"], before["keepsake"]);
}

#[test]
fn a_phone_with_only_the_hosts_word_for_its_seal_shows_it() {
    let hello: Greeting = serde_json::from_value(greeting(0, "Zoë")).unwrap();
    let mut duel = Duel::new(hello.clone(), Layout::open(Size::default()), None);
    for command in [step("East"), json!("Seal")] {
        duel.wish(serde_json::from_value(command).unwrap());
    }
    duel.host.disconnected(LINK);
    duel.flush();
    duel.phone = Phone::default();
    duel.host.hello(LINK, &hello.hello(), Source::PHONE);
    duel.flush();
    let scene = json!(duel.phone.frame(duel.now))["scene"].take();
    assert_eq!(
        scene["stage"]["Race"]["bar"]["Offer"]["label"],
        "Change the order"
    );
}

#[test]
fn a_phone_that_was_sent_away_between_two_requests_is_told_when_it_asks_again() {
    let table = Table::new(2, "");
    let [mut first, mut second] = [(1, "Zoë"), (2, "Otto")]
        .map(|(token, name)| Browser::open(table.address(), &greeting(token, name)));
    first.confirm(json!({ "Manage": { "Kick": "Otto" } }));
    second.greet(&again(2));
    assert_eq!(second.frame()["cause"], "Kicked");
}
