//! Unfinished riddles, and what was last chosen for one.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::time::SystemTime;
use std::{fs, io};

use ai::riddle::{BadRiddle, Code, Grade};
use rules::{Cell, Direction, Edge, Seed, Size};
use serde::{Deserialize, Serialize};
use table::player::Pencil;
use table::profile::PersonId;
use table::riddle::Work;

use super::file::{self, Flaw, Format};
use super::{Home, Unreadable, Unwritable, disk};

#[derive(Serialize, Deserialize)]
struct RiddleV1 {
    code: String,
    walls: Vec<String>,
    open: Vec<String>,
    way: Vec<char>,
    struck: Vec<String>,
    hints: u32,
    #[serde(default)]
    paid_for: Vec<String>,
    seconds: u32,
    /// For each act, each edge and whether it was a wall before, if it was pencilled.
    #[serde(default)]
    undo: Vec<Vec<(String, Option<bool>)>>,
}

impl Format for RiddleV1 {
    const KIND: &str = "riddle";
    const VERSION: u32 = 1;
}

impl RiddleV1 {
    fn new(code: Code, work: &Work) -> Self {
        let marked = |pencil| {
            let marks = work.marks.iter().filter(|mark| mark.1 == pencil);
            marks.map(|mark| mark.0.to_string()).collect()
        };
        let change = |&(edge, was): &(Edge, Option<Pencil>)| {
            (edge.to_string(), was.map(|was| was == Pencil::Wall))
        };
        Self {
            undo: work
                .acts
                .iter()
                .map(|act| act.iter().map(change).collect())
                .collect(),
            code: code.to_string(),
            walls: marked(Pencil::Wall),
            open: marked(Pencil::Open),
            way: work.way.iter().map(|way| way.letter()).collect(),
            struck: work.struck.iter().map(Edge::to_string).collect(),
            hints: work.hints,
            paid_for: work.paid_for.iter().map(Edge::to_string).collect(),
            seconds: work.seconds,
        }
    }

    fn open(self, code: Code) -> Result<Work, Flaw> {
        let (size, impossible) = (code.size(), |what: &str| Flaw::Impossible(what.into()));
        if self.code.parse() != Ok(code) {
            return Err(impossible("another riddle's code"));
        }
        let edge = |name: &String| {
            let edge = name.parse().ok().filter(|&edge| size.contains_edge(edge));
            edge.ok_or_else(|| impossible("an edge off the board"))
        };
        let edges = |names: &[String]| names.iter().map(edge).collect::<Result<Vec<Edge>, _>>();
        let change = |(name, was): &(String, Option<bool>)| Ok((edge(name)?, was.map(Pencil::of)));
        let acts = self.undo.iter().map(|act| act.iter().map(change).collect());
        let acts = acts.collect::<Result<_, Flaw>>()?;
        let way: Option<Vec<_>> = self.way.into_iter().map(Direction::from_letter).collect();
        let step = |cell, &way: &Direction| size.neighbour(cell, way);
        let way = way.filter(|way| way.iter().try_fold(Cell::new(0, 0), step).is_some());
        let walls = edges(&self.walls)?
            .into_iter()
            .map(|edge| (edge, Pencil::Wall));
        let open = edges(&self.open)?
            .into_iter()
            .map(|edge| (edge, Pencil::Open));
        Ok(Work {
            marks: BTreeMap::from_iter(walls.chain(open)).into_iter().collect(),
            acts,
            way: way.ok_or_else(|| impossible("a way off the board"))?,
            struck: edges(&self.struck)?,
            hints: self.hints,
            paid_for: edges(&self.paid_for)?,
            seconds: self.seconds,
        })
    }
}

/// Where the work on one riddle is kept until it is solved.
pub struct RiddleFile {
    path: PathBuf,
    code: Code,
}

impl RiddleFile {
    /// A riddle that has not been begun has no work.
    pub fn load(&self) -> Result<Work, Unreadable> {
        match file::read::<RiddleV1>(&self.path) {
            Err(unreadable) if unreadable.flaw == Flaw::Missing => Ok(Work::default()),
            read => read?.open(self.code).map_err(|flaw| flaw.at(&self.path)),
        }
    }

    pub fn keep(&self, work: &Work) -> Result<(), Unwritable> {
        if self.load().is_err() {
            file::set_aside(&self.path)?;
        }
        disk::clear_drafts(&self.path);
        file::write(&self.path, &RiddleV1::new(self.code, work))
    }

    /// One that cannot be read is left as it is.
    pub fn remove(&self) -> Result<(), Unwritable> {
        match self.load().map(|_| fs::remove_file(&self.path)) {
            Ok(Err(cause)) if cause.kind() != io::ErrorKind::NotFound => {
                let path = self.path.clone();
                Err(Unwritable { path, cause })
            }
            _ => Ok(()),
        }
    }
}

/// What the chooser offers first. This is also the stored form: add fields only with a default.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RiddleChoices {
    /// An index into [`Grade::ALL`].
    pub grade: usize,
    pub width: u8,
    pub height: u8,
    pub clock_hidden: bool,
}

impl Default for RiddleChoices {
    fn default() -> Self {
        Self {
            grade: 0,
            width: 5,
            height: 5,
            clock_hidden: false,
        }
    }
}

impl Format for RiddleChoices {
    const KIND: &str = "riddle-choices";
    const VERSION: u32 = 1;
}

impl RiddleChoices {
    /// The riddle of this grade and size that a seed picks.
    pub fn code(self, seed: &Seed) -> Result<Code, BadRiddle> {
        let grade = Grade::ALL.get(self.grade).ok_or(BadRiddle::Grade)?;
        let size = Size::new(self.width, self.height).map_err(|_| BadRiddle::Size)?;
        Code::new(*grade, size, seed)
    }
}

impl Home {
    /// A riddle that the Descent or the day `is_set` for the person with these ids is theirs alone,
    /// since its bumps and hints cost them stars. Opening it by its code, before or after, does not
    /// escape those.
    pub fn riddle_file(&self, code: Code, ids: &[PersonId], is_set: bool) -> RiddleFile {
        let own = |id: &PersonId| {
            self.within(&format!(
                "riddles/{:08x}/{code}.riddle",
                crc32fast::hash(id.0.as_bytes())
            ))
        };
        let begun = ids.iter().map(own).find(|path| path.exists());
        let chosen = self.within(&format!("riddles/{code}.riddle"));
        let begun = begun.or_else(|| chosen.exists().then(|| chosen.clone()));
        let path = begun
            .or(ids.first().map(own).filter(|_| is_set))
            .unwrap_or(chosen);
        RiddleFile { path, code }
    }

    /// The freely chosen riddles that are unfinished, latest first.
    pub fn unfinished_riddles(&self) -> Vec<(Code, SystemTime)> {
        let named =
            |(path, at): (PathBuf, _)| Some((path.file_stem()?.to_str()?.parse().ok()?, at));
        let files = self.latest_first("riddles", "riddle");
        files.into_iter().filter_map(named).collect()
    }

    /// Choices that cannot be read are not worth a word: they are made again in three clicks.
    pub fn riddle_choices(&self) -> RiddleChoices {
        let stored = file::read::<RiddleChoices>(&self.within("riddles/choices")).ok();
        let possible = stored.filter(|choices| choices.code(&"".into()).is_ok());
        possible.unwrap_or_default()
    }

    pub fn keep_riddle_choices(&self, choices: RiddleChoices) -> Result<(), Unwritable> {
        file::write(&self.within("riddles/choices"), &choices)
    }
}
