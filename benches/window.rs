//! The real window under Xvfb: how soon it shows, how little it draws when idle, and its memory.
//! It needs Linux, Xvfb, xdotool and Mesa, whose own counter gives the frames.

use std::fs::{self, File};
use std::io::{BufRead, BufReader, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use macroquad::window::{Conf, clear_background, next_frame};
use tempfile::TempDir;

const GAME: &str = env!("CARGO_BIN_EXE_devils-labyrinth");
const STARTS: usize = 9;
const SETTLING: Duration = Duration::from_secs(4);
const WATCHING: Duration = Duration::from_secs(7);

/// A process that ends with its owner.
struct Process(Child);

impl Drop for Process {
    fn drop(&mut self) {
        let _ = (self.0.kill(), self.0.wait());
    }
}

/// One program, alone on a display of its own.
struct Trial {
    program: Process,
    _server: Process,
    display: String,
    folder: TempDir,
    /// From its start until its first frame was on the screen.
    shown_after: Duration,
}

impl Trial {
    fn start(program: impl AsRef<Path>, arguments: &str) -> Result<Self> {
        let folder = TempDir::new()?;
        let mut xvfb = Command::new("Xvfb");
        xvfb.args("-displayfd 1 -screen 0 1280x800x24 -noreset -fbdir".split(' '));
        xvfb.arg(folder.path()).stdout(Stdio::piped());
        let mut server = Process(xvfb.stderr(Stdio::null()).spawn().context("no Xvfb")?);
        let mut said = BufReader::new(server.0.stdout.take().context("no pipe")?).lines();
        let display = format!(":{}", said.next().context("Xvfb did not start")??);

        let mut command = Command::new(program.as_ref());
        command
            .args(arguments.split_whitespace())
            .env("DISPLAY", &display)
            .env("DEVILS_LABYRINTH_HOME", folder.path())
            .env("DEVILS_LABYRINTH_TRANSCRIPT", folder.path().join("text"))
            .envs([("GALLIUM_HUD", "fps"), ("GALLIUM_HUD_PERIOD", "2")])
            .env("GALLIUM_HUD_DUMP_DIR", folder.path());
        let began = Instant::now();
        let program = Process(command.spawn()?);
        until("a first frame", || {
            is_lit(&folder.path().join("Xvfb_screen0"))
        })?;
        Ok(Self {
            shown_after: began.elapsed(),
            program,
            _server: server,
            display,
            folder,
        })
    }

    fn file(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    fn wait_for(&self, words: &str) -> Result<()> {
        let text = || fs::read_to_string(self.file("text")).unwrap_or_default();
        until(words, || Ok(text().contains(words)))
    }

    /// Takes a step in each of the first rounds.
    fn play(&self, rounds: u32) -> Result<()> {
        for round in 1..=rounds {
            self.wait_for(&format!("Round {round}"))?;
            self.wait_for("Seal order")?;
            let mut xdotool = Command::new("xdotool");
            xdotool.args("mousemove 4 4 key --delay 150 Right Return".split(' '));
            ensure!(xdotool.env("DISPLAY", &self.display).status()?.success());
        }
        Ok(())
    }

    /// The most frames a second over any two seconds, once it has been left alone.
    fn idle_rate(&self) -> Result<f64> {
        let rates = || fs::read_to_string(self.file("fps")).context("Mesa counted no frames");
        sleep(SETTLING + Duration::from_secs(2));
        let earlier = rates()?.lines().count();
        sleep(WATCHING);
        let rates = rates()?;
        let later = rates.lines().skip(earlier).flat_map(str::parse);
        later.reduce(f64::max).context("Mesa counted no frames")
    }

    /// The most that it has had in memory.
    fn megabytes(&self) -> Result<f64> {
        let status = fs::read_to_string(format!("/proc/{}/status", self.program.0.id()))?;
        let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:"));
        let kibibytes = peak.context("no peak")?.trim_end_matches("kB").trim();
        Ok(kibibytes.parse::<f64>()? * 1024.0 / 1e6)
    }
}

/// Whether the screen's last row, which is black until a frame covers it, has any colour.
fn is_lit(screen: &Path) -> Result<bool> {
    let (mut file, mut row) = (File::open(screen)?, [0; 1280 * 4]);
    file.seek(SeekFrom::End(-(row.len() as i64)))?;
    file.read_exact(&mut row)?;
    Ok(row.chunks(4).any(|pixel| pixel[..3] != [0; 3]))
}

fn until(what: &str, done: impl Fn() -> Result<bool>) -> Result<()> {
    let began = Instant::now();
    while !done()? {
        ensure!(began.elapsed().as_secs() < 60, "never saw {what:?}");
        sleep(Duration::from_millis(2));
    }
    Ok(())
}

fn empty_window() {
    let conf = Conf {
        window_width: 1280,
        window_height: 800,
        ..Conf::default()
    };
    macroquad::Window::from_config(conf, async {
        for _ in 0..600 {
            clear_background(macroquad::color::GRAY);
            next_frame().await;
            sleep(Duration::from_millis(100));
        }
    });
}

fn main() -> Result<()> {
    if std::env::args().any(|argument| argument == "empty") {
        empty_window();
        return Ok(());
    }
    let empty = Trial::start(std::env::current_exe()?, "empty")?;
    sleep(SETTLING);
    let floor = empty.megabytes()?;
    println!("an empty macroquad window: {floor:.0} MB");
    drop(empty);

    let start = |_| Ok(Trial::start(GAME, "")?.shown_after);
    let mut starts = (0..STARTS).map(start).collect::<Result<Vec<_>>>()?;
    starts.sort();
    let (median, worst) = (starts[STARTS / 2], starts[STARTS - 1]);
    println!("the title shows after {median:.0?} (median of {STARTS}; worst {worst:.0?})");

    let largest = "play --seed window --size 64x64 --seats human,40,60,85,100,devil=100";
    let revealed = format!("{largest} --round-limit 3");
    for (scene, arguments, rounds, words) in [
        ("title", "", 0, "Quit"),
        ("9x9, round 6", "play --seed window", 5, "Round 6"),
        ("64x64, six seats, revealed", &revealed, 3, "Rematch"),
    ] {
        let trial = Trial::start(GAME, arguments)?;
        trial.play(rounds)?;
        trial.wait_for(words)?;
        let (rate, more) = (trial.idle_rate()?, trial.megabytes()? - floor);
        println!("{scene}: {rate:.1} frames a second when idle, {more:.0} MB more");
    }
    Ok(())
}
