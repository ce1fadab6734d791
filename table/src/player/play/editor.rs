//! One player's turn at the screen.

use ai::Prediction;
use rules::{Cell, Order, SeatId};

use crate::player::cursor::Cursor;
use crate::player::draft::{Draft, true_route};
use crate::player::proof::Proof;
use crate::player::race::{Race, Sight};
use crate::player::tips::UnsaidTip;

pub struct OrderEditor {
    pub seat: SeatId,
    pub draft: Draft,
    pub tool: Tool,
    pub peek: Peek,
    /// Whether an order that lacks something has been queried, so that a stray Enter wastes no round.
    pub queried: bool,
    /// Whether the player has done anything but confirm.
    pub handled: bool,
    pub grounds: Option<Grounds>,
    /// What the Devil foresees, once he has asked for a hint.
    pub prediction: Option<Prediction>,
    pub tips: Vec<UnsaidTip>,
    /// Whether this turn's tips have been looked for.
    pub tipped: bool,
}

/// Why an advised order is safe, to be shown a step at a time.
pub struct Grounds {
    pub order: Order,
    pub proof: Proof,
    pub is_shown: bool,
}

/// What the arrows and clicks do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Walk,
    Swap,
    /// Picks an edge.
    Edge(Cursor),
    /// Picks a cell for the snare.
    Snare(Cell),
}

impl Tool {
    pub fn cursor(self) -> Option<Cursor> {
        match self {
            Self::Edge(cursor) => Some(cursor),
            Self::Walk | Self::Swap | Self::Snare(_) => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Peek {
    No,
    /// Until the key is let go.
    Held,
    /// Until the button is pressed again.
    Latched,
}

impl OrderEditor {
    pub fn new(race: &Race, seat: SeatId) -> Self {
        let pawn = race.public.turn.pawn(seat);
        let mut draft = Draft::new(race.board(), pawn);
        if let Some(maze) = race.seen(Sight::Seat(seat)).maze() {
            draft.suggest(true_route(maze, pawn));
        }
        Self {
            seat,
            draft,
            tool: Tool::Walk,
            peek: Peek::No,
            queried: false,
            handled: false,
            grounds: None,
            prediction: None,
            tips: Vec::new(),
            tipped: false,
        }
    }

    /// Puts away the cursor, for the tool that the order calls for.
    pub(super) fn drop_cursor(&mut self) {
        self.tool = self.draft.swap.map_or(Tool::Walk, |_| Tool::Swap);
    }
}
