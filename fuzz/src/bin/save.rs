//! A save's body, which is given a true checksum, and the same bytes as a whole file.
#![no_main]

use devils_labyrinth::store::file;
use devils_labyrinth_fuzz::sim::{Sim, headless, hello, setup};
use devils_labyrinth_fuzz::{exercise_game, sow, specimen};
use table::stored::Save;

fn valid() -> impl Iterator<Item = Vec<u8>> {
    let (lobby, begun) = (
        Sim::new(setup("gg"), headless()),
        Sim::playing("gGb", headless()).0,
    );
    [lobby, begun, specimen::sample().0]
        .into_iter()
        .flat_map(|sim| {
            let whole = sim.saved.to_bytes();
            let body = whole.splitn(2, |&byte| byte == b'\n').nth(1).unwrap();
            [body.to_vec(), whole]
        })
}

libfuzzer_sys::fuzz_target!(init: sow("save", valid()), |input: &[u8]| check(input));

fn check(input: &[u8]) {
    let _ = Save::from_bytes(input);
    let Ok(save) = Save::from_bytes(&table::stored::seal("save", 2, input)) else {
        return;
    };
    let again = save.to_bytes();
    assert_eq!(Save::from_bytes(&again).unwrap().to_bytes(), again);
    save.table.game.iter().for_each(exercise_game);
    if save.table.lan_options.is_some() {
        let mut resumed = Sim::new(setup("gg"), headless());
        resumed.saved = save;
        resumed.restart();
        resumed.join(&hello(1, &[]));
    }
}
