//! Phones taking seats, playing and coming back.

use serde_json::json;

use crate::Table;
use crate::browser::{Browser, greeting};

#[test]
fn a_phone_gets_its_seat_and_marks_back_from_a_restarted_host() {
    let table = Table::new(1, "");
    let mut phone = Browser::open(table.address(), &greeting(1, "小明"));
    phone.request(json!({ "Ready": true }));
    phone.until_page("game");
    let edge = rules::Size::default().edges().nth(40).unwrap();
    phone.command(json!({ "Edge": edge }));
    phone.command(json!({ "Key": { "Step": "East" } }));
    phone.command(json!("Seal"));
    let before = phone.until(|frame| frame["rounds"] == 1);
    assert_eq!(before["scene"]["board"]["pencil"][0][0], json!(edge));
    assert_eq!(before["reveal"]["moves"][0][0]["from"], json!([0, 0]));

    let (address, table) = (table.address(), table.restart());
    assert_eq!(phone.until_page("farewell")["cause"], "HostQuit");
    let mut back = greeting(1, "");
    back["keepsake"] = before["keepsake"].clone();
    let after = Browser::open(address, &back).until_page("game");
    assert_eq!(table.address(), address);
    for part in ["pencil", "marks", "trails", "pawns"] {
        assert_eq!(
            after["scene"]["board"][part],
            before["scene"]["board"][part]
        );
    }
}

#[test]
fn a_phone_needs_the_password() {
    let table = Table::new(1, "ember");
    for (password, cause) in [("", "NeedsPassword"), ("ash", "WrongPassword")] {
        let mut hello = greeting(1, "Zoë");
        hello["password"] = password.into();
        let mut phone = Browser::open(table.address(), &hello);
        assert_eq!(phone.until(|_| true)["cause"], cause);
        assert_eq!(phone.text(), None);
    }
}

#[test]
fn only_the_first_phone_manages_a_headless_table_and_nobody_moves_in_a_game() {
    let table = Table::new(2, "");
    let mut first = Browser::open(table.address(), &greeting(1, "Zoë"));
    first.until_page("lobby");
    first.request(json!({ "Sit": 1 }));
    first.until(|frame| frame["table"]["seats"][1]["yours"] == true);
    let mut second = Browser::open(table.address(), &greeting(2, "Дима"));
    let seen = second.until_page("lobby")["table"].take();
    assert_eq!(seen["presets"], json!([]));
    assert_eq!(seen["seats"][0]["name"], "Дима");

    second.request(json!({ "Manage": { "Preset": "caverns" } }));
    second.until(|frame| frame["table"]["notice"] == "Only the hosting player can do that.");
    second.request(json!({ "Sit": 1 }));
    second.until(|frame| frame["table"]["notice"] == "That seat is not free for a guest.");
    first.request(json!({ "Manage": { "Preset": "quick" } }));
    second.until(|frame| frame["table"]["rules"][0] == "The board is 6 × 6.");

    for phone in [&mut first, &mut second] {
        phone.request(json!({ "Ready": true }));
    }
    first.until_page("game");
    first.request(json!({ "Manage": { "Move": ["Zoë", 0] } }));
    first.until(|frame| frame.to_string().contains("only be done in the lobby"));
}

#[test]
fn the_first_phone_pauses_and_its_drawn_path_is_played_when_time_ends() {
    let table = Table::with(1, None, "", "5".parse().ok());
    let mut phone = Browser::open(table.address(), &greeting(1, "Zoë"));
    phone.request(json!({ "Ready": true }));
    let pause = phone.until_page("game")["table"]["controls"][0].take();
    phone.command(pause["command"].clone());
    let paused = phone.until(|frame| frame["table"]["controls"][0]["label"] == "Go on");
    assert!(paused["scene"]["stage"]["Race"]["seconds_left"].is_null());
    phone.command(json!({ "Key": { "Step": "East" } }));
    phone.command(paused["scene"]["notice"]["controls"][0]["command"].clone());
    phone.until(|frame| frame["rounds"] == 1);
    let game = table.file.load().unwrap().save.table.game.unwrap();
    assert_eq!(
        game.rounds()[0].orders[0].action.steps(),
        [rules::Direction::East]
    );
}

#[test]
fn the_first_phone_begins_a_match_and_every_phone_reads_its_podium() {
    let table = Table::with(2, Some(rules::SeatId(1)), "", None);
    let mut first = Browser::open(table.address(), &greeting(1, "Zoë"));
    let controls = first.until_page("lobby")["table"]["controls"].take();
    let mut controls = controls.as_array().unwrap().iter();
    let begin = controls.find(|control| control["label"] == "Play a match");
    first.command(begin.unwrap()["command"].clone());
    first.until(|frame| frame.to_string().contains("A match of 2 games"));
    let second = Browser::open(table.address(), &greeting(2, "Дима"));
    let mut phones = [first, second];
    for (game, ready, words) in [
        (
            1,
            json!({ "Ready": true }),
            "after game 1 of 2: Дима 1, Zoë 0. Zoë is the Devil next.",
        ),
        (
            2,
            json!({ "Rematch": { "after": 1, "pass_devil": false } }),
            "Дима and Zoë share the match",
        ),
    ] {
        phones
            .iter_mut()
            .for_each(|phone| phone.request(ready.clone()));
        for (seat, phone) in phones.iter_mut().enumerate() {
            phone.until(|frame| frame["scene"]["title"] == "Round 1");
            let resigns = seat + 1 == game;
            let order = if resigns {
                rules::Order::resign()
            } else {
                rules::Order::stand()
            };
            phone.request(
                json!({ "Order": { "game": game, "round": 1, "seat": seat, "order": order } }),
            );
        }
        for phone in &mut phones {
            phone.until(|frame| {
                frame["scene"]["stage"]["Over"]["standing"]
                    .to_string()
                    .contains(words)
            });
        }
    }
}
