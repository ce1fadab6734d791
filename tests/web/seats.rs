//! Phones taking seats and playing.

use serde_json::{Value, json};
use table::protocol::Refusal;

use crate::Table;
use crate::browser::{Browser, greeting};

fn says(frame: &Value, refusal: Refusal) -> bool {
    let notice = frame["table"]["notice"].as_str().unwrap_or_default();
    notice
        .to_lowercase()
        .contains(&refusal.to_string().to_lowercase())
}

#[test]
fn a_phone_needs_the_password() {
    let table = Table::new(1, "ember");
    for (password, cause) in [("", "NeedsPassword"), ("ash", "WrongPassword")] {
        let mut hello = greeting(1, "Zoë");
        hello["password"] = password.into();
        let mut phone = Browser::open(table.address(), &hello);
        assert_eq!(phone.until(|_| true)["cause"], cause);
        assert_eq!(phone.poll(), None);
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
    second.until(|frame| says(frame, Refusal::NotHost));
    second.request(json!({ "Sit": 1 }));
    second.until(|frame| says(frame, Refusal::SeatNotFree));
    first.request(json!({ "Manage": { "Preset": "quick" } }));
    second.until(|frame| frame["table"]["rules"][0] == "The board is 6 × 6.");

    for phone in [&mut first, &mut second] {
        phone.request(json!({ "Ready": true }));
    }
    first.until_page("game");
    first.request(json!({ "Manage": { "Move": ["Zoë", 0] } }));
    first.until(|frame| says(frame, Refusal::NotInLobby));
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
