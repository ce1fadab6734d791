//! The characters: who each pawn is, and which picture shows it.

use super::race::Look;

/// By seat: the soul's title, and the name of its sprite and its voice.
const SOULS: [(&str, &str); 6] = [
    ("Pilgrim", "pilgrim"),
    ("Cartographer", "cartographer"),
    ("Gambler", "gambler"),
    ("Widow", "widow"),
    ("Knight", "knight"),
    ("Stargazer", "stargazer"),
];

impl Look {
    /// Such as "Gambler" or "Devil".
    pub fn title(self) -> &'static str {
        self.character().0
    }

    /// The name of its picture in `assets/art`.
    pub fn sprite(self) -> &'static str {
        self.character().1
    }

    fn character(self) -> (&'static str, &'static str) {
        match self {
            Self::Mortal(seat) => SOULS[seat.index() % SOULS.len()],
            Self::Devil => ("Devil", "devil"),
        }
    }
}
