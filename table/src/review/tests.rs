use rules::Direction::{East, South};
use rules::{Cell, EdgeKind, Game, Layout, Order, RuneChance, SeatId, Size};

use super::*;
use crate::host::Snapshot;
use crate::player::KeyCommand;
use crate::player::scene::KeyNames;
use crate::protocol::{Occupant, Player};
use crate::setup::Setup;

/// A lone mortal walks into a wall that the runes prove, and gives up.
fn study() -> Study {
    let mut setup = Setup::new(vec![Player::new(Occupant::Person)], None).unwrap();
    (setup.rules.die, setup.rules.runes) = ("4".parse().unwrap(), RuneChance::clamped(100));
    let mut layout = Layout::open(Size::default());
    layout.edges[Size::default().edge(Cell::new(0, 0), East).unwrap()] = EdgeKind::Wall;
    let mut game = Game::new(
        setup.rules.clone(),
        layout.try_into().unwrap(),
        "study".into(),
    );
    for order in [Order::walk([East, South]), Order::resign()] {
        game.resolve(vec![order]).unwrap();
    }
    let mut table = Snapshot::new(setup, None, None);
    table.game = Some(game);
    Study::of_table(&table).unwrap()
}

fn scene(study: &Study) -> ReviewScene {
    study.scene(&KeyNames::default())
}

#[test]
fn it_says_that_it_is_judging_until_its_inquiries_are_answered() {
    let mut study = study();
    assert_eq!(scene(&study).blocks, [Block::Note("Judging…".into())]);
    study.think();
    assert!(!study.is_thinking() && study.take_inquiries().is_empty());
    assert_eq!(scene(&study).seats[0].tag, Some(("Mistake", Praise::Bad)));
}

#[test]
fn back_closes_a_proof_before_it_leaves() {
    let mut study = study();
    study.think();
    study.command(ReviewCommand::Prove(Some(Claim::Wall)));
    assert!(scene(&study).board.proof.is_some() && scene(&study).board.walls.is_empty());
    let back = ReviewCommand::Key(KeyCommand::Back);
    assert_eq!([study.command(back), study.command(back)], [true, false]);
}

#[test]
fn a_command_that_names_nothing_of_this_game_changes_nothing() {
    let mut study = study();
    study.command(ReviewCommand::Blind(true));
    study.think();
    let before = scene(&study);
    study.command(ReviewCommand::Follow(SeatId(5)));
    study.command(ReviewCommand::Point(
        Size::new(64, 64).unwrap().edges().last(),
    ));
    assert_eq!(scene(&study), before);
    study.command(ReviewCommand::GoTo(usize::MAX));
    assert_eq!(scene(&study).title, "The end");
}
