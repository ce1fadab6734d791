//! A hosted table's side of the network: its socket, its guests' links and its listing.

use std::collections::HashMap;
use std::net::SocketAddr;
use std::sync::mpsc::Sender;

use table::protocol::{Fingerprint, LinkId, Lobby, Message, Occupant, Presence, Request};
use table::stored::Station;

use super::phones::Phones;
use super::{Input, NotOpened, listen_on};
use crate::net::{Announcer, Invite, Link, Listener, Poster, Proxy, PublicUrl};

/// The fields are dropped in this order, which lets the last messages arrive.
pub(super) struct LanSocket {
    pub links: HashMap<LinkId, Link>,
    pub phones: Option<Phones>,
    announcer: Option<Announcer>,
    listener: Listener,
    pub invite: Invite,
    pub public: Option<PublicUrl>,
}

impl LanSocket {
    /// Starts listening, and notes the port in `station` so that a resumed table has the same.
    pub fn open(station: &mut Station, inputs: Sender<Input>) -> Result<Self, NotOpened> {
        let listener = listen_on(station.bind, NotOpened::PortInUse, |address| {
            let inputs = inputs.clone();
            let report = move |heard| drop(inputs.send(Input::Heard(heard)));
            Listener::bind(address, &station.identity, report)
        })?;
        let public: Option<PublicUrl> =
            station.public_url.as_deref().map(str::parse).transpose()?;
        let proxy = public.clone().map(|url| Proxy {
            url,
            address: station.proxy,
        });
        let phones = station
            .web
            .as_mut()
            .map(|web| Phones::open(web, proxy, inputs));
        let bound = listener.address();
        station.bind.set_port(bound.port());
        let fingerprint = Fingerprint::of(&station.identity.certificate);
        let announced = station.announce && !bound.ip().is_loopback();
        Ok(Self {
            links: HashMap::new(),
            phones: phones.transpose()?,
            announcer: announced
                .then(|| Announcer::start(bound, fingerprint).ok())
                .flatten(),
            listener,
            public,
            invite: Invite::to(bound, fingerprint),
        })
    }

    pub fn address(&self) -> SocketAddr {
        self.listener.address()
    }

    /// Never waits: a guest that has stopped reading loses its connection. Returns what a phone,
    /// whose side runs here, asks in return.
    pub fn send(&mut self, to: LinkId, message: Message) -> Vec<Request> {
        if let Some(phones) = self.phones.as_mut().filter(|phones| phones.holds(to)) {
            return phones.send(to, message);
        }
        if self.links.get(&to).is_some_and(|link| !link.send(&message)) {
            self.links.remove(&to);
        }
        Vec::new()
    }

    pub fn dismiss(&mut self, id: LinkId) {
        self.links.remove(&id);
        self.phones.iter_mut().for_each(|phones| phones.dismiss(id));
    }

    pub fn announce(&mut self, lobby: &Lobby, under_way: bool) {
        let Some(announcer) = &mut self.announcer else {
            return;
        };
        let person = lobby
            .players
            .iter()
            .find(|p| p.occupant == Occupant::Person);
        let vacant = lobby.presence.iter().filter(|&&p| p == Presence::Vacant);
        announcer.post(Poster {
            host: person.map(|player| player.name.clone()).unwrap_or_default(),
            seats: lobby.players.len() as u8,
            vacant: vacant.count() as u8,
            under_way,
            password: lobby.password,
        });
    }
}
