//! Which orders become second chances, and what is said of another try.

use ai::{Account, Judgement, Verdict};
use rules::Direction::East;
use rules::{Cell, EdgeKind, Layout, RuneChance, Size};

use super::*;
use crate::profile::SecondChance;
use crate::words::judgement::{accuracy, verdict};

/// A game in which every roll is 3, with a round for each list of orders. Then all resign.
fn played(layout: Layout, devil: Option<SeatId>, rounds: &[&[&str]]) -> Arc<PastGame> {
    let seats = rounds[0].len();
    let mut setup = Setup::new(vec![Player::new(Occupant::Person); seats], devil).unwrap();
    (setup.rules.die, setup.rules.runes) = ("3".parse().unwrap(), RuneChance::clamped(0));
    setup.rules.devil_pace = "1".parse().ok();
    let maze = layout.try_into().unwrap();
    let mut game = Game::new(setup.rules.clone(), maze, "retry".into());
    for round in rounds {
        let order = |order: &&str| match *order {
            "" => Order::stand(),
            order => order.parse().unwrap(),
        };
        game.resolve(round.iter().map(order).collect()).unwrap();
    }
    if game.ending().is_none() {
        game.resolve(vec![Order::resign(); seats]).unwrap();
    }
    let record = game.record().unwrap();
    Arc::new(PastGame { setup, record })
}

fn open() -> Layout {
    Layout::open(Size::default())
}

fn judged(game: &PastGame, moment: usize) -> Judgement {
    let review = Review::of_record(game.record.clone()).unwrap();
    review.insight(SeatId::FIRST, moment).judged.unwrap().0
}

fn chance(game: &Arc<PastGame>, moment: usize) -> SecondChance {
    SecondChance {
        game: Arc::clone(game),
        seat: SeatId::FIRST,
        moment,
        blunder: Blunder::Stop,
    }
}

fn said(game: &Arc<PastGame>, moment: usize, order: &Order) -> String {
    let mut pupil = Pupil::new(Exercise::Retry(vec![chance(game, moment)]));
    pupil.give(order);
    pupil.coach()
}

#[test]
fn a_good_walk_that_is_not_the_advised_one_is_told_its_own_odds() {
    let game = played(open(), None, &[&[""]]);
    let (walk, end) = match judged(&game, 0).advised.action.steps() {
        [East, ..] => ("SES", "B3"),
        _ => ("ESE", "C2"),
    };
    let said = said(&game, 0, &walk.parse().unwrap());
    assert!(
        said.starts_with("Solved!") && !said.contains("This way"),
        "{said}"
    );
    assert!(said.ends_with(&format!("all the way to {end}.")), "{said}");
}

#[test]
fn a_failed_walk_is_told_its_fault_and_nothing_of_the_advice() {
    let mut layout = open();
    layout.edges[Size::default().edge(Cell::new(0, 0), East).unwrap()] = EdgeKind::Wall;
    let game = played(layout, None, &[&["E"], &[""]]);
    for (order, fault) in [
        (Order::stand(), "stops on A1, when it pays to walk on."),
        (Order::walk([East]), "runs into the known wall east of A1."),
    ] {
        let said = said(&game, 1, &order);
        assert!(
            said.starts_with("Try again.") && said.ends_with(fault),
            "{said}"
        );
    }
}

#[test]
fn a_failed_swap_is_told_what_it_brings_and_not_the_way() {
    let game = played(open(), None, &[&["ESE", ""], &["", ""]]);
    let said = said(&game, 1, &Order::swap(SeatId(1)));
    assert!(said.starts_with("Try again."), "{said}");
    assert!(said.ends_with("saves nothing over walking."), "{said}");
}

#[test]
fn a_walk_held_back_from_a_swap_is_no_second_chance() {
    let near = played(open(), None, &[&["ESE", ""], &["", ""]]);
    let back = played(open(), None, &[&["ESE", ""], &["WNW", ""]]);
    let rim = played(open(), None, &[&["ESE", ""], &["NN", ""]]);
    let far = played(open(), None, &[&["ESE", ""], &["SES", ""], &["", ""]]);
    let orders = [(near, 1), (back, 1), (rim, 1), (far, 2)].map(|(game, at)| judged(&game, at));
    assert!(orders.iter().all(|order| order.verdict == Verdict::Mistake));
    assert_eq!(
        orders.map(|order| order.deserves_retry()),
        [false, false, true, true]
    );
}

#[test]
fn a_round_that_the_devil_had_already_won_is_no_second_chance() {
    let mut layout = open();
    layout.exits = vec![Cell::new(4, 0)];
    let steps: &[&str] = &["W", "E"];
    let is_offered = |his: &str| {
        let mut rounds = vec![steps; 3];
        let last = ["W", his];
        rounds.push(&last);
        judged(&played(layout.clone(), Some(SeatId(1)), &rounds), 3).deserves_retry()
    };
    assert_eq!(["E", ""].map(is_offered), [false, true]);
}

#[test]
fn a_second_chance_can_be_skipped_while_there_is_another() {
    let game = played(open(), None, &[&[""], &[""]]);
    let mut pupil = Pupil::new(Exercise::Retry(vec![chance(&game, 0), chance(&game, 1)]));
    let skip = |pupil: &Pupil| match pupil.scene().stage {
        Stage::Race(race) => race.tools.into_iter().find(|tool| tool.label == "Skip"),
        Stage::Over(_) => None,
    };
    pupil.ask(skip(&pupil).unwrap().command);
    assert!(pupil.coach().contains("round 2 ") && pupil.earned.is_empty());
    assert_eq!(skip(&pupil), None);
}

#[test]
fn an_illusion_is_told_as_a_bump_and_a_fair_order_as_good() {
    let mut account = Account::default();
    (account.orders, account.mistakes, account.illusions) = (6, 5, 1);
    let said = accuracy(&crate::phrase!("name-you"), &account).unwrap();
    assert_eq!(
        said.to_string(),
        "You were 17% accurate, and had 1 bump into an illusion."
    );
    assert_eq!(verdict(Verdict::Sound), "Good");
}
