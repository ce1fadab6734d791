//! What the Devil foresees.

use ai::Predictor;
use rules::Direction::East;
use rules::{Cell, Layout, Role, SeatId};
use table::words;

use super::tables::{edge, scene, walled};

fn straight() -> Layout {
    let mut layout = walled(12, 3, []);
    layout.exits = vec![Cell::new(11, 0)];
    layout
}

#[test]
fn an_illusion_is_told_with_its_victim_and_its_cost() {
    let game = scene(straight(), &[Role::Devil, Role::MORTAL], 6);
    let foreseen = Predictor::default()
        .predict(&game.view(SeatId::FIRST))
        .unwrap();
    let names = ["Old Nick", "Ann"].map(table::language::Phrase::from);
    assert_eq!(
        words::devil::illusion(&foreseen, edge(1, 0, East), &names),
        "An illusion between B1 and C1 will very likely stop Ann, and should cost them 5.0 steps."
    );
}
