//! One run of Rush: its clock, its mazes and its score.

use rules::{Cell, Direction, Edge, Maze};

pub const SECONDS: f64 = 20.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StepResult {
    Moved,
    Bumped,
    Escaped,
}

pub struct Run {
    /// Never empty.
    ladder: Vec<Maze>,
    pub cleared: u32,
    pub cell: Cell,
    /// The walls hit in this maze.
    pub bumped: Vec<Edge>,
    /// The clock starts with the first step.
    began: Option<f64>,
}

impl Run {
    pub fn new(ladder: Vec<Maze>) -> Option<Self> {
        Some(Self {
            cell: ladder.first()?.start(),
            ladder,
            cleared: 0,
            bumped: Vec::new(),
            began: None,
        })
    }

    pub fn maze(&self) -> &Maze {
        &self.ladder[(self.cleared as usize).min(self.ladder.len() - 1)]
    }

    pub fn has_begun(&self) -> bool {
        self.began.is_some()
    }

    pub fn seconds_left(&self, now: f64) -> f64 {
        self.began
            .map_or(SECONDS, |began| (began + SECONDS - now).max(0.0))
    }

    pub fn is_over(&self, now: f64) -> bool {
        self.seconds_left(now) == 0.0
    }

    /// Does nothing once the time is up.
    pub fn step(&mut self, way: Direction, now: f64) -> Option<StepResult> {
        if self.is_over(now) {
            return None;
        }
        self.began.get_or_insert(now);
        let Some((edge, next)) = self.maze().size().crossing(self.cell, way) else {
            return Some(StepResult::Bumped);
        };
        if !self.maze().edges()[edge].is_passable() {
            self.bumped
                .extend((!self.bumped.contains(&edge)).then_some(edge));
            return Some(StepResult::Bumped);
        }
        self.cell = next;
        if !self.maze().exits().contains(&next) {
            return Some(StepResult::Moved);
        }
        self.cleared += 1;
        self.cell = self.maze().start();
        self.bumped.clear();
        Some(StepResult::Escaped)
    }
}

#[cfg(test)]
mod tests {
    use rules::Seed;

    use super::*;

    fn run() -> Run {
        Run::new(ai::rush_ladder(&Seed::from("rush"))).unwrap()
    }

    #[test]
    fn each_exit_scores_and_brings_the_next_maze() {
        let mut run = run();
        for cleared in 1..=3 {
            let before = run.maze().clone();
            let results: Vec<_> = before
                .shortest_route()
                .into_iter()
                .map(|way| run.step(way, 1.0))
                .collect();
            assert_eq!(results.last(), Some(&Some(StepResult::Escaped)));
            assert_eq!((run.cleared, run.cell), (cleared, run.maze().start()));
            assert_ne!(*run.maze(), before);
        }
    }

    #[test]
    fn the_clock_runs_from_the_first_step_and_then_stops_the_pawn() {
        let mut run = run();
        assert_eq!(run.seconds_left(500.0), SECONDS);
        assert_eq!(run.step(Direction::North, 500.0), Some(StepResult::Bumped));
        assert_eq!(run.seconds_left(519.0), 1.0);
        assert_eq!(run.step(run.maze().shortest_route()[0], 520.0), None);
        assert_eq!(run.cell, run.maze().start());
    }
}
