//! The `arena` command, through the real binary.

use std::process::{Command, Output};

use serde_json::Value;

fn arena(flags: &str) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_devils-labyrinth"));
    command
        .arg("arena")
        .args(flags.split(' '))
        .output()
        .unwrap()
}

fn report(flags: &str) -> Value {
    let output = arena(&format!("--json {flags}"));
    assert!(
        output.status.success() && output.stderr.is_empty(),
        "{output:?}"
    );
    serde_json::from_slice(&output.stdout).unwrap()
}

fn column(report: &Value, key: &str) -> Vec<f64> {
    let seats = report["seats"].as_array().unwrap().iter();
    seats.map(|seat| seat[key].as_f64().unwrap()).collect()
}

#[test]
fn the_json_names_each_seat_and_its_wins_add_up() {
    let report = report("--seats random,a-star,devil=20 --games 41 --seed json");
    assert_eq!(report["games"], 41);
    assert_eq!(report["seats"][2]["seat"], "devil=20");
    assert!(report["mean_rounds"].as_f64() > Some(5.0) && report["seconds"].is_f64());
    let wins = column(&report, "wins");
    assert!((wins.iter().sum::<f64>() - 1.0).abs() < 1e-9 && wins[1] > wins[0]);
    assert!(column(&report, "ci95")[1] > 0.0 && column(&report, "micros_per_move")[1] > 0.0);
}

#[test]
fn bumps_are_counted_for_each_bot_wherever_it_sits() {
    let flags = "--seats random,a-star,devil=100 --games 20 --seed bumps --lanterns 0,1 --die 1";
    let bumps = column(&report(&format!("{flags} --illusions 0")), "bumps");
    assert!(bumps[0] > 0.2 && bumps[0] <= 1.0, "{bumps:?}");
    assert_eq!(bumps[1..], [0.0, 0.0], "both see the next wall");
}

#[test]
fn the_seed_decides_the_results_and_the_threads_do_not() {
    let results = |flags| {
        let report = report(&format!("--seats 100,70,30,devil=90 --games 31 {flags}"));
        let rounds = report["mean_rounds"].clone();
        (rounds, column(&report, "wins"), column(&report, "ci95"))
    };
    let alone = results("--seed one --threads 1");
    assert_eq!(alone, results("--seed one --threads 3"));
    assert_ne!(alone, results("--seed two --threads 1"));
}

#[test]
fn rotation_cancels_the_luck_but_not_a_handicap() {
    let even = report("--seats 60,60 --games 100 --seed even");
    assert_eq!(column(&even, "wins"), [0.5, 0.5]);
    let helped = report("--seats 60,60 --games 400 --seed even --handicaps -2,3 --lanterns 0,1");
    assert!(column(&helped, "wins")[1] > 0.75);
}

#[test]
fn the_table_has_a_row_per_seat_and_the_seed() {
    let table = String::from_utf8(arena("--seats a-star,16 --games 20 --seed oak").stdout).unwrap();
    let lines: Vec<_> = table.lines().collect();
    assert!(
        lines[1].contains("a-star") && lines[1].contains('±'),
        "{table}"
    );
    assert!(
        lines[2].starts_with("1     16") && table.contains("oak"),
        "{table}"
    );
}

#[test]
fn bad_flags_are_refused_with_their_cause() {
    for (flags, cause) in [
        ("--games 5", "--seats"),
        ("--seats human,60", "only bots"),
        ("--seats 60 --games 0", "1 to 100000000"),
        ("--seats 60 --threads -1", "1 to 256"),
        ("--seats 60,exec:", "exec: takes a command"),
        ("--seats devil=60", "at least one mortal"),
    ] {
        let output = arena(flags);
        let error = String::from_utf8(output.stderr).unwrap();
        assert!(
            !output.status.success() && error.contains(cause),
            "{flags}: {error}"
        );
    }
}
