//! Games on the LAN, by mDNS.

use std::collections::BTreeMap;
use std::io;
use std::net::{IpAddr, SocketAddr};
use std::time::{Duration, Instant};

use mdns_sd::{Receiver, ResolvedService, ServiceDaemon, ServiceEvent, ServiceInfo};
use table::protocol::{Fingerprint, Name, VERSION};
use table::{phrase, say};

use super::Invite;
use super::interfaces::unlikeliness;

const SERVICE: &str = "_devils-lab._udp.local.";
/// How long a crashed host stays listed.
const LIFETIME_SECONDS: u32 = 15;
/// A search asks ever more rarely, and would be slow to see a network that works again.
const FRESH_SEARCH: Duration = Duration::from_secs(6);
const MAX_LISTINGS: usize = 64;

/// What a host says of its table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Poster {
    /// The hosting player, if there is one with a name.
    pub host: Name,
    pub seats: u8,
    pub vacant: u8,
    pub under_way: bool,
    pub password: bool,
}

/// A table that was heard of.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Listing {
    pub invite: Invite,
    pub poster: Poster,
    pub version: u32,
}

impl Listing {
    pub fn title(&self) -> String {
        match self.poster.host.as_str() {
            "" => say!("net-table-at", address = self.invite.typed_address()),
            host => say!("net-table-of", host),
        }
    }

    /// Whether it can be joined, in a few words.
    pub fn state(&self) -> String {
        let Poster { seats, vacant, .. } = self.poster;
        let state = match vacant {
            _ if self.version != VERSION => phrase!("net-table-other-version"),
            _ if self.poster.under_way => phrase!("net-table-under-way"),
            0 => phrase!("net-table-full"),
            _ => phrase!("net-table-seats", vacant, seats),
        };
        match self.poster.password {
            true => say!("net-table-password", state),
            false => state.into(),
        }
    }
}

/// Keeps a table listed until it is dropped.
pub struct Announcer {
    daemon: ServiceDaemon,
    bound: SocketAddr,
    fingerprint: Fingerprint,
    /// The latest poster, and the name that it is registered under.
    posted: Option<(Poster, String)>,
}

impl Announcer {
    pub fn start(bound: SocketAddr, fingerprint: Fingerprint) -> io::Result<Self> {
        Ok(Self {
            daemon: ServiceDaemon::new().map_err(io::Error::other)?,
            bound,
            fingerprint,
            posted: None,
        })
    }

    /// Lists the table or updates its listing. Invites work whether or not this does.
    pub fn post(&mut self, poster: Poster) {
        if self.posted.as_ref().is_some_and(|(old, _)| *old == poster) {
            return;
        }
        if let Ok(service) = self.service(&poster) {
            self.posted = Some((poster, service.get_fullname().to_owned()));
            let _ = self.daemon.register(service);
        }
    }

    fn service(&self, poster: &Poster) -> mdns_sd::Result<ServiceInfo> {
        let properties = [
            ("version", VERSION.to_string()),
            ("id", self.fingerprint.to_string()),
            ("host", poster.host.to_string()),
            ("seats", poster.seats.to_string()),
            ("vacant", poster.vacant.to_string()),
            ("playing", poster.under_way.to_string()),
            ("password", poster.password.to_string()),
        ];
        let (ip, port) = (self.bound.ip(), self.bound.port());
        let name = format!("{:.12}-{port}", self.fingerprint.to_string());
        let host = format!("{name}.local.");
        let ips: &[IpAddr] = if ip.is_unspecified() { &[] } else { &[ip] };
        let mut service = ServiceInfo::new(SERVICE, &name, &host, ips, port, &properties[..])?;
        service.set_host_ttl(LIFETIME_SECONDS)?;
        service.set_other_ttl(LIFETIME_SECONDS)?;
        // The name is as unique as the certificate, and probing would only delay the listing.
        service.set_requires_probe(false);
        Ok(match ips {
            [] => service.enable_addr_auto(),
            _ => service,
        })
    }
}

impl Drop for Announcer {
    fn drop(&mut self) {
        let goodbye = self.posted.as_ref().map(|(_, n)| self.daemon.unregister(n));
        if let Some(Ok(sent)) = goodbye {
            let _ = sent.recv_timeout(Duration::from_millis(100));
        }
        let _ = self.daemon.shutdown();
    }
}

/// Listens for tables until it is dropped.
pub struct Browser {
    daemon: ServiceDaemon,
    /// The latest search comes last. The one before it may still have had something to say.
    searches: Vec<Receiver<ServiceEvent>>,
    searched_at: Instant,
    /// By service name, since a host is heard of again for each of its addresses.
    found: BTreeMap<String, Listing>,
}

impl Browser {
    pub fn start() -> io::Result<Self> {
        let daemon = ServiceDaemon::new().map_err(io::Error::other)?;
        Ok(Self {
            searches: vec![daemon.browse(SERVICE).map_err(io::Error::other)?],
            searched_at: Instant::now(),
            daemon,
            found: BTreeMap::new(),
        })
    }

    /// The tables heard of so far, each once. It never waits.
    pub fn listings(&mut self) -> Vec<Listing> {
        for event in self.searches.iter().flat_map(Receiver::try_iter) {
            match event {
                ServiceEvent::ServiceResolved(service) => {
                    self.found.remove(&service.fullname);
                    let listing = read(&service).filter(|_| self.found.len() < MAX_LISTINGS);
                    self.found.extend(listing.map(|l| (service.fullname, l)));
                }
                ServiceEvent::ServiceRemoved(_, name) => drop(self.found.remove(&name)),
                _ => {}
            }
        }
        if self.searched_at.elapsed() >= FRESH_SEARCH {
            self.searches.drain(..self.searches.len() - 1);
            self.searches.extend(self.daemon.browse(SERVICE));
            self.searched_at = Instant::now();
        }
        self.found.values().cloned().collect()
    }
}

impl Drop for Browser {
    fn drop(&mut self) {
        let _ = self.daemon.shutdown();
    }
}

fn read(service: &ResolvedService) -> Option<Listing> {
    let text = |key| service.get_property_val_str(key).unwrap_or_default();
    let ips = service.addresses.iter().map(|scoped| scoped.to_ip_addr());
    // Such an address means nothing without an interface, which an invite cannot name.
    let scoped = |ip: &IpAddr| matches!(ip, IpAddr::V6(ip) if ip.is_unicast_link_local());
    let mut ips: Vec<_> = ips.filter(|ip| !scoped(ip)).collect();
    ips.sort_by_key(|&ip| (unlikeliness(ip), ip));
    ips.dedup();
    let addresses = ips.into_iter().map(|ip| SocketAddr::new(ip, service.port));
    Some(Listing {
        invite: Invite::new(addresses.collect(), Fingerprint::parse(text("id"))?)?,
        version: text("version").parse().ok()?,
        poster: Poster {
            host: Name::new(text("host")),
            seats: text("seats").parse().unwrap_or_default(),
            vacant: text("vacant").parse().unwrap_or_default(),
            under_way: text("playing") == "true",
            password: text("password") == "true",
        },
    })
}
