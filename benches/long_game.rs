//! The CPU time that a headless host spends on games of ten times the rounds. It needs bash.

use std::process::Command;

const TABLE: &str = "host --headless --json --bind 127.0.0.1:0 --no-announce --games 1 \
    --seats 0,0,0,0,0,0 --size 64x64 --style corridors --seed long --save game";
const RUNS: usize = 5;

fn main() {
    println!(
        "A host's CPU time, user and system, as the median of {RUNS} games (target: 12 times)"
    );
    for rounds in [200, 2000] {
        let [short, long] = [rounds, 10 * rounds].map(|rounds| {
            let mut runs = [(); RUNS].map(|()| cpu_seconds(rounds));
            runs.sort_by(f64::total_cmp);
            runs[RUNS / 2]
        });
        let (more, ratio) = (10 * rounds, long / short);
        println!("{rounds} rounds {short:.3} s, {more} rounds {long:.3} s: {ratio:.1} times");
    }
}

fn cpu_seconds(rounds: u32) -> f64 {
    let folder = tempfile::tempdir().unwrap();
    let script = format!(r#"TIMEFORMAT='%U %S'; time "$0" {TABLE} --round-limit {rounds}"#);
    let output = Command::new("bash")
        .args(["-c", &script, env!("CARGO_BIN_EXE_devils-labyrinth")])
        .current_dir(&folder)
        .envs([("DEVILS_LABYRINTH_HOME", "home"), ("LC_ALL", "C")])
        .output()
        .unwrap();
    let [results, times] = [output.stdout, output.stderr].map(|b| String::from_utf8(b).unwrap());
    let played_out = results.contains(&format!(r#""rounds":{rounds}}}"#));
    assert!(played_out, "{results}{times}");
    let times = times.lines().last().unwrap().split(' ');
    times.map(|seconds| seconds.parse::<f64>().unwrap()).sum()
}
