//! How a race stands in one round: all that the features are drawn from.

use std::cmp::Ordering;

use rules::{CellMap, EdgeMap, Pawn, View};

use super::course::Course;
use super::dash::Dashes;
use super::heading::Heading;
use crate::belief::{Odds, prior};
use crate::strategy::foresight::planner::Planner;

/// More rounds than these are as good as never.
pub(super) const MAX_ROUNDS: f32 = 30.0;

pub(super) struct Situation<'a> {
    pub view: &'a View,
    /// This seat's odds of a wall, the whole table's, and the chance where nothing is known.
    pub odds: &'a EdgeMap<Odds>,
    pub common: EdgeMap<Odds>,
    pub unknown: f32,
    pub heading: Heading,
    pub dashes: Dashes,
    /// The rounds to come from each cell, from this seat's, and from each rival's, fewest first.
    pub rounds: CellMap<f32>,
    pub own_rounds: f32,
    pub field: Vec<f32>,
    /// The leading rival, its way on, and its rounds to come once it has walked.
    pub rival: &'a Pawn,
    pub course: Course,
    pub their_rounds: f32,
    /// How many rounds it has ended on each cell.
    pub stays: CellMap<f32>,
}

impl<'a> Situation<'a> {
    /// `None` if no rival is left.
    pub fn new(
        planner: &Planner<'a>,
        odds: &'a EdgeMap<Odds>,
        common: EdgeMap<Odds>,
    ) -> Option<Self> {
        let view = planner.view;
        let standing = |cell| planner.standing(cell).min(MAX_ROUNDS);
        let rivals = view.public.turn.racers().filter(|r| r.0 != view.seat());
        let mut field: Vec<_> = rivals.map(|(s, pawn)| (standing(pawn.cell), s)).collect();
        tiny_sort::stable::sort_by(&mut field, |a, b| a.0.total_cmp(&b.0));
        let &(_, seat) = field.first()?;

        let (board, rival) = (view.board(), view.public.turn.pawn(seat));
        let course = Course::new(board, rival, &common, odds);
        let rounds = |cell| planner.outlook.rounds(cell).min(MAX_ROUNDS);
        let mut stays = CellMap::new(board.size, 0.0);
        for reveal in &view.public.reveals {
            stays[reveal.moves[seat.index()].cell] += 1.0;
        }
        let ends = course.ends.iter().filter(|&(_, &chance)| chance > 0.001);
        Some(Self {
            view,
            odds,
            common,
            unknown: prior(board),
            heading: Heading::new(board, view.pawn().cell),
            dashes: Dashes::new(board, odds, &view.rules().die),
            rounds: CellMap::from_fn(board.size, rounds),
            own_rounds: standing(view.pawn().cell),
            field: field.into_iter().map(|(rounds, _)| rounds).collect(),
            rival,
            their_rounds: ends.map(|(cell, chance)| chance * standing(cell)).sum(),
            course,
            stays,
        })
    }

    /// The chance of winning for a walk that reaches an exit in this many steps.
    pub fn chance_on_exit(&self, steps: usize) -> f32 {
        let lost_if_level = match self.rival.roll.cmp(&self.view.pawn().roll) {
            Ordering::Less => 0.0,
            Ordering::Equal => 0.5,
            Ordering::Greater => 1.0,
        };
        let (finishes, earlier) = (&self.course.finishes, steps.saturating_sub(1));
        let sooner: f32 = finishes.iter().take(earlier).sum();
        1.0 - sooner - lost_if_level * finishes.get(earlier).unwrap_or(&0.0)
    }
}
