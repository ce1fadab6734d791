//! Saving the editor's maze as text, and opening one.

use std::path::{Path, PathBuf};

use egui::{RichText, Ui};
use rules::NotedMaze;
use table::language::Phrase;
use table::words::{fault, maze_notice};
use table::{phrase, say};

use super::editor::MazeEditor;
use crate::client::job::Job;
use crate::client::screens::picker::{Picked, Picker, file_name};
use crate::client::theme::{palette, sans};
use crate::client::widgets::{Button, note, text_field};
use crate::maze_file;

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
    message: Result<String, String>,
}

impl Files {
    pub fn new(folder: PathBuf) -> Self {
        Self {
            folder,
            name: String::new(),
            own: None,
            picker: None,
            working: Job::default(),
            message: Ok(String::new()),
        }
    }

    pub fn is_picking(&self) -> bool {
        self.picker.is_some()
    }

    /// Shows the notices that came with a new maze, which belongs to no file yet.
    pub fn show_notices(&mut self, noted: &NotedMaze) {
        let notices = noted
            .notices
            .iter()
            .map(|&notice| phrase!("workshop-note", notice = maze_notice(notice)));
        (self.message, self.own) = (Ok(Phrase::sentences(notices).into()), None);
    }

    pub fn show(&mut self, ui: &mut Ui, editor: &mut MazeEditor) {
        if let Some(done) = self.working.take(ui.ctx()) {
            self.finish(done, editor);
        }
        ui.horizontal_wrapped(|ui| {
            let [save, open] = [say!("workshop-save"), say!("workshop-open")].map(Button::new);
            let buttons = save.natural_size(ui).x + open.natural_size(ui).x + 24.0;
            // Buttons that would leave the name no room go beneath it.
            let (whole, hint) = (ui.available_width(), say!("workshop-usual-name"));
            let width = if whole - buttons < 100.0 {
                whole - 4.0
            } else {
                whole - buttons
            };
            text_field(ui, &mut self.name, hint, 60, width);
            let ready = editor.maze().is_some() && !self.working.is_running();
            if save.enabled(ready).clicked(ui) {
                self.save(editor);
            }
            if open.clicked(ui) {
                let about = say!("workshop-open-about");
                self.picker = Some(Picker::new(
                    say!("workshop-open-title"),
                    about,
                    &self.folder,
                ));
            }
        });
        match &self.message {
            Ok(message) if message.is_empty() => {}
            Ok(message) => note(ui, message),
            Err(message) => drop(
                ui.label(
                    RichText::new(message)
                        .font(sans(13.0))
                        .color(palette().ember),
                ),
            ),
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

    fn save(&mut self, editor: &MazeEditor) {
        let Some(maze) = editor.maze().cloned() else {
            return;
        };
        let name = Some(self.name.trim().trim_end_matches(".txt")).filter(|name| !name.is_empty());
        let path = self.folder.join(file_name(
            name.unwrap_or(say!("workshop-usual-name")),
            "txt",
        ));
        if path.exists() && self.own.as_ref() != Some(&path) {
            self.message = Err(say!("workshop-name-taken").into());
            self.own = Some(path);
            return;
        }
        self.working =
            Job::start(move || maze_file::write(&path, &maze).map(|()| Done::Saved(path)));
    }

    fn finish(&mut self, done: anyhow::Result<Done>, editor: &mut MazeEditor) {
        match done {
            Ok(Done::Saved(path)) => {
                editor.note_saved();
                self.message = Ok(say!("workshop-saved", path = Phrase::text(path.display())));
                self.own = Some(path);
            }
            Ok(Done::Opened(path, noted)) => {
                self.show_notices(&noted);
                editor.replace(noted.maze.into());
                self.name = stem(&path);
                self.own = Some(path);
            }
            Err(error) => {
                self.message = Err(say!("workshop-failed", cause = fault(error.as_ref())))
            }
        }
    }
}

fn stem(path: &Path) -> String {
    path.file_stem()
        .unwrap_or_default()
        .to_string_lossy()
        .into()
}
