//! What a browser is sent: little, only the newest, and always enough to make the whole frame.

use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rules::{Direction, EdgeKind, Layout, Order, SeatId, Size};
use serde_json::{Value, json};
use table::phone::Feed;

use crate::browser::{Browser, greeting, unpack};
use crate::specimen::Duel;
use crate::{Table, taps};

#[test]
fn every_tap_on_the_largest_board_costs_under_4_kb() {
    let costs = taps::costs(0.8, "caves");
    let cheap = |&(tap, bytes): &(_, usize)| {
        bytes < taps::TARGET_BYTES * (1 + usize::from(tap == taps::ENDING))
    };
    assert!(costs.iter().all(cheap), "{costs:#?}");
}

/// The order of a board's lists of places is not kept.
fn sorted(mut frame: Value) -> Value {
    for list in ["pencil", "marks", "runes", "walls"] {
        let list = frame.pointer_mut(&format!("/scene/board/{list}"));
        if let Some(Value::Array(items)) = list {
            items.sort_by_cached_key(Value::to_string);
        }
    }
    frame
}

#[test]
fn patches_rebuild_each_frame_whichever_are_skipped_or_lost() {
    let mut rng = ChaCha8Rng::seed_from_u64(7);
    let edges: Vec<_> = Size::default().edges().collect();
    for devil in [None, Some(SeatId(0))] {
        let mut layout = Layout::open(Size::default());
        for &edge in edges.iter().step_by(7) {
            layout.edges[edge] = EdgeKind::Wall;
        }
        let hello = serde_json::from_value(greeting(0, "Zoë")).unwrap();
        let mut duel = Duel::new(hello, layout, devil);
        let (mut feed, mut seen, mut packed) = (Feed::default(), 0, Value::Null);
        for turn in 0..400 {
            let commands = [
                json!({ "Key": { "Step": Direction::ALL.choose(&mut rng) } }),
                json!({ "Key": (["Swap", "Assist", "Mark", "Undo", "Study"].choose(&mut rng)) }),
                json!({ "Edge": edges.choose(&mut rng) }),
                json!({ "Say": turn.to_string() }),
                json!("Seal"),
            ];
            let command = commands.choose(&mut rng).unwrap().clone();
            duel.wish(serde_json::from_value(command).unwrap());
            duel.rival_orders(Order::stand());
            let frame = duel.phone.frame(duel.now).unwrap();
            assert!(!frame.is_farewell());
            if rng.random_ratio(1, 5) {
                continue;
            }
            if let Some(news) = feed.news(seen, &frame) {
                if rng.random_ratio(1, 10) {
                    continue;
                }
                let news: Value = serde_json::from_str(&news).unwrap();
                seen = news["number"].as_u64().unwrap() as u32;
                packed = unpack::patched(packed, &news["patch"]);
            }
            // Both go through text, which may round a number.
            let whole = serde_json::from_str(&json!(frame).to_string()).unwrap();
            assert_eq!(sorted(unpack::expanded(&packed)), sorted(whole));
        }
    }
}

#[test]
fn a_slow_reader_holds_up_nobody_and_gets_only_the_newest_frame() {
    let table = Table::new(1, "");
    let mut watching = greeting(2, "Slow");
    watching["watch"] = true.into();
    let mut slow = Browser::open(table.address(), &watching);
    slow.until_page("lobby");
    let mut phone = Browser::open(table.address(), &greeting(1, "Zoë"));
    phone.request(json!({ "Ready": true }));
    for round in 0..20 {
        phone.until(|frame| frame["rounds"] == round);
        phone.command(json!({ "Key": { "Step": (["East", "West"][round % 2]) } }));
        phone.command(json!("Seal"));
    }
    phone.frame();
    assert_eq!(slow.poll().unwrap()["rounds"], 20);
}

#[test]
fn a_frame_follows_the_clock_with_nobody_doing_anything() {
    let table = Table::with(1, None, "", "60".parse().ok());
    let mut phone = Browser::open(table.address(), &greeting(1, "Zoë"));
    phone.request(json!({ "Ready": true }));
    let left = |frame: &Value| frame["scene"]["stage"]["Race"]["seconds_left"].as_u64();
    let first = left(&phone.until(|frame| left(frame).is_some()));
    assert_eq!(phone.until(|frame| left(frame) < first)["rounds"], 0);
}
