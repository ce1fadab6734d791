//! The native time of the calls in the JSON file that `.ci/browser/site-speed.js` names, which
//! that script compares with a browser's.

use std::time::Instant;
use std::{env, fs};

use devils_labyrinth_site::{Call, Site};

fn main() {
    let Some(file) = env::args().find(|argument| argument.ends_with(".json")) else {
        return println!("This one is run by .ci/browser/site-speed.js.");
    };
    let calls: Vec<Call> = serde_json::from_slice(&fs::read(file).unwrap()).unwrap();
    let (mut site, began) = (Site::default(), Instant::now());
    for call in calls {
        serde_json::to_vec(&site.step(call)).unwrap();
        serde_json::to_vec(&site.show(None)).unwrap();
    }
    println!("{}", began.elapsed().as_secs_f64() * 1000.0);
}
