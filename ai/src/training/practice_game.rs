//! One practice game as its learner sees it, which can be copied to try another walk.

use rand::RngExt;
use rand::seq::IndexedRandom;
use rules::{
    Direction, EdgeKind, ExitPlacement, Game, Order, Recipe, Rules, SeatId, Seats, Seed, Size,
    SwapTokens, View,
};

use crate::strategy::foresight::race::{self, Race};
use crate::strategy::foresight::{Foresight, Planner};
use crate::{Knowledge, Rung};

/// Most practice is the default duel. The rest keeps the instinct from knowing nothing else.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    Duel,
    NonReadingRival,
    OtherBoard,
    Crowd,
}

impl Kind {
    pub fn of(game: u32) -> Self {
        match game % 20 {
            0 => Self::NonReadingRival,
            1 | 2 => Self::OtherBoard,
            3 | 4 => Self::Crowd,
            _ => Self::Duel,
        }
    }

    pub fn rival(self) -> Rung {
        match self {
            Self::NonReadingRival => Rung::AStar4,
            _ => Rung::BayesStar,
        }
    }
}

#[derive(Clone)]
pub(super) struct PracticeGame {
    pub game: Game,
    view: View,
    knowledge: Knowledge,
    learner: Foresight,
}

impl PracticeGame {
    /// A game without swaps, with the learner in the first seat.
    pub fn new(kind: Kind, seed: &Seed) -> Self {
        let (mut recipe, mut seats, mut rng) = (Recipe::default(), 2, seed.stream("table"));
        if kind == Kind::OtherBoard {
            let [width, height] = [(); 2].map(|()| rng.random_range(race::SIDES));
            recipe.size = Size::new(width, height).expect("these sides are allowed");
            let exits = [
                ExitPlacement::Usual,
                ExitPlacement::Centre,
                ExitPlacement::Far,
            ];
            recipe.exit = exits.choose(&mut rng).copied().unwrap_or_default();
        } else if kind == Kind::Crowd {
            seats = rng.random_range(3..=Seats::MOST_SEATS);
        }
        let mut rules = Rules::new(Seats::mortals(seats).expect("so many seats are allowed"));
        rules.swaps = SwapTokens::clamped(0);
        let game = Game::new(rules, recipe.generate(&mut rng), seed.clone());
        let view = game.view(SeatId::FIRST);
        Self {
            game,
            knowledge: Knowledge::new(view.board()),
            view,
            learner: Foresight::default(),
        }
    }

    /// Examines the race, unless the maze is not one for the instinct.
    pub fn race<T>(&mut self, examine: impl FnOnce(&Race, &Game) -> T) -> Option<T> {
        let (odds, links) = self.learner.beliefs(&self.view, &self.knowledge);
        let planner = Planner::new(&self.view, &odds, &links);
        let race = self.learner.race(&planner, &odds)?;
        Some(examine(&race, &self.game))
    }

    /// Plays a round. If that ends the game, returns the learner's share of the win.
    pub fn play(&mut self, walk: &[Direction], rivals: &[Order]) -> Option<f32> {
        let own = Order::walk(walk.iter().copied());
        let orders = std::iter::once(own).chain(rivals.iter().cloned()).collect();
        self.game.resolve(orders).expect("bots give legal orders");
        self.game.refresh(&mut self.view);
        self.knowledge.update(&self.view);
        let winners = &self.game.ending()?.winners;
        Some(f32::from(u8::from(winners.contains(&SeatId::FIRST))) / winners.len() as f32)
    }
}

/// How a plan would end in the true maze. Steps beyond a bump are dropped, so that plans which
/// come to the same are equal.
#[derive(PartialEq, Eq)]
pub(super) struct Outcome {
    pub tried: Vec<Direction>,
    pub bumped: bool,
    pub out: bool,
}

impl Outcome {
    pub fn of(mut tried: Vec<Direction>, game: &Game) -> Self {
        let (maze, mut cell) = (game.maze(), game.public().turn.pawn(SeatId::FIRST).cell);
        let bump = tried.iter().position(|&way| {
            let crossing = maze.size().crossing(cell, way);
            let passed = crossing.filter(|&(edge, _)| maze.edges()[edge] != EdgeKind::Wall);
            cell = passed.map_or(cell, |(_, next)| next);
            passed.is_none()
        });
        tried.truncate(bump.map_or(tried.len(), |index| index + 1));
        Self {
            tried,
            bumped: bump.is_some(),
            out: game.public().briefing.board.is_exit(cell),
        }
    }

    /// The steps that it takes, and the one that bumps.
    pub fn split(&self) -> (&[Direction], Option<Direction>) {
        let (taken, hit) = self
            .tried
            .split_at(self.tried.len() - usize::from(self.bumped));
        (taken, hit.first().copied())
    }
}
