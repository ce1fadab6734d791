//! What phones cost a host: how soon six of them see a round, and the memory for 16 that watch.

#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../tests/web/browser.rs"]
mod browser;

use std::io::{BufRead, BufReader};
use std::net::SocketAddr;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use browser::{Browser, greeting};
use serde_json::{Value, json};

const GAMES: usize = 20;
const ROUNDS_A_GAME: usize = 25;
const WATCHERS: u8 = 16;

struct Host(Child);

impl Drop for Host {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

fn host(home: &std::path::Path) -> Result<(Host, SocketAddr)> {
    let flags = format!(
        "host --headless --json --bind 127.0.0.1:0 --web 127.0.0.1:0 --preset runes \
         --seats guest,guest,guest,guest,guest,guest --round-limit {ROUNDS_A_GAME}"
    );
    let mut command = Command::new(env!("CARGO_BIN_EXE_devils-labyrinth"));
    command
        .args(flags.split_whitespace())
        .env("DEVILS_LABYRINTH_HOME", home);
    let mut host = Host(
        command
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()?,
    );
    let mut line = String::new();
    BufReader::new(host.0.stdout.as_mut().context("no output")?).read_line(&mut line)?;
    let line: Value = serde_json::from_str(&line)?;
    let url = line["url"].as_str().context("no url")?;
    Ok((
        host,
        url.trim_start_matches("http://")
            .trim_end_matches('/')
            .parse()?,
    ))
}

/// Reads without parsing, since a page does that on its own processor.
fn await_text(browser: &mut Browser, wanted: &str) -> Result<()> {
    while !browser
        .text()
        .context("the socket closed")?
        .contains(wanted)
    {}
    Ok(())
}

/// The time from each round's last order until every browser has its reveal.
fn play_game(browsers: &mut [Browser], begin: &Value) -> Result<Vec<Duration>> {
    browsers[..6].iter_mut().for_each(|phone| phone.send(begin));
    browsers
        .iter_mut()
        .try_for_each(|b| await_text(b, r#""rounds":0,"#))?;
    let mut times = Vec::new();
    for round in 1..=ROUNDS_A_GAME {
        let mut sealed = Instant::now();
        for phone in &mut browsers[..6] {
            // One of these is on the board from any cell, and an empty order is not sealed at once.
            for step in ["East", "West"] {
                phone.command(json!({ "Key": { "Step": step } }));
            }
            // People do not seal in the same instant, and a host takes that for a flood.
            std::thread::sleep(Duration::from_millis(12));
            sealed = Instant::now();
            phone.command(json!("Seal"));
        }
        let revealed = format!(r#""rounds":{round},"#);
        browsers
            .iter_mut()
            .try_for_each(|b| await_text(b, &revealed))?;
        times.push(sealed.elapsed());
    }
    Ok(times)
}

/// On Linux only.
fn resident_megabytes(Host(process): &Host) -> Option<f64> {
    let status = std::fs::read_to_string(format!("/proc/{}/status", process.id())).ok()?;
    let kilobytes = status.split_once("VmRSS:")?.1.split_whitespace().next()?;
    Some(kilobytes.parse::<f64>().ok()? / 1000.0)
}

fn main() -> Result<()> {
    let home = tempfile::tempdir()?;
    let (host, address) = host(home.path())?;
    let mut browsers = Vec::new();
    for token in 0..6 {
        browsers
            .push_mut(Browser::open(address, &greeting(token, "Phone")))
            .until_page("lobby");
    }
    let rematch = json!({ "command": "Rematch" });
    let mut times = play_game(&mut browsers, &json!({ "request": { "Ready": true } }))?;
    for _ in 1..GAMES {
        times.extend(play_game(&mut browsers, &rematch)?);
    }
    times.sort();
    let [median, slow] = [50, 99].map(|percent| times[times.len() * percent / 100]);
    let rounds = times.len();
    println!("six phones, {rounds} rounds: median {median:.1?}, 99th percentile {slow:.1?}");

    let before = resident_megabytes(&host);
    for token in 0..WATCHERS {
        let mut hello = greeting(6 + token, "Watcher");
        hello["watch"] = true.into();
        browsers
            .push_mut(Browser::open(address, &hello))
            .until_page("game");
    }
    play_game(&mut browsers, &rematch)?;
    if let Some((before, after)) = before.zip(resident_megabytes(&host)) {
        println!(
            "{WATCHERS} watchers: {before:.1} MB grew by {:.1} MB",
            after - before
        );
    }
    Ok(())
}
