//! The Records screen, and the results behind it.

use std::fs::{self, File};
use std::time::{Duration, SystemTime};

use ai::{Rung, Strength};
use devils_labyrinth::client::{Harness, Jobs, Route};
use devils_labyrinth::store::{Home, Practice};
use egui::Key;
use rules::{Game, MazeSource, Order, Recipe, SeatId, Seed};
use table::profile::{Outcome, PersonId, Profile, Walls};
use table::protocol::{Occupant, Player};
use table::rating::{self, Bout, Side, Standing};
use table::setup::Setup;
use table::stored::{Save, TableId};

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

    fn bouts(&self, side: Side) -> Vec<Bout> {
        self.open();
        self.0.profile().bouts(side).collect()
    }

    fn open(&self) -> Harness {
        let mut window = self.0.open_with(Route::Records, Jobs::Threaded);
        window.wait_for("YOUR RATING");
        window
    }
}

fn scroll_standing(window: &mut Harness, up: f32) {
    let wheel = egui::Event::MouseWheel {
        unit: egui::MouseWheelUnit::Point,
        delta: egui::vec2(0.0, up),
        modifiers: Default::default(),
    };
    window.frame(vec![egui::Event::PointerMoved(egui::pos2(1000.0, 400.0))]);
    window.frame(vec![wheel]);
    (0..30).for_each(|_| window.frame(Vec::new()));
}

/// One round against a bot, in which the loser resigns.
pub fn duel(strength: u8, won: bool, seed: Seed) -> Save {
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
fn the_rating_follows_the_results() {
    let mut shelf = Shelf::new();
    for won in [true, false, false, true, false] {
        shelf.play(70, won);
        let history = rating::history(shelf.bouts(Side::Mortal));
        let [.., before, after] = history[..] else {
            panic!("the game was not rated");
        };
        assert_eq!(after.rating > before.rating, won);
    }
    let results = shelf.home().records().against(Rung::AStar4);
    assert_eq!(
        (results.wins, results.games, results.fair_share),
        (2, 5, 2.5)
    );
}

#[test]
fn the_devil_has_a_rating_of_his_own() {
    let mut shelf = Shelf::new();
    let players = [Occupant::Person, Occupant::Bot(Strength::clamped(60))];
    let setup = Setup::new(players.map(Player::new).into(), Some(SeatId(0))).unwrap();
    let seed = Seed::from("devil");
    let maze = Recipe::default().generate(&mut seed.stream("maze"));
    let mut game = Game::new(setup.rules.clone(), maze, seed);
    game.resolve(vec![Order::stand(), Order::resign()]).unwrap();
    shelf.keep(save(setup, game));
    assert_eq!(
        [Side::Mortal, Side::Devil].map(|side| shelf.bouts(side).len()),
        [0, 1]
    );
    let mut window = shelf.open();
    assert!(window.shows("after 1 game") && window.shows("An even game"));
    window.click("As a mortal").wait_for("to earn a rating");
}

#[test]
fn a_changed_clock_reorders_no_rated_game_and_counts_none_twice() {
    let mut shelf = Shelf::new();
    shelf.1 = 500;
    (0..3).for_each(|number| shelf.play(30 * number, number == 1));
    let before = shelf.bouts(Side::Mortal);
    // The next games are dated earlier, and the last of them is a replay of an uncounted one.
    shelf.1 = 100;
    shelf.keep(duel(100, true, Seed::from("late")));
    shelf.1 = 0;
    let mut replay = duel(100, false, Seed::from("late"));
    replay.table.seed_was_given = true;
    shelf.keep(replay);
    let games = shelf.home().path().join("games");
    fs::copy(games.join("502.save"), games.join("copy.save")).unwrap();
    fs::remove_file(games.join("501.save")).unwrap();
    let after = shelf.bouts(Side::Mortal);
    assert_eq!((&after[..3], after.len()), (&before[..], 4));
    assert_eq!(after[3].result, rating::Standing::Won);
    assert_eq!(shelf.bouts(Side::Mortal), after);
}

#[test]
fn a_kill_before_or_while_the_ratings_are_written_costs_no_game() {
    let mut shelf = Shelf::new();
    shelf.play(60, true);
    shelf.bouts(Side::Mortal);
    let path = shelf.home().path().join("people");
    let before = fs::read(&path).unwrap();
    shelf.play(85, false);
    let (whole, after) = (shelf.bouts(Side::Mortal), fs::read(&path).unwrap());
    // A file is replaced in one step, so a kill leaves the old one. A cut one is worse than that.
    for left in [&before[..], &after[..after.len() / 2]] {
        fs::write(&path, left).unwrap();
        assert_eq!(shelf.bouts(Side::Mortal), whole);
        assert_eq!(fs::read(&path).unwrap(), after);
    }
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
        assert_eq!(shelf.bouts(Side::Mortal).len(), 1);
    }
}

#[test]
fn bad_files_are_listed_with_their_cause_and_kept() {
    let mut shelf = Shelf::new();
    shelf.play(60, true);
    let whole = duel(60, true, Seed::from("cut")).to_bytes();
    let files = [
        ("games/cut.save", whole[..200].to_vec()),
        ("games/new.save", table::stored::seal("save", 9, b"{}")),
        ("records", vec![]),
    ];
    for (name, bytes) in &files {
        fs::write(shelf.home().path().join(name), bytes).unwrap();
    }
    let mut window = shelf.open();
    scroll_standing(&mut window, -2000.0);
    for words in [
        "cut short or damaged",
        "newer version",
        "records' is empty",
        "1 of 1",
    ] {
        assert!(window.shows(words), "{words}");
    }
    window.tap(Key::Enter).wait_for("RUSH");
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
fn the_mouse_copies_a_seed_and_opens_an_even_game() {
    let mut shelf = Shelf::new();
    shelf
        .open()
        .click("Play against AI")
        .wait_for("Begin the race");
    let (walls, cleared) = (Walls::Visible, 7);
    shelf.0.record(Outcome::Rush { walls, cleared });
    (0..2).for_each(|_| shelf.play(75, true));
    let mut window = shelf.open();
    scroll_standing(&mut window, -2000.0);
    assert!(window.shows("7 mazes"));
    scroll_standing(&mut window, 2000.0);
    window.click("Copy the seed").wait_for("Copied");
    window
        .click("An even game: strength 100")
        .wait_for("Begin the race");
    assert!(window.shows("Foresight"), "{:?}", window.text);
}

#[test]
fn each_person_has_their_own_rating_counted_as_the_game_ends() {
    let mut shelf = Shelf::new();
    shelf.play(75, true);
    let mut window = shelf.0.open_with(Route::People, Jobs::Threaded);
    crate::type_into(&mut window, "Somebody new? Type a name", "Zoë");
    window
        .tap(Key::Enter)
        .click("Play against AI")
        .click("Begin the race");
    window
        .wait_for("Seal order")
        .click("Menu")
        .click("Resign")
        .click("Yes, resign");
    window
        .wait_for("Skip to the end")
        .click("Skip to the end")
        .wait_for("Rematch");
    let results =
        |profile: &Profile| Vec::from_iter(profile.bouts(Side::Mortal).map(|bout| bout.result));
    assert_eq!(results(&shelf.0.profile()), [Standing::Lost]);
    shelf.open().wait_for("YOUR RATING: ZOË");
    let people = shelf.home().people().unwrap().people;
    assert_eq!(
        results(&people.profiles[&PersonId::first()]),
        [Standing::Won]
    );
    assert_eq!(results(&shelf.0.profile()), [Standing::Lost]);
}

#[test]
fn a_rated_game_that_is_discarded_past_its_second_round_is_a_loss() {
    for (rounds, losses) in [(1, 0), (2, 1)] {
        let computer = Computer::new();
        let mut save = duel(75, true, Seed::from("given up"));
        save.table.setup.rules.round_limit = None;
        let (rules, maze) = (
            save.table.setup.rules.clone(),
            save.table.game.unwrap().maze().clone(),
        );
        let mut game = Game::new(rules, maze, Seed::from("given up"));
        (0..rounds).for_each(|_| _ = game.resolve(vec![Order::stand(); 2]).unwrap());
        save.table.game = Some(game);
        for id in [1, 2] {
            computer.home().save_file(TableId(id)).write(&save).unwrap();
        }
        let mut window = computer.open(Route::Continue);
        assert_eq!(
            window.click("Discard").shows("counts as a loss"),
            losses == 1
        );
        assert_eq!(computer.profile().rated, []);
        crate::confirm(&mut window);
        let results = computer
            .profile()
            .rated
            .into_iter()
            .map(|(_, bout)| bout.result);
        assert_eq!(Vec::from_iter(results), vec![Standing::Lost; losses]);
    }
}
