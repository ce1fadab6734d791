//! Each browser reads the table in its own language.

use std::collections::BTreeSet;
use std::fs;

use regex_lite::Regex;
use rules::{Layout, Order, Size};
use serde_json::{Value, json};
use table::language::Language;

use crate::Table;
use crate::browser::{Browser, greeting};
use crate::server::ask;
use crate::specimen::Duel;

fn speaking(tag: &str, token: u8, name: &str) -> Value {
    let mut greeting = greeting(token, name);
    greeting["language"] = tag.into();
    greeting
}

/// Whether it has two plain letters in a row, which the pseudo-language never has.
fn is_english(words: &Value) -> bool {
    Regex::new("[A-Za-z]{2}")
        .unwrap()
        .is_match(words.as_str().unwrap())
}

#[test]
fn two_phones_read_one_round_each_in_its_own_language() {
    let table = Table::new(2, "");
    let greetings = [speaking("tlh", 1, "Яна"), speaking("en-XA", 2, "Дима")];
    let mut phones = greetings.map(|greeting| Browser::open(table.address(), &greeting));
    for phone in &mut phones {
        phone.request(json!({ "Ready": true }));
    }
    for phone in &mut phones {
        phone.until_page("game");
        phone.command(json!({ "Key": { "Step": "East" } }));
        phone.command(json!("Seal"));
    }
    let [english, pseudo] = phones
        .each_mut()
        .map(|it| it.until(|frame| frame["rounds"] == 1));
    assert_eq!(english["scene"]["title"], "Round 2");
    for place in [
        "/scene/title",
        "/scene/caption/text",
        "/scene/cards/0/state",
        "/scene/stage/Race/log/rounds/0/title",
        "/scene/stage/Race/bar/Order/seal/label",
        "/table/rules/0",
        "/table/leave/label",
    ] {
        let [english, pseudo] = [&english, &pseudo].map(|frame| frame.pointer(place).unwrap());
        assert!(
            is_english(english) && !is_english(pseudo),
            "{english} {pseudo}"
        );
    }

    // A greeting from the same tab changes one phone's language, and nothing else.
    phones[1].greet(&speaking("en-GB", 2, "Дима"));
    phones[1].until(|frame| frame["scene"]["title"] == "Round 2");
    phones[0].greet(&speaking("en-XA", 1, "Яна"));
    phones[0].until(|frame| frame["scene"]["title"] == pseudo["scene"]["title"]);
    assert_eq!(phones[1].frame()["scene"]["title"], "Round 2");
}

#[test]
fn refusals_and_farewells_are_in_the_browsers_language() {
    let table = Table::new(1, "");
    for (token, tag) in [(1, "en"), (2, "en-XA")] {
        let is_own = |frame: Value| is_english(&frame["words"]) == (tag == "en");
        let mut hello = speaking(tag, token, "Яна");
        let mut first = Browser::open(table.address(), &hello);
        let _second = Browser::open(table.address(), &hello);
        hello["again"] = true.into();
        first.greet(&hello);
        assert!(is_own(first.until_page("farewell")), "{tag}");

        let mut stranger = speaking(tag, 9, "Дима");
        stranger["code"] = "XXXXX".into();
        assert!(
            is_own(Browser::open(table.address(), &stranger).frame()),
            "{tag}"
        );

        let headers = format!("Host: example.com\r\nAccept-Language: tlh, {tag};q=0.9");
        assert_eq!(
            ask(&table, "GET /", &headers).contains("Open the game"),
            tag == "en"
        );
    }
}

#[test]
fn a_phone_does_not_speak_the_language_of_its_hosts_thread() {
    let frames = |hosts: Language| {
        let _speaking = hosts.speak();
        let hello = serde_json::from_value(greeting(0, "Zoë")).unwrap();
        let mut duel = Duel::new(hello, Layout::open(Size::default()), None);
        duel.rival_orders(Order::stand());
        for wish in [r#"{"Cell":[7,7]}"#, r#"{"Cell":[2,0]}"#, r#""Seal""#] {
            duel.wish(serde_json::from_str(wish).unwrap());
        }
        duel.frames
    };
    assert_eq!(frames(Language::PSEUDO), frames(Language::ENGLISH));
}

#[test]
fn the_pages_words_are_served_for_each_language_and_no_other() {
    let table = Table::new(1, "");
    let get = |path: &str| {
        ask(
            &table,
            &format!("GET /{path}"),
            &format!("Host: {}", table.address()),
        )
    };
    let list = get("languages.json");
    assert!(list.contains(r#"[["en","English"]"#) && !list.contains("en-XA"));
    for language in Language::all().chain([Language::PSEUDO]) {
        assert!(get(&format!("words/{}.json", language.tag())).ends_with(&language.page_words()));
    }
    for path in ["words/tlh.json", "words/en", "words/", "words/../main.js"] {
        assert_eq!(&get(path)[9..12], "404", "{path}");
    }
}

#[test]
fn the_page_gives_each_message_its_variables() {
    let english: Value = serde_json::from_str(&Language::ENGLISH.page_words()).unwrap();
    let [call, name, hole] = [
        r#""(page-[a-z0-9-]+)"(?:, \{([^}]*)\})?"#,
        r"(?:^|,) (\w+)",
        r"\{(\w+)\}",
    ]
    .map(|pattern| Regex::new(pattern).unwrap());
    let all = |regex: &Regex, text: &str| {
        BTreeSet::from_iter(regex.captures_iter(text).map(|found| found[1].to_owned()))
    };
    for file in fs::read_dir("assets/web").unwrap() {
        let code = fs::read_to_string(file.unwrap().path()).unwrap();
        for call in call.captures_iter(&code) {
            let message = &english[&call[1]];
            let mut wanted = all(&hole, &message.to_string());
            wanted.extend(message.is_object().then(|| "count".into()));
            let given = all(&name, call.get(2).map_or("", |given| given.as_str()));
            assert!(!message.is_null() && given == wanted, "{}", &call[0]);
        }
    }
}
