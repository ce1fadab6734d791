//! One round as the Devil sees it: the true distances, and his guesses at the mortals' walks.

use rules::{Edge, EdgeKind, Maze, Seed, View};

use super::guess::{Guess, Predictor};
use crate::route::{Cost, Position, Routes, STEP};

/// A guess with no more chance than this does not set the pace of the race.
const FAR_FETCHED: f32 = 0.01;

type Truth<'a> = Routes<'a, Box<dyn Fn(Edge) -> Option<Cost> + 'a>>;

pub(crate) struct Situation<'a> {
    pub view: &'a View,
    pub guesses: Vec<Guess>,
    pub(super) truth: Truth<'a>,
}

/// The shortest routes through the true maze.
pub(super) fn true_routes<'a>(view: &'a View, maze: &'a Maze) -> Truth<'a> {
    let edge_cost = |edge| (maze.edges()[edge] != EdgeKind::Wall).then_some(STEP);
    Routes::everywhere(view.board(), Box::new(edge_cost))
}

impl Predictor {
    /// The round that a view is planning, if it is the Devil's and he is racing.
    pub(crate) fn situation<'a>(&mut self, view: &'a View) -> Option<Situation<'a>> {
        let maze = view.maze().filter(|_| !view.pawn().resigned)?;
        // A stream of its own lets the bot, a person's aids and the review agree on a round.
        let mut rng = Seed::from("guesses").stream(&view.public.turn.round.to_string());
        Some(Situation {
            view,
            guesses: self.guess(view, maze, &mut rng),
            truth: true_routes(view, maze),
        })
    }
}

impl Situation<'_> {
    /// The true steps from a position to an exit.
    pub fn distance(&self, position: Position) -> f32 {
        let shut_in = STEP * self.view.board().size.area() as Cost;
        (self.truth.cost(position).unwrap_or(shut_in) / STEP) as f32
    }

    /// The fewest steps that a mortal may have left after this round, or none without mortals.
    pub fn lead(&self) -> f32 {
        let likely = self
            .guesses
            .iter()
            .filter(|guess| guess.chance > FAR_FETCHED);
        let ends = likely.map(|guess| self.distance(guess.end));
        ends.min_by(f32::total_cmp).unwrap_or(0.0)
    }
}
