//! A table with phones fits whoever turns up: a game leaves its empty seats out, and the next lobby
//! offers them again.

use ai::Strength;
use rules::{SeatId, Seats};

use super::Host;
use crate::table::protocol::{Occupant, Player, Score};
use crate::table::setup::presets::Preset;

/// The strength of the bot that takes an empty Devil's seat.
const GENTLE: u8 = 30;

/// The guests' seats that nobody had when the latest game left the lobby.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Spare {
    /// How many were left out.
    pub dropped: u8,
    /// The one that a bot took as the Devil.
    pub lent: Option<SeatId>,
}

impl Host {
    /// Shrinks the table to those who are there, of whom one must be a mortal.
    pub(super) fn drop_empty_seats(&mut self) {
        let (setup, vacant) = (&self.table.setup, self.vacant_seats());
        let (devil, all) = (setup.rules.seats.devil(), setup.rules.seats.ids());
        let (kept, dropped): (Vec<_>, Vec<_>) =
            all.partition(|seat| !vacant.contains(seat) || devil == Some(*seat));
        let order = close_up(&kept);
        let now_in = |old: SeatId| Some(SeatId(order.iter().position(|&s| s == old)? as u8));

        let player = |seat: &SeatId| match vacant.contains(seat) {
            true => Player::new(Occupant::Bot(Strength::clamped(GENTLE))),
            false => setup.players()[seat.index()].clone(),
        };
        let wins = |seat: &SeatId| match vacant.contains(seat) {
            true => 0,
            false => self.table.score.0[seat.index()],
        };
        let players = order.iter().map(player).collect();
        self.table.score = Score(order.iter().map(wins).collect());
        self.table.spare = Spare {
            dropped: dropped.len() as u8,
            lent: devil.filter(|seat| vacant.contains(seat)).and_then(now_in),
        };
        for guest in &mut self.guests {
            guest.seats = guest.seats.iter().copied().filter_map(now_in).collect();
            guest.seats.sort();
        }
        let preset = Preset::of(&self.table.setup);
        self.lay(players, devil.and_then(now_in), preset);
    }

    pub(super) fn offer_spare_seats(&mut self) {
        let spare = std::mem::take(&mut self.table.spare);
        if spare == Spare::default() {
            return;
        }
        let setup = &self.table.setup;
        let (mut players, devil) = (setup.players().to_vec(), setup.rules.seats.devil());
        let count = Seats::MOST.min(players.len() + usize::from(spare.dropped));
        players.resize(count, Player::new(Occupant::Guest));
        self.table.score.0.resize(count, 0);
        if let Some(seat) = spare.lent.map(SeatId::index).filter(|&seat| seat < count) {
            (players[seat].occupant, self.table.score.0[seat]) = (Occupant::Guest, 0);
        }
        // Newcomers fill the seats in order, and none should become the Devil by accident.
        let is_free = |seat: SeatId| {
            players[seat.index()].occupant == Occupant::Guest && self.holder(seat).is_none()
        };
        let last = SeatId(count as u8 - 1);
        let devil = devil.map(|seat| match is_free(seat) && is_free(last) {
            true => last,
            false => seat,
        });
        self.lay(players, devil, Preset::of(setup));
    }

    /// A preset is applied again, since its Devil's pace follows the number of mortals.
    fn lay(&mut self, players: Vec<Player>, devil: Option<SeatId>, preset: Option<&Preset>) {
        self.orders = vec![None; players.len()];
        let setup = &mut self.table.setup;
        let seated = setup.reseat(players, devil);
        seated.expect("no more than six seats, with a mortal among them");
        preset.inspect(|preset| preset.apply(setup, devil));
    }
}

/// The old seat of each new one. A soul goes with its seat, so only those past the end move.
fn close_up(kept: &[SeatId]) -> Vec<SeatId> {
    let mut past_the_end = kept.iter().filter(|seat| seat.index() >= kept.len());
    let fill = |seat| {
        kept.iter()
            .find(|&&own| own == seat)
            .or_else(|| past_the_end.next())
    };
    let seats = (0..kept.len() as u8).map(SeatId);
    seats.filter_map(fill).copied().collect()
}
