//! A disk that takes no save gets a notice on the screen, and the game goes on.

use std::path::Path;
use std::process::Command;
use std::{env, fs};

use devils_labyrinth::client::{Harness, Jobs, Route};
use devils_labyrinth::driver::Connection;
use devils_labyrinth::store::Home;
use egui::Key;
use rules::Seed;
use table::local::{Notes, ScreenOptions};
use table::protocol::{Occupant, Player};
use table::rating::Side;
use table::setup::Setup;

fn play_round(window: &mut Harness, round: u32) {
    window.wait_for(&format!("Round {round}"));
    window.wait_for("Seal order");
    for key in [
        [Key::ArrowLeft, Key::ArrowRight][round as usize % 2],
        Key::Enter,
    ] {
        window.tap(key);
    }
    window.wait_for(&format!("Round {}", round + 1));
}

/// Plays two rounds after the notice, which must name the cause.
fn play_unsaved(home: &Home, cause: &str) -> Harness {
    let setup = Setup::new(vec![Player::new(Occupant::Person)], None).unwrap();
    let table = Connection::noted(setup, Some(Seed::from("disk")), Notes::default(), home);
    let mut window = Harness::open(
        Route::Game(Box::new(table), ScreenOptions::default()),
        home,
        Jobs::Inline,
    );
    // The notice must not run out while the host is still starting.
    window.step = 0.001;
    window.wait_for("The game is not being saved");
    assert!(window.shows(cause));
    window.step = 0.1;
    (1..=2).for_each(|round| play_round(&mut window, round));
    assert!(home.saves().is_empty());
    window
}

/// The next save must hold the rounds that were missed.
fn play_saved(mut window: Harness, home: &Home) {
    play_round(&mut window, 3);
    let save = home.saves()[0].0.load().unwrap().save;
    assert_eq!(save.table.game.unwrap().rounds().len(), 3);
}

/// A rating is shown while the disk is full, and stored once it is not.
fn results_outlast_a_full_disk(home: &Home, ballast: &Path) {
    let rated = || {
        let people = home.people().unwrap().people;
        people.profiles[&people.playing].bouts(Side::Mortal).count()
    };
    let games = home.path().join("games");
    fs::create_dir(&games).unwrap();
    let sample = fs::read_dir("tests/samples/0.1.0/games").unwrap().next();
    fs::copy(sample.unwrap().unwrap().path(), games.join("1-1.save")).unwrap();

    fs::write(ballast, [0; 1 << 17]).unwrap_err();
    let mut window = Harness::open(Route::Records, home, Jobs::Inline);
    window.wait_for("after 1 game").wait_for("no storage space");
    assert_eq!(rated(), 0);

    fs::remove_file(ballast).unwrap();
    window.wait_for("Your results are saved now.");
    assert_eq!(rated(), 1);
}

#[test]
fn a_game_goes_on_while_its_folder_cannot_be_made_and_is_saved_once_it_can() {
    let folder = tempfile::tempdir().unwrap();
    let (home, obstacle) = (Home::at(folder.path()), folder.path().join("saves"));
    fs::write(&obstacle, "").unwrap();
    let window = play_unsaved(&home, "cannot be written");
    fs::remove_file(obstacle).unwrap();
    play_saved(window, &home);
}

#[test]
#[ignore = "needs unshare and mount"]
fn a_game_goes_on_with_a_full_or_a_read_only_disk() {
    const INSIDE: &str = "DAMAGED_DISK_HAS_ITS_OWN_MOUNTS";
    let run = |command: &mut Command| assert!(command.status().unwrap().success());
    let Some(folder) = env::var_os(INSIDE) else {
        let folder = tempfile::tempdir().unwrap();
        return run(Command::new("unshare")
            .args(["--map-root-user", "--mount"])
            .arg(env::current_exe().unwrap())
            .args(["--ignored", "damaged_disk::"])
            .env(INSIDE, folder.path()));
    };
    let mount = |options| {
        let arguments = ["-t", "tmpfs", "-o", options, "tmpfs"];
        run(Command::new("mount").args(arguments).arg(&folder));
    };
    let home = Home::at(&folder);

    mount("ro");
    play_unsaved(&home, "read-only");

    mount("size=64k");
    let ballast = home.path().join("ballast");
    results_outlast_a_full_disk(&home, &ballast);
    fs::write(&ballast, [0; 1 << 17]).unwrap_err();
    let window = play_unsaved(&home, "no storage space");
    fs::remove_file(ballast).unwrap();
    play_saved(window, &home);
}
