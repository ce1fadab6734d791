//! One try at a riddle. The game's commands and the time go in; a scene, sounds and what is to be
//! kept come out.

mod commands;
mod hint;
mod scene;
#[cfg(test)]
mod tests;
mod work;

use std::collections::{BTreeMap, BTreeSet};

use ai::logic::Solver;
use ai::riddle::{Code, Riddle};
use rules::{Cell, Direction, Edge, Size};

pub use scene::{HintScene, RiddleScene, grade, name};
pub use work::Work;

use super::player::{Cue, Cursor, Draft, Facts, Motion, Sheet};
use hint::Hint;

pub const CANDLES: u32 = 3;
pub const STARS: u8 = 3;

/// A longer gap between two ticks is a computer that slept, and not time spent thinking.
const LONGEST_TICK: f64 = 5.0;
const STEP_SECONDS: f64 = 0.14;
/// How much of a step a pawn takes into a wall.
const LUNGE: f64 = 0.25;
const BUMP_SECONDS: f64 = 0.8;
const UNVEILING_SECONDS: f64 = 1.5;

/// How a riddle's gate was reached.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Solved {
    pub code: Code,
    /// None for a lucky way. A proved one has three, less one for each bump and hint, but at least one.
    pub stars: u8,
    pub bumps: u32,
    pub hints: u32,
    pub seconds: u32,
}

/// What needs no pencil: the runes, the sides of the zeros, and the walls that were struck.
struct Certain {
    size: Size,
    open: BTreeSet<Edge>,
    struck: Vec<Edge>,
    runes: BTreeMap<Cell, u8>,
}

impl Facts for Certain {
    fn size(&self) -> Size {
        self.size
    }

    fn is_wall(&self, edge: Edge) -> Option<bool> {
        let open = self.open.contains(&edge).then_some(false);
        open.or(self.struck.contains(&edge).then_some(true))
    }

    fn rune(&self, cell: Cell) -> Option<u8> {
        self.runes.get(&cell).copied()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Stage {
    Thinking,
    /// The last candle has gone out.
    Dark,
    Solved(Solved),
}

/// A walk as it is shown. What came of it was settled when it began.
struct Walking {
    /// The cells that the pawn gets to, from the start.
    cells: Vec<Cell>,
    /// The steps between them, and then the one that bumps, if one does.
    steps: Vec<Direction>,
    /// The seconds that have been shown.
    shown: f64,
}

impl Walking {
    fn bumps(&self) -> bool {
        self.steps.len() == self.cells.len()
    }

    /// When the pawn reaches the gate, or the wall.
    fn arrival(&self) -> f64 {
        let lunge = if self.bumps() { LUNGE } else { 0.0 };
        STEP_SECONDS * ((self.cells.len() - 1) as f64 + lunge)
    }

    fn end(&self) -> f64 {
        self.arrival() + if self.bumps() { BUMP_SECONDS } else { 0.0 }
    }
}

pub struct RiddleTry {
    /// Whether its words are for a finger, and not for a mouse and keys.
    pub touch: bool,
    riddle: Riddle,
    proved: Solver,
    certain: Certain,
    sheet: Sheet,
    way: Draft,
    /// Where the keyboard's pencil is, while it is in hand.
    pencil: Option<Cursor>,
    /// The track whose paths are shown.
    track: Option<usize>,
    hint: Option<Hint>,
    hints: u32,
    /// The edges of the last hint that was counted, which is free if it is asked for again.
    paid_for: Vec<Edge>,
    stage: Stage,
    walking: Option<Walking>,
    /// How far the maze has come out, from 0 to 1, once it is solved.
    unveiled: f64,
    notice: Option<String>,
    cues: Vec<Cue>,
    seconds: f64,
    last_tick: Option<f64>,
}

impl RiddleTry {
    /// Makes the riddle, which is too slow for a frame, and takes up the work done on it so far.
    pub fn new(code: Code, work: Work) -> Self {
        let (riddle, size) = (Riddle::new(code), code.size());
        let zeros = riddle.runes().iter().filter(|&&(_, walls)| walls == 0);
        let sides = zeros.flat_map(|&(cell, _)| size.crossings(cell));
        let way = Draft::unlimited(size, riddle.maze().start());
        let mut attempt = Self {
            touch: false,
            certain: Certain {
                size,
                open: sides.map(|(_, edge, _)| edge).collect(),
                struck: Vec::new(),
                runes: riddle.runes().iter().copied().collect(),
            },
            proved: riddle.proved(),
            riddle,
            sheet: Sheet::default(),
            way,
            pencil: None,
            track: None,
            hint: None,
            hints: 0,
            paid_for: Vec::new(),
            stage: Stage::Thinking,
            walking: None,
            unveiled: 0.0,
            notice: None,
            cues: Vec::new(),
            seconds: 0.0,
            last_tick: None,
        };
        attempt.take_up(work);
        attempt
    }

    /// Goes on from this work instead of its own.
    pub fn take_up(&mut self, work: Work) {
        self.way = Draft::unlimited(self.certain.size, self.riddle.maze().start());
        work.way.iter().for_each(|&step| self.way.step(step));
        self.sheet = Sheet::from_iter(work.marks).with_acts(work.acts);
        (self.certain.struck, self.seconds) = (work.struck, work.seconds.into());
        (self.hint, self.hints, self.paid_for) = (None, work.hints, work.paid_for);
    }

    pub fn work(&self) -> Work {
        Work {
            marks: self.sheet.marks().collect(),
            acts: self.sheet.acts().to_vec(),
            way: self.way.steps().to_vec(),
            struck: self.certain.struck.clone(),
            hints: self.hints,
            paid_for: self.paid_for.clone(),
            seconds: self.seconds as u32,
        }
    }

    /// The result, from the moment that the last walk begins.
    pub fn solved(&self) -> Option<Solved> {
        match self.stage {
            Stage::Solved(solved) => Some(solved),
            Stage::Thinking | Stage::Dark => None,
        }
    }

    pub fn take_cues(&mut self) -> Vec<Cue> {
        std::mem::take(&mut self.cues)
    }

    /// Keeps the time until the next tick off the clock, as nobody is looking.
    pub fn look_away(&mut self) {
        if self.stage == Stage::Thinking && self.walking.is_none() {
            self.last_tick = None;
        }
    }

    /// Runs the clock, and whatever is moving.
    pub fn tick(&mut self, now: f64, motion: Motion) {
        let passed = (now - self.last_tick.replace(now).unwrap_or(now)).clamp(0.0, LONGEST_TICK);
        let shown = match motion.reduced {
            true => f64::INFINITY,
            false => passed * f64::from(motion.speed),
        };
        match self.stage {
            _ if self.walking.is_some() => self.show_walk(shown),
            Stage::Thinking => self.seconds += passed,
            Stage::Solved(_) => {
                self.unveiled = (self.unveiled + shown / UNVEILING_SECONDS).min(1.0);
            }
            Stage::Dark => {}
        }
    }

    fn show_walk(&mut self, seconds: f64) {
        let Some(mut walking) = self.walking.take() else {
            return;
        };
        let on_the_way = walking.shown < walking.arrival();
        walking.shown += seconds;
        if on_the_way && walking.shown >= walking.arrival() {
            self.cues.push(match self.solved() {
                None => Cue::Bump,
                Some(Solved { stars: 0, .. }) => Cue::Loss,
                Some(_) => Cue::Win,
            });
        }
        self.walking = (walking.shown < walking.end()).then_some(walking);
    }

    fn bumps(&self) -> u32 {
        self.certain.struck.len() as u32
    }

    /// What a proved way would earn after so many bumps.
    fn stars_left(&self, bumps: u32) -> u8 {
        let lost = bumps.saturating_add(self.hints);
        STARS - lost.min(u32::from(STARS) - 1) as u8
    }

    /// The steps of the way that the clues do not prove open.
    fn gambles(&self) -> Vec<Edge> {
        let edges = self.way.edges();
        edges.filter(|&edge| !self.proved.is_open(edge)).collect()
    }

    fn way_is_whole(&self) -> bool {
        self.riddle.maze().exits().contains(&self.way.tip())
    }
}
