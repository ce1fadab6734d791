//! Programs as bots: what they are told, and what happens when they misbehave.

use std::process::{Command, Output};
use std::time::Duration;

use devils_labyrinth::driver::program::{BotFault, Program};
use rules::{Direction, Game, Order, Recipe, Rules, SeatId, Seats, Seed};
use serde_json::{Value, json};
use tempfile::TempDir;

fn arena(seats: &str, flags: &str) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_devils-labyrinth"));
    command.args(["arena", "--json", "--seed", "exec", "--seats", seats]);
    command.args(flags.split(' ')).output().unwrap()
}

/// A shell script in a folder of its own, where it may keep a log of what it is told.
struct Script(TempDir);

impl Script {
    fn new(text: &str) -> Self {
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join("my bot"), text).unwrap();
        Self(folder)
    }

    /// Logs each line, and gives every turn the same answer.
    fn answering(answer: &str) -> Self {
        Self::new(&format!(
            r#"while read -r line; do echo "$line" >> "$0.log"
               case "$line" in *'"turn"'*) echo '{answer}';; esac; done"#
        ))
    }

    fn command(&self) -> String {
        format!("sh '{}/my bot'", self.0.path().display())
    }

    fn start(&self) -> Program {
        Program::start(&self.command().parse().unwrap()).unwrap()
    }

    fn heard(&self) -> Vec<Value> {
        let log = std::fs::read_to_string(self.0.path().join("my bot.log")).unwrap();
        log.lines().map(|line| line.parse().unwrap()).collect()
    }

    fn types_heard(&self) -> String {
        let heard = self.heard();
        let types: Vec<_> = heard.iter().filter_map(|l| l["type"].as_str()).collect();
        types.join(" ")
    }
}

fn lone_game() -> Game {
    let seed = Seed::from("lone");
    let maze = Recipe::default().generate(&mut seed.stream("maze"));
    Game::new(Rules::new(Seats::mortals(1).unwrap()), maze, seed)
}

#[test]
fn one_process_plays_game_after_game_and_is_told_no_secret() {
    let script = Script::answering(r#"{"walk":"N"}"#);
    let seats = format!("exec:{},devil=60", script.command());
    let output = arena(&seats, "--games 2 --threads 1 --round-limit 2 --lanterns 1");
    assert!(output.status.success(), "{output:?}");
    assert_eq!(
        script.types_heard(),
        ["start turn result turn result end"; 2].join(" ")
    );

    let heard = script.heard();
    let (start, turn, result) = (&heard[0], &heard[1], &heard[2]);
    let expected =
        json!({"you":0,"width":9,"start":[0,0],"exits":[[8,8]],"devil":1,"corner_rule":true});
    for (key, value) in expected.as_object().unwrap() {
        assert_eq!(&start[key], value, "{key}");
    }
    let rules = json!({
        "die": [1, 2, 3, 4, 5, 6], "swaps": 1, "swap_range": "roll", "swap_devil": false,
        "bump": "stop", "devil_pace": 0.75, "illusions": 3, "round_limit": 2,
        "runes": 0.0, "rune_sight": 3, "illusion_rest": false, "snare": false, "sure_runes": false, "team": false, "shared_map": false,
        "handicaps": [0, 0], "lanterns": [true, false],
    });
    assert_eq!(start["rules"], rules);
    assert_eq!(turn["steps"], turn["seats"][0]["roll"]);
    assert_eq!(turn["lantern"]["N"], "wall");
    assert_eq!(result["bumped"], 0);
    assert_eq!(result["seats"][0]["cell"], json!([0, 0]));
    assert!(start.get("walls").is_none() && result.get("orders").is_none());
    assert_eq!(heard[5]["winners"], json!([1]));
}

#[test]
fn the_devil_is_told_the_walls_and_every_order_and_may_cast_illusions() {
    let script = Script::answering(r#"{"walk":"","illusion":{"cell":[1,0],"side":"W"}}"#);
    let seats = format!("60,devil=exec:{}", script.command());
    assert!(arena(&seats, "--games 1 --round-limit 1").status.success());
    let heard = script.heard();
    assert!(heard[0]["walls"].as_array().unwrap().len() > 30);
    let orders = &heard[2]["orders"];
    assert_eq!(heard[2]["illusion"], true);
    assert!(!orders[0]["walk"].as_str().unwrap().is_empty());
    assert_eq!(orders[1]["illusion"], json!({"cell":[0,0],"side":"E"}));
}

#[test]
fn a_devil_lays_a_snare_and_everyone_is_told_of_the_catch() {
    let scripts = [r#"{"walk":""}"#, r#"{"walk":"","snare":[0,0]}"#].map(Script::answering);
    let seats = format!(
        "exec:{},devil=exec:{}",
        scripts[0].command(),
        scripts[1].command()
    );
    let flags = "--games 1 --round-limit 2 --die 4 --devil-pace 1 --runes 1 --sure-runes on";
    assert!(
        arena(&seats, &format!("{flags} --snare on"))
            .status
            .success()
    );
    let [mortal, devil] = scripts.each_ref().map(Script::heard);
    for heard in [&mortal, &devil] {
        assert_eq!(
            json!([heard[2]["snare"], heard[2]["caught"]]),
            json!([[0, 0], [0]])
        );
        assert_eq!(
            [0, 1].map(|seat| heard[3]["seats"][seat]["steps"].clone()),
            [3, 3]
        );
    }
    assert!(devil[1]["no_illusion"].is_array() && mortal[1].get("no_illusion").is_none());
    assert_eq!(devil[2]["orders"][1]["snare"], json!([0, 0]));
    let refused = String::from_utf8(arena(&seats, flags).stderr).unwrap();
    assert!(refused.contains("played without the snare"), "{refused}");
}

#[test]
fn a_program_is_told_the_other_mortals_walks_only_with_a_shared_map() {
    let bump = json!([{"seat": 1, "walk": "N", "bumped": 0}]);
    for (switch, told) in [("on", bump), ("off", Value::Null)] {
        let scripts = ["", "N"].map(|walk| Script::answering(&format!(r#"{{"walk":"{walk}"}}"#)));
        let seats = scripts.each_ref().map(|s| format!("exec:{}", s.command()));
        let flags = format!("--games 1 --round-limit 1 --shared-map {switch}");
        assert!(arena(&seats.join(","), &flags).status.success());
        assert_eq!(scripts[0].heard()[2]["shared"], told);
    }
}

#[test]
fn a_program_is_told_where_the_runes_lie_and_what_those_that_are_awake_say() {
    for (sight, told, awake) in [("1", json!(1), 3), ("all", json!("all"), 81)] {
        let script = Script::answering(r#"{"walk":""}"#);
        let flags = format!("--games 1 --round-limit 1 --runes 1 --rune-sight {sight}");
        assert!(
            arena(&format!("60,devil=exec:{}", script.command()), &flags)
                .status
                .success()
        );
        let heard = script.heard();
        let (start, runes) = (&heard[0], heard[1]["runes"].as_array().unwrap());
        assert_eq!(start["rules"]["runes"], 1.0);
        assert_eq!(start["rules"]["rune_sight"], told);
        assert_eq!(start["rune_cells"][80], json!([8, 8]));
        let walls = start["walls"].as_array().unwrap().iter();
        let beside = walls.filter(|wall| wall["cell"] == json!([0, 0])).count();
        assert_eq!(runes[0], json!({"cell": [0, 0], "walls": beside}));
        assert_eq!(runes.len(), awake);
    }
}

#[test]
fn the_devil_is_told_when_he_must_rest() {
    let script = Script::new(
        r#"while read -r line; do echo "$line" >> "$0.log"; case "$line" in
           *'"may_cast":true'*) echo '{"walk":"","illusion":{"cell":[1,1],"side":"E"}}';;
           *'"turn"'*) echo '{"walk":""}';; esac; done"#,
    );
    let flags = "--games 1 --round-limit 5 --illusions 2 --illusion-rest on";
    assert!(
        arena(&format!("0,devil=exec:{}", script.command()), flags)
            .status
            .success()
    );
    let heard = script.heard();
    let may_cast: Vec<_> = heard
        .iter()
        .filter_map(|l| l["may_cast"].as_bool())
        .collect();
    assert_eq!(may_cast, [true, false, true, false, false]);
}

#[test]
fn a_bad_answer_stops_an_arena_naming_the_seat_and_quoting_the_line() {
    for (answer, cause) in [
        ("hello", "one line of JSON"),
        ("{}", "one line of JSON"),
        (r#"{"walk":"E","swap":0}"#, "one line of JSON"),
        (r#"{"walk":"UP"}"#, "N, E, S and W"),
        (r#"{"walk":"EEEEEEE"}"#, "too long"),
        (r#"{"swap":7}"#, "no such seat"),
        (
            r#"{"walk":"","illusion":{"cell":[255,0],"side":"E"}}"#,
            "two cells",
        ),
        (
            r#"{"walk":"","illusion":{"cell":[1,1],"side":"E"}}"#,
            "only the Devil",
        ),
    ] {
        let script = Script::answering(answer);
        let output = arena(&format!("60,exec:{}", script.command()), "--games 4");
        let error = String::from_utf8(output.stderr).unwrap();
        assert!(!output.status.success() && output.stdout.is_empty());
        for part in ["seat 1", answer, cause] {
            assert!(error.contains(part), "no {part} in {error}");
        }
    }
}

#[test]
fn a_bot_that_is_missing_or_exits_stops_an_arena() {
    for (seats, cause) in [("exec:./no-such-bot", "not found"), ("exec:true", "exited")] {
        let error = String::from_utf8(arena(seats, "--games 4").stderr).unwrap();
        assert!(error.contains("seat 0") && error.contains(cause), "{error}");
    }
}

#[test]
fn a_bot_that_joins_late_is_told_the_rounds_so_far() {
    let (script, mut game) = (Script::answering(r#"{"walk":""}"#), lone_game());
    game.resolve(vec![Order::stand()]).unwrap();
    game.resolve(vec![Order::stand()]).unwrap();
    assert_eq!(
        script.start().order(&game.view(SeatId::FIRST)),
        Ok(Order::stand())
    );
    assert_eq!(script.types_heard(), "start result result turn");
}

#[test]
fn a_banner_a_note_or_a_blank_line_costs_no_round_of_a_game() {
    let script = Script::new(
        r#"echo 'My bot, version 2'; for way in E S E; do
           read line; read turn; echo '{"depth":3}'; echo '{"best":{"walk":"N"},"mode":"swap"}'
           echo "{\"walk\":\"$way\"}"; echo; echo done
           done; read end"#,
    );
    let (mut program, mut game) = (script.start(), lone_game());
    for way in [Direction::East, Direction::South, Direction::East] {
        assert_eq!(
            program.order(&game.view(SeatId::FIRST)),
            Ok(Order::walk([way]))
        );
        game.resolve(vec![Order::stand()]).unwrap();
    }
}

#[test]
fn a_debug_line_that_looks_like_an_answer_leaves_no_lag() {
    let script = Script::new(
        r#"echo '{"walk":"N"}'; way=E; while read line; do case $line in *'"turn"'*)
           echo "{\"walk\":\"$way\"}"; way=$(echo $way | tr ES SE);; esac; done"#,
    );
    let (mut program, mut game) = (script.start(), lone_game());
    let mut ways = [Direction::East, Direction::South]
        .into_iter()
        .cycle()
        .take(20);
    let caught_up = ways.any(|way| {
        let order = program.order(&game.view(SeatId::FIRST));
        game.resolve(vec![Order::stand()]).unwrap();
        std::thread::sleep(Duration::from_millis(100));
        order == Ok(Order::walk([way]))
    });
    assert!(caught_up);
}

/// Holds a named pipe open in a child of its own, so that the pipe's end shows the child's.
const WITH_A_CHILD: &str = r#"sleep 120 2>/dev/null >"$0.pipe" &"#;

impl Script {
    /// Gives word when the script's child has begun, and again when it is gone.
    fn watch_child(&self) -> impl Fn() + use<> {
        let pipe = self.0.path().join("my bot.pipe");
        assert!(
            Command::new("mkfifo")
                .arg(&pipe)
                .status()
                .unwrap()
                .success()
        );
        let (tell, told) = std::sync::mpsc::channel();
        std::thread::spawn(move || {
            let pipe = std::fs::File::open(pipe).unwrap();
            tell.send(()).unwrap();
            std::io::read_to_string(pipe).unwrap();
            tell.send(()).unwrap();
        });
        move || told.recv_timeout(Duration::from_secs(60)).unwrap()
    }
}

#[test]
fn a_hung_bot_loses_one_round_and_is_started_afresh_without_its_child() {
    let script = Script::new(&format!(
        r#"if [ ! -e "$0.ran" ]; then : > "$0.ran"; {WITH_A_CHILD} wait; fi
           read start; read result; read turn; echo '{{"walk":"S"}}'; read end"#
    ));
    let (short, long) = (Duration::from_millis(20), Duration::from_secs(60));
    let child_changes = script.watch_child();
    let (mut program, mut game) = (script.start().with_patience(short), lone_game());
    child_changes();
    assert_eq!(
        program.order(&game.view(SeatId::FIRST)),
        Err(BotFault::TooSlow(short))
    );
    child_changes();
    game.resolve(vec![Order::stand()]).unwrap();
    let order = program.with_patience(long).order(&game.view(SeatId::FIRST));
    assert_eq!(order, Ok(Order::walk([Direction::South])));
}

#[test]
fn a_bot_and_its_child_do_not_outlive_a_game_that_is_killed() {
    let script = Script::new(&format!("{WITH_A_CHILD} wait"));
    let child_changes = script.watch_child();
    let mut game = Command::new(env!("CARGO_BIN_EXE_devils-labyrinth"));
    game.args([
        "arena",
        "--games",
        "1",
        "--seats",
        &format!("exec:{}", script.command()),
    ]);
    let mut game = game.spawn().unwrap();
    child_changes();
    game.kill().unwrap();
    game.wait().unwrap();
    child_changes();
}

#[test]
fn a_bot_has_time_to_save_its_work() {
    let script = Script::new(r#"read nothing; sleep 1.5; echo '{"type":"saved"}' > "$0.log""#);
    drop(script.start());
    assert_eq!(script.types_heard(), "saved");
}

#[test]
fn a_host_names_each_program_that_fails() {
    let (script, home) = (
        Script::answering(r#"{"swap":999}"#),
        tempfile::tempdir().unwrap(),
    );
    let seats = format!("exec:{0},exec:{0}", script.command());
    let flags = "host --headless --games 1 --round-limit 2 --bind 127.0.0.1:0 --no-announce";
    let mut host = Command::new(env!("CARGO_BIN_EXE_devils-labyrinth"));
    host.args(flags.split(' ')).args(["--seats", &seats]);
    let output = host
        .env("DEVILS_LABYRINTH_HOME", home.path())
        .output()
        .unwrap();
    let notes = String::from_utf8(output.stderr).unwrap();
    for seat in ["seat 0: ", "seat 1: "] {
        let names_it = |note: &&str| note.contains(seat) && note.contains("no such seat");
        assert_eq!(notes.lines().filter(names_it).count(), 1, "{notes}");
    }
}

#[test]
fn an_endless_line_is_cut_short() {
    let script = Script::new("head -c 1000000 /dev/zero | tr '\\0' x; read line");
    let fault = script.start().order(&lone_game().view(SeatId::FIRST));
    let message = fault.unwrap_err().to_string();
    assert!(message.contains("xxx…") && message.len() < 250, "{message}");
}

#[test]
#[ignore = "needs python3"]
fn the_python_example_plays_as_a_mortal_and_as_the_devil() {
    let example = format!(
        "exec:python3 '{}/examples/explorer.py'",
        env!("CARGO_MANIFEST_DIR")
    );
    for role in ["", "devil="] {
        let output = arena(&format!("{role}{example},weighted-random"), "--games 40");
        let report: Value = serde_json::from_slice(&output.stdout).expect("the arena stopped");
        assert!(report["seats"][0]["wins"].as_f64() > Some(0.85), "{report}");
    }
}
