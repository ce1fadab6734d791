//! The review of a finished game. Each order is judged only by what its player knew.

mod account;
mod devil;
mod judgement;

use rules::{Distances, Ending, Game, Maze, RoundRecord, Rules, SeatId, Seed, Turn, View};

use crate::advice::{Advice, Observations};
pub use account::{Account, Turning, TurningPoint};
pub use devil::{DevilJudgement, Finding};
pub use judgement::{Judgement, Verdict};

/// A game that can be looked at in any round. A `moment` is the number of rounds played by then.
pub struct Review {
    game: Game,
    ending: Ending,
    /// The pawns and the dice at each moment.
    turns: Vec<Turn>,
    distances: Distances,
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

    /// Each round's judgements, a seat at a time. The Devil has nothing to guess and gets none, nor
    /// does a seat that resigns. It reads each round once, however long the game.
    pub fn judgements(&self) -> impl Iterator<Item = Vec<Option<Judgement>>> {
        let start = |seat| {
            let (view, last) = (self.view(seat, 0), self.game.private_view(seat));
            (Observations::of(&view), view, last)
        };
        let mut seats: Vec<_> = self.game.rules().seats.ids().map(start).collect();
        (0..self.end()).map(move |moment| {
            let reveal = &self.game.public().reveals[moment];
            let judgements = seats.iter_mut().map(|(observed, view, last)| {
                let round = self.to_judge(view)?;
                observed.update(view);
                let judgement = Judgement::new(&Advice::from_observations(view, observed), round);

                let (public, private) = (&mut view.public, &mut view.private);
                public.reveals.push(reveal.clone());
                public.turn.clone_from(&self.turns[moment + 1]);
                private.witnessed.push(last.witnessed[moment].clone());
                private.lanterns.extend(last.lanterns.get(moment + 1));
                Some(judgement)
            });
            judgements.collect()
        })
    }

    /// The round that follows a view, if its seat raced in it blind.
    pub(crate) fn to_judge(&self, view: &View) -> Option<&RoundRecord> {
        let moment = view.public.reveals.len();
        let moved = self.game.public().reveals.get(moment)?.moves[view.seat().index()];
        (view.maze().is_none() && !moved.resigned).then(|| &self.game.rounds()[moment])
    }
}
