//! The settings in force. Every brush stroke needs the palette, so they are kept with the window's
//! thread instead of being handed down to each.

use std::cell::RefCell;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};

use crate::store::settings::{Mistake, Motion, Settings, SettingsFile};

thread_local! {
    static IN_FORCE: RefCell<Settings> = RefCell::default();
}

pub fn in_force<T>(read: impl FnOnce(&Settings) -> T) -> T {
    IN_FORCE.with_borrow(read)
}

pub fn motion() -> Motion {
    in_force(|settings| settings.motion)
}

enum WriteJob {
    Change(Box<[Settings; 2]>),
    StartAgain(Box<Settings>),
}

/// Owns the settings, and writes their changes on another thread.
pub struct Preferences {
    pub settings: Settings,
    pub mistakes: Vec<Mistake>,
    pub file: SettingsFile,
    /// As last sent to the file.
    kept: Settings,
    writer: Option<(Sender<WriteJob>, JoinHandle<()>)>,
    troubles: Receiver<String>,
}

impl Preferences {
    pub fn load(file: SettingsFile) -> Self {
        let (settings, mistakes) = file.load();
        let ((jobs, list), (report, troubles)) = (mpsc::channel(), mpsc::channel());
        let written = file.clone();
        let writer = thread::spawn(move || write(&written, &list, &report));
        Self {
            kept: settings.clone(),
            settings,
            mistakes,
            file,
            writer: Some((jobs, writer)),
            troubles,
        }
    }

    /// Puts any change in force, and tells whether there was one.
    pub fn enforce(&self) -> bool {
        let changed = in_force(|settings| *settings != self.settings);
        if changed {
            IN_FORCE.set(self.settings.clone());
        }
        changed
    }

    /// Writes what has changed, unless the file has a mistake for the player to mend.
    pub fn keep(&mut self) {
        if self.kept != self.settings && self.mistakes.is_empty() {
            let before = std::mem::replace(&mut self.kept, self.settings.clone());
            self.send(WriteJob::Change(Box::new([before, self.settings.clone()])));
        }
    }

    pub fn start_again(&mut self) {
        self.mistakes.clear();
        self.kept = self.settings.clone();
        self.send(WriteJob::StartAgain(Box::new(self.settings.clone())));
    }

    /// Why a change could not be kept.
    pub fn trouble(&self) -> Option<String> {
        self.troubles.try_recv().ok()
    }

    fn send(&self, job: WriteJob) {
        if let Some((jobs, _)) = &self.writer {
            let _ = jobs.send(job);
        }
    }
}

impl Drop for Preferences {
    fn drop(&mut self) {
        self.keep();
        if let Some((jobs, writer)) = self.writer.take() {
            drop(jobs);
            let _ = writer.join();
        }
    }
}

fn write(file: &SettingsFile, jobs: &Receiver<WriteJob>, report: &Sender<String>) {
    for job in jobs {
        let written = match job {
            WriteJob::Change(change) => file.change(&change[0], &change[1]),
            WriteJob::StartAgain(settings) => file.start_again(&settings),
        };
        let _ = match written {
            Ok(true) => continue,
            Ok(false) => {
                report.send("The settings were not kept: settings.toml has a mistake.".into())
            }
            Err(why) => report.send(format!("The settings were not kept: {why}.")),
        };
    }
}
