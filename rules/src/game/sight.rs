//! The one place that decides which secrets a seat is told.

use super::{Game, RoundRecord};
use crate::{
    Cell, Lantern, PrivateUpdate, PrivateView, PublicUpdate, Role, SeatId, View, Witnessed,
};

impl Game {
    /// All that a seat at this table knows.
    pub fn view(&self, seat: SeatId) -> View {
        View::new(self.public.clone(), self.private_view(seat))
    }

    /// Brings a view of this game up to date, at the cost of the new rounds only.
    pub fn refresh(&self, view: &mut View) {
        let (seat, seen) = (view.seat(), view.public.reveals.len());
        for index in seen..self.rounds.len() {
            view.public.reveals.push(self.public.reveals[index].clone());
            view.private.apply(self.private_update_at(seat, index));
        }
        view.public.turn.clone_from(&self.public.turn);
        let woken = self.public.runes.iter().skip(view.public.runes.len());
        view.public.runes.extend(woken);
    }

    /// The half of a [`view`](Self::view) that this seat alone knows.
    pub fn private_view(&self, seat: SeatId) -> PrivateView {
        let is_devil = self.rules().seats[seat] == Role::Devil;
        let mut view = PrivateView {
            seat,
            maze: is_devil.then(|| self.maze.clone()),
            witnessed: Vec::new(),
            lanterns: self.lantern(seat, self.maze.start()).into_iter().collect(),
            shared: Vec::new(),
        };
        for index in 0..self.rounds.len() {
            view.apply(self.private_update_at(seat, index));
        }
        view
    }

    /// What the latest round told everyone.
    pub fn public_update(&self) -> Option<PublicUpdate> {
        Some(PublicUpdate {
            reveal: self.public.reveals.last()?.clone(),
            turn: self.public.turn.clone(),
            woken: self.public.woken().to_vec(),
        })
    }

    /// What the latest round told this seat alone.
    pub fn private_update(&self, seat: SeatId) -> Option<PrivateUpdate> {
        let latest = self.rounds.len().checked_sub(1)?;
        Some(self.private_update_at(seat, latest))
    }

    fn private_update_at(&self, seat: SeatId, index: usize) -> PrivateUpdate {
        let cell = self.public.reveals[index].moves[seat.index()].cell;
        let walk = |other: SeatId| (other, self.rounds[index].walks[other.index()].clone());
        PrivateUpdate {
            seat,
            witnessed: self.witnessed(seat, &self.rounds[index]),
            lantern: self.lantern(seat, cell),
            shared: (self.rules().companions(seat)).map(|others| others.map(walk).collect()),
        }
    }

    fn witnessed(&self, seat: SeatId, round: &RoundRecord) -> Witnessed {
        match self.rules().seats[seat] {
            Role::Mortal { .. } => Witnessed::Own(round.walks[seat.index()].clone()),
            Role::Devil => Witnessed::All {
                walks: round.walks.clone(),
                illusion: round.illusion(),
            },
        }
    }

    fn lantern(&self, seat: SeatId, cell: Cell) -> Option<Lantern> {
        let carried = matches!(self.rules().seats[seat], Role::Mortal { lantern: true, .. });
        carried.then(|| Lantern::lit(&self.maze, cell))
    }
}
