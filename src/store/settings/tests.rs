use std::fs;

use proptest::prelude::*;
use rules::SeatId;
use table::local::{ScreenOptions, Sharing};
use table::protocol::{Occupant, Player};
use table::setup::Setup;

use super::reading::read;
use super::*;
use crate::store::Home;

fn file_with(text: &str) -> (tempfile::TempDir, SettingsFile) {
    let folder = tempfile::tempdir().unwrap();
    let file = SettingsFile::of(&Home::at(folder.path()));
    fs::write(file.path(), text).unwrap();
    (folder, file)
}

fn louder(settings: &Settings) -> Settings {
    let mut louder = settings.clone();
    louder.sound.volume.set(90);
    louder
}

#[test]
fn each_mistake_is_reported_with_its_line_and_the_rest_applies() {
    let text = "names = [\"Zoë\"\n[sound]\nvolume = 900\n[motion]\nreduced = true\nsped = 70\n\
                speed = fast\n[colours]\nwall = \"red\"\ndevil = \"#010203\"\n[keys]\nswap = \"z\"\n";
    let (settings, mistakes) = read(text);
    let lines: Vec<_> = mistakes.iter().map(|mistake| mistake.line).collect();
    assert_eq!(lines, [1, 3, 6, 7, 9].map(Some), "{mistakes:?}");
    assert_eq!(
        mistakes[1].to_string(),
        "settings.toml, line 3: sound.volume is left out, as it is a whole number from 0 to 100"
    );
    assert!(settings.motion.reduced);
    assert_eq!(settings.colours.devil, Rgb([1, 2, 3]));
    assert_eq!(settings.keys[&Shortcut::Swap].as_str(), "Z");
    assert_eq!(settings.sound, Settings::default().sound);
}

#[test]
fn a_key_that_was_bound_before_a_shortcut_was_added_keeps_its_job() {
    let (settings, mistakes) = read("[keys]\nnorth = \"Z\"\nswap = \"R\"\n");
    let jobs = [
        Shortcut::North,
        Shortcut::Swap,
        Shortcut::Rune,
        Shortcut::UndoMark,
    ];
    let keys = jobs.map(|job| settings.keys[&job].as_str());
    assert_eq!((keys, mistakes), (["Z", "R", "B", "C"], vec![]));
}

#[test]
fn an_empty_cut_or_newer_file_is_reported_and_never_written() {
    let cut = &TEMPLATE[..TEMPLATE.find("#2fbf94").unwrap()];
    for (text, said) in [
        ("", "is empty"),
        (cut, "line 13"),
        ("version = 4", "newer version"),
    ] {
        let (_folder, file) = file_with(text);
        let (settings, mistakes) = file.load();
        assert!(mistakes[0].to_string().contains(said), "{mistakes:?}");
        assert!(!file.change(&settings, &louder(&settings)).unwrap());
        assert_eq!(fs::read_to_string(file.path()).unwrap(), text);

        assert!(file.start_again(&louder(&settings)).unwrap());
        assert_eq!(file.load(), (louder(&settings), vec![]));
        assert_eq!(
            fs::read_to_string(file.path().with_added_extension("kept1")).unwrap(),
            text
        );
    }
}

#[test]
fn a_change_keeps_comments_and_edits_made_meanwhile() {
    let (_folder, file) = file_with("# mine\nnames = [\"Ann\"]\n[sound]\nvolume = 5 # quiet\n");
    assert!(
        file.change(&Settings::default(), &louder(&Settings::default()))
            .unwrap()
    );
    let text = fs::read_to_string(file.path()).unwrap();
    assert_eq!(
        text,
        "# mine\nnames = [\"Ann\"]\n[sound]\nvolume = 90 # quiet\n"
    );
}

#[test]
fn last_setups_come_back_whole() {
    let (_folder, file) = file_with(TEMPLATE);
    let mut settings = Settings::default();
    for (way, seats) in [("hot_seat", 3), ("ai", 2), ("hot_seat", 2)] {
        let before = settings.clone();
        let mut players = vec![Player::new(Occupant::Person); seats];
        players[1] = Player::new(Occupant::Bot("85".parse().unwrap()));
        let setup = Setup::new(players, Some(SeatId(1))).unwrap();
        let last = LastSetup {
            setup,
            screen_options: ScreenOptions {
                sharing: Sharing::Sofa,
                from_memory: true,
            },
        };
        settings.last_setup.insert(way.into(), last);
        assert!(file.change(&before, &settings).unwrap());
        assert_eq!(file.load(), (settings.clone(), vec![]));
    }
}

#[test]
fn a_key_has_one_job() {
    let mut settings = Settings::default();
    settings.bind(Shortcut::Swap, settings.keys[&Shortcut::North].clone());
    let keys = [Shortcut::Swap, Shortcut::North].map(|job| settings.keys[&job].as_str());
    assert_eq!(keys, ["W", "X"]);
    assert_eq!(read("[keys]\nswap = \"w\"").1[0].line, Some(2));
}

#[test]
fn keys_that_clash_are_left_out_so_that_a_new_file_can_be_started() {
    let text = "[keys]\nnorth = \"H\"\nhint = \"H\"\nswap = \"W\"\nmark = \"M\"";
    let (_folder, file) = file_with(text);
    let (settings, mistakes) = file.load();
    let lines: Vec<_> = mistakes.iter().map(|mistake| mistake.line).collect();
    assert_eq!(lines, [Some(2), Some(4)]);
    assert_eq!(settings.keys[&Shortcut::Mark].as_str(), "M");

    assert!(file.start_again(&settings).unwrap());
    assert_eq!(file.load(), (settings, vec![]));
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 64,
        rng_seed: prop::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_damaged_line_costs_no_setting_in_another_section(at in 0..TEMPLATE.find("[motion]").unwrap() - 1, noise in "[^\n'\"]{1,4}") {
        let mut text = TEMPLATE.replace("volume = 60", "volume = 7");
        text.replace_range(at..=at, &noise);
        prop_assert_eq!(read(&text).0.sound.volume.get(), 7);
    }
}
