//! A finished game, gone over again. Each order is judged only by what its player knew.

mod account;
mod judgement;

use rules::{Distances, EdgeMap, Game, Maze, RoundRecord, Rules, SeatId, Seed, Turn};
use rules::{Ending, View};

use crate::Knowledge;
use crate::advice::{Reading, chances, study};
use crate::belief::Evidence;
pub use account::{Account, Turning, TurningPoint};
pub use judgement::{Judgement, Verdict};

/// A game that can be looked at in any round. A `moment` is the number of rounds played by then.
pub struct Review {
    game: Game,
    ending: Ending,
    /// The table at each moment.
    turns: Vec<Turn>,
    distances: Distances,
}

/// What one seat knew at one moment, and what it made of that.
#[non_exhaustive]
pub struct Insight {
    /// What it was sure of.
    pub knowledge: Knowledge,
    /// Bayes Star's chance that each edge is a wall.
    pub chances: EdgeMap<f32>,
    /// Its next order, judged, with the reason for Foresight's.
    pub judged: Option<(Judgement, String)>,
}

impl Review {
    /// Plays the rounds again, or gives `None` if they are not a whole game.
    pub fn new(rules: Rules, maze: Maze, seed: Seed, rounds: &[RoundRecord]) -> Option<Self> {
        let distances = maze.distances_to_exit();
        let mut game = Game::new(rules, maze, seed);
        let mut turns = game.replay(rounds.iter().map(RoundRecord::inputs)).ok()?;
        turns.push(game.public().turn.clone());
        Some(Self {
            ending: game.ending()?.clone(),
            game,
            turns,
            distances,
        })
    }

    /// The review of a game, if it is over.
    pub fn of(game: &Game) -> Option<Self> {
        let (rules, maze) = (game.rules().clone(), game.maze().clone());
        Self::new(rules, maze, game.seed().clone(), game.rounds())
    }

    /// The game as it ended.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// How it ended.
    pub fn ending(&self) -> &Ending {
        &self.ending
    }

    /// The last moment, when every round has been played.
    pub fn end(&self) -> usize {
        self.turns.len() - 1
    }

    /// The table at a moment up to the [`end`](Self::end).
    pub fn turn(&self, moment: usize) -> &Turn {
        &self.turns[moment]
    }

    /// A seat's true steps from an exit with the locked door shut, or `None` if it is shut in.
    pub fn distance(&self, seat: SeatId, moment: usize) -> Option<u32> {
        self.distances.of(self.turns[moment].pawn(seat).cell)
    }

    /// All that a seat knew at a moment.
    pub fn view(&self, seat: SeatId, moment: usize) -> View {
        let mut view = self.game.view(seat);
        view.public.reveals.truncate(moment);
        view.public.turn = self.turns[moment].clone();
        view.private.witnessed.truncate(moment);
        view.private.lanterns.truncate(moment + 1);
        view
    }

    /// Looks into one seat's mind. `names` has a name for each seat.
    pub fn insight(&self, seat: SeatId, moment: usize, names: &[String]) -> Insight {
        let view = self.view(seat, moment);
        let (knowledge, evidence) = study(&view);
        let judged = self.to_judge(&view).map(|round| {
            let reading = Reading::new(&view, &knowledge, &evidence);
            let advice = reading.advice();
            let reason = reading.reason(&advice, names);
            (Judgement::new(&reading, &advice, round), reason)
        });
        Insight {
            chances: chances(&view, &knowledge, &evidence),
            knowledge,
            judged,
        }
    }

    /// Each round's judgements, a seat at a time. The Devil has nothing to guess and gets none, nor
    /// does a seat that resigns. It reads each round once, however long the game.
    pub fn judgements(&self) -> impl Iterator<Item = Vec<Option<Judgement>>> {
        let board = &self.game.public().briefing.board;
        let mind = |seat| (self.view(seat, 0), self.game.private_view(seat));
        let minds = self.game.rules().seats.ids().map(mind);
        let mut minds: Vec<_> = minds
            .map(|(view, last)| (view, last, Knowledge::new(board), Evidence::default()))
            .collect();
        (0..self.end()).map(move |moment| {
            let judgements = minds.iter_mut().map(|(view, last, knowledge, evidence)| {
                let round = self.to_judge(view)?;
                knowledge.update(view);
                evidence.update(&view.public, view.seat());
                let reading = Reading::new(view, knowledge, evidence);
                let judgement = Judgement::new(&reading, &reading.advice(), round);

                let (public, private) = (&mut view.public, &mut view.private);
                public
                    .reveals
                    .push(self.game.public().reveals[moment].clone());
                public.turn.clone_from(&self.turns[moment + 1]);
                private.witnessed.push(last.witnessed[moment].clone());
                private.lanterns.extend(last.lanterns.get(moment + 1));
                Some(judgement)
            });
            judgements.collect()
        })
    }

    /// The round that follows a view, if its seat raced in it blind.
    fn to_judge(&self, view: &View) -> Option<&RoundRecord> {
        let moment = view.public.reveals.len();
        let moved = self.game.public().reveals.get(moment)?.moves[view.seat().index()];
        (view.maze().is_none() && !moved.resigned).then(|| &self.game.rounds()[moment])
    }
}
