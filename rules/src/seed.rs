use std::fmt;

use rand::SeedableRng;
use rand::rngs::ChaCha12Rng;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

/// A random stream that is the same on every machine. It is a `rand` generator, and its draws through
/// [`Chance`](crate::Chance) are the same in every release too.
pub type Stream = ChaCha12Rng;

/// The text that all of a game's chance comes from. It gives the maze away, so it is as secret.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seed(String);

impl Seed {
    /// A seed that cannot be worked out from public rolls, if the bytes are truly random.
    pub fn from_entropy(bytes: [u8; 16]) -> Self {
        Self(format!("{:032x}", u128::from_be_bytes(bytes)))
    }

    /// The stream for one purpose. Each label has its own key, so no stream betrays another, and
    /// drawing more from one never shifts another.
    pub fn stream(&self, label: &str) -> Stream {
        Stream::from_seed(self.key(label))
    }

    /// A seed for one of many games, which tells nothing of this one or of its siblings.
    pub fn child(&self, label: &str) -> Self {
        let key = self.key(&format!("child {label}"));
        Self::from_entropy(std::array::from_fn(|index| key[index]))
    }

    fn key(&self, label: &str) -> [u8; 32] {
        Sha256::new()
            .chain_update((self.0.len() as u64).to_le_bytes())
            .chain_update(&self.0)
            .chain_update(label)
            .finalize()
            .into()
    }
}

impl From<&str> for Seed {
    fn from(text: &str) -> Self {
        Self(text.to_owned())
    }
}

impl fmt::Display for Seed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}
