//! The Records screen, and the results behind it.

use std::fs::{self, File};
use std::time::{Duration, SystemTime};

use ai::{Rung, Strength};
use devils_labyrinth::client::{Harness, Jobs, Route};
use devils_labyrinth::store::Home;
use devils_labyrinth::store::{HighScores, Practice, Save, TableId, Walls, file};
use devils_labyrinth::table::protocol::{Occupant, Player};
use devils_labyrinth::table::setup::Setup;
use egui::Key;
use rules::{Game, MazeSource, Order, Recipe, SeatId, Seed};

use crate::{Computer, save};

/// A home that is given finished games, each a minute after the last.
struct Shelf(Computer, u64);

impl Shelf {
    fn new() -> Self {
        Self(Computer::new(), 0)
    }

    fn home(&self) -> Home {
        self.0.home()
    }

    fn keep(&mut self, mut save: Save) {
        self.1 += 1;
        save.id = TableId(self.1);
        let path = self.home().path().join(format!("games/{}.save", self.1));
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, save.to_bytes()).unwrap();
        let when = SystemTime::now() - Duration::from_secs(60 * (1000 - self.1));
        File::options()
            .write(true)
            .open(path)
            .unwrap()
            .set_modified(when)
            .unwrap();
    }

    fn play(&mut self, strength: u8, won: bool) {
        self.keep(duel(
            strength,
            won,
            Seed::from("records").child(&self.1.to_string()),
        ));
    }

    fn open(&self) -> Harness {
        let mut window = self.0.open_with(Route::Records, Jobs::Threaded);
        window.wait_for("AGAINST THE AI");
        window
    }
}

/// One round against a bot, in which the loser resigns.
fn duel(strength: u8, won: bool, seed: Seed) -> Save {
    let players = [Occupant::Person, Occupant::Bot(Strength::clamped(strength))];
    let mut setup = Setup::new(players.map(Player::new).into(), None).unwrap();
    setup.rules.round_limit = Some(rules::RoundLimit::clamped(1));
    let maze = Recipe::default().generate(&mut seed.stream("maze"));
    let mut game = Game::new(setup.rules.clone(), maze, seed);
    let mut orders = vec![Order::stand(); 2];
    orders[usize::from(won)] = Order::resign();
    game.resolve(orders).unwrap();
    save(setup, game)
}

#[test]
fn the_suggestion_follows_the_latest_form() {
    let mut shelf = Shelf::new();
    assert!(shelf.home().records().suggestion().is_none());
    let games = [
        (60, true, 60),
        (60, true, 70),
        (70, false, 70),
        (70, true, 70),
        (70, false, 70),
        (70, false, 60),
        (95, true, 95),
        (95, true, 100),
        (5, false, 5),
        (5, false, 0),
    ];
    for (strength, won, next) in games {
        shelf.play(strength, won);
        let suggestion = shelf.home().records().suggestion().unwrap();
        assert_eq!(suggestion.strength.get(), next, "after game {}", shelf.1);
        assert_eq!(
            suggestion
                .setup
                .seats_of(&Occupant::Bot(suggestion.strength)),
            [SeatId(1)]
        );
    }
    let results = shelf.home().records().against(Rung::AStar4);
    assert_eq!(
        (results.wins, results.games, results.fair_share),
        (1, 4, 2.0)
    );
}

#[test]
fn practice_stays_out_of_the_results() {
    let mut shelf = Shelf::new();
    let fresh = |label| duel(60, true, Seed::from("fresh").child(label));
    let mut drawn = fresh("drawn");
    drawn.table.setup.maze = MazeSource::Drawn(drawn.table.game.as_ref().unwrap().maze().clone());
    let mut hinted = fresh("hinted");
    hinted.notes.hinted = true;
    let mut pasted = fresh("pasted");
    pasted.table.seed_was_given = true;
    let games = [
        (fresh("twice"), None),
        (hinted, Some(Practice::Hinted)),
        (fresh("twice"), Some(Practice::KnownSeed)),
        (pasted, Some(Practice::KnownSeed)),
        (drawn, Some(Practice::DrawnMaze)),
    ];
    for (game, practice) in games {
        shelf.keep(game);
        let records = shelf.home().records();
        assert_eq!(records.0[0].game.as_ref().unwrap().practice, practice);
        assert_eq!(records.against(Rung::AStar).games, 1);
    }
}

#[test]
fn bad_files_are_listed_with_their_cause_and_kept() {
    let mut shelf = Shelf::new();
    shelf.play(60, true);
    let whole = duel(60, true, Seed::from("cut")).to_bytes();
    let files = [
        ("games/cut.save", whole[..200].to_vec()),
        ("games/new.save", file::seal("save", 9, b"{}")),
        ("records", vec![]),
    ];
    for (name, bytes) in &files {
        fs::write(shelf.home().path().join(name), bytes).unwrap();
    }
    let mut window = shelf.open();
    for words in [
        "cut short or damaged",
        "newer version",
        "high scores is empty",
        "1 of 1",
    ] {
        assert!(window.shows(words), "{words}");
    }
    window.tap(Key::Enter).wait_for("AGAINST THE AI");
    for (name, bytes) in files {
        assert_eq!(fs::read(shelf.home().path().join(name)).unwrap(), bytes);
    }
}

#[test]
fn the_keyboard_reaches_the_oldest_of_hundreds_and_only_those_in_sight_are_drawn() {
    let mut shelf = Shelf::new();
    (0..300).for_each(|number| shelf.play(60, number == 0));
    let mut window = shelf.open();
    assert!(window.shows("300 FINISHED GAMES") && !window.shows("You won in"));
    assert!(window.text.len() < 100);
    window.tap(Key::End).wait_for("You won in round 1");
    window.tap(Key::Enter).wait_for("Round 1 of 1");
    window.tap(Key::End).wait_for("You stood nearest the gate.");
}

#[test]
fn the_mouse_copies_a_seed_and_opens_the_suggested_game() {
    let mut shelf = Shelf::new();
    shelf
        .open()
        .click("Play against AI")
        .wait_for("Begin the race");
    let mut scores = HighScores::default();
    scores.beat(Walls::Visible, 7);
    shelf.home().keep_high_scores(scores).unwrap();
    (0..2).for_each(|_| shelf.play(75, true));
    let mut window = shelf.open();
    assert!(window.shows("7 mazes"));
    window.click("Copy the seed").wait_for("Copied");
    window
        .click("Play at strength 85")
        .wait_for("Begin the race");
    assert!(window.shows("Bayes Star"), "{:?}", window.text);
}
