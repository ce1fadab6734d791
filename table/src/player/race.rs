//! What this window has been told of one game, and how much of it a pair of eyes may see.

use rules::{
    Board, Edge, Maze, PrivateUpdate, PrivateView, PublicUpdate, PublicView, Rules, SeatId, Style,
    Walk, Witnessed,
};
use serde::Serialize;

use super::command::PastMove;
use crate::language::Phrase;
use crate::protocol::{GameNumber, GameStart, Player};
use crate::soul::{Look, names};

/// Whose knowledge is on the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Sight {
    Public,
    Seat(SeatId),
    /// All the mortals at this window together.
    Common,
}

pub struct Race {
    pub number: GameNumber,
    pub names: Vec<Phrase>,
    pub players: Vec<Player>,
    pub style: Option<Style>,
    pub public: PublicView,
    /// Which seats have given their order this round.
    pub sealed: Vec<bool>,
    /// Only [`Race::seen`] lends these out.
    private: Vec<PrivateView>,
}

/// What one sight may know. A scene is made from this, and from nothing more private.
pub struct Seen<'a> {
    pub public: &'a PublicView,
    pub private: Vec<&'a PrivateView>,
}

impl Race {
    pub fn new(start: GameStart) -> Self {
        let people: Vec<_> = start.private.iter().map(|view| view.seat).collect();
        let devil = start.public.briefing.rules.seats.devil();
        Self {
            number: start.game,
            names: names(&start.players, devil, &people),
            style: start.style,
            sealed: SeatId::zip(&start.players)
                .map(|(seat, _)| start.sealed.contains(&seat))
                .collect(),
            players: start.players,
            public: start.public,
            private: start.private,
        }
    }

    pub fn apply(&mut self, public: PublicUpdate, private: Vec<PrivateUpdate>) {
        self.public.apply(public);
        self.sealed.fill(false);
        for update in private {
            let mut views = self.private.iter_mut();
            if let Some(view) = views.find(|view| view.seat == update.seat) {
                view.apply(update);
            }
        }
    }

    /// The seats played at this window.
    pub fn people(&self) -> impl Iterator<Item = SeatId> {
        self.private.iter().map(|view| view.seat)
    }

    /// The seat played at this window, if there is just one.
    pub fn sole_person(&self) -> Option<SeatId> {
        self.people().next().filter(|_| self.private.len() == 1)
    }

    pub fn seen(&self, sight: Sight) -> Seen<'_> {
        let lent = |view: &&PrivateView| match sight {
            Sight::Public => false,
            Sight::Seat(seat) => view.seat == seat,
            Sight::Common => !self.is_devil(view.seat),
        };
        Seen {
            public: &self.public,
            private: self.private.iter().filter(lent).collect(),
        }
    }

    pub fn rules(&self) -> &Rules {
        &self.public.briefing.rules
    }

    pub fn board(&self) -> &Board {
        &self.public.briefing.board
    }

    pub fn is_devil(&self, seat: SeatId) -> bool {
        self.rules().seats.devil() == Some(seat)
    }

    pub fn name(&self, seat: SeatId) -> &Phrase {
        &self.names[seat.index()]
    }

    /// This seat's move in the last round played.
    pub fn latest_move(&self, seat: SeatId) -> Option<PastMove> {
        let round = self.public.reveals.len().checked_sub(1)?;
        Some(PastMove { round, seat })
    }

    pub fn look(&self, seat: SeatId) -> Look {
        Look::at(&self.players, seat, self.rules().seats.devil())
    }

    pub fn looks(&self) -> Vec<Look> {
        Look::all(&self.players, self.rules().seats.devil())
    }
}

impl<'a> Seen<'a> {
    pub fn maze(&self) -> Option<&'a Maze> {
        self.private.iter().find_map(|view| view.maze.as_ref())
    }

    /// The true walk of a seat in the round at this index, if these eyes saw it.
    pub fn walk(&self, round: usize, mover: SeatId) -> Option<&'a Walk> {
        let mut views = self.private.iter();
        views.find_map(|view| view.walk(round, mover))
    }

    /// Whether one of these eyes' own seats bumped in the round at this index.
    pub fn own_bump(&self, round: usize) -> bool {
        let mut own = self.private.iter().map(|view| self.walk(round, view.seat));
        own.any(|walk| walk.is_some_and(|walk| walk.bumped))
    }

    /// Where an illusion lay in the round at this index, if these eyes saw it.
    pub fn illusion(&self, round: usize) -> Option<Edge> {
        self.private
            .iter()
            .find_map(|view| match view.witnessed.get(round)? {
                Witnessed::All { illusion, .. } => *illusion,
                Witnessed::Own(_) => None,
            })
    }

    /// The seats whose secrets these eyes do not hold.
    pub fn rivals(&self) -> impl Iterator<Item = SeatId> {
        let seats = self.public.briefing.rules.seats.ids();
        seats.filter(|&seat| self.private.iter().all(|view| view.seat != seat))
    }
}
