//! Where a host is: invites, and addresses as people type them.

use std::fmt;
use std::net::{Ipv4Addr, SocketAddr};
use std::str::FromStr;

use table::protocol::{Fingerprint, TableCode};
use table::say;

use super::interfaces::own_addresses;
use super::web::PublicUrl;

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
    #[error("{}", say!("net-bad-invite"))]
    Invite,
    #[error("{}", say!("net-bad-port"))]
    Port,
    #[error("{}", say!("net-bad-address"))]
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

/// The page that is served on a socket of this computer, and the code that it asks for.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Page {
    pub bound: SocketAddr,
    pub public: Option<PublicUrl>,
    pub code: TableCode,
}

impl Page {
    /// Where a phone now finds it. The code is in the fragment, which no request carries.
    pub fn url(&self) -> String {
        let Self {
            bound,
            public,
            code,
        } = self;
        let own = || own_addresses(bound.is_ipv6()).first().copied();
        let ip = match (bound.ip(), public) {
            (_, Some(public)) => return format!("{public}#{code}"),
            (any, _) if any.is_unspecified() => own().unwrap_or(Ipv4Addr::LOCALHOST.into()),
            (only, _) => only,
        };
        format!("http://{}/#{code}", SocketAddr::new(ip, bound.port()))
    }
}

/// A URL has one host, so the other addresses follow in its path, where brackets are not allowed.
impl fmt::Display for Invite {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{SCHEME}{}/{}", self.addresses[0], self.fingerprint)?;
        for other in &self.addresses[1..] {
            write!(f, "/{}", other.to_string().replace(['[', ']'], ""))?;
        }
        // The last slash keeps the words after a pasted invite out of its port.
        f.write_str(if self.addresses.len() > 1 { "/" } else { "" })
    }
}

/// Finds the invite in whatever a chat program made of it.
impl FromStr for Invite {
    type Err = BadAddress;

    fn from_str(text: &str) -> Result<Self, BadAddress> {
        let read = || {
            let joined: String = text.to_ascii_lowercase().split_whitespace().collect();
            let (host, path) = joined.split_once(SCHEME)?.1.split_once('/')?;
            let (digits, others) = path.split_at_checked(Fingerprint::DIGITS)?;
            let mut addresses = vec![socket_address(host)?];
            addresses.extend(others.split('/').skip(1).map_while(unbracketed_address));
            Self::new(addresses, Fingerprint::parse(digits)?)
        };
        read().ok_or(BadAddress::Invite)
    }
}

fn socket_address(text: &str) -> Option<SocketAddr> {
    text.parse().ok().filter(|a: &SocketAddr| a.port() > 0)
}

fn unbracketed_address(text: &str) -> Option<SocketAddr> {
    let (ip, port) = text.rsplit_once(':')?;
    socket_address(text).or_else(|| socket_address(&format!("[{ip}]:{port}")))
}

impl Destination {
    /// Whether it is a known host on another computer.
    pub(super) fn may_move(&self) -> bool {
        matches!(self, Self::Invite(invite) if !invite.addresses[0].ip().is_loopback())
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
    fn an_invite_with_several_addresses_is_one_url() {
        let addresses = ["[fd00::7]:26660", "10.0.0.7:26660", "[fd00::8]:26660"];
        let fingerprint = Fingerprint::of(b"host");
        let invite = Invite::new(addresses.map(|a| a.parse().unwrap()).into(), fingerprint);
        let url: hyper::Uri = invite.as_ref().unwrap().to_string().parse().unwrap();
        assert_eq!(
            (url.host(), url.port_u16()),
            (Some("[fd00::7]"), Some(26660))
        );
        assert_eq!(
            url.path(),
            format!("/{fingerprint}/10.0.0.7:26660/fd00::8:26660/")
        );
        assert_eq!(url.to_string().parse().ok(), invite);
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
            format!("{text} 8 pm"),
            format!("{head}\n{tail}"),
            format!("Join us: <{text}> be quick"),
            text.to_uppercase(),
        ] {
            assert_eq!(pasted.parse(), Ok(Destination::Invite(invite.clone())));
        }
    }
}
