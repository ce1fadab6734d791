//! `maze new`, `maze info`, the maze flags and the presets, through the real binary.

use std::fs::{self, File};
use std::process::Command;

use serde_json::{Value, json};
use tempfile::TempDir;

const CRYPT: &str = "\
#########
#S  #   #
### # # #
#   #K# #
# #L### #
#      E#
#########
";

/// A folder with `crypt.txt` in it, to run the program in.
struct Desk(TempDir);

impl Desk {
    fn new() -> Self {
        let desk = Self(tempfile::tempdir().unwrap());
        desk.write("crypt.txt", CRYPT);
        desk
    }

    fn write(&self, name: &str, text: &str) {
        fs::write(self.0.path().join(name), text).unwrap();
    }

    /// What it printed and what it noted, or its error.
    fn run(&self, line: &str) -> Result<(String, String), String> {
        let output = Command::new(env!("CARGO_BIN_EXE_devils-labyrinth"))
            .args(line.split(' '))
            .current_dir(self.0.path())
            .output()
            .unwrap();
        let [out, error] = [output.stdout, output.stderr].map(|b| String::from_utf8(b).unwrap());
        if output.status.success() {
            return Ok((out, error));
        }
        assert!(matches!(output.status.code(), Some(1 | 2)), "{error}");
        assert!(out.is_empty() && error.lines().count() == 1, "{error}");
        Err(error)
    }

    fn printed(&self, line: &str) -> String {
        let (out, notes) = self.run(line).unwrap();
        assert_eq!(notes, "", "{line}");
        out
    }

    fn json(&self, line: &str) -> Value {
        serde_json::from_str(&self.printed(&format!("{line} --json"))).unwrap()
    }
}

#[test]
fn info_describes_a_file() {
    let desk = Desk::new();
    let info = desk.json("maze info crypt.txt");
    let wanted = json!({
        "width": 4, "height": 3, "walls": 5, "start": [0, 0], "exits": [[3, 2]], "reachable": 12,
        "shortest": 7, "corner_rule": false, "doors": 1, "locked_doors": 1, "key": [2, 1],
    });
    for (key, value) in wanted.as_object().unwrap() {
        assert_eq!(&info[key], value, "{key}");
    }
    assert!(desk.printed("maze info crypt.txt").contains("7 steps"));
}

#[test]
fn new_mazes_follow_the_flags_and_the_seed() {
    let desk = Desk::new();
    let flags = "--style corridors --size 7x5 --doors 3 --difficulty hard --seed s";
    let three = desk.printed(&format!("maze new --count 3 {flags}"));
    let mazes: Vec<_> = three.trim_end().split("\n\n").collect();
    assert!(mazes.len() == 3 && mazes[0] != mazes[1] && mazes[1] != mazes[2]);
    let one = desk.printed(&format!("maze new {flags}"));
    assert_eq!(one.trim_end(), mazes[0]);

    desk.write("new.txt", &one);
    let info = desk.json("maze info new.txt");
    let facts = ["width", "height", "doors", "walls"].map(|key| info[key].clone());
    assert_eq!(facts, [7, 5, 3, 6 * 4 - 3]);
    assert_eq!(desk.printed("maze new --maze new.txt"), one);
}

#[test]
fn what_was_decided_or_left_unused_is_noted_once() {
    let desk = Desk::new();
    desk.write("keyless.txt", &CRYPT.replace('K', " "));
    for (line, phrase) in [
        ("maze new --count 3 --style caves --doors 2", "no doors"),
        (
            "arena --seats 60 --games 2 --style caves --doors 2",
            "no doors",
        ),
        ("maze new --rock 0.2", "--rock"),
        ("maze new --preset caverns --walls 0.2", "--walls"),
        ("maze info keyless.txt", "no key is marked"),
        (
            "arena --seats 60 --games 2 --maze keyless.txt",
            "no key is marked",
        ),
        (
            "arena --seats 60,devil=60 --games 2 --preset mortals-only",
            "no Devil",
        ),
    ] {
        let (_, notes) = desk.run(line).unwrap();
        assert!(
            notes.contains(phrase) && notes.lines().count() == 1,
            "{line}: {notes}"
        );
    }
}

#[test]
fn a_refusal_names_its_cause() {
    let desk = Desk::new();
    desk.write("torn.txt", &CRYPT.replace("#S  #", "#S #"));
    let huge = File::create(desk.0.path().join("huge.txt")).unwrap();
    huge.set_len(100 << 20).unwrap();
    for (line, phrase) in [
        ("maze info torn.txt", "torn.txt: line 2: the row is ragged"),
        ("maze info huge.txt", "over 1 MiB"),
        ("maze info missing.txt", "cannot read missing.txt"),
        ("maze info .", "cannot read ."),
        ("maze", "--help"),
        ("maze new --count 0", "from 1 to"),
        ("maze new --style spiral", "scatter, corridors, caves"),
        ("maze new --rock 0.5", "0.1 to 0.45"),
        ("maze new --doors 13", "0 to 12"),
        ("maze new --difficulty cruel", "any, easy, normal, hard"),
        ("maze new --preset slow", "quick"),
        ("play --maze torn.txt", "line 2"),
        ("play --maze crypt.txt --size 5x5", "--size"),
    ] {
        let error = desk.run(line).unwrap_err();
        assert!(error.contains(phrase), "{line}: {error}");
    }
}

#[test]
fn a_flag_overrides_its_preset() {
    let desk = Desk::new();
    let maze = |flags| desk.printed(&format!("maze new --seed s {flags}"));
    let spelt_out = maze("--style corridors --doors 2 --difficulty normal --size 4x9");
    assert_eq!(maze("--preset Catacombs --size 4x9"), spelt_out);

    let rounds = |flags| {
        let line = format!("arena --seats 60 --games 50 --seed s --preset family{flags}");
        desk.json(&line)["mean_rounds"].as_f64().unwrap()
    };
    assert!(rounds("") < rounds(" --lanterns 0"));
}

#[test]
fn bots_reach_the_exit_in_every_preset_and_in_a_file() {
    let desk = Desk::new();
    let presets = table::setup::presets::Preset::all().iter();
    let flags = presets.map(|preset| format!("--preset {}", preset.id));
    for flags in flags.chain(["--maze crypt.txt".to_owned()]) {
        let report = desk.json(&format!("arena --seats 60,85 --games 10 --seed s {flags}"));
        assert_eq!(report["out_of_rounds"], 0, "{flags}");
    }
}
