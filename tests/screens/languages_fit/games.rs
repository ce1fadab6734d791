//! Games at one screen, from the first plan to the review.

use ai::Strength;
use devils_labyrinth::client::{Harness, Jobs, Route};
use devils_labyrinth::driver::Connection;
use egui::Key;
use rules::{RoundLimit, SeatId};
use table::descent::Circle;
use table::local::{Attempt, Notes, ScreenOptions, Sharing};
use table::profile::PersonId;
use table::protocol::{Occupant, Player};
use table::say;
use table::setup::Setup;
use table::setup::presets::Preset;

use super::guide::{Tour, in_every_language};
use super::untranslated::SEED;
use crate::Computer;
use crate::review::{among_runes, stubborn};

pub fn bot() -> Occupant {
    Occupant::Bot(Strength::clamped(30))
}

/// The first preset's game, cut short after so many rounds.
pub fn table(occupants: Vec<Occupant>, devil: u8, rounds: u16) -> Setup {
    let (players, devil) = (occupants.into_iter().map(Player::new), Some(SeatId(devil)));
    let mut setup = Setup::new(players.collect(), devil).unwrap();
    Preset::all()[0].apply(&mut setup, devil);
    setup.rules.round_limit = Some(RoundLimit::clamped(rounds.into()));
    setup
}

fn begin(computer: &Computer, setup: Setup, notes: Notes) -> Harness {
    let table = Connection::noted(setup, Some(SEED.into()), notes, &computer.home());
    let route = Route::Game(Box::new(table), ScreenOptions::default());
    computer.open_smallest(route, Jobs::Inline)
}

/// Seals the plan, and watches the round until there is something to press again.
#[track_caller]
fn play(window: &mut Harness) -> &mut Harness {
    window.press(say!("control-seal-order"));
    for asked in [say!("control-stand-still"), say!("control-no-snare")] {
        if window.glance().offers(asked) {
            window.press(asked);
        }
    }
    let (seal, review) = (say!("control-seal-order"), say!("offer-review"));
    let is_back = |window: &Harness| window.offers(seal) || window.offers(review);
    window.until(|window| !window.offers(seal));
    for _ in 0..600 {
        if is_back(window.watch(1)) {
            return window.look();
        }
    }
    panic!("the round did not end: {:?}", window.text)
}

fn read_the_review(window: &mut Harness) {
    window.reach(say!("review-tab-summary")).watch(1).look();
    window
        .press(say!("review-as-known"))
        .tap(Key::ArrowRight)
        .look();
    window.tap(Key::ArrowUp).look().tap(Key::End).look();
    window
        .press(say!("review-tab-summary"))
        .look()
        .tap(Key::ArrowDown)
        .look();
    window.press(say!("review-tab-share")).look();
}

#[test]
fn a_game_as_a_mortal() {
    in_every_language(|| {
        let (computer, seats) = (Computer::abroad(), vec![Occupant::Person, bot(), bot()]);
        let mut window = begin(&computer, table(seats, 2, 3), Notes::default());
        window
            .reach(say!("control-seal-order"))
            .look()
            .tap(Key::H)
            .look();
        window.tap(Key::H).look();
        if window.offers(say!("control-proof-next")) || window.offers(say!("control-proof-done")) {
            window.tap(Key::Escape);
        }
        play(&mut window).tap(Key::E).look().tap(Key::E);
        window.tap(Key::X).look().tap(Key::Backspace);
        window
            .press(say!("game-menu"))
            .look()
            .press(say!("pause-resign"))
            .look();
        window
            .press(say!("pause-stay"))
            .press(say!("pause-leave"))
            .look();
        window.press(say!("pause-stay")).press(say!("pause-resume"));
        play(play(window.tap(Key::H))).watch(4).look();
        read_the_review(window.press(say!("offer-review")));
    });
}

#[test]
fn a_game_of_six_and_the_list_of_unfinished_ones() {
    in_every_language(|| {
        let (computer, mut seats) = (Computer::abroad(), vec![bot(); 6]);
        seats[0] = Occupant::Person;
        let six = || begin(&computer, table(seats.clone(), 5, 2), Notes::default());
        let mut window = six();
        play(play(window.reach(say!("control-seal-order")).look()))
            .watch(4)
            .look();
        read_the_review(window.press(say!("offer-review")));
        for _ in 0..2 {
            play(&mut six());
        }
        let mut window = computer.open_smallest(Route::Title, Jobs::Inline);
        window.look().press(say!("title-continue")).look();
        window.press(say!("resume-discard")).look().tap(Key::Escape);
        window.press(say!("title-records")).look();
    });
}

#[test]
fn a_game_as_the_devil() {
    in_every_language(|| {
        let (computer, seats) = (Computer::abroad(), vec![bot(), bot(), Occupant::Person]);
        let mut window = begin(&computer, table(seats, 2, 2), Notes::default());
        window
            .reach(say!("control-seal-order"))
            .look()
            .tap(Key::H)
            .look();
        play(&mut window).press(say!("control-next-soul")).look();
        play(window.tap(Key::E).look().tap(Key::Enter))
            .watch(4)
            .look();
    });
}

#[test]
fn a_shared_screen_and_a_race_of_the_descent() {
    in_every_language(|| {
        let computer = Computer::abroad();
        let mut window = begin(
            &computer,
            table(vec![Occupant::Person; 3], 2, 1),
            Notes::default(),
        );
        for _ in 0..2 {
            window
                .reach(say!("control-show-map"))
                .watch(1)
                .press(say!("control-show-map"));
            window
                .watch(1)
                .tap(Key::ArrowRight)
                .look()
                .press(say!("control-seal-order"));
        }
        window
            .reach(say!("control-show-maze"))
            .watch(1)
            .press(say!("control-show-maze"));
        window
            .watch(1)
            .press(say!("game-menu"))
            .press(say!("pause-resign"))
            .look();
        window.press(say!("pause-resign-yes")).watch(1);
        window
            .press(say!("control-show-round"))
            .reach(say!("offer-review"))
            .watch(4)
            .look();

        let race = Circle::all()[1].race.as_ref().unwrap();
        let attempt = Some(Attempt {
            person: PersonId::first(),
            challenge: race.id.clone(),
        });
        let mut window = begin(
            &computer,
            race.setup(),
            Notes {
                attempt,
                ..Notes::default()
            },
        );
        window
            .reach(say!("control-seal-order"))
            .look()
            .press(say!("game-menu"));
        window
            .press(say!("pause-resign"))
            .press(say!("pause-resign-yes"));
        window.reach(say!("result-race-again")).watch(4);
    });
}

#[test]
fn the_sofa_and_the_open_table() {
    in_every_language(|| {
        for (sharing, from_memory) in [(Sharing::Sofa, true), (Sharing::Open, false)] {
            let computer = Computer::abroad();
            let seats = vec![Occupant::Person, Occupant::Person, bot()];
            let notes = Notes {
                screen_options: ScreenOptions {
                    sharing,
                    from_memory,
                },
                ..Notes::default()
            };
            let mut window = begin(&computer, table(seats, 2, 2), notes);
            window.reach(say!("control-seal-order")).watch(1).look();
            window.tap(Key::ArrowRight).look().tap(Key::H).look();
            if sharing == Sharing::Sofa {
                window.press(say!("control-peek")).look();
                window.press(say!("control-hide-map"));
            }
            window.press(say!("control-seal-order")).watch(1).look();
            play(window.tap(Key::ArrowDown));
        }
    });
}

#[test]
fn a_proof_and_a_second_chance() {
    in_every_language(|| {
        let computer = Computer::abroad();
        let review = |save| computer.open_smallest(Route::ReviewSave(Box::new(save)), Jobs::Inline);
        review(stubborn(2)).look();
        let mut window = review(among_runes());
        window.press(&say!("review-prove-wall", key = "H"));
        for _ in 0..5 {
            window.glance().tap(Key::ArrowRight);
        }
        let mut window = review(stubborn(3));
        window
            .reach(say!("review-next"))
            .look()
            .tap(Key::ArrowRight)
            .look();
        window
            .press(say!("review-retry"))
            .reach(say!("control-seal-order"))
            .look();
        window.tap(Key::ArrowRight).tap(Key::Enter).watch(2).look();
        window.tap(Key::H).look().tap(Key::Enter).watch(4).look();
    });
}
