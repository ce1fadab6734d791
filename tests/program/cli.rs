//! The real binary's command line, with no display.

use std::process::{Command, Output};

fn run(arguments: &[&str]) -> Output {
    let home = tempfile::tempdir().unwrap();
    Command::new(env!("CARGO_BIN_EXE_devils-labyrinth"))
        .args(arguments)
        .env("DEVILS_LABYRINTH_HOME", home.path())
        .env_remove("DISPLAY")
        .env_remove("WAYLAND_DISPLAY")
        .output()
        .unwrap()
}

fn printed(arguments: &[&str]) -> String {
    let output = run(arguments);
    assert!(output.status.success() && output.stderr.is_empty());
    String::from_utf8(output.stdout).unwrap()
}

/// Each command line must fail with one plain sentence that holds all its phrases.
fn assert_refused(cases: &[(&str, &[&str])]) {
    for &(line, phrases) in cases {
        let output = run(&line.split(' ').collect::<Vec<_>>());
        let error = String::from_utf8(output.stderr).unwrap();
        assert!(
            matches!(output.status.code(), Some(1 | 2)) && output.stdout.is_empty(),
            "{line}: {error}"
        );
        let sentence = error.strip_suffix(".\n").expect(&error);
        assert!(
            !sentence.contains(char::is_control) && !sentence.contains(". "),
            "{line}: {error}"
        );
        for phrase in phrases {
            assert!(sentence.contains(phrase), "{line}: no {phrase} in {error}");
        }
    }
}

#[test]
fn help_lists_the_commands_and_their_flags() {
    let help = printed(&["--help"]);
    let first_words = help
        .lines()
        .filter_map(|line| line.split_whitespace().next());
    let first_words: Vec<_> = first_words.collect();
    for command in ["play", "host", "join", "arena", "maze", "replay", "rush"] {
        assert!(first_words.contains(&command), "no {command} in {help}");
    }
    let help = printed(&["play", "--help"]);
    for flag in ["--seats", "--size", "--devil-pace", "--seed"] {
        let listed = |line: &str| line.split_whitespace().next() == Some(flag);
        assert!(help.lines().any(listed), "no {flag} in {help}");
    }
}

#[test]
fn version_is_the_packages() {
    let expected = format!("devils-labyrinth {}\n", env!("CARGO_PKG_VERSION"));
    assert_eq!(printed(&["--version"]), expected);
}

#[test]
fn a_bad_value_names_its_flag_and_what_is_allowed() {
    assert_refused(&[
        ("play --size 2x9", &["--size", "2x9", "3x3 to 64x64"]),
        ("play --walls 0,3", &["--walls", "comma"]),
        ("play --size big", &["--size", "3x3 to 64x64"]),
        ("play --walls 1.5", &["--walls", "0 to 1"]),
        ("play --walls NaN", &["--walls", "0 to 1"]),
        ("play --die 1,13", &["--die", "1 to 12"]),
        ("play --die -1", &["--die", "1 to 12"]),
        ("play --swaps -1", &["--swaps", "0 to 3"]),
        ("play --illusions 10", &["--illusions", "0 to 9"]),
        ("play --devil-pace 0", &["--devil-pace", "0.1 to 6"]),
        ("play --round-limit 0", &["--round-limit", "1 to 100000"]),
        ("play --round-limit 99999999999", &["1 to 100000"]),
        ("play --handicaps -3", &["--handicaps", "-2 to 3"]),
        ("play --lanterns 2", &["--lanterns", "0, 1"]),
        ("play --bump bounce", &["--bump", "stop, restart"]),
        ("play --corner-rule yes", &["--corner-rule", "on, off"]),
        ("play --size \u{1b}[2J\n", &["--size"]),
    ]);
}

#[test]
fn a_misshapen_command_line_says_where_to_look() {
    assert_refused(&[
        ("pley", &["no command 'pley'", " play,"]),
        ("play --sise 9x9", &["--sise", "--size"]),
        ("play extra", &["'extra'", "--help"]),
        ("play --size", &["--size needs a value", "WxH"]),
        ("play --bump", &["--bump needs a value", "stop, restart"]),
        ("play --swaps 1 --swaps 2", &["--swaps", "multiple times"]),
    ]);
}

#[test]
fn an_impossible_table_is_refused() {
    assert_refused(&[
        ("play --seats 1,2,3,4,5,6,7", &["1 to 6 seats, not 7"]),
        ("play --seats 1,devil=2,devil=3", &["at most one seat"]),
        ("play --seats devil=human", &["at least one mortal"]),
        ("play --seats human,101", &["0 to 100", "a-star"]),
        ("play --seats human,,60", &["'human'", "0 to 100"]),
        ("play --seats human --handicaps 1,1", &["--handicaps", "2"]),
        ("play --lanterns 0,0,1", &["--lanterns", "Devil"]),
        ("play --seats human,guest", &["'guest'", "host"]),
        ("play --seats exec:'open", &["exec:", "quotes"]),
        (
            "host --headless --seats human,guest",
            &["'human'", "'guest'"],
        ),
        ("host --headless --seats 60,60", &["--games"]),
    ]);
}

#[test]
fn a_bad_way_to_host_or_join_is_refused() {
    assert_refused(&[
        ("host --bind here", &["--bind", "0.0.0.0:26660"]),
        ("host --timer 1", &["--timer", "5 to 600"]),
        ("host --name A --name B", &["--name", "'human'"]),
        ("host --games 2", &["--headless"]),
        ("host --headless --games 0", &["--games", "from 1"]),
        ("host --resume nowhere.save", &["nowhere.save", "not exist"]),
        ("join 127.0.0.1:0", &["1 to 65535"]),
        ("join devils-labyrinth://127.0.0.1", &["invite", "copy"]),
        ("join 127.0.0.1 --as human", &["--as", "0 to 100"]),
        ("join 127.0.0.1 --as 60 --watch", &["--as", "--watch"]),
        ("join 127.0.0.1 --as exec:./nothing", &["./nothing"]),
        ("join --as 60", &["ADDRESS"]),
        ("replay Cargo.toml", &["Cargo.toml", "not a save"]),
        ("replay src", &["cannot be read"]),
    ]);
}

const FINISHED: &str = concat!(
    env!("CARGO_MANIFEST_DIR"),
    "/tests/samples/0.1.0/games/1-1.save"
);

#[test]
fn a_finished_game_opens_after_an_editor_or_mail_has_had_it() {
    let (folder, text) = (
        tempfile::tempdir().unwrap(),
        std::fs::read_to_string(FINISHED).unwrap(),
    );
    let windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let wide = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let others = [
        text.replace('\n', "\r"),
        text.trim_end().into(),
        text.replace('\n', " \t\n  \n"),
        text + "\n",
        windows,
    ];
    let path = folder.path().join("game");
    for bytes in others.map(String::into_bytes).into_iter().chain([wide]) {
        std::fs::write(&path, bytes).unwrap();
        let outcome = printed(&["replay", "--json", path.to_str().unwrap()]);
        assert_eq!(outcome, "{\"winners\":[0],\"rounds\":16}\n");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_named_pipe_is_refused_at_once_and_a_full_disk_is_an_error() {
    let folder = tempfile::tempdir().unwrap();
    let pipe = folder.path().join("pipe").display().to_string();
    assert!(
        Command::new("mkfifo")
            .arg(&pipe)
            .status()
            .unwrap()
            .success()
    );
    assert_refused(&[
        (&format!("maze info {pipe}"), &["named pipe"]),
        (&format!("replay --json {pipe}"), &["named pipe"]),
    ]);
    let host = "host --headless --games 1 --seats 60 --bind 127.0.0.1:0 --no-announce";
    for arguments in [
        vec!["replay", "--json", FINISHED],
        host.split(' ').collect(),
    ] {
        let full = std::fs::File::options().write(true).open("/dev/full");
        let output = Command::new(env!("CARGO_BIN_EXE_devils-labyrinth"))
            .args(arguments)
            .env("DEVILS_LABYRINTH_HOME", folder.path())
            .stdout(full.unwrap())
            .output()
            .unwrap();
        assert_eq!(output.status.code(), Some(1));
        let error = String::from_utf8(output.stderr).unwrap();
        assert!(error.contains("cannot be written"), "{error}");
    }
}

#[test]
fn a_seed_prints_the_same_riddles_as_text_and_as_json() {
    let line = "riddle new --grade hard --size 5x4 --count 3 --seed ember";
    let words: Vec<_> = line.split(' ').collect();
    let (text, json) = (
        printed(&words),
        printed(&[&words[..], &["--json"]].concat()),
    );
    let riddles = json.lines().map(serde_json::from_str::<serde_json::Value>);
    let riddles: Vec<_> = riddles.map(Result::unwrap).collect();
    assert!(riddles.len() == 3 && riddles[0] != riddles[1]);
    for (riddle, drawn) in riddles.iter().zip(text.split("\n\n")) {
        let rows: Vec<_> = drawn.lines().collect();
        let code = riddle["code"].as_str().unwrap();
        assert_eq!(rows[0], format!("{code}: hard, from A1 to E4"));
        assert_eq!(riddle["exit"], serde_json::json!([4, 3]));
        assert_eq!(rows.len(), 6 + riddle["tracks"].as_array().unwrap().len());
        for rune in riddle["runes"].as_array().unwrap() {
            let [x, y] = [0, 1].map(|axis| rune["cell"][axis].as_u64().unwrap() as usize);
            let sign = rows[2 + y].split_whitespace().nth(1 + x).unwrap();
            assert_eq!(sign, rune["walls"].to_string());
        }
    }
}

#[test]
fn a_bad_riddle_is_refused_with_its_cause() {
    assert_refused(&[
        ("riddle H7x7-0000000", &["mistyped"]),
        ("riddle Try H7x7-0000000 - it is new", &["mistyped"]),
        // The code is found, and only the window is lacking.
        ("riddle Try H6x6-XDARY9K, a well-made one", &["display"]),
        ("riddle hello", &["seven letters or digits"]),
        ("riddle H13x7-0000000", &["4x4 to 12x12"]),
        ("riddle new --size 3x9", &["4x4 to 12x12"]),
        ("riddle new --grade evil", &["easy, tricky or hard"]),
        ("riddle new --count 0", &["--count"]),
    ]);
}
