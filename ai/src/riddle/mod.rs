//! Riddles: boards whose clues prove a way from the start to the exit, with no guess.
//!
//! The clues are runes, tracks and the corner rule, which always holds.
//!
//! ```
//! use devils_labyrinth_ai::riddle::{Code, Grade, Riddle};
//!
//! let code = Code::new(Grade::Tricky, "6x6".parse()?, &"any text".into())?;
//! let riddle = Riddle::new(code);
//! assert!(riddle.way().len() >= 10);
//! assert_eq!(Riddle::new(code.to_string().parse()?), riddle);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod clues;
mod code;
mod generate;

use rules::{Cell, Direction, Edge, Maze};

pub use code::{BadRiddle, Code, Grade};

use crate::logic::{Solver, Step, Track};
use clues::Clues;

/// One riddle, with its answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Riddle {
    code: Code,
    maze: Maze,
    clues: Clues,
}

impl Riddle {
    /// Makes the riddle that a code names. A large hard one takes a good part of a second.
    pub fn new(code: Code) -> Self {
        let (maze, clues) = generate::generate(code);
        Self { code, maze, clues }
    }

    /// Its name.
    pub fn code(&self) -> Code {
        self.code
    }

    /// The maze that a walk is taken in. Others may fit the clues too.
    pub fn maze(&self) -> &Maze {
        &self.maze
    }

    /// Each rune's cell and count, in reading order.
    pub fn runes(&self) -> &[(Cell, u8)] {
        &self.clues.runes
    }

    /// Where lost souls were seen to go.
    pub fn tracks(&self) -> &[Track] {
        &self.clues.tracks
    }

    /// Whether the reasoning of a grade proves a way.
    pub fn yields_to(&self, grade: Grade) -> bool {
        self.clues.prove_a_way(grade)
    }

    /// The shortest way that the reasoning of its own grade proves.
    pub fn way(&self) -> Vec<Direction> {
        clues::way(&self.clues.solve(self.code.grade())).unwrap_or_default()
    }

    /// All that the clues prove by suppositions of any length, which is what a walk is judged by.
    pub fn proved(&self) -> Solver {
        let mut solver = self.clues.solve(Grade::Hard);
        solver.suppose(self.code.size().edge_count() as u32);
        solver
    }

    /// The deductions that prove [`way`](Self::way), in order. Each is one step, or the steps from
    /// a supposition to its refutation.
    pub fn deductions(&self) -> Vec<Vec<Step>> {
        let solver = self.clues.solve(self.code.grade());
        let steps = solver.proof(clues::edges(solver.size(), &self.way()));
        let ends = |step: &Step| step.supposed.is_none() || step.refutes;
        steps.split_inclusive(ends).map(<[Step]>::to_vec).collect()
    }

    /// The first of the [`deductions`](Self::deductions) that a player's marks do not show yet.
    /// `mark` says whether an edge is marked as a wall, if it is marked.
    pub fn hint(&self, mark: impl Fn(Edge) -> Option<bool>) -> Option<Vec<Step>> {
        let is_news = |steps: &Vec<Step>| {
            let mut settled = steps.last().into_iter().flat_map(|step| &step.settled);
            settled.any(|fact| mark(fact.edge) != Some(fact.wall))
        };
        self.deductions().into_iter().find(is_news)
    }
}
