//! How a guest comes and goes, and how each side knows the other again.

use derive_more::Display;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::Name;
use crate::language::Phrase;
use crate::{phrase, say};

/// One connection to a host. A later one has a higher number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct LinkId(pub u64);

/// The secret that holds a guest's seats. The guest makes it up, so that a hello whose answer was
/// lost can be said again without taking a second seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Token(pub [u8; 16]);

/// What limits are counted for: one address, or one network of IPv6 addresses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Device(pub u128);

/// Where a connection comes from. The host's own socket says so, and no guest can.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Source {
    pub device: Device,
    /// Whether it is on the host's own network.
    pub local: bool,
    pub browser: bool,
}

impl Source {
    /// Another copy of the game, on the host's network.
    pub const COMPUTER: Self = Self {
        device: Device(0),
        local: true,
        browser: false,
    };
    /// A browser on the host's network.
    pub const PHONE: Self = Self {
        browser: true,
        ..Self::COMPUTER
    };
}

/// A guest's first message.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hello {
    pub token: Token,
    /// One for each person at the guest's computer.
    pub names: Vec<Name>,
    /// Whether they want no seats.
    pub watch: bool,
    pub password: String,
    /// The table's code, as it was typed.
    pub code: String,
}

impl Hello {
    /// What one of the people at that computer asks to be called.
    pub fn name(&self, index: usize) -> Name {
        let given = self.names.get(index).filter(|n| !n.as_str().is_empty());
        given.cloned().unwrap_or_else(|| Name::new("Guest"))
    }
}

/// Why someone was not let in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum TurnedAway {
    Full,
    UnderWay,
    NoRoomToWatch,
    WrongPassword,
}

impl TurnedAway {
    /// A clause for the hosting player.
    pub fn news(self, who: &Name) -> Phrase {
        match self {
            Self::Full => phrase!("status-turned-away-full", who),
            Self::UnderWay => phrase!("status-turned-away-under-way", who),
            Self::NoRoomToWatch => phrase!("status-turned-away-watching", who),
            Self::WrongPassword => phrase!("status-wrong-password", who),
        }
    }

    /// `None` if the hosting player could do nothing about it.
    pub fn of(cause: Farewell) -> Option<Self> {
        match cause {
            Farewell::Full => Some(Self::Full),
            Farewell::UnderWay => Some(Self::UnderWay),
            Farewell::NoRoomToWatch => Some(Self::NoRoomToWatch),
            Farewell::WrongPassword => Some(Self::WrongPassword),
            _ => None,
        }
    }
}

/// Why a host turns a guest away, or ends its connection.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Farewell {
    #[error("{}", say!("farewell-full"))]
    Full,
    #[error("{}", say!("farewell-under-way"))]
    UnderWay,
    #[error("{}", say!("farewell-no-room-to-watch"))]
    NoRoomToWatch,
    #[error("{}", say!("farewell-needs-password"))]
    NeedsPassword,
    #[error("{}", say!("farewell-wrong-password"))]
    WrongPassword,
    #[error("{}", say!("farewell-needs-code"))]
    NeedsCode,
    #[error("{}", say!("farewell-wrong-code"))]
    WrongCode,
    #[error("{}", say!("farewell-too-many-guesses"))]
    TooManyGuesses,
    #[error("{}", say!("farewell-not-local"))]
    NotLocal,
    #[error("{}", say!("farewell-kicked"))]
    Kicked,
    #[error("{}", say!("farewell-left"))]
    Left,
    #[error("{}", say!("farewell-replaced"))]
    Replaced,
    #[error("{}", say!("farewell-flood"))]
    Flood,
    /// It may be continued.
    #[error("{}", say!("farewell-host-quit"))]
    HostQuit,
    #[error("{}", say!("farewell-closed"))]
    Closed,
}

/// A host's self-signed certificate and its private key, both in DER.
#[derive(Clone, PartialEq, Eq)]
pub struct Identity {
    pub certificate: Vec<u8>,
    pub key: Vec<u8>,
}

/// The first half of a certificate's SHA-256, written as 32 hex digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
#[display("{}", hex::encode(_0))]
pub struct Fingerprint([u8; 16]);

impl Fingerprint {
    pub const DIGITS: usize = 32;

    pub fn of(certificate: &[u8]) -> Self {
        let digest = Sha256::digest(certificate);
        Self(std::array::from_fn(|index| digest[index]))
    }

    pub fn parse(digits: &str) -> Option<Self> {
        hex::FromHex::from_hex(digits).ok().map(Self)
    }
}
