//! Saves on disk, and local games that are continued from them.

use std::fs;

use devils_labyrinth::driver::{Connection, NotOpened};
use devils_labyrinth::store::{Home, SaveFile, new_save};
use rules::{Direction, MazeSource, Order, Round, SeatId, Seed, Size};
use table::host::{LanOptions, Snapshot};
use table::local::{Event, LocalEvent, Notes, PencilMark, ScreenOptions, Sharing};
use table::protocol::{Message, Name, Occupant, Request};
use table::stored::{Flaw, Save};

use crate::quic::{until, until_begun, until_event};
use crate::sim::{Sim, setup};

pub fn local(seats: &str) -> Save {
    new_save(
        Snapshot::new(setup(seats), Some(Seed::from("s")), None),
        None,
    )
}

pub fn play(table: &Connection, round: u32, order: Order) {
    table.send(Request::Order {
        game: table::protocol::GameNumber(1),
        round: Round(round),
        seat: SeatId(0),
        order,
    });
    until(table, |m| matches!(m, Message::Round { .. }).then_some(()));
}

/// Files that were written by a release must open in every later one. Never regenerate this.
#[test]
fn a_save_of_version_1_opens() {
    let save = Save::from_bytes(include_bytes!("version-1.save")).unwrap();
    let game = save.table.game.unwrap();
    let ending = game.ending().unwrap();
    assert_eq!(
        (&ending.winners[..], ending.round),
        (&[SeatId(0)][..], Round(12))
    );
    assert_eq!(save.table.setup.players()[0].name.as_str(), "Zoë");
    assert_eq!(save.notes.marks.len(), 1);
}

#[test]
fn every_setting_comes_back_but_a_command() {
    let mut save = local("pbB");
    let setup = &mut save.table.setup;
    let mut players = setup.players().to_vec();
    players[0].name = Name::new("李明 🙂");
    (players[0].lantern, players[0].handicap) = (true, "-2".parse().unwrap());
    players[1].occupant = Occupant::Program(Some("secret-command".into()));
    setup.reseat(players.clone(), Some(SeatId(2))).unwrap();
    let rules = &mut setup.rules;
    (rules.die, rules.swaps) = ("2,12".parse().unwrap(), "3".parse().unwrap());
    (rules.swap_range, rules.swap_devil) = (rules::SwapRange::Any, true);
    (rules.bump, rules.illusions) = (rules::Bump::Restart, "9".parse().unwrap());
    (rules.devil_pace, rules.round_limit) = ("1.25".parse().ok(), "77".parse().ok());
    if let MazeSource::Generated(recipe) = &mut setup.maze {
        (recipe.size, recipe.style) = ("5x7".parse().unwrap(), rules::Style::Caves);
        (recipe.walls, recipe.rock) = ("0.5".parse().unwrap(), "0.2".parse().unwrap());
        (recipe.close_corners, recipe.exit) = (false, rules::ExitPlacement::Far);
        (recipe.doors, recipe.difficulty) = ("2".parse().unwrap(), rules::Difficulty::Hard);
    }
    let mut expected = setup.clone();
    players[1].occupant = Occupant::Program(None);
    expected.reseat(players, Some(SeatId(2))).unwrap();

    let bytes = save.to_bytes();
    assert_eq!(Save::from_bytes(&bytes).unwrap().table.setup, expected);
    for stored in [bytes, table::codec::encode(&save.table.setup.players())] {
        assert!(!String::from_utf8_lossy(&stored).contains("secret-command"));
    }
}

#[test]
fn a_local_game_is_continued_with_its_map_and_notes_and_kept_once_finished() {
    let folder = tempfile::tempdir().unwrap();
    let home = Home::at(folder.path());
    let save = local("pB");
    let table = Connection::open(save.clone(), home.save_file(save.id), home.clone()).unwrap();
    until_begun(&table);
    let (seat, edge, wall) = (SeatId(0), Size::default().edges().last().unwrap(), true);
    let notes = Notes {
        assisted: vec![SeatId(0)],
        attempt: Some(table::local::Attempt {
            person: table::profile::PersonId("Zoë".into()),
            challenge: "race-1".into(),
        }),
        hinted: true,
        screen_options: ScreenOptions {
            sharing: Sharing::Sofa,
            from_memory: true,
        },
        marks: [Some(seat), None]
            .map(|seat| PencilMark { seat, edge, wall })
            .into(),
        ..Notes::default()
    };
    table.keep(notes.clone());
    play(&table, 1, Order::walk([Direction::North]));
    table.close();

    let (file, _) = home.saves().pop().unwrap();
    let table = Connection::open(file.load().unwrap().save, file, home.clone()).unwrap();
    assert_eq!(
        until_event(&table, Some),
        Event::Local(LocalEvent::Notes(notes))
    );
    let opening = until_begun(&table);
    assert!(
        opening.private[0].witnessed[0]
            .walk_of(seat, seat)
            .unwrap()
            .bumped
    );
    play(&table, 2, Order::resign());
    assert!(home.saves().is_empty());
    let (finished, _) = home.finished_games().pop().unwrap();
    let game = finished.load().unwrap().save.table.game.unwrap();
    assert_eq!(game.ending().unwrap().winners, [SeatId(1)]);
}

#[test]
fn a_bad_save_is_named_and_kept_and_the_one_before_is_offered() {
    let (mut sim, _) = Sim::playing("pb", LanOptions::default());
    let before = sim.saved.clone();
    sim.order(table::host::ClientId::Window, 0, Order::stand());
    let whole = sim.saved.to_bytes();
    for (bytes, flaw) in [
        (whole[..whole.len() / 2].to_vec(), Flaw::Damaged),
        (Vec::new(), Flaw::Empty),
        (table::stored::seal("save", 4, b"anything"), Flaw::Newer(4)),
    ] {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("game");
        let mut file = SaveFile::at(&path);
        file.write(&before).unwrap();
        file.write(&sim.saved).unwrap();
        fs::write(&path, &bytes).unwrap();

        let mut file = SaveFile::at(&path);
        let loaded = file.load().unwrap();
        assert_eq!(loaded.instead_of.unwrap().flaw, flaw);
        assert_eq!(loaded.save.to_bytes(), before.to_bytes());
        file.write(&loaded.save).unwrap();
        let kept = fs::read(folder.path().join("game.kept1")).unwrap_or_default();
        assert_eq!(kept, bytes);
    }
}

#[test]
fn a_game_that_cannot_be_saved_says_so_once_and_goes_on() {
    let not_a_folder = tempfile::NamedTempFile::new().unwrap();
    let (home, save) = (Home::at(not_a_folder.path()), local("bb"));
    let table = Connection::open(save.clone(), home.save_file(save.id), home).unwrap();
    let mut warnings = 0;
    until_event(&table, |message| {
        warnings += u32::from(matches!(message, Event::Local(LocalEvent::NotSaved(_))));
        matches!(message, Event::Host(Message::End(_))).then_some(())
    });
    assert_eq!(warnings, 1);
}

#[test]
fn a_game_that_is_being_played_can_be_neither_continued_nor_discarded() {
    let folder = tempfile::tempdir().unwrap();
    let home = Home::at(folder.path());
    let table = Connection::noted(setup("pB"), None, Notes::default(), &home);
    until_begun(&table);
    play(&table, 1, Order::stand());
    let (file, _) = home.saves().pop().unwrap();
    let reopen = || Connection::open(file.load().unwrap().save, file.clone(), home.clone());
    assert!(matches!(reopen(), Err(NotOpened::InUse(_))));
    assert!(file.clone().discard(|| {}).is_err());

    table.close();
    reopen().unwrap().close();
    file.discard(|| {}).unwrap();
    assert_eq!(
        fs::read_dir(folder.path().join("saves")).unwrap().count(),
        0
    );
}

#[test]
fn a_new_table_sets_aside_an_unfinished_game_in_its_file() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game");
    let unfinished = Sim::playing("pb", LanOptions::default()).0.saved;
    SaveFile::at(&path).write(&unfinished).unwrap();
    assert_eq!(SaveFile::at(&path).displaced_by(&unfinished), Ok(None));

    let (mut file, mut new) = (SaveFile::at(&path), local("pB"));
    new.id.0 = unfinished.id.0 + 1;
    let kept = file.displaced_by(&new).unwrap().unwrap();
    file.write(&new).unwrap();
    file.write(&new).unwrap();
    assert_eq!(fs::read(kept).unwrap(), unfinished.to_bytes());
    assert_eq!(file.displaced_by(&unfinished), Ok(None));
}
