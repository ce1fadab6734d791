//! Who has the hosting player's powers, and who may have a seat without its token.

use itertools::Itertools;
use rules::SeatId;

use super::guest::{Contact, Guest};
use super::{ClientId, Host, Output};
use crate::protocol::{Hello, Message, Name, Source, TableKind};

impl Host {
    /// The window, and at a headless table one phone.
    pub(super) fn managers(&self) -> Vec<ClientId> {
        let phone = self.managing_phone().and_then(Guest::client);
        [ClientId::Window].into_iter().chain(phone).collect()
    }

    /// Guests are listed as they sat down, so the powers return to their first holder.
    pub(super) fn managing_phone(&self) -> Option<&Guest> {
        self.trusted_phones().find(|guest| guest.is_here())
    }

    /// In the order in which the powers pass among them.
    pub(super) fn trusted_phones(&self) -> impl Iterator<Item = &Guest> {
        let headless = self.kind() == TableKind::Headless;
        (self.guests.iter()).filter(move |guest| headless && guest.phone && guest.trusted)
    }

    /// A guest is trusted once it has sat with the holder of the powers awake, or with nobody to
    /// take them from. So a newcomer gains nothing by everyone's sleep.
    pub(super) fn extend_trust(&mut self) {
        if self.managing_phone().is_none() && self.trusted_phones().next().is_some() {
            return;
        }
        for guest in self
            .guests
            .iter_mut()
            .filter(|g| g.is_seated() && g.is_here())
        {
            if !std::mem::replace(&mut guest.trusted, true) {
                self.outputs.push_back(Output::Save);
            }
        }
    }

    /// The first seat of each guest who is away, with its name.
    fn absent_seats(&self) -> impl Iterator<Item = (SeatId, &Guest)> {
        let absent = self.guests.iter().filter(|guest| !guest.is_here());
        absent.filter_map(|guest| Some((*guest.seats.first()?, guest)))
    }

    /// Whether a browser waits under the name of a guest who is away, and may well be that guest.
    pub(super) fn is_claimant(&self, waiting: &Guest) -> bool {
        let mut absent = self.absent_seats();
        waiting.phone && absent.any(|(_, owner)| owner.name.is_spelt_like(&waiting.asked[0]))
    }

    /// Who asks for each seat whose guest is away.
    pub(super) fn claims(&self) -> Vec<(SeatId, Name)> {
        let claim = |(seat, owner): (SeatId, &Guest)| {
            let is_owners = |name: &Name| owner.name.is_spelt_like(name);
            let mut waiting = self
                .guests
                .iter()
                .filter(|g| g.waits && g.phone && g.is_here());
            let browser = waiting.find(|guest| is_owners(&guest.asked[0]));
            // A phone with the powers is also a rival, so it cannot give a seat to just anyone.
            let may_have = |name: &&Name| is_owners(name) || self.kind() != TableKind::Headless;
            let computer = self.late_comer.as_ref().filter(may_have);
            Some((seat, browser.map(|guest| &guest.name).or(computer)?.clone()))
        };
        self.absent_seats()
            .filter_map(claim)
            .sorted_by_key(|&(seat, _)| seat)
            .collect()
    }

    /// Hands a seat to the browser that waits under this name, or else to the next to join under it.
    pub(super) fn give_back(&mut self, seat: SeatId, name: Name) {
        let is_named = |g: &Guest| g.waits && g.phone && g.is_here() && g.name == name;
        let claimant = self.guests.iter().position(is_named);
        let claimant = claimant.map(|index| self.guests.remove(index));
        let Some(owner) = self.guests.iter().position(|g| g.seats.contains(&seat)) else {
            return;
        };
        if let Some(Guest {
            token,
            contact: Contact::Linked(link),
            device: Some(device),
            ..
        }) = claimant
        {
            self.guests[owner].token = token;
            self.guests[owner].missed.clear();
            self.outputs.push_back(Output::Save);
            self.link(
                owner,
                link,
                Source {
                    device,
                    ..Source::PHONE
                },
            );
            self.catch_up(ClientId::Guest(link));
        } else {
            self.guests
                .iter_mut()
                .for_each(|g| _ = g.heir.take_if(|heir| *heir == name));
            (self.guests[owner].heir, self.late_comer) = (Some(name.clone()), None);
        }
        self.broadcast(&Message::Given(seat, name));
    }

    /// The guest whom a stranger replaces: one who was given over to that name or, where nobody is
    /// awake to give a seat back, one of the same name who was alone at the same local address.
    pub(super) fn inheritance(&self, hello: &Hello, source: Source) -> Option<usize> {
        let name = Some(hello.name(0)).filter(|_| !hello.watch)?;
        let unmanaged = self.kind() == TableKind::Headless && self.managing_phone().is_none();
        let from_there = |guest: &&Guest| guest.device == Some(source.device);
        let by_address = unmanaged
            && source.browser
            && source.local
            && self.guests.iter().filter(from_there).count() == 1;
        self.guests.iter().position(|guest| {
            let asleep = guest.phone && guest.is_seated() && !guest.is_here();
            let same = asleep && from_there(&guest) && guest.name.is_spelt_like(&name);
            guest.heir.as_ref() == Some(&name) || (by_address && same)
        })
    }
}
