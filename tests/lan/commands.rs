//! `host`, `join` and `replay` as separate processes on loopback.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, ChildStdout, Command, Stdio};
use std::thread;
use std::time::Duration;

use devils_labyrinth::net::Invite;
use serde_json::{Value, json};
use table::local::{Event, LocalEvent};
use table::protocol::Message;

use crate::quic::{Computer, until_event};
use crate::sim::bot_client;

pub const LOOPBACK: &str = "--headless --json --bind 127.0.0.1:0 --no-announce";

pub struct Running(Child, BufReader<ChildStdout>);

impl Running {
    /// The arguments are split at spaces, after which `+` stands for one.
    pub fn start(folder: &Path, arguments: &str) -> Self {
        let mut child = Command::new(env!("CARGO_BIN_EXE_devils-labyrinth"))
            .args(arguments.split(' ').map(|word| word.replace('+', " ")))
            .current_dir(folder)
            .env("DEVILS_LABYRINTH_HOME", folder.join("home"))
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        let output = BufReader::new(child.stdout.take().unwrap());
        Self(child, output)
    }

    pub fn invite(&mut self) -> String {
        let mut line = String::new();
        self.1.read_line(&mut line).unwrap();
        let first: Value = serde_json::from_str(&line).unwrap();
        first["invite"].as_str().unwrap().to_owned()
    }

    fn exit_code(&mut self) -> Option<i32> {
        for _ in 0..6000 {
            if let Some(status) = self.0.try_wait().unwrap() {
                return status.code();
            }
            thread::sleep(Duration::from_millis(10));
        }
        panic!("it never exited");
    }

    pub fn lines(&mut self) -> impl Iterator<Item = Value> {
        let parse = |line: String| serde_json::from_str(&line).unwrap();
        (&mut self.1).lines().map(Result::unwrap).map(parse)
    }

    /// The rest of its output, once it has succeeded.
    pub fn results(mut self) -> Vec<Value> {
        assert_eq!(self.exit_code(), Some(0));
        self.lines().collect()
    }

    /// Kills it, and gives the rest of its output.
    pub fn kill(mut self) -> Vec<Value> {
        self.0.kill().unwrap();
        self.0.wait().unwrap();
        self.lines().collect()
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

#[test]
fn a_headless_host_and_its_guests_agree_on_each_result() {
    let folder = tempfile::tempdir().unwrap();
    let run = |arguments: &str| Running::start(folder.path(), arguments);
    let rules = "--seats guest,60,devil=guest --games 3 --password pw --save game";
    let mut host = run(&format!("host {LOOPBACK} {rules}"));
    let invite = host.invite();
    assert_eq!(run(&format!("join {invite} --as 60")).exit_code(), Some(1));

    let port = invite.parse::<Invite>().unwrap().addresses()[0].port();
    let guests = [invite, format!("localhost:{port}")];
    let guests = guests.map(|to| run(&format!("join {to} --as a-star --password pw --json")));
    let results = host.results();
    assert_eq!(results.len(), 3);
    for guest in guests {
        assert_eq!(guest.results(), results);
    }
    assert_eq!(run("replay game --json").results(), results[2..]);
}

#[test]
fn a_killed_host_is_missed_and_resumes_with_its_guest() {
    let folder = tempfile::tempdir().unwrap();
    let run = |arguments: &str| Running::start(folder.path(), arguments);
    let rules = "--seats guest,60 --games 1 --seed killed --save game";
    let mut host = run(&format!("host {LOOPBACK} {rules}"));
    let invite = host.invite();
    let computer = Computer::new();
    let (guest, mut bot_client) = (computer.join(&invite.parse().unwrap()), bot_client());

    let mut host = Some(host);
    let mut rounds = Vec::new();
    let ending = until_event(&guest, |event| {
        match &event {
            Event::Host(Message::Round { public, .. }) => {
                rounds.push(public.reveal.round.0);
                host.take_if(|_| rounds.len() == 3);
            }
            Event::Local(LocalEvent::Lost(_)) => {
                let so_far = run("replay game --json").results();
                assert_eq!(so_far, [json!({"winners": [], "rounds": 3})]);
                let resumed = host.insert(run("host --json --resume game"));
                assert_eq!(resumed.invite(), invite);
            }
            Event::Host(Message::End(result)) => return Some(result.record.ending.clone()),
            _ => {}
        }
        let Event::Host(message) = event else {
            return None;
        };
        bot_client.hear(message).map(|r| guest.send(r)).and(None)
    });
    assert!(rounds.into_iter().eq(1..=ending.round.0));
    let result = json!({"winners": ending.winners, "rounds": ending.round});
    assert_eq!(host.unwrap().results(), [result]);
}

#[cfg(unix)]
#[test]
fn programs_play_at_either_end_and_a_faulty_one_stands_still() {
    let folder = tempfile::tempdir().unwrap();
    let script = r#"while read -r line; do case $line in
        *'"turn"'*) echo "$1";; *'"end"'*) touch "$2";; esac; done"#;
    std::fs::write(folder.path().join("bot"), script).unwrap();
    let run = |arguments: &str| Running::start(folder.path(), arguments);
    let seats = r#"exec:sh+bot+'{"walk":"E"}'+hosts,guest,exec:sh+bot+'{"walk":"?"}'+faulty"#;
    let rules = "--games 1 --size 3x3 --walls 0 --corner-rule off --round-limit 2 --save game";
    let mut host = run(&format!("host {LOOPBACK} --seats {seats} {rules}"));
    let bot = r#"exec:sh+bot+'{"walk":"S"}'+guests"#;
    let guest = run(&format!("join {} --json --as {bot}", host.invite()));
    let expected = [json!({"winners": [0, 1], "rounds": 2})];
    assert_eq!(guest.results(), expected);
    assert_eq!(host.results(), expected);
    for told_of_the_end in ["hosts", "guests", "faulty"] {
        assert!(folder.path().join(told_of_the_end).exists());
    }
}

#[test]
fn a_save_never_overwrites_another_kind_of_file() {
    let folder = tempfile::tempdir().unwrap();
    let letter = folder.path().join("letter");
    std::fs::write(&letter, "Dear all").unwrap();
    let mut host = Running::start(folder.path(), &format!("host {LOOPBACK} --save letter"));
    assert_eq!(host.exit_code(), Some(1));
    assert_eq!(std::fs::read_to_string(letter).unwrap(), "Dear all");
}

#[cfg(unix)]
#[test]
#[ignore = "outwaits the real socket's timeout"]
fn twelve_who_join_a_stalled_host_all_get_in() {
    use devils_labyrinth::driver::{Connection, Visit};

    use crate::quic::visit;

    let (folder, computer) = (tempfile::tempdir().unwrap(), Computer::new());
    let mut host = Running::start(folder.path(), &format!("host {LOOPBACK} --seats guest,60"));
    let (invite, id) = (host.invite().parse().unwrap(), host.0.id());
    let signal = |name| {
        let kill = Command::new("sh")
            .args(["-c", &format!("kill -{name} {id}")])
            .status();
        assert!(kill.unwrap().success());
    };
    signal("STOP");
    let watch = Visit {
        watch: true,
        ..visit(&invite)
    };
    let guests = [(); 12].map(|()| Connection::join(watch.clone(), computer.home()));
    thread::sleep(Duration::from_millis(2200));
    signal("CONT");
    for guest in &guests {
        assert_eq!(guest.admission(Duration::from_secs(30)), Some(Ok(())));
    }
}
