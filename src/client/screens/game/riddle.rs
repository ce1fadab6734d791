//! Joins a riddle to the window and the disk.

use std::time::Duration;

use ai::riddle::Code;
use egui::{Event, Ui};
use table::daily::RiddleResult;
use table::player::{Command, KeyCommand};
use table::profile::Outcome;
use table::riddle::{self, RiddleTry, Solved, Work};
use table::say;
use table::stored::RiddleChoices;
use table::words::fault;

use super::game_view::motion;
use super::view::riddle::{self as view, Press, Surroundings};
use crate::client::board::Camera;
use crate::client::date::today;
use crate::client::job::Job;
use crate::client::ledger::SharedLedger;
use crate::client::screen::{AppState, Navigate, RiddleVisit, Route, Screen};
use crate::client::widgets::{escape, placeholder};
use crate::client::{keys, sound};
use crate::driver::fresh_seed;
use crate::store::{Home, RiddleFile, Unwritable};

/// How often the clock alone is worth a write.
const CLOCK_KEPT_EVERY: u32 = 15;
/// The seconds between tries at a disk that refused.
const RETRY: f64 = 2.0;

pub struct RiddleScreen {
    visit: RiddleVisit,
    home: Home,
    ledger: SharedLedger,
    file: RiddleFile,
    making: Job<RiddleTry>,
    attempt: Option<RiddleTry>,
    /// What the disk has.
    kept: Work,
    /// Whether the ledger has the result.
    reported: bool,
    /// Why the work could not be read, until the player does something.
    unread: Option<String>,
    /// Why it could not be written, and when.
    refused: Option<(String, f64)>,
    clock_hidden: bool,
    copied: bool,
    camera: Camera,
}

impl RiddleScreen {
    pub fn new(visit: RiddleVisit, shared: &AppState) -> Self {
        let (code, home) = (visit.code, &shared.home);
        let file = home.riddle_file(code, &shared.ledger.borrow().ids(), visit.is_set);
        let (kept, unread) = match file.load() {
            Ok(work) => (work, None),
            Err(cause) => (
                Work::default(),
                Some(say!("puzzles-afresh", cause = fault(&cause))),
            ),
        };
        let work = kept.clone();
        Self {
            visit,
            home: home.clone(),
            ledger: shared.ledger.clone(),
            file,
            making: Job::start(move || RiddleTry::new(code, work)),
            attempt: None,
            kept,
            reported: false,
            unread,
            refused: None,
            clock_hidden: home.riddle_choices().clock_hidden,
            copied: false,
            camera: Camera::default(),
        }
    }

    /// Writes what the disk lacks, unless that is only a few seconds of the clock.
    fn keep(&mut self, slack: u32) -> Result<(), Unwritable> {
        let Some(attempt) = &mut self.attempt else {
            return Ok(());
        };
        if let Some(solved) = attempt.solved() {
            return self.report(solved);
        }
        let mut work = attempt.work();
        let changed = work.differs_from(&self.kept);
        // A riddle that was only looked at is not worth a place among the unfinished.
        let begun = self.kept != Work::default();
        if !changed && (!begun || work.seconds <= self.kept.seconds.saturating_add(slack)) {
            return Ok(());
        }
        match self.file.load() {
            // Another window has solved it, and the clock alone must not bring it back.
            Ok(stored) if stored == Work::default() && !changed => {
                self.kept.seconds = work.seconds;
                return Ok(());
            }
            Ok(stored) if stored != Work::default() && stored.differs_from(&self.kept) => {
                work = work.merged(&self.kept, stored.clone());
                attempt.take_up(work.clone());
                self.kept = stored;
            }
            Ok(stored) => work.seconds = work.seconds.max(stored.seconds),
            Err(_) => {}
        }
        self.file.keep(&work)?;
        self.kept = work;
        Ok(())
    }

    /// The work goes only once the result is safe.
    fn report(
        &mut self,
        Solved {
            code,
            stars,
            seconds,
            ..
        }: Solved,
    ) -> Result<(), Unwritable> {
        let mut ledger = self.ledger.borrow_mut();
        if !std::mem::replace(&mut self.reported, true) {
            Outcome::of_riddle(code, RiddleResult { stars, seconds }, today().day)
                .for_each(|outcome| ledger.record(outcome));
        }
        if ledger.refusal().is_none() && self.kept != Work::default() {
            self.file.remove()?;
            self.kept = Work::default();
        }
        Ok(())
    }

    fn keep_in_time(&mut self, now: f64) {
        if self
            .refused
            .as_ref()
            .is_none_or(|&(_, at)| now >= at + RETRY)
        {
            let refused = self.keep(CLOCK_KEPT_EVERY).err();
            self.refused =
                refused.map(|cause| (say!("puzzles-unsaved", cause = fault(&cause)), now));
        }
    }

    fn command(&mut self, command: Command) -> Option<Navigate> {
        self.unread = None;
        match command {
            Command::Key(KeyCommand::Swap) => self.toggle_clock(),
            Command::Key(KeyCommand::ZoomIn) => self.camera.zoom(Camera::ZOOM_STEP),
            Command::Key(KeyCommand::ZoomOut) => self.camera.zoom(1.0 / Camera::ZOOM_STEP),
            _ if self.attempt.as_mut()?.command(command.clone()) => {}
            Command::Key(KeyCommand::Confirm) if !self.visit.is_set => {
                let code = self.visit.code;
                let next = Code::new(code.grade(), code.size(), &fresh_seed()).ok()?;
                return Some(Navigate::Instead(Route::Riddle(next.into())));
            }
            _ => return Some(Navigate::Back),
        }
        None
    }

    fn press(&mut self, ui: &Ui, press: Press) -> Option<Navigate> {
        match press {
            Press::Walk => self.attempt.as_mut()?.walk(),
            Press::Track(index) => self.attempt.as_mut()?.choose_track(index),
            Press::Clock => self.toggle_clock(),
            Press::Copy => {
                ui.ctx().copy_text(self.visit.code.to_string());
                self.copied = true;
            }
            Press::Leave => return Some(Navigate::Back),
        }
        None
    }

    fn toggle_clock(&mut self) {
        self.clock_hidden ^= true;
        // If it cannot be kept, it still holds for this riddle.
        let _ = self.home.keep_riddle_choices(RiddleChoices {
            clock_hidden: self.clock_hidden,
            ..self.home.riddle_choices()
        });
    }
}

impl Screen for RiddleScreen {
    fn show(&mut self, ui: &mut Ui, _: &mut AppState) -> Option<Navigate> {
        if let Some(attempt) = self.making.take(ui.ctx()) {
            self.attempt = Some(attempt);
        }
        let Some(attempt) = &mut self.attempt else {
            placeholder(ui, ui.max_rect(), say!("puzzles-carving"));
            return escape(ui).then_some(Navigate::Back);
        };
        let now = ui.input(|input| input.time);
        if !ui.input(|input| input.focused) {
            attempt.look_away();
        }
        attempt.tick(now, motion());
        attempt.take_cues().into_iter().for_each(sound::cue);
        let (scene, visit) = (attempt.scene(&keys::names()), &self.visit);
        let unrecorded = self.ledger.borrow().refusal().map(str::to_owned);
        let refused = unrecorded
            .as_deref()
            .or(self.refused.as_ref().map(|(cause, _)| &**cause));
        let setting = Surroundings {
            title: &visit.title.clone().unwrap_or(riddle::name(visit.code)),
            code: visit.code.to_string(),
            words: visit.words.as_deref(),
            trouble: refused.or(self.unread.as_deref()),
            clock_hidden: self.clock_hidden,
            times: scene
                .solved
                .and_then(|_| self.ledger.borrow().profile().riddle_times(visit.code)),
            copied: self.copied,
            onward: if visit.is_set {
                say!("widget-continue")
            } else {
                say!("puzzles-next")
            },
        };
        let (commands, pressed) = view::show(ui, &scene, &setting, &mut self.camera);
        let copy = ui.input(|input| input.events.contains(&Event::Copy));
        let pressed = pressed.or(copy.then_some(Press::Copy));
        let busy = scene.moving || pressed.is_some() || !commands.is_empty();
        let pause = Duration::from_millis(if busy { 0 } else { 500 });
        ui.ctx().request_repaint_after(pause);

        let leave = commands
            .into_iter()
            .find_map(|command| self.command(command));
        let leave = leave.or_else(|| self.press(ui, pressed?));
        // A drag is written once, when it ends.
        if !ui.input(|input| input.pointer.any_down()) {
            self.keep_in_time(now);
        }
        leave
    }
}

impl Drop for RiddleScreen {
    fn drop(&mut self) {
        // A disk that refuses has been told of, and the last good file is still there.
        let _ = self.keep(0);
    }
}
