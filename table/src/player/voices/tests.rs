use rules::Direction::{self, East, South, West};
use rules::{Cell, EdgeKind, Game, Layout, Order, Rules, Seed, Size};
use strum::IntoEnumIterator;

use super::*;
use crate::language::Language;
use crate::protocol::{Occupant, Player};
use crate::setup::Setup;

/// Two souls and the Devil, with a die that always shows 4.
fn game(walls: &[(u8, u8, Direction)]) -> Game {
    let players = vec![Player::new(Occupant::Person); 3];
    let mut rules: Rules = Setup::new(players, Some(SeatId(2))).unwrap().rules;
    rules.die = "4".parse().unwrap();
    let mut layout = Layout::open(Size::default());
    for &(x, y, way) in walls {
        layout.edges[Size::default().edge(Cell::new(x, y), way).unwrap()] = EdgeKind::Wall;
    }
    Game::new(rules, layout.try_into().unwrap(), Seed::from("voices"))
}

/// The first soul walks, and the others stand still.
fn play(game: &mut Game, voices: &mut Voices, steps: &[Direction]) {
    let orders = [steps, &[], &[]].map(|steps| Order::walk(steps.iter().copied()));
    game.resolve(orders.into()).unwrap();
    voices.catch_up(game.public(), game.rounds().len());
}

#[test]
fn every_character_has_lines_that_fit() {
    let souls = (0..6).map(|seat| (Look::Mortal(SeatId(seat)), 36));
    let (longest_name, mut all) = (Some(Look::Mortal(SeatId(1))), HashSet::new());
    for (look, longest) in souls.chain([(Look::Devil, 64)]) {
        assert!(
            !lines(look, Moment::Opening).is_empty() && !lines(look, Moment::Escaped).is_empty()
        );
        for line in Moment::iter().flat_map(|moment| lines(look, moment)) {
            let said = match look {
                Look::Devil => addressed(line, longest_name),
                Look::Mortal(_) => line.into(),
            };
            assert!(said.chars().count() <= longest, "{said}");
            all.insert(said);
        }
    }
    let written = Language::ENGLISH.source().lines();
    let written = written.filter(|line| line.starts_with("voice-")).count();
    assert_eq!(
        all.len(),
        written,
        "a line is there twice, or is never said"
    );
}

#[test]
fn the_same_line_is_drawn_in_every_language() {
    let game = game(&[]);
    let english = greeting(&game);
    let said = english.devil();
    let _held = Language::PSEUDO.speak();
    assert_eq!(greeting(&game), english);
    assert_ne!(english.devil(), said);
}

#[test]
fn a_bump_and_a_chosen_stop_draw_the_same_words() {
    let heard = |walls, steps| {
        let mut game = game(walls);
        let mut voices = greeting(&game);
        play(&mut game, &mut voices, &[]);
        play(&mut game, &mut voices, steps);
        voices
    };
    let bumped = heard(&[(1, 1, East)], &[South, East, East]);
    assert!(bumped.devil().line.is_some() && bumped.line_of(SeatId(0), false).is_some());
    assert_eq!(bumped.line_of(SeatId(0), true), None);
    assert_eq!(bumped, heard(&[], &[East, South]));
}

#[test]
fn the_devil_is_sparing_and_never_repeats_himself() {
    let mut game = game(&[]);
    let mut voices = greeting(&game);
    let mut lines = vec![voices.devil().line];
    for round in 0..40 {
        let way = [East, West][round / 3 % 2];
        play(&mut game, &mut voices, &[way; 4][..[4, 1, 0][round % 3]]);
        lines.push(voices.devil().line);
    }
    assert!(lines.windows(2).all(|pair| pair.contains(&None)));
    let said: Vec<_> = lines.iter().flatten().collect();
    assert!(said.len() > 10, "{said:?}");
    assert_eq!(said.iter().collect::<HashSet<_>>().len(), said.len());

    let mut resumed = greeting(&game);
    resumed.catch_up(game.public(), 40);
    assert_eq!(resumed, voices);
}

fn greeting(game: &Game) -> Voices {
    let seats = &game.rules().seats;
    let looks = seats.ids().map(|seat| Look::of(seat, seats.devil()));
    Voices::new(game.public(), looks.collect(), GameNumber(1))
}
