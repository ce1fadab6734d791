//! Whether an order is legal. It is judged from the public view, so a refusal cannot leak a wall.

use super::PublicView;
use crate::{Action, Cell, Edge, EdgeMap, Illegal, Order, Role, SeatId, SwapRange};

impl PublicView {
    /// Checks a seat's order for the round being planned.
    pub fn check(&self, seat: SeatId, order: &Order) -> Result<(), Illegal> {
        let pawn = self.turn.pawns.get(seat.index());
        let pawn = pawn.ok_or(Illegal::NoSuchSeat)?;
        match &order.action {
            Action::Walk(steps) if pawn.resigned && !steps.is_empty() => Err(Illegal::Resigned),
            Action::Walk(steps) if steps.len() > pawn.steps.count() => {
                Err(Illegal::TooManySteps(pawn.steps))
            }
            Action::Swap(target) => self.check_swap(seat, *target),
            Action::Walk(_) | Action::Resign => Ok(()),
        }?;
        let racing = !pawn.resigned && order.action != Action::Resign;
        let is_devil = racing && self.briefing.rules.seats[seat] == Role::Devil;
        match (order.illusion, order.snare) {
            (None, None) => Ok(()),
            _ if !is_devil => Err(Illegal::NotTheDevil),
            (Some(edge), None) => self.check_illusion(edge),
            (None, Some(cell)) => self.check_snare(cell),
            (Some(_), Some(cell)) => self.check_snare(cell).and(Err(Illegal::SnareWithIllusion)),
        }
    }

    /// Checks that the Devil may lay a snare on this cell, if he casts no illusion.
    pub fn check_snare(&self, cell: Cell) -> Result<(), Illegal> {
        let board = &self.briefing.board;
        if !self.briefing.rules.snare {
            Err(Illegal::NoSnare)
        } else if !board.size.contains(cell) || board.is_exit(cell) {
            Err(Illegal::SnareMisplaced)
        } else {
            Ok(())
        }
    }

    /// Checks that a seat may name this target now.
    pub fn check_swap(&self, seat: SeatId, target: SeatId) -> Result<(), Illegal> {
        let rules = &self.briefing.rules;
        let pawn = |seat: SeatId| self.turn.pawns.get(seat.index()).ok_or(Illegal::NoSuchSeat);
        let (own, other) = (pawn(seat)?, pawn(target)?);
        let in_range = rules.swap_range == SwapRange::Any
            || own.cell.manhattan(other.cell) <= own.roll.get().into();
        if own.resigned {
            Err(Illegal::Resigned)
        } else if own.swaps.get() == 0 {
            Err(Illegal::NoSwapToken)
        } else if seat == target {
            Err(Illegal::SwapWithSelf)
        } else if other.resigned {
            Err(Illegal::TargetResigned)
        } else if rules.seats[target] == Role::Devil && !rules.swap_devil {
            Err(Illegal::TargetIsDevil)
        } else if !in_range {
            Err(Illegal::TargetOutOfRange)
        } else {
            Ok(())
        }
    }

    /// Whether the Devil has an illusion left, and is not resting from the last.
    pub fn may_cast(&self) -> bool {
        let just_cast = self.reveals.last().is_some_and(|reveal| reveal.illusion);
        self.turn.illusions.get() > 0 && !(self.briefing.rules.illusion_rest && just_cast)
    }

    /// Checks that the Devil may cast an illusion on this edge now. For many edges, ask
    /// [`illusion_edges`](Self::illusion_edges).
    pub fn check_illusion(&self, edge: Edge) -> Result<(), Illegal> {
        if self.turn.illusions.get() == 0 {
            Err(Illegal::NoIllusionLeft)
        } else if !self.may_cast() {
            Err(Illegal::IllusionResting)
        } else if !self.briefing.board.may_hold_illusion(edge) {
            Err(Illegal::IllusionMisplaced)
        } else if self.briefing.rules.sure_runes && self.sure_edges()[edge] {
            Err(Illegal::IllusionOnSureEdge)
        } else {
            Ok(())
        }
    }

    /// Whether the Devil may cast an illusion on each edge now.
    pub fn illusion_edges(&self) -> EdgeMap<bool> {
        let (board, may_cast, sure) = (&self.briefing.board, self.may_cast(), self.sure_edges());
        EdgeMap::from_fn(board.size, |edge| {
            may_cast && !sure[edge] && board.may_hold_illusion(edge)
        })
    }

    /// The seats that this seat may name in a swap now.
    pub fn swap_targets(&self, seat: SeatId) -> impl Iterator<Item = SeatId> {
        let seats = self.briefing.rules.seats.ids();
        seats.filter(move |&target| self.check_swap(seat, target).is_ok())
    }
}
