//! Drives the real program in a real window, under an Xvfb of its own, with xdotool.

use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use rules::Direction;
use tempfile::TempDir;

const PATIENCE: Duration = Duration::from_secs(60);
const SCREEN: &str = "1280x800x24";

/// A process that ends with its owner.
pub struct Running(pub Child);

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

/// A network namespace with one subnet in it, which no announcement can leave.
pub struct Network(Running);

impl Network {
    pub fn new() -> Self {
        let script = "ip link set lo up && ip link add name wifi type veth peer name air \
            && ip address add 192.168.1.20/24 dev wifi && ip link set wifi up \
            && ip link set air up && echo up && exec sleep 1800";
        let mut holder = Command::new("unshare")
            .args(["--map-root-user", "--net", "sh", "-c", script])
            .stdout(Stdio::piped())
            .spawn()
            .map(Running)
            .expect("the LAN window test needs unshare and ip");
        assert_eq!(first_line(&mut holder), "up", "no namespace could be made");
        Self(holder)
    }

    pub fn open(&self, arguments: &[&str]) -> Window {
        Window::open_in(Some(self.0.0.id()), SCREEN, arguments)
    }

    /// What a browser on this network gets from an address.
    pub fn fetch(&self, url: &str) -> String {
        let curl = ["--fail", "--silent", "--noproxy", "*", "--max-time", "30"];
        output(inside(Some(self.0.0.id()), "curl").args(curl).arg(url))
    }
}

#[track_caller]
fn output(command: &mut Command) -> String {
    let output = command.output().unwrap();
    assert!(output.status.success(), "{command:?}: {output:?}");
    String::from_utf8(output.stdout).unwrap()
}

/// Runs a program on the network of the process `holder`, if there is one.
fn inside(holder: Option<u32>, program: &str) -> Command {
    let mut command = Command::new(holder.map_or(program, |_| "nsenter"));
    if let Some(holder) = holder {
        let inside = ["--user", "--net", "--preserve-credentials", program];
        command.arg(format!("--target={holder}")).args(inside);
    }
    command
}

fn first_line(process: &mut Running) -> String {
    let mut line = String::new();
    let output = process.0.stdout.take().unwrap();
    BufReader::new(output).read_line(&mut line).unwrap();
    line.trim().to_owned()
}

pub struct Window {
    /// The process whose network it shares.
    network: Option<u32>,
    game: Running,
    _server: Running,
    display: String,
    home: TempDir,
}

impl Window {
    pub fn open(arguments: &[&str]) -> Self {
        Self::open_in(None, SCREEN, arguments)
    }

    /// Opens it on a screen such as `1920x1080x24`.
    pub fn open_on(screen: &str, arguments: &[&str]) -> Self {
        Self::open_in(None, screen, arguments)
    }

    fn open_in(network: Option<u32>, screen: &str, arguments: &[&str]) -> Self {
        let mut server = Command::new("Xvfb")
            .args(["-displayfd", "1", "-screen", "0", screen, "-noreset"])
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .map(Running)
            .expect("the window tests need Xvfb");
        let number = first_line(&mut server);
        let (display, home) = (format!(":{number}"), TempDir::new().unwrap());
        let window = Self {
            network,
            game: launch(network, &display, home.path(), &[], arguments),
            _server: server,
            display,
            home,
        };
        window.wait_for_any(&[""]);
        // With no window manager, keys arrive only while the pointer is over the window.
        window.xdotool(&["mousemove", "4", "4"]);
        window
    }

    /// Kills the program and starts it again with the same settings and saves.
    pub fn restart(&mut self, arguments: &[&str]) {
        self.restart_with(&[], arguments);
    }

    pub fn restart_with(&mut self, environment: &[(&str, &str)], arguments: &[&str]) {
        self.game.0.kill().unwrap();
        self.game.0.wait().unwrap();
        std::fs::remove_file(transcript(self.home())).unwrap();
        self.game = launch(
            self.network,
            &self.display,
            self.home.path(),
            environment,
            arguments,
        );
        self.wait_for_any(&[""]);
    }

    /// What the program has written to the terminal.
    pub fn complaints(&self) -> String {
        std::fs::read_to_string(self.home().join("stderr.txt")).unwrap()
    }

    /// What the QR code in a screenshot says.
    pub fn scan(&self) -> String {
        // A frame's text is written down before the frame reaches the screen, so it may take a few tries.
        let script = "for try in 1 2 3 4 5; do xwd -root -silent | convert xwd:- shot.png \
            && zbarimg --quiet --raw --nodbus shot.png && exit; sleep 1; done; exit 1";
        self.shell(script)
    }

    /// What a script prints, run on this display and in the game's folder.
    #[track_caller]
    pub fn shell(&self, script: &str) -> String {
        output(&mut self.command(script)).trim().to_owned()
    }

    /// Starts a command as [`Self::shell`] would, and leaves it running.
    pub fn spawn(&self, command: &str) -> Running {
        let mut command = self.command(&format!("exec {command} >/dev/null 2>&1"));
        Running(command.spawn().unwrap())
    }

    fn command(&self, script: &str) -> Command {
        let mut shell = Command::new("sh");
        shell.args(["-c", script]).env("DISPLAY", &self.display);
        shell.current_dir(self.home());
        shell
    }

    pub fn set_keyboard_layout(&self, layout: &str) {
        let status = Command::new("setxkbmap")
            .args(["-display", &self.display, layout])
            .status();
        assert!(status.expect("this test needs setxkbmap").success());
    }

    /// xdotool puts the layout back after each key, so it cannot press the one that switches.
    #[cfg(target_os = "linux")]
    pub fn switch_to_second_layout(&self) {
        use x11rb::protocol::xkb::{ConnectionExt, Group, ID};
        let (server, _) = x11rb::connect(Some(&self.display)).unwrap();
        server.xkb_use_extension(1, 0).unwrap().reply().unwrap();
        let (keyboard, none) = (ID::USE_CORE_KBD.into(), Default::default());
        let request =
            server.xkb_latch_lock_state(keyboard, none, none, true, Group::M2, none, false, 0);
        request.unwrap().check().unwrap();
    }

    pub fn home(&self) -> &Path {
        self.home.path()
    }

    /// Each piece of text on the screen, with its centre.
    pub fn text(&self) -> Vec<([i32; 2], String)> {
        let lines = std::fs::read_to_string(transcript(self.home())).unwrap_or_default();
        let piece = |line: &str| {
            let mut parts = line.splitn(3, ' ');
            let mut number = || parts.next()?.parse().ok();
            Some(([number()?, number()?], parts.next()?.to_owned()))
        };
        lines.lines().filter_map(piece).collect()
    }

    /// Waits until `look` finds something on the screen.
    pub fn wait<T>(&self, what: &str, look: impl Fn(&[([i32; 2], String)]) -> Option<T>) -> T {
        let began = Instant::now();
        loop {
            let text = self.text();
            if let Some(found) = look(&text) {
                return found;
            }
            let patient = began.elapsed() < PATIENCE;
            assert!(
                patient,
                "never saw {what} in {text:?}\n{}",
                self.complaints()
            );
            std::thread::sleep(Duration::from_millis(20));
        }
    }

    /// Waits for text that contains one of these, and gives that text.
    pub fn wait_for_any(&self, words: &[&str]) -> String {
        self.wait(&format!("{words:?}"), |screen| {
            let mut texts = screen.iter().map(|(_, text)| text);
            texts
                .find(|text| words.iter().any(|words| text.contains(words)))
                .cloned()
        })
    }

    pub fn wait_for(&self, words: &str) -> String {
        self.wait_for_any(&[words])
    }

    /// Waits for the `nth` text that is exactly this, and gives its centre.
    pub fn find(&self, label: &str, nth: usize) -> [i32; 2] {
        self.wait(label, |screen| {
            let mut matching = screen.iter().filter(|(_, text)| text == label);
            matching.nth(nth).map(|&(centre, _)| centre)
        })
    }

    /// Waits for a person's turn in this round, and gives the roll. `who` is empty for someone alone.
    pub fn roll(&self, round: usize, who: &str) -> usize {
        let title = format!("Round {round}");
        self.wait("a roll", |screen| {
            screen
                .iter()
                .find(|([_, y], text)| *y < 60 && text.split(" of ").next() == Some(&title))?;
            let (_, after) = screen
                .iter()
                .find_map(|(_, text)| text.strip_prefix(who)?.split_once("You rolled "))?;
            after.split('.').next()?.parse().ok()
        })
    }

    pub fn click(&self, label: &str) {
        self.click_at(self.find(label, 0));
    }

    pub fn click_at(&self, [x, y]: [i32; 2]) {
        let (x, y) = (x.to_string(), y.to_string());
        self.xdotool(&[
            "mousemove",
            &x,
            &y,
            "sleep",
            "0.15",
            "click",
            "1",
            "sleep",
            "0.15",
        ]);
        self.await_frames();
    }

    /// Lets a slow window take in one input before the next, unless it has closed.
    fn await_frames(&self) {
        let file = transcript(self.home()).with_extension("frames");
        let frames = || std::fs::read_to_string(&file).ok()?.parse::<u64>().ok();
        let (began, mut first) = (Instant::now(), None);
        while began.elapsed() < Duration::from_secs(5) {
            if frames().is_some_and(|now| now >= *first.get_or_insert(now) + 3) {
                return;
            }
            std::thread::sleep(Duration::from_millis(10));
        }
    }

    /// The centre of a cell, from the labels round the board.
    pub fn cell(&self, cell: rules::Cell) -> [i32; 2] {
        let row = (cell.y + 1).to_string();
        [self.find(&cell.column_name(), 0)[0], self.find(&row, 0)[1]]
    }

    pub fn keys(&self, keys: &[&str]) {
        self.xdotool(&[&["key", "--delay", "25"], keys].concat());
    }

    pub fn walk(&self, steps: &[Direction]) {
        for &way in steps {
            self.keys(&[["Up", "Right", "Down", "Left"][way as usize]]);
        }
    }

    pub fn type_text(&self, text: &str) {
        self.xdotool(&["type", "--delay", "25", text]);
        self.await_frames();
    }

    pub fn has_exited_cleanly(&mut self) -> bool {
        let began = Instant::now();
        while began.elapsed() < PATIENCE {
            if let Some(status) = self.game.0.try_wait().unwrap() {
                return status.success();
            }
            std::thread::sleep(Duration::from_millis(20));
        }
        false
    }

    pub fn xdotool(&self, arguments: &[&str]) {
        let mut xdotool = Command::new("xdotool");
        let status = xdotool
            .args(arguments)
            .env("DISPLAY", &self.display)
            .status();
        assert!(status.expect("the window tests need xdotool").success());
    }
}

fn transcript(home: &Path) -> PathBuf {
    home.join("transcript.txt")
}

fn launch(
    network: Option<u32>,
    display: &str,
    home: &Path,
    environment: &[(&str, &str)],
    arguments: &[&str],
) -> Running {
    inside(network, env!("CARGO_BIN_EXE_devils-labyrinth"))
        .args(arguments)
        .env("DISPLAY", display)
        .env("LANGUAGE", "en")
        .envs(environment.iter().copied())
        .env("DEVILS_LABYRINTH_HOME", home)
        .env("DEVILS_LABYRINTH_TRANSCRIPT", transcript(home))
        .stderr(std::fs::File::create(home.join("stderr.txt")).unwrap())
        .spawn()
        .map(Running)
        .unwrap()
}
