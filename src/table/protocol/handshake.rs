//! How a guest comes and goes, and how each side knows the other again.

use derive_more::Display;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::Name;

/// One connection to a host. A later one has a higher number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct LinkId(pub u64);

/// The secret that holds a guest's seats. The guest makes it up, so that a hello whose answer was
/// lost can be said again without taking a second seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Token(pub [u8; 16]);

/// A guest's first message.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hello {
    pub token: Token,
    /// One for each person at the guest's computer.
    pub names: Vec<Name>,
    /// Whether they want no seats.
    pub watch: bool,
    pub password: String,
}

impl Hello {
    /// What one of the people at that computer asks to be called.
    pub fn name(&self, index: usize) -> Name {
        let given = self.names.get(index).filter(|n| !n.as_str().is_empty());
        given.cloned().unwrap_or_else(|| Name::new("Guest"))
    }
}

/// Why someone was not let in, in words for the hosting player that follow their name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum TurnedAway {
    #[error("was turned away, as no seat is free")]
    Full,
    #[error("was turned away, as the game is under way")]
    UnderWay,
    #[error("was turned away, as no more can watch")]
    NoRoomToWatch,
    #[error("gave a wrong password")]
    WrongPassword,
}

impl TurnedAway {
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
pub enum Farewell {
    #[error("the table is full, so ask the host for another guest's seat, or watch")]
    Full,
    #[error(
        "the table is full while its game is under way, so watch, join after it, or ask the host to give you your seat back"
    )]
    UnderWay,
    #[error("the table is full of spectators, so try again later")]
    NoRoomToWatch,
    #[error("the table needs a password, so ask the host for it")]
    NeedsPassword,
    #[error("the password is wrong, so ask the host for it")]
    WrongPassword,
    #[error("the host sent you away")]
    Kicked,
    #[error("another copy of the game has taken over your seat")]
    Replaced,
    #[error("the host was sent too many messages too quickly")]
    Flood,
    #[error("the host has closed the table")]
    HostQuit,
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
