//! A child process that is spoken to in lines, and that cannot block us by not reading or writing.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{Child, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use super::BotCommand;
use super::group::{GRACE, Group};
use super::lines::Line;

/// The most that is kept of a line. No order comes near it.
const MAX_LINE_BYTES: u64 = 64 * 1024;

pub(super) struct Process {
    child: Child,
    input: Option<Sender<Vec<u8>>>,
    output: Receiver<String>,
    _group: Group,
}

impl Process {
    pub fn start(command: &BotCommand) -> io::Result<Self> {
        let (group, mut child) = Group::spawn(
            std::process::Command::new(&command.program)
                .args(&command.arguments)
                .stdin(Stdio::piped())
                .stdout(Stdio::piped()),
        )?;
        let pipes = child.stdin.take().zip(child.stdout.take());
        let (input, to_write) = mpsc::channel::<Vec<u8>>();
        let (read, output) = mpsc::sync_channel(1);
        let process = Self {
            child,
            input: Some(input),
            output,
            _group: group,
        };
        let (mut stdin, stdout) = pipes.ok_or(io::ErrorKind::BrokenPipe)?;
        let write = move || to_write.iter().try_for_each(|line| stdin.write_all(&line));
        thread::Builder::new().spawn(write)?;
        thread::Builder::new().spawn(move || read_lines(stdout, &read))?;
        Ok(process)
    }

    /// A process that has gone is noticed when its answer is due.
    pub fn send(&self, line: &Line) {
        let mut bytes = serde_json::to_vec(line).expect("a line has only plain data");
        bytes.push(b'\n');
        if let Some(input) = &self.input {
            let _ = input.send(bytes);
        }
    }

    /// Its next line. After the deadline there is none, even if one is waiting.
    pub fn receive(&self, deadline: Instant) -> Result<String, RecvTimeoutError> {
        let wait = deadline.checked_duration_since(Instant::now());
        let wait = wait.ok_or(RecvTimeoutError::Timeout)?;
        self.output.recv_timeout(wait)
    }

    /// Drops the lines that wait to be read, but does not chase a program that prints without end.
    pub fn pass_over_unread(&self) {
        self.output.try_iter().take(100).for_each(drop);
    }

    /// Ends it with no time to tidy up.
    pub fn kill(mut self) {
        let _ = self.child.kill();
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.input = None;
        let deadline = Instant::now() + GRACE;
        while matches!(self.child.try_wait(), Ok(None)) && Instant::now() < deadline {
            // What it prints meanwhile must not fill its pipe and hold it up.
            if self.output.try_recv().is_err() {
                thread::sleep(Duration::from_millis(2));
            }
        }
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

fn read_lines(from: impl Read, to: &SyncSender<String>) -> io::Result<()> {
    let mut from = BufReader::new(from);
    loop {
        let mut line = Vec::new();
        let mut capped = from.by_ref().take(MAX_LINE_BYTES);
        let ended = capped.read_until(b'\n', &mut line)? == 0;
        if ended || to.send(encoding_rs::UTF_8.decode(&line).0.into()).is_err() {
            return Ok(());
        }
        if !line.ends_with(b"\n") {
            from.skip_until(b'\n')?;
        }
    }
}
