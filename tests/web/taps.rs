//! Every kind of tap on the largest board, and what each costs. The benchmark uses it too.

use serde_json::{Value, json};

use crate::browser::Browser;
use crate::program::Program;

pub const TARGET_BYTES: usize = 4000;
/// Its answer holds the whole maze and the result, which are no part of the tap.
pub const ENDING: &str = "the Seal that ends the game";

struct Costs(Vec<(&'static str, usize)>);

impl Costs {
    /// The wish, its answer, the request for news and the news, with all their headers.
    fn tap(&mut self, name: &'static str, phone: &mut Browser, command: Value) {
        let before = phone.frame();
        let bytes = phone.bytes();
        phone.command(command);
        let patched = crate::browser::unpack::expanded(phone.poll().unwrap());
        self.0.push((name, phone.bytes() - bytes));
        assert!(patched != before, "{name} did nothing");
    }
}

fn key(key: &str) -> Value {
    json!({ "Key": key })
}

/// The bytes of each tap in a short game at 64×64, with this chance of a rune on each cell, all of them awake.
pub fn costs(runes: f32, style: &str) -> Vec<(&'static str, usize)> {
    let host = Program::host(&format!(
        "--seats guest,guest,devil=guest --size 64x64 --seed taps --style {style} \
         --runes {runes} --rune-sight all --swap-range any --round-limit 3"
    ));
    let mut phones = [0, 1, 2].map(|token| host.join(token, false));
    phones
        .iter_mut()
        .for_each(|phone| phone.request(json!({ "Ready": true })));
    let [mortal, rival, devil] = &mut phones;
    let mut costs = Costs(Vec::new());
    for round in 0..2 {
        devil.until(|f| f["rounds"] == round);
        let board = mortal.frame()["scene"]["board"].take();
        if round == 0 {
            let runes = board["runes"].as_array().unwrap();
            let mut runes = runes.iter().skip(runes.len() / 2);
            let rune = runes
                .find(|rune| rune["walls"] == 3 || rune["walls"] == 1)
                .unwrap();
            costs.tap("a rune", mortal, json!({ "Rune": rune["cell"] }));
            let paved = board["paved"].as_array().unwrap();
            let edges = "64x64".parse::<rules::Size>().unwrap().edges();
            let edge = edges.skip(3000).find(|edge| !paved.contains(&json!(edge)));
            costs.tap("the pencil", mortal, json!({ "Edge": edge }));
        } else {
            let study = json!({ "Point": { "round": 0, "seat": 1 } });
            costs.tap("a study", mortal, study);
            costs.tap("the study's end", mortal, json!({ "Point": null }));
        }
        for name in ["Assist", "Assist again", "Assist"] {
            costs.tap(name, mortal, key("Assist"));
        }
        costs.tap("Swap", mortal, key("Swap"));
        costs.tap("Swap again", mortal, key("Swap"));
        costs.tap("the illusion tool", devil, key("Mark"));
        costs.tap("the illusion tool again", devil, key("Mark"));
        costs.tap("the Devil's Seal", devil, json!("Seal"));
        costs.tap("the Devil's Change the order", devil, key("Undo"));
        costs.tap("the Devil's Seal", devil, json!("Seal"));
        for (phone, seal) in [(&mut *rival, "Seal"), (mortal, "the last Seal")] {
            let step = json!({ "Step": (["East", "South"][round]) });
            costs.tap("a cell", phone, json!({ "Cell": [9, 9] }));
            costs.tap("Undo", phone, key("Undo"));
            costs.tap("a step", phone, json!({ "Key": step }));
            costs.tap(seal, phone, json!("Seal"));
        }
    }
    rival.command(json!({ "Key": { "Step": "East" } }));
    rival.command(json!("Seal"));
    devil.command(json!("Seal"));
    mortal.command(key("Assist"));
    mortal.command(json!({ "Key": { "Step": "East" } }));
    costs.tap(ENDING, mortal, json!("Seal"));
    assert!(mortal.frame()["scene"]["stage"]["Over"].is_object());
    costs.0
}
