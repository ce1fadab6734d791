//! `samples/0.1.0` is a game's folder as that release wrote it, and every later one must open it.
//! Never change it: a release that changes a format adds a folder of its own.

use std::fs;
use std::path::Path;
use std::time::Duration;

use ai::Strength;
use devils_labyrinth::driver::Connection;
use devils_labyrinth::net::Invite;
use devils_labyrinth::store::settings::{Rgb, SettingsFile, Shortcut};
use devils_labyrinth::store::{Home, import_profile};
use rules::{Bump, Cell, Direction, MazeSource, Round, SeatId, Seed, SwapRange};
use table::local::{Event, PencilMark, ScreenOptions, Sharing};
use table::player::Pencil;
use table::profile::{Change, People, PersonId, Walls};
use table::protocol::{Fingerprint, GameNumber, Identity, Message, Name, Occupant, Token};
use table::stored::Save;
use tempfile::TempDir;

const HOST: &str = "3ed8c3f1186fcc7d6341ea06676eb329";

fn sample() -> (Home, TempDir) {
    sample_of("0.1.0")
}

/// A copy, since opening some files writes beside them.
fn sample_of(release: &str) -> (Home, TempDir) {
    let folder = TempDir::new().unwrap();
    let samples = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples");
    copy(&samples.join(release), folder.path());
    (Home::at(folder.path()), folder)
}

fn copy(from: &Path, to: &Path) {
    if from.is_file() {
        // Not `fs::copy`, which may keep a date that makes a ticket too old.
        return fs::write(to, fs::read(from).unwrap()).unwrap();
    }
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        copy(&entry.path(), &to.join(entry.file_name()));
    }
}

fn save(home: &Home) -> Save {
    home.saves()[0].0.load().unwrap().save
}

fn bot(strength: u8) -> Occupant {
    Occupant::Bot(Strength::clamped(strength))
}

fn mark(save: &Save, seat: u8, wall: bool) -> PencilMark {
    let size = save.table.setup.size();
    let edge = size.edge(Cell::new(3, 4), Direction::East).unwrap();
    let seat = Some(SeatId(seat));
    PencilMark { seat, edge, wall }
}

#[test]
fn a_save_has_its_seats_and_rules() {
    let setup = save(&sample().0).table.setup;
    let players = setup.players();
    let seats = players
        .iter()
        .map(|p| (p.name.as_str(), p.occupant.clone()));
    let expected = [
        ("李明", Occupant::Person),
        ("Дима", Occupant::Guest),
        ("", Occupant::Program(None)),
        ("", bot(85)),
    ];
    assert_eq!(seats.collect::<Vec<_>>(), expected);
    assert!(players[0].lantern && !players[1].lantern);
    assert_eq!(players[0].handicap, "-1".parse().unwrap());
    assert!(matches!(setup.maze, MazeSource::Drawn(_)));
    assert_eq!(setup.size(), "11x8".parse().unwrap());

    let rules = setup.rules;
    assert_eq!(rules.seats.devil(), Some(SeatId(3)));
    assert_eq!(rules.die, "1,2,8".parse().unwrap());
    assert_eq!((rules.swaps.get(), rules.illusions.get()), (2, 5));
    assert_eq!((rules.swap_range, rules.swap_devil), (SwapRange::Any, true));
    assert_eq!(rules.bump, Bump::Restart);
    assert_eq!(rules.devil_pace, Some("1.25".parse().unwrap()));
    assert_eq!(rules.round_limit, Some("77".parse().unwrap()));
}

#[test]
fn a_save_has_its_game_and_notes() {
    let save = save(&sample().0);
    let (table, game) = (&save.table, save.table.game.as_ref().unwrap());
    assert_eq!(table.number, GameNumber(2));
    assert_eq!(table.score.0, [0, 1, 0, 0]);
    assert_eq!(game.seed(), &Seed::from("sample"));
    assert_eq!((game.rounds().len(), game.ending()), (4, None));
    assert_eq!(game.maze().walls().count(), 58);
    let pawns = game.public().turn.pawns.iter();
    let pawns = pawns.map(|pawn| format!("{} rolled {}", pawn.cell, pawn.roll.get()));
    assert_eq!(
        pawns.collect::<Vec<_>>(),
        ["B1 rolled 2", "A1 rolled 2", "A1 rolled 1", "C4 rolled 2"]
    );

    let (sharing, from_memory) = (Sharing::Sofa, true);
    assert_eq!(
        save.notes.screen_options,
        ScreenOptions {
            sharing,
            from_memory
        }
    );
    assert_eq!(save.notes.marks, [mark(&save, 0, true)]);
    assert!(save.notes.hinted);
}

#[test]
fn a_saved_lan_table_opens_as_the_same_host_and_its_guest_has_a_way_back() {
    let (home, _folder) = sample();
    let save = save(&home);
    let lan_options = save.table.lan_options.as_ref().unwrap();
    assert_eq!(lan_options.password, "sesame");
    assert_eq!(
        lan_options.timer.unwrap().duration(),
        Duration::from_secs(45)
    );
    assert_eq!(lan_options.last_game, Some(GameNumber(3)));
    let station = save.station.as_ref().unwrap();
    assert!(station.bind.ip().is_loopback() && !station.announce);

    let table = Connection::open(save.clone(), home.save_file(save.id), home.clone()).unwrap();
    let host = table.invite().unwrap().fingerprint();
    assert_eq!(host.to_string(), HOST);
    let opening = loop {
        if let Event::Host(Message::Begin(opening)) = table.wait(Duration::from_secs(60)).unwrap() {
            break opening;
        }
    };

    let way = home.way_back().unwrap();
    assert_eq!(way.names, [Name::new("Дима")]);
    assert_eq!(
        way.invite,
        format!("devils-labyrinth://127.0.0.1:26660/{HOST}")
    );
    let mut ticket = home.ticket(host, &way.names, Token([0; 16]));
    let reserved = &save.table.reservations[0];
    assert!(ticket.token() == reserved.token && reserved.token == Token([7; 16]));
    assert_eq!(reserved.seats, [SeatId(1)]);
    let notes = ticket.enter(&opening, way.invite).unwrap();
    assert_eq!(notes.marks, [mark(&save, 1, false)]);
}

#[test]
fn a_ticket_with_commas_in_its_invite_leads_back_to_every_address() {
    let (home, folder) = sample();
    let tickets = fs::read_dir(folder.path().join("tickets")).unwrap();
    let mut paths = tickets.map(|entry| entry.unwrap().path());
    let path = paths
        .find(|path| path.extension().unwrap() == "ticket")
        .unwrap();
    let addresses = ["[fd00::7]:26660", "10.0.0.7:26660", "[fd00::8]:4000"];
    let stored = fs::read_to_string(&path).unwrap();
    let body = stored
        .split_once('\n')
        .unwrap()
        .1
        .replace("127.0.0.1:26660", &addresses.join(","));
    fs::write(path, table::stored::seal("ticket", 1, body.as_bytes())).unwrap();

    let invite: Invite = home.way_back().unwrap().invite.parse().unwrap();
    assert_eq!(
        invite.addresses(),
        addresses.map(|address| address.parse().unwrap())
    );
    assert_eq!(invite.fingerprint().to_string(), HOST);
}

#[test]
fn what_was_stored_in_version_1_is_written_in_todays() {
    let (home, _folder) = sample();
    assert!(
        save(&home)
            .to_bytes()
            .starts_with(b"devils-labyrinth save 3 ")
    );

    let file = SettingsFile::of(&home);
    let (before, mut after) = (file.load().0, file.load().0);
    after.sound.volume.set(90);
    assert!(file.change(&before, &after).unwrap());
    let written: toml::Table = fs::read_to_string(file.path()).unwrap().parse().unwrap();
    assert_eq!(written["version"].as_integer(), Some(3));
    assert_eq!(file.load().0.last_setup, before.last_setup);
}

#[test]
fn an_identity_is_kept() {
    let (home, _folder) = sample();
    let identity = home.identity(|| Err::<Identity, _>("a new one was made"));
    let (identity, saved) = (identity.unwrap(), save(&home).station.unwrap().identity);
    assert_eq!(Fingerprint::of(&identity.certificate).to_string(), HOST);
    assert_eq!(identity.key, saved.key);
}

#[test]
fn a_finished_game_counts_in_the_records() {
    let records = sample().0.records();
    let game = records.0[0].game.as_ref().unwrap();
    assert_eq!(game.seed, Seed::from_entropy([0x5a; 16]));
    assert_eq!(game.ending.winners, [SeatId(0)]);
    assert_eq!(game.ending.round, Round(16));
    assert_eq!(game.setup.players()[0].name.as_str(), "Zoë");
    assert_eq!(game.setup.size(), "9x9".parse().unwrap());
    let results = records.against(Strength::clamped(60).nearest());
    assert_eq!((results.games, results.wins), (1, 1));
}

/// The people in a release's folder, once they have been written in today's format and read again.
fn people_of(release: &str) -> People {
    let (home, folder) = sample_of(release);
    let before = home.people().unwrap();
    assert_eq!(before.damage, None);
    let (id, name) = (
        PersonId::first(),
        before.people.profiles[&PersonId::first()].name.clone(),
    );
    for name in [Name::new("Somebody"), name] {
        home.change_people(&[Change::Rename(id.clone(), name)], None)
            .unwrap();
    }
    assert!(folder.path().join("people").exists());
    assert_eq!(home.people().unwrap().people, before.people);
    before.people
}

#[test]
fn the_diary_and_the_ratings_are_kept() {
    use table::daily::Day;
    use table::rating::{Side, Standing};

    let people = people_of("0.2.0");
    let of = |name: &str| &people.profiles[&PersonId(name.into())];
    let entry = of("You").diary.on(Day("2026-12-24".parse().unwrap()));
    let (riddle, race) = (entry.riddle_result().unwrap(), entry.race_result().unwrap());
    assert_eq!(
        (riddle.stars, riddle.seconds, race.rounds.len()),
        (2, 187, 7)
    );
    assert_eq!(
        ["You", "Zoë"].map(|name| of(name).diary.best_streak()),
        [3, 0]
    );

    let results =
        |side| Vec::from_iter(of("You").bouts(side).map(|bout| (bout.table, bout.result)));
    assert_eq!(
        results(Side::Mortal),
        [(1790, Standing::Won), (2000, Standing::Shared)]
    );
    assert_eq!(results(Side::Devil), [(1710, Standing::Lost)]);
    assert_eq!(of("Zoë").rated, []);
}

#[test]
fn the_high_scores_are_kept() {
    let first = &people_of("0.1.0").profiles[&PersonId::first()];
    let best = [Walls::Invisible, Walls::Visible].map(|walls| first.best_run(walls));
    assert_eq!(best, [4, 9]);
}

#[test]
fn the_settings_are_kept() {
    let (settings, mistakes) = SettingsFile::of(&sample().0).load();
    assert_eq!(mistakes.first().map(ToString::to_string), None);
    assert_eq!(settings.names, ["Zoë", "李明"]);
    assert_eq!(settings.lessons, ["walking", "corners"]);

    let (colours, window, motion) = (settings.colours, settings.window, settings.motion);
    assert_eq!(
        [colours.pawns[1], colours.devil, colours.floor, colours.wall],
        [[1, 2, 3], [200, 0, 0], [16, 16, 32], [255, 255, 0]].map(Rgb)
    );
    assert!(colours.high_contrast && window.full_screen && motion.reduced);
    assert_eq!((window.width.get(), window.height.get()), (1366, 768));
    assert_eq!((window.scale.get(), motion.speed.get()), (125, 200));
    assert_eq!(settings.sound.volume.get(), 25);
    let keys = [Shortcut::North, Shortcut::Peek].map(|action| settings.keys[&action].as_str());
    assert_eq!(keys, ["Space", "W"]);

    let last = &settings.last_setup["ai"];
    let seats = last.setup.players().iter().map(|p| p.occupant.clone());
    assert_eq!(
        seats.collect::<Vec<_>>(),
        [Occupant::Person, bot(60), bot(40)]
    );
    assert_eq!(last.setup.rules.seats.devil(), Some(SeatId(2)));
    assert_eq!(last.screen_options.sharing, Sharing::Open);
}

#[test]
fn version_2_of_the_save_has_its_runes() {
    let (home, _folder) = sample_of("0.2.0");
    let game = home.finished_games()[0]
        .0
        .load()
        .unwrap()
        .save
        .table
        .game
        .unwrap();
    let (rules, cells) = (game.rules(), &game.public().briefing.rune_cells);
    assert_eq!((rules.runes.get(), rules.rune_sight.get()), (60, Some(2)));
    assert!(rules.illusion_rest);
    assert_eq!((cells.len(), cells[1]), (36, Cell::new(3, 0)));
    let ending = game.ending().unwrap();
    assert_eq!(
        (&ending.winners[..], ending.round),
        (&[SeatId(1)][..], Round(10))
    );
}

#[test]
fn version_2_of_the_settings_has_its_last_setup() {
    let (settings, mistakes) = SettingsFile::of(&sample_of("0.2.0").0).load();
    assert_eq!(mistakes, []);
    let rules = &settings.last_setup["hot_seat"].setup.rules;
    assert_eq!((rules.runes.get(), rules.rune_sight.get()), (85, Some(3)));
    assert!(rules.illusion_rest);
}

#[test]
fn version_3_of_the_settings_has_its_language_and_the_snare() {
    let (settings, mistakes) = SettingsFile::of(&sample_of("0.3.0").0).load();
    assert_eq!((mistakes, &*settings.language), (vec![], "de"));
    let rules = &settings.last_setup["ai"].setup.rules;
    assert!(rules.snare && rules.sure_runes);
}

#[test]
fn each_persons_stars_are_kept() {
    let people = people_of("0.2.0");
    let stars = (people.profiles.values()).map(|own| {
        (
            own.name.as_str(),
            own.stars.of("corners"),
            own.stars.of("race-1"),
        )
    });
    assert_eq!(stars.collect::<Vec<_>>(), [("You", 3, 0), ("Zoë", 0, 2)]);
    assert_eq!(people.playing.0, "Zoë");
}

#[test]
fn unfinished_riddles_and_the_choosers_choices_are_kept() {
    let (home, _folder) = sample_of("0.2.0");
    let [(code, _)] = home.unfinished_riddles()[..] else {
        panic!("one riddle was freely chosen");
    };
    let work = home.riddle_file(code, &[], false).load().unwrap();
    assert_eq!(code.to_string(), "T4x4-0WQWGSZ");
    assert_eq!(work.marks, [("C1S".parse().unwrap(), Pencil::Wall)]);
    assert_eq!(work.way, [Direction::South; 3]);
    assert_eq!(work.struck, ["A4E".parse().unwrap()]);
    assert_eq!((work.hints, work.seconds), (1, 7));
    let set = home.riddle_file(
        "E4x4-7P4ES11".parse().unwrap(),
        &[PersonId("Zoë".into())],
        true,
    );
    assert_eq!(set.load().unwrap().way, [Direction::East; 2]);
    let choices = home.riddle_choices();
    assert_eq!((choices.grade, choices.width, choices.height), (2, 6, 5));
    assert!(choices.clock_hidden);
}

#[test]
fn version_2_of_the_save_has_its_evening() {
    let bytes = include_bytes!("../samples/0.2.0/evening.save");
    let evening = Save::from_bytes(bytes).unwrap().table.evening;
    let points = [("Mei", 2), ("Zoë", 1), ("Grandpa Barnaby", 0)];
    assert_eq!(
        evening.points.0,
        points.map(|(name, n)| (Name::new(name), n))
    );
    let running = evening.running_match().unwrap();
    assert_eq!(running.points, evening.points);
    assert_eq!(running.devils, ["Mei", "Zoë"].map(Name::new));
}

#[test]
fn version_1_of_people_profiles_and_the_evening_opens() {
    let (home, folder) = sample_of("0.3.0");
    let people = home.people().unwrap().people;
    let zoe = &people.profiles[&people.playing];
    assert_eq!(
        (zoe.name.as_str(), zoe.stars.of("corners"), zoe.rush),
        ("Zoë", 3, [4, 9])
    );
    assert_eq!(
        (zoe.diary.best_streak(), zoe.riddles.len(), zoe.rated.len()),
        (3, 2, 3)
    );
    assert_eq!(
        people.resolve(&PersonId::first()),
        Some(people.playing.clone())
    );
    assert_eq!(
        import_profile(&folder.path().join("zoe.profile")).as_ref(),
        Ok(zoe)
    );
    assert!(home.evening().running_match().is_some());
}

#[test]
fn version_3_of_the_save_has_its_snares() {
    let table = Save::from_bytes(include_bytes!("../samples/0.3.0/snare.save"))
        .unwrap()
        .table;
    let (game, lan) = (table.game.unwrap(), table.lan_options.unwrap());
    assert!(game.rules().snare && game.rules().sure_runes && lan.headless);
    assert_eq!(lan.code.unwrap().to_string(), "KQLQJ");
    assert!(
        game.public()
            .reveals
            .iter()
            .any(|reveal| reveal.caught(game.rules()).count() > 0)
    );
    assert_eq!(
        (&game.ending().unwrap().winners[..], game.rounds().len()),
        (&[SeatId(0)][..], 10)
    );
}

#[test]
fn a_profile_that_the_site_exported_has_its_mistakes() {
    let (_, folder) = sample_of("0.3.0");
    let mei = import_profile(&folder.path().join("mistakes.profile")).unwrap();
    let moments = Vec::from_iter(mei.todays_chances().iter().map(|chance| chance.moment));
    assert_eq!((mei.second_chances().count(), moments), (9, vec![2, 1, 0]));
    let written = table::stored::pack(&table::stored::ProfileV1::from(&mei));
    assert_eq!(
        written,
        fs::read(folder.path().join("mistakes.profile")).unwrap()
    );
}
