//! The game's own folder.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};
use std::time::SystemTime;
use std::{env, fs};

use directories::ProjectDirs;
use table::protocol::{GameNumber, Identity};
use table::stored::{Flaw, IdentityV1, Save, SaveV2, TableId};

use super::{SaveFile, Unwritable, file};

/// Where saves and everything else are kept. Nothing is made until something is written.
#[derive(Clone, Debug)]
pub struct Home(PathBuf);

impl Home {
    /// `DEVILS_LABYRINTH_HOME`, or else the platform's folder for a program's data.
    pub fn locate() -> Self {
        let chosen = env::var_os("DEVILS_LABYRINTH_HOME").filter(|path| !path.is_empty());
        let usual = || ProjectDirs::from("", "", "devils-labyrinth");
        // Rebuilt from its parts, so that Windows shows one kind of separator.
        let path = chosen.map(|path| Path::new(&path).components().collect());
        let path = path.or_else(|| Some(usual()?.data_local_dir().to_owned()));
        Self(path.unwrap_or_else(|| ".devils-labyrinth".into()))
    }

    pub fn at(path: impl Into<PathBuf>) -> Self {
        Self(path.into())
    }

    pub fn path(&self) -> &Path {
        &self.0
    }

    /// A path within the folder. It is given with `/`, and comes out with this system's separator.
    pub(super) fn within(&self, relative: &str) -> PathBuf {
        self.0.join(relative).components().collect()
    }

    /// Where a table is saved. Each has its own file, so a new game never overwrites an old one.
    pub fn save_file(&self, table: TableId) -> SaveFile {
        SaveFile::automatic(self.within(&format!("saves/{}.save", table.0)))
    }

    /// The tables that can be continued, latest first.
    pub fn saves(&self) -> Vec<(SaveFile, SystemTime)> {
        let saves = self.latest_first("saves", "save").into_iter();
        saves.map(|(p, at)| (SaveFile::automatic(p), at)).collect()
    }

    /// The games that were played to the end, latest first. [`SaveFile::load`] opens them.
    pub fn finished_games(&self) -> Vec<(SaveFile, SystemTime)> {
        let games = self.latest_first("games", "save").into_iter();
        games.map(|(path, at)| (SaveFile::at(path), at)).collect()
    }

    /// Keeps a finished game, without the table's keys, so that the file can be passed around.
    pub fn keep_finished(&self, save: &Save) -> Result<(), Unwritable> {
        let mut save = save.clone();
        save.station = None;
        save.table.lan_options = None;
        save.table.reservations.clear();
        let path = self.finished_path(save.id, save.table.number);
        super::disk::clear_drafts(&path);
        file::write(&path, &SaveV2::from(&save))?;
        self.keep_evening(&save.table)
    }

    pub(super) fn finished_path(&self, table: TableId, game: GameNumber) -> PathBuf {
        self.within(&format!("games/{}-{}.save", table.0, game.0))
    }

    /// This computer's identity as a host, which `make` is asked for only once.
    pub fn identity<E>(&self, make: impl FnOnce() -> Result<Identity, E>) -> Result<Identity, E> {
        let path = self.0.join("identity");
        let stored = file::read::<IdentityV1>(&path).map_err(|unreadable| unreadable.flaw);
        let flaw = match stored.and_then(IdentityV1::open) {
            Ok(identity) => return Ok(identity),
            Err(flaw) => flaw,
        };
        let identity = make()?;
        super::disk::clear_drafts(&path);
        // If it cannot be kept, the table still opens, and the next one has another invite.
        if flaw == Flaw::Missing || file::set_aside(&path).is_ok() {
            let _ = file::write(&path, &IdentityV1::from(&identity));
        }
        Ok(identity)
    }

    pub(super) fn latest_first(&self, folder: &str, extension: &str) -> Vec<(PathBuf, SystemTime)> {
        let entries = fs::read_dir(self.within(folder)).into_iter().flatten();
        let dated =
            |entry: fs::DirEntry| Some((entry.path(), entry.metadata().ok()?.modified().ok()?));
        let mut files: Vec<_> = entries.flatten().filter_map(dated).collect();
        files.retain(|(path, _)| path.extension().is_some_and(|found| found == extension));
        files.sort_by_key(|&(_, modified)| Reverse(modified));
        files
    }
}
