//! Whether a round ended the game, who won, and how the rest are placed.

use std::cmp::Reverse;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use crate::{Board, Maze, Move, PublicView, Round, SeatId, Walk};

/// How a game ended.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Ending {
    /// What ended it.
    pub finish: Finish,
    /// The last round played.
    pub round: Round,
    /// Who won: several seats if they were level or a team, none if all resigned.
    pub winners: Vec<SeatId>,
    /// Every seat, best first.
    pub places: Vec<Place>,
}

/// What ends a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Finish {
    /// A pawn reached an exit.
    Exit,
    /// The last round was played.
    RoundLimit,
    /// Every mortal resigned.
    NoMortalLeft,
}

/// Where a seat finished.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Place {
    /// The seat.
    pub seat: SeatId,
    /// From 1; level seats share a rank.
    pub rank: u8,
    /// Its true distance from an exit, or `None` if it is shut in behind a locked door.
    pub distance: Option<u32>,
}

impl Ending {
    /// The winners who got farthest. The others won as their team.
    pub fn foremost(&self) -> Vec<SeatId> {
        let won = self
            .places
            .iter()
            .filter(|p| self.winners.contains(&p.seat));
        lowest(won.map(|place| (place.seat, place.distance.unwrap_or(u32::MAX))))
    }
}

impl PublicView {
    /// Whether the last round has been played. Who won may still be a secret.
    pub fn is_over(&self) -> bool {
        self.finish().is_some()
    }

    /// The end condition, which needs no secret.
    fn finish(&self) -> Option<Finish> {
        let (rules, board, turn) = (&self.briefing.rules, &self.briefing.board, &self.turn);
        let devil = rules.seats.devil();
        if turn.racers().any(|(_, pawn)| board.is_exit(pawn.cell)) {
            Some(Finish::Exit)
        } else if turn.racers().all(|(seat, _)| Some(seat) == devil) {
            Some(Finish::NoMortalLeft)
        } else {
            (turn.round > rules.last_round(board.size)).then_some(Finish::RoundLimit)
        }
    }
}

/// Of the pawns on an exit, those that took the fewest steps and then rolled highest.
pub(super) fn first_out(board: &Board, walks: &[Walk], moves: &[Move]) -> Vec<SeatId> {
    let out = SeatId::zip(walks.iter().zip(moves)).filter(|(_, (_, m))| board.is_exit(m.to));
    lowest(out.map(|(seat, (walk, moved))| (seat, (walk.taken, Reverse(moved.roll)))))
}

/// The ending, if `round` was the last. `public` already shows the pawns after it.
pub(super) fn judge(
    maze: &Maze,
    public: &PublicView,
    round: Round,
    escaped: Vec<SeatId>,
) -> Option<Ending> {
    let rules = &public.briefing.rules;
    let turn = &public.turn;
    let finish = public.finish()?;

    let distances = maze.distances_to_exit();
    let distance = |seat| distances.of(turn.pawn(seat).cell);
    let farness = |seat| distance(seat).unwrap_or(u32::MAX);
    let mut winners = match finish {
        Finish::Exit => escaped,
        Finish::RoundLimit | Finish::NoMortalLeft => {
            lowest(turn.racers().map(|(seat, _)| (seat, farness(seat))))
        }
    };
    let is_mortal = |seat: &SeatId| Some(*seat) != rules.seats.devil();
    if rules.team && winners.iter().any(is_mortal) {
        let racers = turn.racers().map(|(seat, _)| seat);
        winners = Vec::from_iter(racers.filter(|seat| is_mortal(seat) || winners.contains(seat)));
    }
    // The winners have no standing to compare, so they share the first rank.
    let standing =
        |seat| (!winners.contains(&seat)).then(|| (turn.pawn(seat).resigned, farness(seat)));
    let place = |seat| {
        let ahead = rules.seats.ids().filter(|&o| standing(o) < standing(seat));
        Place {
            seat,
            rank: ahead.count() as u8 + 1,
            distance: distance(seat),
        }
    };
    let mut places: Vec<_> = rules.seats.ids().map(place).collect();
    tiny_sort::stable::sort_by_key(&mut places, |place| place.rank);
    Some(Ending {
        finish,
        round,
        winners,
        places,
    })
}

fn lowest<K: Ord + Copy>(scores: impl Iterator<Item = (SeatId, K)>) -> Vec<SeatId> {
    let level = scores.min_set_by_key(|&(_, score)| score);
    level.into_iter().map(|(seat, _)| seat).collect()
}
