//! What everyone may know, spectators included. No type here has room for a wall or a path.

use serde::{Deserialize, Serialize};

use crate::{Board, Cell, Illusions, Role, Roll, Round, Rules, Rune, SeatId, Steps, SwapTokens};

/// All that a spectator knows.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct PublicView {
    /// What was said before the race.
    pub briefing: Briefing,
    /// Each round so far.
    pub reveals: Vec<Reveal>,
    /// The round being planned; once the game is over, only its pawns' places matter.
    pub turn: Turn,
    /// The runes that are awake, in the order that they woke.
    #[serde(default)]
    pub runes: Vec<Rune>,
}

/// What is public from the beginning.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Briefing {
    /// How the game is played.
    pub rules: Rules,
    /// What it is played on.
    pub board: Board,
    /// The cells that hold a rune, awake or not, in reading order.
    #[serde(default)]
    pub rune_cells: Vec<Cell>,
}

/// The table once the dice are rolled.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Turn {
    /// The round being planned.
    pub round: Round,
    /// A pawn per seat.
    pub pawns: Vec<Pawn>,
    /// The illusions that the Devil has left.
    pub illusions: Illusions,
}

/// One seat's standing in a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Pawn {
    /// Where it stands.
    pub cell: Cell,
    /// What it rolled.
    pub roll: Roll,
    /// The most steps that it may take.
    pub steps: Steps,
    /// The swap tokens that it has left.
    pub swaps: SwapTokens,
    /// Whether it holds a key.
    pub key: bool,
    /// Whether it has left the race.
    pub resigned: bool,
}

/// What everyone saw of one round.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Reveal {
    /// Which round it was.
    pub round: Round,
    /// A move per seat.
    pub moves: Vec<Move>,
    /// Whether an illusion was cast, somewhere.
    pub illusion: bool,
    /// Where a snare lay, whether it caught anyone or not.
    #[serde(default)]
    pub snare: Option<Cell>,
}

/// What everyone saw of one seat's order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Move {
    /// What it rolled.
    pub roll: Roll,
    /// The most steps that it could take.
    pub steps: Steps,
    /// Its cell before the round.
    pub from: Cell,
    /// Its cell after the walks.
    pub to: Cell,
    /// Its cell after the swaps.
    pub cell: Cell,
    /// Whether it picked up a key.
    pub key_gained: bool,
    /// Whether it went through a locked door.
    pub key_spent: bool,
    /// The swap that it ordered instead of a walk.
    pub swap: Option<Swap>,
    /// Whether it was out of the race, from this round or an earlier one.
    pub resigned: bool,
}

/// A swap that was ordered.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Swap {
    /// Who was named.
    pub target: SeatId,
    /// Whether the two traded cells.
    pub happened: bool,
}

/// What a round adds to a [`PublicView`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PublicUpdate {
    /// What happened in the round.
    pub reveal: Reveal,
    /// The table as the next round begins.
    pub turn: Turn,
    /// The runes that have just woken.
    pub woken: Vec<Rune>,
}

impl PublicView {
    /// Takes in a resolved round.
    pub fn apply(&mut self, update: PublicUpdate) {
        self.reveals.push(update.reveal);
        self.turn = update.turn;
        self.runes.extend(update.woken);
    }

    /// The runes that were awake while that round was planned.
    pub fn runes_in(&self, round: Round) -> &[Rune] {
        &self.runes[..self.runes.partition_point(|rune| rune.round <= round)]
    }

    /// The runes that woke at the start of the round being planned.
    pub fn woken(&self) -> &[Rune] {
        let round = self.turn.round;
        &self.runes[self.runes.partition_point(|rune| rune.round < round)..]
    }

    /// Whether a rune on this cell is within sight of a mortal who is still racing.
    pub fn in_rune_sight(&self, cell: Cell) -> bool {
        let rules = &self.briefing.rules;
        self.turn.racers().any(|(seat, pawn)| {
            rules.seats[seat] != Role::Devil && rules.rune_sight.reaches(pawn.cell, cell)
        })
    }
}

impl Turn {
    /// The pawn of a seat at this table.
    #[inline]
    pub fn pawn(&self, seat: SeatId) -> &Pawn {
        &self.pawns[seat.index()]
    }

    /// The seats that have not resigned, with their pawns.
    pub fn racers(&self) -> impl Iterator<Item = (SeatId, &Pawn)> {
        SeatId::zip(&self.pawns).filter(|(_, pawn)| !pawn.resigned)
    }
}

impl Move {
    /// Whether the seat was given a walk to take, even an empty one.
    pub fn walked(&self) -> bool {
        self.swap.is_none() && !self.resigned
    }
}
