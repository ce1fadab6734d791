//! What may be known, built up fact by fact and never by blanking the game's own state.

mod check;
mod private;
mod public;
mod snare;
mod sure;

pub use private::{Lantern, PrivateUpdate, PrivateView, Witnessed};
pub use public::{Briefing, Move, Pawn, PublicUpdate, PublicView, Reveal, Swap, Turn};

use crate::{Board, Maze, Rules, SeatId, Walk};

/// All that one seat knows.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct View {
    /// What everyone knows.
    pub public: PublicView,
    /// What only this seat knows.
    pub private: PrivateView,
}

impl View {
    /// Joins the two halves that a host sends.
    pub fn new(public: PublicView, private: PrivateView) -> Self {
        Self { public, private }
    }

    /// Whose view it is.
    pub fn seat(&self) -> SeatId {
        self.private.seat
    }

    /// The game's rules.
    pub fn rules(&self) -> &Rules {
        &self.public.briefing.rules
    }

    /// The public facts about the maze.
    pub fn board(&self) -> &Board {
        &self.public.briefing.board
    }

    /// This seat's pawn.
    pub fn pawn(&self) -> &Pawn {
        self.public.turn.pawn(self.seat())
    }

    /// The maze, if this seat is the Devil.
    pub fn maze(&self) -> Option<&Maze> {
        self.private.maze.as_ref()
    }

    /// This seat's walk in each round so far.
    pub fn own_walks(&self) -> impl Iterator<Item = &Walk> {
        let rounds = self.private.witnessed.iter();
        rounds.filter_map(|witnessed| witnessed.walk_of(self.seat(), self.seat()))
    }

    /// Takes in a resolved round.
    pub fn apply(&mut self, public: PublicUpdate, private: PrivateUpdate) {
        self.public.apply(public);
        self.private.apply(private);
    }
}
