//! In the lobby: guests changing seats, and the choice of a preset.

use rules::SeatId;

use super::{ClientId, Host, Output};
use crate::table::protocol::{Name, Occupant, Refusal, Token};
use crate::table::setup::presets::Preset;

impl Host {
    pub(super) fn sit(&mut self, client: ClientId, seat: SeatId) -> Result<(), Refusal> {
        let guest = self.guest(client).ok_or(Refusal::NotYourSeat)?;
        if self.holder(seat).is_some() {
            return Err(Refusal::SeatNotFree);
        }
        self.change_seats(guest.token, guest.seats.first().copied(), seat)
    }

    pub(super) fn move_guest(&mut self, name: &Name, seat: SeatId) -> Result<(), Refusal> {
        let (guest, players) = (self.guest_named(name)?, self.table.setup.players());
        let from = guest
            .seats
            .iter()
            .find(|s| players[s.index()].name == *name);
        self.change_seats(guest.token, from.copied(), seat)
    }

    /// Moves a guest, who watches if `from` is `None`. Names and scores go with their owners.
    fn change_seats(
        &mut self,
        mover: Token,
        from: Option<SeatId>,
        to: SeatId,
    ) -> Result<(), Refusal> {
        self.expect_lobby()?;
        let for_guests = self.table.setup.seats_of(&Occupant::Guest).contains(&to);
        if !for_guests || (from.is_none() && self.holder(to).is_some()) {
            return Err(Refusal::SeatNotFree);
        }
        let (setup, score) = (&mut self.table.setup, &mut self.table.score.0);
        if let Some(from) = from {
            let [one, other] = [from, to].map(|seat| setup.players()[seat.index()].name.clone());
            setup.rename(to, one);
            setup.rename(from, other);
            score.swap(from.index(), to.index());
        }
        for guest in &mut self.guests {
            match from {
                Some(from) => guest.seats.iter_mut().for_each(|seat| {
                    *seat = match *seat {
                        own if own == from => to,
                        own if own == to => from,
                        own => own,
                    }
                }),
                None if guest.token == mover => {
                    guest.seats.push(to);
                    setup.rename(to, guest.name.clone());
                    score[to.index()] = 0;
                }
                None => {}
            }
            guest.seats.sort();
        }
        self.outputs.push_back(Output::Save);
        Ok(())
    }

    pub(super) fn pick_preset(&mut self, id: &str) -> Result<(), Refusal> {
        let preset = Preset::named(id).ok_or(Refusal::NoSuchPreset)?;
        let mut setup = self.table.setup.clone();
        let devil = preset.devil_at(&setup);
        preset.apply(&mut setup, devil);
        self.reseat(setup)?;
        self.outputs.push_back(Output::Save);
        Ok(())
    }
}
