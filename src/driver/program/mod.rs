//! `exec:` bots: programs that read a seat's view as JSON lines and answer with orders.

mod answer;
mod group;
mod lines;
mod process;
mod words;

use std::str::FromStr;
use std::sync::mpsc::RecvTimeoutError;
use std::time::{Duration, Instant};

use rules::{Briefing, Ending, Illegal, Order, SeatId, View};
use table::language::{Key, Phrase};
use table::words::{Why, fault};
use table::{key, say};

pub use answer::read as read_answer;
use lines::Line;
use process::Process;

/// How long a program may take over a turn.
const PATIENCE: Duration = Duration::from_secs(10);

/// A program and its arguments. It has no serde on purpose: it may only come from the local user.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BotCommand {
    program: String,
    arguments: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", say!("driver-bad-command"))]
pub struct BadCommand;

impl BotCommand {
    /// Whether some text ends within quotes, or in the middle of an escape.
    pub fn is_unclosed(text: &str) -> bool {
        words::split(text).is_none()
    }
}

impl FromStr for BotCommand {
    type Err = BadCommand;

    fn from_str(text: &str) -> Result<Self, BadCommand> {
        let mut words = words::split(text).ok_or(BadCommand)?.into_iter();
        Ok(Self {
            program: words.next().ok_or(BadCommand)?,
            arguments: words.collect(),
        })
    }
}

/// Why a program gave no order.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BotFault {
    #[error("{}", say!("driver-bot-not-started", program, why = cause))]
    NotStarted { program: String, cause: Why },
    #[error("{}", say!("driver-bot-exited"))]
    Exited,
    #[error("{}", say!("driver-bot-slow", seconds = Phrase::exact(_0.as_secs_f32())))]
    TooSlow(Duration),
    #[error("{}", say!("driver-bot-answered", line = &line.0, why = cause))]
    Malformed { line: Quoted, cause: Key },
    #[error("{}", say!("driver-bot-answered", line = &line.0, why = fault(cause)))]
    Illegal { line: Quoted, cause: Illegal },
}

/// The beginning of a program's line, safe to show anywhere.
#[derive(Clone, Debug, PartialEq, Eq, derive_more::Display)]
pub struct Quoted(String);

impl Quoted {
    const MAX_CHARS: usize = 80;

    fn new(line: &str) -> Self {
        let mut plain = line.trim().chars().filter(|c| !c.is_control());
        let mut quoted: String = plain.by_ref().take(Self::MAX_CHARS).collect();
        quoted.extend(plain.next().map(|_| '…'));
        Self(quoted)
    }
}

/// A bot that may play many games in a row. Dropping it ends its process.
pub struct Program {
    command: BotCommand,
    patience: Duration,
    /// `None` from when it exits or hangs until its next turn.
    running: Option<Running>,
}

struct Running {
    process: Process,
    told: Option<Told>,
}

/// How much of which game it has been told.
struct Told {
    briefing: Briefing,
    seat: SeatId,
    rounds: usize,
}

impl Program {
    pub fn start(command: &BotCommand) -> Result<Self, BotFault> {
        Ok(Self {
            running: Some(Running::start(command)?),
            command: command.clone(),
            patience: PATIENCE,
        })
    }

    /// Waits this long for each answer, instead of 10 seconds.
    pub fn with_patience(mut self, patience: Duration) -> Self {
        self.patience = patience;
        self
    }

    /// Tells it what it has not heard yet, and waits for a legal order, past any line that is not
    /// meant as an answer. It may be asked again after a fault.
    pub fn order(&mut self, view: &View) -> Result<Order, BotFault> {
        if let Some(running) = self.running.as_ref().filter(|r| r.told.is_some()) {
            // A second answer to the last turn would put every later one a round behind.
            running.process.pass_over_unread();
        }
        self.ask(view, answer::is_meant)
    }

    /// Tells it how the game ended. `view` includes the last round.
    pub fn finish(&mut self, view: &View, ending: &Ending) {
        if let Some(running) = &mut self.running {
            running.catch_up(view);
            running.process.send(&Line::end(ending));
            running.told = None;
        }
    }

    /// One that gives no answer is ended, so that a late one is never taken for the next turn's.
    fn ask(&mut self, view: &View, is_answer: fn(&str) -> bool) -> Result<Order, BotFault> {
        let running = self.running.take();
        let mut running = running.map_or_else(|| Running::start(&self.command), Ok)?;
        running.catch_up(view);
        running.process.send(&Line::turn(view));
        let (deadline, mut stray) = (Instant::now() + self.patience, None);
        let silence = loop {
            match running.process.receive(deadline) {
                Ok(line) if line.trim().is_empty() => {}
                Ok(line) if is_answer(&line) => {
                    self.running = Some(running);
                    return answer::read(&line, view);
                }
                Ok(line) => stray = Some(line),
                Err(RecvTimeoutError::Timeout) => break BotFault::TooSlow(self.patience),
                Err(RecvTimeoutError::Disconnected) => break BotFault::Exited,
            }
        };
        running.process.kill();
        // Its last words may have been its attempt at an answer.
        Err(stray
            .and_then(|line| answer::read(&line, view).err())
            .unwrap_or(silence))
    }
}

impl Running {
    fn start(command: &BotCommand) -> Result<Self, BotFault> {
        let process = Process::start(command).map_err(|error| BotFault::NotStarted {
            program: command.program.clone(),
            cause: match error.kind() {
                std::io::ErrorKind::NotFound => key!("driver-bot-not-found").into(),
                kind => Why::of(std::io::Error::from(kind)),
            },
        })?;
        Ok(Self {
            process,
            told: None,
        })
    }

    fn catch_up(&mut self, view: &View) {
        let (briefing, rounds) = (&view.public.briefing, view.public.reveals.len());
        self.told.take_if(|told| {
            told.rounds > rounds || told.seat != view.seat() || told.briefing != *briefing
        });
        let told = self.told.get_or_insert_with(|| {
            self.process.send(&Line::start(view));
            Told {
                briefing: briefing.clone(),
                seat: view.seat(),
                rounds: 0,
            }
        });
        let history = view.public.reveals.iter().zip(&view.private.witnessed);
        for (index, (reveal, witnessed)) in history.enumerate().skip(told.rounds) {
            let shared = view.private.shared.get(index).map(Vec::as_slice);
            self.process
                .send(&Line::result(view, reveal, witnessed, shared));
        }
        told.rounds = rounds;
    }
}

impl ai::Contestant for Program {
    fn begin(&mut self, _: rules::Seed) {
        if let Some(running) = &mut self.running {
            running.told = None;
        }
    }

    /// An arena is where a bot is debugged, so there any stray line is a fault at once.
    fn order(&mut self, view: &View) -> Result<Order, ai::Excuse> {
        Ok(self.ask(view, |_| true)?)
    }

    fn finish(&mut self, view: &View, ending: &Ending) {
        Self::finish(self, view, ending);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_command_is_split_like_a_shells_but_nothing_is_expanded() {
        let command: BotCommand = r#" python3 "my bot.py" '$HOME' ; *"#.parse().unwrap();
        assert_eq!(command.program, "python3");
        assert_eq!(command.arguments, ["my bot.py", "$HOME", ";", "*"]);
        for bad in ["", "  ", "bot 'open"] {
            assert_eq!(bad.parse::<BotCommand>(), Err(BadCommand));
        }
    }

    #[test]
    fn a_quoted_line_is_short_and_plain() {
        let quoted = Quoted::new(&format!("\u{1b}[2J{}", "é".repeat(500))).0;
        assert_eq!(quoted, format!("[2J{}…", "é".repeat(77)));
    }
}
