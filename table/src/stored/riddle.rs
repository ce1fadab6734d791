//! The work on an unfinished riddle, and what was last chosen for one.

use std::collections::BTreeMap;

use ai::riddle::{BadRiddle, Code, Grade};
use rules::{Cell, Direction, Edge, Seed, Size};
use serde::{Deserialize, Serialize};

use super::envelope::{Flaw, Format, holds};
use crate::key;
use crate::player::Pencil;
use crate::riddle::Work;

#[derive(Serialize, Deserialize)]
pub struct RiddleV1 {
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
    pub fn new(code: Code, work: &Work) -> Self {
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

    pub fn open(self, code: Code) -> Result<Work, Flaw> {
        let size = code.size();
        if self.code.parse() != Ok(code) {
            return Err(holds(key!("store-holds-other-code")));
        }
        let edge = |name: &String| {
            let edge = name.parse().ok().filter(|&edge| size.contains_edge(edge));
            edge.ok_or_else(|| holds(key!("store-holds-riddle-edge")))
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
            way: way.ok_or_else(|| holds(key!("store-holds-way")))?,
            struck: edges(&self.struck)?,
            hints: self.hints,
            paid_for: edges(&self.paid_for)?,
            seconds: self.seconds,
        })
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
