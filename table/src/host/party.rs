//! A table fits whoever turns up: a game leaves its empty seats out, and the next lobby offers them
//! again. Everyone keeps their soul and their score through both.

use ai::Strength;
use rules::{SeatId, Seats};

use super::Host;
use crate::protocol::{Occupant, Player, Score};
use crate::setup::USUAL_DEVIL;
use crate::setup::presets::Preset;

/// The guests' seats that nobody had when the latest game left the lobby.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Spare {
    /// How many were left out.
    pub dropped: u8,
    /// The one that a bot took as the Devil.
    pub lent: Option<SeatId>,
}

impl Spare {
    pub(super) fn count(self) -> usize {
        usize::from(self.dropped) + usize::from(self.lent.is_some())
    }
}

/// A seat of the table that is being laid: its player, and the seat that they come from.
type Place = (Player, Option<SeatId>);

fn empty_place() -> Place {
    (Player::new(Occupant::Guest), None)
}

impl Host {
    /// Shrinks the table to those who are there, of whom one must be a mortal.
    pub(super) fn drop_empty_seats(&mut self) {
        let (vacant, devil) = (self.vacant_seats(), self.table.setup.rules.seats.devil());
        let mut spare = Spare::default();
        let (mut places, mut new_devil) = (Vec::new(), None);
        for (seat, mut place) in SeatId::zip(self.places()) {
            let next = SeatId(places.len() as u8);
            if devil == Some(seat) {
                new_devil = Some(next);
                if vacant.contains(&seat) {
                    place = (
                        Player::new(Occupant::Bot(Strength::clamped(USUAL_DEVIL))),
                        None,
                    );
                    spare.lent = Some(next);
                }
            } else if vacant.contains(&seat) {
                spare.dropped += 1;
                continue;
            }
            place.0.soul = Some(seat).filter(|&soul| soul != next);
            places.push(place);
        }
        self.table.spare = spare;
        self.lay(places, new_devil);
    }

    pub(super) fn offer_spare_seats(&mut self) {
        let spare = std::mem::take(&mut self.table.spare);
        if spare == Spare::default() {
            return;
        }
        let (played, old_devil) = (self.places(), self.table.setup.rules.seats.devil());
        let count = Seats::MOST_SEATS.min(played.len() + usize::from(spare.dropped));
        let (mut places, mut devil) = (vec![None; count], None);
        for (seat, (mut player, from)) in SeatId::zip(played) {
            let own = player.soul.take().unwrap_or(seat).index();
            let mut free = [own].into_iter().chain(0..count);
            let free = free.find(|&index| places.get(index) == Some(&None));
            let index = free.expect("the table only grows");
            let lent = spare.lent == Some(seat);
            places[index] = Some(if lent { empty_place() } else { (player, from) });
            devil = devil.or((old_devil == Some(seat)).then_some(SeatId(index as u8)));
        }
        let places = Vec::from_iter(places.into_iter().map(|p| p.unwrap_or_else(empty_place)));
        // Newcomers fill the seats in order, and none should become the Devil by accident.
        let vacant = self.vacant_seats();
        let is_free = |seat: SeatId| {
            places[seat.index()]
                .1
                .is_none_or(|old| vacant.contains(&old))
        };
        let last = SeatId(count as u8 - 1);
        let devil = devil.map(|seat| {
            if is_free(seat) && is_free(last) {
                last
            } else {
                seat
            }
        });
        self.lay(places, devil);
    }

    /// Gives the guests one more seat: a new one, or else a bot's, and the Devil's last of all.
    pub(super) fn add_seat(&mut self) -> Option<SeatId> {
        let (mut places, devil) = (self.places(), self.table.setup.rules.seats.devil());
        let seat = if places.len() < Seats::MOST_SEATS {
            places.push(empty_place());
            SeatId(places.len() as u8 - 1)
        } else {
            let bots = SeatId::zip(&places).filter(|(_, (player, _))| !player.is_human());
            let seat = bots
                .map(|(seat, _)| seat)
                .max_by_key(|&seat| devil != Some(seat))?;
            places[seat.index()] = empty_place();
            seat
        };
        self.lay(places, devil);
        Some(seat)
    }

    fn places(&self) -> Vec<Place> {
        let players = SeatId::zip(self.table.setup.players());
        players
            .map(|(seat, player)| (player.clone(), Some(seat)))
            .collect()
    }

    /// A preset is applied again, since its Devil's pace follows the number of mortals.
    fn lay(&mut self, places: Vec<Place>, devil: Option<SeatId>) {
        let (players, origins): (Vec<_>, Vec<_>) = places.into_iter().unzip();
        let wins = |from: &Option<SeatId>| from.map_or(0, |old| self.table.score.0[old.index()]);
        self.table.score = Score(origins.iter().map(wins).collect());
        for guest in &mut self.guests {
            let kept = SeatId::zip(&origins)
                .filter(|(_, from)| from.is_some_and(|old| guest.seats.contains(&old)));
            guest.seats = kept.map(|(seat, _)| seat).collect();
        }
        self.orders = vec![None; players.len()];
        let setup = &mut self.table.setup;
        let preset = Preset::of(setup);
        let seated = setup.reseat(players, devil);
        seated.expect("no more than six seats, with a mortal among them");
        preset.inspect(|preset| preset.apply(setup, devil));
    }
}
