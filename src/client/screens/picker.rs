//! Chooses a file, by its path or by browsing. `rfd` is not used: on a Linux desktop with neither a
//! portal nor zenity it shows nothing, and answers as if the player had cancelled.

use std::fs;
use std::path::{Path, PathBuf};

use egui::{ScrollArea, Ui, vec2};
use table::say;

use crate::client::job::Job;
use crate::client::widgets::{Button, Page, entered, note, text_field, within};

const ROW: f32 = 34.0;

pub enum Picked {
    File(PathBuf),
    Nothing,
}

/// Folders sort before files.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
enum Entry {
    Folder(String),
    File(String),
}

pub struct Picker {
    title: &'static str,
    /// What kind of file is wanted.
    about: &'static str,
    folder: PathBuf,
    typed: String,
    entries: Vec<Entry>,
    listing: Job<Vec<Entry>>,
}

impl Picker {
    /// Opens on this folder, or on the working one while nothing has been saved there.
    pub fn new(title: &'static str, about: &'static str, folder: &Path) -> Self {
        let folder = if folder.is_dir() {
            folder
        } else {
            Path::new(".")
        };
        let folder = std::path::absolute(folder).unwrap_or_else(|_| folder.to_owned());
        let listed = folder.clone();
        Self {
            title,
            about,
            typed: folder.display().to_string(),
            folder,
            entries: Vec::new(),
            listing: Job::start(move || list(&listed)),
        }
    }

    pub fn show(&mut self, ui: &mut Ui) -> Option<Picked> {
        if let Some(entries) = self.listing.take(ui.ctx()) {
            self.entries = entries;
        }
        let page = Page::new(ui, self.title);
        let chosen = within(ui, page.middle(720.0), |ui| {
            self.address(ui).or(self.browse(ui))
        });
        match chosen {
            Some(folder) if folder.is_dir() => *self = Self::new(self.title, self.about, &folder),
            Some(file) => return Some(Picked::File(file)),
            None => {}
        }
        page.back(ui).then_some(Picked::Nothing)
    }

    fn address(&mut self, ui: &mut Ui) -> Option<PathBuf> {
        let row = ui.horizontal(|ui| {
            if Button::new(say!("picker-up"))
                .hint(say!("picker-up-hint"))
                .clicked(ui)
            {
                return self.folder.parent().map(Path::to_owned);
            }
            let open = Button::new(say!("picker-open"));
            let width = ui.available_width() - open.natural_size(ui).x - 20.0;
            let field = text_field(ui, &mut self.typed, say!("picker-path-hint"), 4096, width);
            let open = open.clicked(ui) || entered(&field);
            open.then(|| {
                self.folder
                    .join(self.typed.trim().trim_matches(['"', '\'']))
            })
        });
        note(ui, self.about);
        row.inner
    }

    fn browse(&self, ui: &mut Ui) -> Option<PathBuf> {
        let list = ScrollArea::vertical()
            .id_salt(&self.folder)
            .auto_shrink(false);
        let shown = list.show_rows(ui, ROW, self.entries.len(), |ui, rows| {
            let mut chosen = None;
            for entry in &self.entries[rows] {
                let (name, label) = match entry {
                    Entry::Folder(name) => (name, format!("{name}/")),
                    Entry::File(name) => (name, name.clone()),
                };
                if Button::new(label)
                    .size(vec2(ui.available_width(), ROW))
                    .clicked(ui)
                {
                    chosen = Some(self.folder.join(name));
                }
            }
            chosen
        });
        shown.inner
    }
}

fn list(folder: &Path) -> Vec<Entry> {
    let entry = |found: fs::DirEntry| {
        let name = found
            .file_name()
            .into_string()
            .ok()
            .filter(|name| !name.starts_with('.'))?;
        Some(if found.path().is_dir() {
            Entry::Folder(name)
        } else {
            Entry::File(name)
        })
    };
    let found = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut entries: Vec<_> = found.filter_map(entry).collect();
    entries.sort();
    entries
}

/// A name that stays inside its folder on every system.
pub fn file_name(typed: &str, extension: &str) -> String {
    let safe = |c: char| c.is_alphanumeric() || " -_'".contains(c);
    format!("{}.{extension}", typed.replace(|c| !safe(c), "_"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_typed_name_cannot_leave_the_folder() {
        let names = ["../up", "C:\\x", "Zoë"].map(|name| file_name(name, "txt"));
        assert_eq!(names, ["___up.txt", "C__x.txt", "Zoë.txt"]);
    }
}
