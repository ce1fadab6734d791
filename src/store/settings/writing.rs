//! The settings file on disk. It is the player's, so only changed values are touched.

use std::io;
use std::path::{Path, PathBuf};

use table::words::{Why, io_fault};
use table::{key, say};
use toml::Table;
use toml_edit::visit_mut::{VisitMut, visit_table_mut};
use toml_edit::{DocumentMut, Item};

use super::reading::{self, leaves};
use super::{Mistake, Settings, TEMPLATE, VERSION};
use crate::store::{Home, Unwritable, disk, file};

const MAX_BYTES: usize = 1 << 20;

#[derive(Clone, Debug)]
pub struct SettingsFile(PathBuf);

impl SettingsFile {
    pub fn of(home: &Home) -> Self {
        Self(home.path().join("settings.toml"))
    }

    pub fn path(&self) -> &Path {
        &self.0
    }

    pub fn load(&self) -> (Settings, Vec<Mistake>) {
        match self.text() {
            Ok(text) => reading::read(&text),
            Err(mistake) => (Settings::default(), vec![mistake]),
        }
    }

    /// Writes what differs between `before` and `after`, on top of any edits made meanwhile.
    /// A file with a mistake is left alone, and the answer is then `false`.
    pub fn change(&self, before: &Settings, after: &Settings) -> Result<bool, Unwritable> {
        let sound = self
            .text()
            .ok()
            .filter(|text| reading::read(text).1.is_empty());
        let mut after = after.clone();
        after.version.set(VERSION as u16);
        let Some(text) = sound.and_then(|text| patched(&text, before, &after)) else {
            return Ok(false);
        };
        file::write_bytes(&self.0, text.as_bytes()).map(|()| true)
    }

    /// Starts a new file with these settings, and keeps the old one beside it.
    pub fn start_again(&self, settings: &Settings) -> Result<bool, Unwritable> {
        if self.0.exists() {
            file::set_aside(&self.0)?;
        }
        self.change(&Settings::default(), settings)
    }

    fn text(&self) -> Result<String, Mistake> {
        match disk::read_bounded(&self.0, MAX_BYTES).map_err(|error| error.kind()) {
            Err(io::ErrorKind::NotFound | io::ErrorKind::NotADirectory) => Ok(TEMPLATE.into()),
            Err(kind) => Err(Mistake::whole(Why::new(move || {
                say!("store-settings-unread", why = io_fault(kind))
            }))),
            Ok(bytes) if bytes.len() > MAX_BYTES => {
                Err(Mistake::whole(key!("store-settings-large")))
            }
            Ok(bytes) => match encoding_rs::UTF_8.decode(&bytes) {
                (text, _, false) => Ok(text.into()),
                (_, _, true) => Err(Mistake::whole(key!("store-settings-encoding"))),
            },
        }
    }
}

fn patched(text: &str, before: &Settings, after: &Settings) -> Option<String> {
    let mut document: DocumentMut = text.parse().ok()?;
    let mut wanted: DocumentMut = toml::to_string(after).ok()?.parse().ok()?;
    ToTheEnd.visit_document_mut(&mut wanted);
    let old = leaves(Table::try_from(before).ok()?);
    for leaf in leaves(Table::try_from(after).ok()?)
        .into_iter()
        .filter(|leaf| !old.contains(leaf))
    {
        let (key, sections) = leaf.0.split_last()?;
        let (mut from, mut to) = (wanted.as_item(), document.as_item_mut());
        for section in sections {
            let mut fresh = toml_edit::Table::new();
            fresh.set_implicit(true);
            (from, to) = (
                from.get(section)?,
                to.get_mut(section)?.or_insert(Item::Table(fresh)),
            );
        }
        let (mut new, slot) = (from.get(key)?.clone(), to.get_mut(key)?);
        if let (Some(new), Some(old)) = (new.as_value_mut(), slot.as_value()) {
            *new.decor_mut() = old.decor().clone();
        }
        *slot = new;
    }
    // A file laid out in some unforeseen way must not be spoilt.
    Some(document.to_string()).filter(|text| reading::read(text).1.is_empty())
}

/// Puts copied sections after all of the file's own.
struct ToTheEnd;

impl VisitMut for ToTheEnd {
    fn visit_table_mut(&mut self, table: &mut toml_edit::Table) {
        table.set_position(Some(table.position().unwrap_or(0) + 10_000));
        visit_table_mut(self, table);
    }
}
