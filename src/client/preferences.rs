//! The settings in force. Every brush stroke needs the palette, so they are kept with the window's
//! thread instead of being handed down to each.

use std::cell::RefCell;

use egui::Context;
use table::say;

use super::job::Job;
use crate::store::settings::{Mistake, MotionSettings, Settings, SettingsFile};

thread_local! {
    static IN_FORCE: RefCell<Settings> = RefCell::default();
}

pub fn in_force<T>(read: impl FnOnce(&Settings) -> T) -> T {
    IN_FORCE.with_borrow(read)
}

pub fn motion() -> MotionSettings {
    in_force(|settings| settings.motion)
}

/// Owns the settings, and writes their changes in the background.
pub struct Preferences {
    pub settings: Settings,
    pub mistakes: Vec<Mistake>,
    pub file: SettingsFile,
    /// As last sent to the file.
    kept: Settings,
    /// The latest write, which gives the reason if it failed.
    writing: Job<Option<String>>,
}

impl Preferences {
    pub fn load(file: SettingsFile) -> Self {
        let (settings, mistakes) = file.load();
        Self {
            kept: settings.clone(),
            settings,
            mistakes,
            file,
            writing: Job::default(),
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
            self.write(move |file, settings| file.change(&before, settings));
        }
    }

    /// Replaces a file that has a mistake with the settings in force.
    pub fn start_again(&mut self) {
        self.mistakes.clear();
        self.kept = self.settings.clone();
        self.write(SettingsFile::start_again);
    }

    /// Why a change could not be kept.
    pub fn trouble(&mut self, ctx: &Context) -> Option<String> {
        let why = self.writing.take(ctx)??;
        Some(say!("window-settings-not-kept", why))
    }

    /// Each write waits for the one before, so that they reach the file in order.
    fn write<E: ToString>(
        &mut self,
        write: impl FnOnce(&SettingsFile, &Settings) -> Result<bool, E> + Send + 'static,
    ) {
        let (file, settings) = (self.file.clone(), self.settings.clone());
        let mut previous = std::mem::take(&mut self.writing);
        self.writing = Job::start(move || {
            let earlier_trouble = previous.wait().flatten();
            match write(&file, &settings) {
                Ok(true) => earlier_trouble,
                Ok(false) => Some(say!("window-settings-unsound").into()),
                Err(why) => Some(why.to_string()),
            }
        });
    }
}

impl Drop for Preferences {
    fn drop(&mut self) {
        self.keep();
        self.writing.wait();
    }
}
