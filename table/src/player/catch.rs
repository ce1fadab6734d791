//! What came of a snare, as everyone saw it.

use rules::{Cell, PublicView, SeatId, Steps};
use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Catch {
    pub cell: Cell,
    pub luck: Luck,
    /// Those whom it caught, or else those whom it nearly did.
    pub mortals: Vec<SeatId>,
    /// What the Devil gains.
    pub prize: Steps,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Luck {
    Caught,
    /// A walk ended on the next cell.
    Near,
    Wide,
}

impl Catch {
    /// Of the round at this index, if it had a snare.
    pub fn of(public: &PublicView, round: usize) -> Option<Self> {
        let (reveal, rules) = (public.reveals.get(round)?, &public.briefing.rules);
        let cell = reveal.snare?;
        let caught: Vec<_> = reveal.caught(rules).collect();
        let near = SeatId::zip(&reveal.moves).filter(|&(seat, moved)| {
            rules.seats.devil() != Some(seat) && moved.walked() && moved.to.manhattan(cell) == 1
        });
        let (luck, mortals) = match Vec::from_iter(near.map(|(seat, _)| seat)) {
            _ if !caught.is_empty() => (Luck::Caught, caught),
            near if near.is_empty() => (Luck::Wide, near),
            near => (Luck::Near, near),
        };
        let prize = reveal.prize(rules);
        Some(Self {
            cell,
            luck,
            mortals,
            prize,
        })
    }

    pub fn latest(public: &PublicView) -> Option<Self> {
        Self::of(public, public.reveals.len().checked_sub(1)?)
    }

    /// Those of a whole game that caught someone.
    pub fn all_sprung(public: &PublicView) -> Vec<Self> {
        let all = (0..public.reveals.len()).filter_map(|round| Self::of(public, round));
        all.filter(|catch| catch.luck == Luck::Caught).collect()
    }

    pub fn holds(&self, seat: SeatId) -> bool {
        self.luck == Luck::Caught && self.mortals.contains(&seat)
    }
}
