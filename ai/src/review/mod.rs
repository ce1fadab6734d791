//! The review of a finished game. Each order is judged only by what its player knew.

mod account;
mod devil;
mod judgement;

use rules::{Distances, Ending, Game, GameRecord, Round, RoundRecord, Rune, SeatId, Turn, View};

use crate::advice::{Advice, Observations};
pub use account::{Account, Turning, TurningPoint};
pub use devil::{DevilJudgement, Finding};
pub(crate) use judgement::Deed;
pub use judgement::{Blunder, Bumped, Judgement, Verdict};

/// A game that can be looked at in any round. A `moment` is the number of rounds played by then.
pub struct Review {
    /// The game before its first round, and after its last.
    start: Game,
    game: Game,
    ending: Ending,
    /// The pawns and the dice at each moment.
    turns: Vec<Turn>,
    distances: Distances,
    timed_out: Vec<(Round, SeatId)>,
}

impl Review {
    /// Plays the rounds again, or gives `None` if they are not a whole game.
    fn replay(start: Game, rounds: &[RoundRecord]) -> Option<Self> {
        let mut game = start.clone();
        let mut turns = game.replay(rounds.iter().map(RoundRecord::inputs)).ok()?;
        turns.push(game.public().turn.clone());
        Some(Self {
            ending: game.ending()?.clone(),
            distances: game.maze().distances_to_exit(),
            start,
            game,
            turns,
            timed_out: Vec::new(),
        })
    }

    /// The review of a game, if it is over.
    pub fn of(game: &Game) -> Option<Self> {
        Self::of_record(game.record()?)
    }

    /// The review of a record, if it is of a whole game.
    pub fn of_record(record: GameRecord) -> Option<Self> {
        let game = Game::with_runes(record.rules, record.maze, record.seed, &record.rune_cells)?;
        Self::replay(game, &record.rounds)
    }

    /// Notes the rounds in which a seat stood still because its time ran out. They are not judged.
    pub fn with_timeouts(mut self, mut timed_out: Vec<(Round, SeatId)>) -> Self {
        tiny_sort::stable::sort(&mut timed_out);
        self.timed_out = timed_out;
        self
    }

    /// Whether a seat's time ran out in the round that followed a moment.
    pub fn timed_out(&self, seat: SeatId, moment: usize) -> bool {
        let round = self.turns[moment].round;
        moment < self.end() && self.timed_out.binary_search(&(round, seat)).is_ok()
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

    /// The runes that were awake at a moment.
    pub fn runes(&self, moment: usize) -> &[Rune] {
        match moment == self.end() {
            true => &self.game.public().runes,
            false => self.game.public().runes_in(self.turns[moment].round),
        }
    }

    /// All that a seat knew at a moment.
    pub fn view(&self, seat: SeatId, moment: usize) -> View {
        let mut view = self.game.view(seat);
        view.public.reveals.truncate(moment);
        view.public.turn = self.turns[moment].clone();
        view.public.runes.truncate(self.runes(moment).len());
        view.private.witnessed.truncate(moment);
        view.private.shared.truncate(moment);
        view.private.lanterns.truncate(moment + 1);
        view
    }

    /// Each round's judgements, a seat at a time. The Devil has nothing to guess and gets none, nor
    /// does a seat that resigns or runs out of time. It reads each round once, however long the game.
    pub fn judgements(&self) -> impl Iterator<Item = Vec<Option<Judgement>>> {
        const REPLAYED: &str = "the rounds were played when the review was made";
        let mut game = self.start.clone();
        let views = game.rules().seats.ids().map(|seat| game.view(seat));
        let mut seats: Vec<_> = views.map(|view| (Observations::of(&view), view)).collect();
        self.game.rounds().iter().map(move |round| {
            game.set_draw(round.draw.clone()).expect(REPLAYED);
            let judgements = seats.iter_mut().map(|(observed, view)| {
                game.refresh(view);
                let deed = self.to_judge(view)?;
                observed.update(view);
                let advice = Advice::from_observations(view, observed);
                Some(Judgement::new(&advice, deed))
            });
            let judgements = judgements.collect();
            game.resolve(round.orders.clone()).expect(REPLAYED);
            judgements
        })
    }

    /// The order that follows a view, if its seat chose one blind.
    pub(crate) fn to_judge(&self, view: &View) -> Option<Deed<'_>> {
        let moment = view.public.reveals.len();
        let moved = self.game.public().reveals.get(moment)?.moves[view.seat().index()];
        let chose = !moved.resigned && !self.timed_out(view.seat(), moment);
        let (round, seat) = (&self.game.rounds()[moment], view.seat());
        (view.maze().is_none() && chose).then(|| Deed {
            order: &round.orders[seat.index()],
            taken: round.walks[seat.index()].taken,
            bumped: round.walks[seat.index()].bumped,
            is_fooled: self.hit_illusion(seat, moment),
            is_clever: self.spoilt_swap(seat, moment).is_some(),
            is_lost: self.is_lost(seat, moment),
        })
    }

    /// Whether the Devil got out in this round, and the seat was too far off to match him even
    /// through no walls. It goes only by what everyone saw.
    fn is_lost(&self, seat: SeatId, moment: usize) -> bool {
        let public = self.game.public();
        let (moves, board) = (&public.reveals[moment].moves, &public.briefing.board);
        self.game.rules().seats.devil().is_some_and(|devil| {
            let (own, his) = (moves[seat.index()], moves[devil.index()]);
            let reach = own.steps.0.min(his.steps.0);
            board.is_exit(his.to) && board.distance_to_exit(own.from) > reach.into()
        })
    }

    /// The steps that a seat walked away from the gate, if a rival then swapped with it and so got less.
    pub(crate) fn spoilt_swap(&self, seat: SeatId, moment: usize) -> Option<u32> {
        let (public, walk) = (
            self.game.public(),
            &self.game.rounds()[moment].walks[seat.index()],
        );
        let (moves, board) = (&public.reveals[moment].moves, &public.briefing.board);
        let robbed = moves
            .iter()
            .filter_map(|moved| moved.swap)
            .any(|swap| swap.happened && swap.target == seat);
        let [from, to] = [walk.from, walk.end(board.size)];
        // It must have looked like a retreat, and been one.
        let looked_so = board.distance_to_exit(to) > board.distance_to_exit(from);
        let lost = self
            .distances
            .of(to)?
            .checked_sub(self.distances.of(from)?)?;
        (robbed && looked_so && lost > 0).then_some(lost)
    }
}
