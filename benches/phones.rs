//! What phones cost: how soon six of them see a round, the bytes of a tap, and the host's memory.

#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../tests/web/browser.rs"]
mod browser;
#[path = "../tests/web/program.rs"]
mod program;
#[path = "../tests/web/taps.rs"]
mod taps;

use std::io::Write;
use std::net::{SocketAddr, TcpStream};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use serde_json::{Value, json};
use socket2::{Domain, Socket, Type};

use browser::Browser;
use program::Program;

const GAMES: usize = 20;
const ROUNDS_A_GAME: usize = 25;
const WATCHERS: u8 = 16;
const STRANGERS: u8 = 200;

fn await_round(browser: &mut Browser, round: usize) -> Result<()> {
    while browser.poll().context("the line has gone")?["rounds"] != round {}
    Ok(())
}

/// The time from each round's last order until every browser has fetched and unpacked its reveal.
/// They do that in turn, where real phones would at once.
fn play_game(browsers: &mut [Browser], begin: &Value) -> Result<Vec<Duration>> {
    browsers[..6].iter_mut().for_each(|phone| phone.send(begin));
    browsers.iter_mut().try_for_each(|b| await_round(b, 0))?;
    let mut times = Vec::new();
    for round in 1..=ROUNDS_A_GAME {
        let mut sealed = Instant::now();
        for phone in &mut browsers[..6] {
            // One of these is on the board from any cell, and an empty order is not sealed at once.
            for step in ["East", "West"] {
                phone.command(json!({ "Key": { "Step": step } }));
            }
            // People do not seal in the same instant, and a host takes that for a flood.
            thread::sleep(Duration::from_millis(12));
            sealed = Instant::now();
            phone.command(json!("Seal"));
        }
        browsers
            .iter_mut()
            .try_for_each(|b| await_round(b, round))?;
        times.push(sealed.elapsed());
    }
    Ok(times)
}

/// A line of `/proc/PID/status`, and so on Linux only.
fn megabytes(host: &Program, line: &str) -> Option<f64> {
    let status = std::fs::read_to_string(format!("/proc/{}/status", host.process.id())).ok()?;
    let kilobytes = status.split_once(line)?.1.split_whitespace().next()?;
    Some(kilobytes.parse::<f64>().ok()? / 1000.0)
}

fn six_phones() -> Program {
    let seats = "--seats guest,guest,guest,guest,guest,guest";
    Program::host(&format!(
        "--preset runes {seats} --round-limit {ROUNDS_A_GAME}"
    ))
}

fn reveals_and_watchers() -> Result<()> {
    let host = six_phones();
    let mut browsers: Vec<_> = (0..6).map(|token| host.join(token, false)).collect();
    let rematch = json!("Rematch");
    let mut times = play_game(&mut browsers, &json!({ "Ask": { "Ready": true } }))?;
    for _ in 1..GAMES {
        times.extend(play_game(&mut browsers, &rematch)?);
    }
    times.sort();
    let [median, slow] = [50, 99].map(|percent| times[times.len() * percent / 100]);
    let rounds = times.len();
    println!(
        "six phones, {rounds} rounds: median {median:.1?}, 99th percentile {slow:.1?} (target 20 ms)"
    );

    let before = megabytes(&host, "VmRSS:");
    browsers.extend((0..WATCHERS).map(|token| host.join(6 + token, true)));
    play_game(&mut browsers, &rematch)?;
    if let Some((before, after)) = before.zip(megabytes(&host, "VmRSS:")) {
        let grown = after - before;
        println!("{WATCHERS} watchers: {before:.1} MB grew by {grown:.1} MB (target 30 MB)");
    }
    Ok(())
}

fn dearest_taps() {
    let target = taps::TARGET_BYTES;
    for style in ["scatter", "corridors", "caves"] {
        let costs = [0.5, 0.85, 1.0]
            .map(|runes| taps::costs(runes, style))
            .concat();
        let dearest = |wanted: fn(&str) -> bool| {
            let costs = costs.iter().filter(|(tap, _)| wanted(tap));
            costs
                .max_by_key(|(_, bytes)| bytes)
                .copied()
                .unwrap_or_default()
        };
        let (_, step) = dearest(|tap| tap == "a step");
        let (tap, bytes) = dearest(|tap| tap != taps::ENDING);
        let (ending, whole) = dearest(|tap| tap == taps::ENDING);
        println!(
            "64x64 {style}: a step {step} bytes, {tap} {bytes} (target {target}), {ending} {whole}"
        );
    }
}

/// Each comes from an address of its own, which only Linux's loopback has to spare.
fn strangers() -> Result<()> {
    let host = six_phones();
    let (address, tab) = (host.address, "0".repeat(32));
    let head = format!("POST /join/{tab} HTTP/1.1\r\nHost: {address}\r\n");
    // One says how long it is, and the other leaves the host to find out.
    let heads = [
        "Content-Length: 1048576\r\n\r\n",
        "Transfer-Encoding: chunked\r\n\r\n100000\r\n",
    ];
    let mut held = Vec::new();
    for (stranger, rest) in (1..=STRANGERS).zip(heads.iter().cycle()) {
        let socket = Socket::new(Domain::IPV4, Type::STREAM, None)?;
        socket.bind(&SocketAddr::from(([127, 0, 1, stranger], 0)).into())?;
        socket.connect(&address.into())?;
        socket.set_write_timeout(Some(Duration::from_secs(1)))?;
        let half = [head.as_bytes(), rest.as_bytes(), &vec![b' '; 1 << 19]].concat();
        // The host may well hang up first.
        let _ = held.push_mut(TcpStream::from(socket)).write_all(&half);
    }
    host.join(0, false).until_page("lobby");
    let peak = megabytes(&host, "VmHWM:").context("no memory figure")?;
    println!("{STRANGERS} half-sent greetings of 1 MiB: {peak:.1} MB at the peak (target 50 MB)");
    Ok(())
}

fn main() -> Result<()> {
    reveals_and_watchers()?;
    dearest_taps();
    if cfg!(target_os = "linux") {
        strangers()?;
    }
    Ok(())
}
