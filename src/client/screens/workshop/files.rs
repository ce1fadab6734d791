//! Saving the bench's maze as text, and opening one.

use std::path::{Path, PathBuf};

use egui::{RichText, Ui};
use rules::NotedMaze;

use super::bench::Bench;
use super::picker::{Picked, Picker};
use crate::client::job::Job;
use crate::client::theme::{palette, sans};
use crate::client::widgets::{Button, note, text_field};
use crate::maze_file;

const USUAL_NAME: &str = "my maze";

enum Done {
    Saved(PathBuf),
    Opened(PathBuf, NotedMaze),
}

pub struct Files {
    folder: PathBuf,
    name: String,
    /// A file that may be written over: this maze's own, or one that the player was asked about.
    own: Option<PathBuf>,
    picker: Option<Picker>,
    working: Job<anyhow::Result<Done>>,
    word: Result<String, String>,
}

impl Files {
    pub fn new(folder: PathBuf) -> Self {
        Self {
            folder,
            name: String::new(),
            own: None,
            picker: None,
            working: Job::default(),
            word: Ok(String::new()),
        }
    }

    pub fn is_picking(&self) -> bool {
        self.picker.is_some()
    }

    /// Passes on what was decided for the player about a new maze, which belongs to no file yet.
    pub fn tell(&mut self, noted: &NotedMaze) {
        let notices = noted
            .notices
            .iter()
            .map(|notice| format!("Note: {notice}. "));
        (self.word, self.own) = (Ok(notices.collect()), None);
    }

    pub fn show(&mut self, ui: &mut Ui, bench: &mut Bench) {
        if let Some(done) = self.working.take(ui.ctx()) {
            self.finish(done, bench);
        }
        ui.horizontal(|ui| {
            text_field(
                ui,
                &mut self.name,
                USUAL_NAME,
                60,
                ui.available_width() - 150.0,
            );
            let ready = bench.maze().is_some() && !self.working.is_running();
            if Button::new("Save").enabled(ready).clicked(ui) {
                self.save(bench);
            }
            if Button::new("Open…").clicked(ui) {
                self.picker = Some(Picker::new(&self.folder));
            }
        });
        match &self.word {
            Ok(word) if word.is_empty() => {}
            Ok(word) => note(ui, word),
            Err(word) => {
                drop(ui.label(RichText::new(word).font(sans(13.0)).color(palette().ember)))
            }
        }
    }

    pub fn pick(&mut self, ui: &mut Ui) {
        let Some(picked) = self.picker.as_mut().and_then(|picker| picker.show(ui)) else {
            return;
        };
        self.picker = None;
        if let Picked::File(path) = picked {
            self.working =
                Job::start(move || maze_file::read(&path).map(|maze| Done::Opened(path, maze)));
        }
    }

    fn save(&mut self, bench: &Bench) {
        let Some(maze) = bench.maze().cloned() else {
            return;
        };
        let path = self.folder.join(file_name(&self.name));
        if path.exists() && self.own.as_ref() != Some(&path) {
            self.word = Err("Another maze has that name. Save again to replace it.".into());
            self.own = Some(path);
            return;
        }
        self.working =
            Job::start(move || maze_file::write(&path, &maze).map(|()| Done::Saved(path)));
    }

    fn finish(&mut self, done: anyhow::Result<Done>, bench: &mut Bench) {
        match done {
            Ok(Done::Saved(path)) => {
                bench.note_saved();
                self.word = Ok(format!("Saved as {}", path.display()));
                self.own = Some(path);
            }
            Ok(Done::Opened(path, noted)) => {
                self.tell(&noted);
                bench.replace(noted.maze.into());
                self.name = stem(&path);
                self.own = Some(path);
            }
            Err(error) => self.word = Err(format!("Sorry, {error:#}.")),
        }
    }
}

fn stem(path: &Path) -> String {
    path.file_stem()
        .unwrap_or_default()
        .to_string_lossy()
        .into()
}

/// A name that stays inside the folder on every system.
fn file_name(typed: &str) -> String {
    let safe = |c: char| {
        if c.is_alphanumeric() || " -_'".contains(c) {
            c
        } else {
            '_'
        }
    };
    let name: String = typed
        .trim()
        .trim_end_matches(".txt")
        .chars()
        .map(safe)
        .collect();
    format!("{}.txt", if name.is_empty() { USUAL_NAME } else { &name })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_typed_name_cannot_leave_the_folder() {
        let names = ["../up", "C:\\x", " Zoë.txt ", ""].map(file_name);
        assert_eq!(names, ["___up.txt", "C__x.txt", "Zoë.txt", "my maze.txt"]);
    }
}
