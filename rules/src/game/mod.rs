//! The referee.

mod draw;
mod ending;
mod record;
mod sight;
mod swap;
mod walk;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

pub use draw::Draw;
pub use ending::{Ending, Finish, Place};
pub use record::GameRecord;

use crate::{
    Board, Briefing, Cell, Edge, Illegal, Illusions, Maze, Move, Order, Pawn, PublicView, Reveal,
    Round, Rules, Rune, SeatId, Seed, SwapTokens, Turn, Walk, rune,
};

/// A game in progress or over, with all its secrets.
#[derive(Clone, Debug)]
pub struct Game {
    maze: Maze,
    seed: Seed,
    public: PublicView,
    /// The cells of the runes that have not woken.
    asleep: Vec<Cell>,
    draw: Draw,
    rounds: Vec<RoundRecord>,
    ending: Option<Ending>,
}

/// The whole truth of one round.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct RoundRecord {
    /// What chance gave.
    pub draw: Draw,
    /// An order per seat.
    pub orders: Vec<Order>,
    /// A walk per seat.
    pub walks: Vec<Walk>,
}

/// Why a round could not be resolved. The game is left as it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says it")]
pub enum Unresolved {
    #[error("the game is over")]
    Over,
    #[error("a round needs exactly one order and one roll for each seat")]
    WrongCount,
    #[error("the order of seat {0} is illegal: {1}")]
    Illegal(SeatId, Illegal),
}

impl RoundRecord {
    /// Where the Devil cast an illusion.
    pub fn illusion(&self) -> Option<Edge> {
        self.orders.iter().find_map(|order| order.illusion)
    }
}

impl Game {
    /// Places the runes, puts the pawns on the start and rolls for the first round.
    pub fn new(rules: Rules, maze: Maze, seed: Seed) -> Self {
        let board = maze.board();
        let rune_cells = rune::place(rules.runes, &board, &seed);
        Self::begin(rules, board, rune_cells, maze, seed)
    }

    /// The same with runes on just these cells, or `None` if one of them is off the board.
    pub fn with_runes(rules: Rules, maze: Maze, seed: Seed, cells: &[Cell]) -> Option<Self> {
        let board = maze.board();
        let fits = cells.iter().all(|&cell| board.size.contains(cell));
        let rune_cells = cells.iter().copied().sorted().dedup().collect();
        fits.then(|| Self::begin(rules, board, rune_cells, maze, seed))
    }

    fn begin(rules: Rules, board: Board, rune_cells: Vec<Cell>, maze: Maze, seed: Seed) -> Self {
        let draw = Draw::new(&rules, &seed, Round::FIRST);
        let pawns = SeatId::zip(&draw.rolls).map(|(seat, &roll)| Pawn {
            cell: maze.start(),
            roll,
            steps: rules.steps(seat, roll, Round::FIRST),
            swaps: rules.swaps,
            key: false,
            resigned: false,
        });
        let turn = Turn {
            round: Round::FIRST,
            pawns: pawns.collect(),
            illusions: match rules.seats.devil() {
                Some(_) => rules.illusions,
                None => Illusions::clamped(0),
            },
        };
        let mut game = Self {
            maze,
            seed,
            asleep: rune_cells.clone(),
            public: PublicView {
                briefing: Briefing {
                    rules,
                    board,
                    rune_cells,
                },
                reveals: Vec::new(),
                turn,
                runes: Vec::new(),
            },
            draw,
            rounds: Vec::new(),
            ending: None,
        };
        game.wake_runes();
        game
    }

    /// The maze.
    pub fn maze(&self) -> &Maze {
        &self.maze
    }

    /// The seed of its dice.
    pub fn seed(&self) -> &Seed {
        &self.seed
    }

    /// The game's rules.
    pub fn rules(&self) -> &Rules {
        &self.public.briefing.rules
    }

    /// What everyone knows.
    pub fn public(&self) -> &PublicView {
        &self.public
    }

    /// The truth of each round so far.
    pub fn rounds(&self) -> &[RoundRecord] {
        &self.rounds
    }

    /// How the game ended, once it has.
    pub fn ending(&self) -> Option<&Ending> {
        self.ending.as_ref()
    }

    /// What chance gave for the round being planned.
    pub fn draw(&self) -> &Draw {
        &self.draw
    }

    /// Replaces this round's dice, to replay a stored game or to set a scene.
    pub fn set_draw(&mut self, draw: Draw) -> Result<(), Unresolved> {
        if !draw.fits(self.rules().seats.count()) {
            return Err(Unresolved::WrongCount);
        }
        self.deal(draw);
        Ok(())
    }

    /// Plays a round from an order per seat, and rolls for the next.
    pub fn resolve(&mut self, orders: Vec<Order>) -> Result<&Reveal, Unresolved> {
        self.check(&orders)?;
        let illusion = orders.iter().find_map(|order| order.illusion);
        let (walks, mut moves): (Vec<Walk>, Vec<Move>) = SeatId::zip(&orders)
            .map(|(seat, order)| walk::take(&self.maze, &self.public, seat, order, illusion))
            .unzip();

        let escaped = ending::first_out(&self.public.briefing.board, &walks, &moves);
        if escaped.is_empty() {
            swap::exchange(&mut moves, &self.draw.lots);
        }

        let round = self.public.turn.round;
        let reveal = Reveal {
            round,
            moves,
            illusion: illusion.is_some(),
            snare: orders.iter().find_map(|order| order.snare),
        };
        advance(&mut self.public.turn, &reveal);
        self.ending = ending::judge(&self.maze, &self.public, round, escaped);
        self.rounds.push(RoundRecord {
            draw: self.draw.clone(),
            orders,
            walks,
        });
        let index = self.public.reveals.len();
        self.public.reveals.push(reveal);
        self.deal(Draw::new(self.rules(), &self.seed, round.next()));
        if self.ending.is_none() {
            self.wake_runes();
        }
        Ok(&self.public.reveals[index])
    }

    fn check(&self, orders: &[Order]) -> Result<(), Unresolved> {
        if self.ending.is_some() {
            return Err(Unresolved::Over);
        }
        if orders.len() != self.rules().seats.count() {
            return Err(Unresolved::WrongCount);
        }
        SeatId::zip(orders).try_for_each(|(seat, order)| {
            let checked = self.public.check(seat, order);
            checked.map_err(|why| Unresolved::Illegal(seat, why))
        })
    }

    /// Only where the pawns stand counts, which is public, so waking tells nothing of a path.
    fn wake_runes(&mut self) {
        let (maze, public) = (&self.maze, &self.public);
        let cells = self
            .asleep
            .extract_if(.., |cell| public.in_rune_sight(*cell));
        let woken: Vec<_> = cells
            .map(|cell| Rune::read(maze, cell, public.turn.round))
            .collect();
        self.public.runes.extend(woken);
    }

    fn deal(&mut self, draw: Draw) {
        let PublicView {
            briefing,
            turn,
            reveals,
            ..
        } = &mut self.public;
        for (seat, (pawn, &roll)) in SeatId::zip(turn.pawns.iter_mut().zip(&draw.rolls)) {
            pawn.roll = roll;
            pawn.steps = briefing.rules.steps_after(reveals.last(), seat, roll);
        }
        self.draw = draw;
    }
}

/// Carries the turn into the next round. The reveal is enough for it, so nothing else is public.
fn advance(turn: &mut Turn, reveal: &Reveal) {
    turn.round = turn.round.next();
    turn.illusions = Illusions::clamped(turn.illusions.get() - u8::from(reveal.illusion));
    for (pawn, moved) in turn.pawns.iter_mut().zip(&reveal.moves) {
        let paid = moved.swap.is_some_and(|swap| swap.happened);
        pawn.cell = moved.cell;
        pawn.swaps = SwapTokens::clamped(pawn.swaps.get() - u8::from(paid));
        pawn.key = (pawn.key && !moved.key_spent) || moved.key_gained;
        pawn.resigned = moved.resigned;
    }
}
