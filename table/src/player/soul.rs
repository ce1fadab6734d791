//! The characters: who each pawn is, and which picture shows it.

use super::race::Look;
use crate::language::{Key, Phrase};
use crate::{key, say};

/// By seat: the soul's name, and that of its sprite and its voice.
const SOULS: [(Key, &str); 6] = [
    (key!("soul-pilgrim"), "pilgrim"),
    (key!("soul-cartographer"), "cartographer"),
    (key!("soul-gambler"), "gambler"),
    (key!("soul-widow"), "widow"),
    (key!("soul-knight"), "knight"),
    (key!("soul-stargazer"), "stargazer"),
];

impl Look {
    /// Such as "The Gambler".
    pub fn name(self) -> Phrase {
        self.character().0.into()
    }

    /// Such as "Gambler", where there is little room.
    pub fn title(self) -> String {
        say!("soul-bare", soul = self.name())
    }

    /// The name of its picture in `assets/art`.
    pub fn sprite(self) -> &'static str {
        self.character().1
    }

    fn character(self) -> (Key, &'static str) {
        match self {
            Self::Mortal(seat) => SOULS[seat.index() % SOULS.len()],
            Self::Devil => (key!("soul-devil"), "devil"),
        }
    }
}
