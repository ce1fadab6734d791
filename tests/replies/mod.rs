//! What the test on damaged bot replies and their fuzzer start from, and check.

use devils_labyrinth::driver::program::read_answer;
use rules::{Game, Layout, Order, SeatId, Seed, Size};
use table::protocol::{Occupant, Player};
use table::setup::Setup;

pub const VALID: [&str; 4] = [
    r#"{"walk":"EESS"}"#,
    r#"{"swap":0}"#,
    r#"{"walk":"E","illusion":{"cell":[1,1],"side":"S"}}"#,
    "\u{feff} {\"walk\":\"\", \"mood\":[\"\\u00e9\",1e3,null]}\r",
];

/// Gives the line as a mortal and as the Devil, and tells whether either order was accepted. One
/// that is must be playable, and a refusal must be safe to print.
pub fn check(line: &[u8]) -> bool {
    let players = vec![Player::new(Occupant::Person); 2];
    let mut rules = Setup::new(players, Some(SeatId(1))).unwrap().rules;
    rules.die = "4".parse().unwrap();
    let maze = Layout::open(Size::default()).try_into().unwrap();
    let game = Game::new(rules, maze, Seed::from("replies"));
    let (line, ..) = encoding_rs::UTF_8.decode(line);
    let accepted = [0, 1].map(|seat| match read_answer(&line, &game.view(SeatId(seat))) {
        Ok(order) => {
            let mut orders = vec![Order::stand(); 2];
            orders[usize::from(seat)] = order;
            game.clone().resolve(orders).unwrap();
            true
        }
        Err(fault) => {
            let said = fault.to_string();
            assert!(said.chars().count() < 250 && !said.contains(char::is_control));
            false
        }
    });
    accepted.contains(&true)
}
