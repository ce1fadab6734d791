//! Where a host is: invites, and addresses as people type them.

use std::fmt;
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::str::FromStr;

use crate::table::protocol::Fingerprint;

pub const DEFAULT_PORT: u16 = 26660;
const SCHEME: &str = "devils-labyrinth://";

/// A host's addresses, likeliest first, and the certificate that it must show.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invite {
    addresses: Vec<SocketAddr>,
    fingerprint: Fingerprint,
}

/// Whatever can be joined.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Destination {
    Invite(Invite),
    Address(SocketAddr),
    Name(String, u16),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadAddress {
    #[error("the invite is incomplete or damaged, so copy all of it again")]
    Invite,
    #[error("a port is a whole number from 1 to 65535")]
    Port,
    #[error("it is an invite, or an address such as 192.168.1.20 or 192.168.1.20:26660")]
    Shape,
}

impl Invite {
    pub const MAX_ADDRESSES: usize = 6;

    /// `None` without an address.
    pub fn new(mut addresses: Vec<SocketAddr>, fingerprint: Fingerprint) -> Option<Self> {
        addresses.truncate(Self::MAX_ADDRESSES);
        (!addresses.is_empty()).then_some(Self {
            addresses,
            fingerprint,
        })
    }

    /// The invite to a socket of this computer.
    pub fn to(bound: SocketAddr, fingerprint: Fingerprint) -> Self {
        let only = |address| Self {
            addresses: vec![address],
            fingerprint,
        };
        if !bound.ip().is_unspecified() {
            return only(bound);
        }
        let at = |ip| SocketAddr::new(ip, bound.port());
        let own = own_addresses(bound.is_ipv6()).into_iter().map(at);
        Self::new(own.collect(), fingerprint).unwrap_or(only(at(Ipv4Addr::LOCALHOST.into())))
    }

    /// Never empty.
    pub fn addresses(&self) -> &[SocketAddr] {
        &self.addresses
    }

    pub fn fingerprint(&self) -> Fingerprint {
        self.fingerprint
    }

    /// The likeliest address, as short as it can be typed.
    pub fn typed_address(&self) -> String {
        match self.addresses[0] {
            usual if usual.port() == DEFAULT_PORT => usual.ip().to_string(),
            other => other.to_string(),
        }
    }
}

/// Where a phone finds the page that is served on this socket of this computer.
pub fn page_url(bound: SocketAddr) -> String {
    let own = || own_addresses(bound.is_ipv6()).first().copied();
    let ip = match bound.ip() {
        any if any.is_unspecified() => own().unwrap_or(Ipv4Addr::LOCALHOST.into()),
        only => only,
    };
    format!("http://{}/", SocketAddr::new(ip, bound.port()))
}

fn own_addresses(with_ipv6: bool) -> Vec<IpAddr> {
    const VIRTUAL: [&str; 8] = [
        "docker", "br-", "virbr", "veth", "vmnet", "tun", "utun", "wg",
    ];
    let mut interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    interfaces.retain(|i| !i.is_loopback() && (i.ip().is_ipv4() || with_ipv6));
    interfaces.retain(|i| i.ip().is_ipv4() || !i.is_link_local());
    interfaces.sort_by_key(|interface| {
        let name = interface.name.to_lowercase();
        let is_virtual = interface.is_p2p() || VIRTUAL.iter().any(|kind| name.starts_with(kind));
        (is_virtual, unlikeliness(interface.ip()))
    });
    interfaces.iter().map(if_addrs::Interface::ip).collect()
}

/// Sorts the addresses that home networks use before those of VPNs and containers.
pub(super) fn unlikeliness(ip: IpAddr) -> u8 {
    match ip {
        _ if ip.is_loopback() => 5,
        IpAddr::V4(ip) => match ip.octets() {
            [192, 168, ..] => 0,
            [10, ..] => 1,
            [169, 254, ..] => 4,
            _ => 2,
        },
        IpAddr::V6(_) => 3,
    }
}

impl fmt::Display for Invite {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let addresses: Vec<_> = self.addresses.iter().map(SocketAddr::to_string).collect();
        write!(f, "{SCHEME}{}/{}", addresses.join(","), self.fingerprint)
    }
}

/// Finds the invite in whatever a chat program made of it.
impl FromStr for Invite {
    type Err = BadAddress;

    fn from_str(text: &str) -> Result<Self, BadAddress> {
        let read = || {
            let joined: String = text.to_ascii_lowercase().split_whitespace().collect();
            let (addresses, rest) = joined.split_once(SCHEME)?.1.split_once('/')?;
            let address = |text: &str| text.parse().ok().filter(|a: &SocketAddr| a.port() > 0);
            let addresses = addresses.split(',').map(address);
            let fingerprint = Fingerprint::parse(rest.get(..Fingerprint::DIGITS)?)?;
            Self::new(addresses.collect::<Option<_>>()?, fingerprint)
        };
        read().ok_or(BadAddress::Invite)
    }
}

impl Destination {
    /// Whether it is a known host on another computer.
    pub(super) fn may_move(&self) -> bool {
        matches!(self, Self::Invite(invite) if !invite.addresses[0].ip().is_loopback())
    }
}

impl fmt::Display for Destination {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Invite(invite) => invite.fmt(f),
            Self::Address(address) => address.fmt(f),
            Self::Name(name, port) => write!(f, "{name}:{port}"),
        }
    }
}

impl FromStr for Destination {
    type Err = BadAddress;

    fn from_str(text: &str) -> Result<Self, BadAddress> {
        if text.contains('/') {
            return text.parse().map(Self::Invite);
        }
        let text = text.trim().trim_end_matches(['.', ',']);
        let bare = text.trim_start_matches('[').trim_end_matches(']');
        if let Ok(ip) = bare.parse() {
            return Ok(Self::Address(SocketAddr::new(ip, DEFAULT_PORT)));
        }
        let (name, port) = match text.rsplit_once(':') {
            Some((name, port)) => (name, port.parse().ok().filter(|&port| port > 0)),
            None => (text, Some(DEFAULT_PORT)),
        };
        let port = port.ok_or(BadAddress::Port)?;
        if let Ok(address) = text.parse() {
            return Ok(Self::Address(address));
        }
        let plain = |c: char| c.is_alphanumeric() || "-_.".contains(c);
        // All digits is a mistyped address, which is not worth looking up.
        let is_name = name.chars().all(plain) && name.chars().any(char::is_alphabetic);
        let name = is_name.then(|| Self::Name(name.to_owned(), port));
        name.ok_or(BadAddress::Shape)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn address(text: &str) -> Result<Destination, BadAddress> {
        Ok(Destination::Address(text.parse().unwrap()))
    }

    #[test]
    fn addresses_are_understood_as_people_type_them() {
        let localhost = Destination::Name("localhost".into(), DEFAULT_PORT);
        assert_eq!(" localhost ".parse(), Ok(localhost));
        assert_eq!("pc:7".parse(), Ok(Destination::Name("pc".into(), 7)));
        assert_eq!("::1".parse(), address("[::1]:26660"));
        assert_eq!("[::1]".parse(), address("[::1]:26660"));
        assert_eq!("[::1]:4000".parse(), address("[::1]:4000"));
        assert_eq!("127.0.0.1.\n".parse(), address("127.0.0.1:26660"));
        for (bad, why) in [
            ("", BadAddress::Shape),
            ("192.168.1", BadAddress::Shape),
            ("two words", BadAddress::Shape),
            ("pc:0", BadAddress::Port),
            ("127.0.0.1:65536", BadAddress::Port),
            ("devils-labyrinth://127.0.0.1:1/12ab", BadAddress::Invite),
            (
                "devils-labyrinth://127.0.0.1:0/00112233445566778899aabbccddeeff",
                BadAddress::Invite,
            ),
        ] {
            assert_eq!(bad.parse::<Destination>(), Err(why), "{bad}");
        }
    }

    #[test]
    fn an_invite_survives_being_pasted() {
        let addresses = ["127.0.0.1:26660", "[::1]:26660"].map(|a| a.parse().unwrap());
        let invite = Invite::new(addresses.into(), Fingerprint::of(b"host")).unwrap();
        let text = invite.to_string();
        let (head, tail) = text.split_at(30);
        for pasted in [
            format!("{text}\r\n"),
            format!("{text}."),
            format!("{head}\n{tail}"),
            format!("Join us: <{text}> be quick"),
            text.to_uppercase(),
        ] {
            assert_eq!(pasted.parse(), Ok(Destination::Invite(invite.clone())));
        }
    }
}
