//! The characters: who each pawn is, which picture shows it, and what each seat is called.

use rules::SeatId;
use serde::Serialize;

use crate::language::{Key, Phrase};
use crate::protocol::{Occupant, Player};
use crate::setup::Setup;
use crate::{key, phrase, say};

/// By seat: the soul's name, and that of its sprite and its voice.
const SOULS: [(Key, &str); 6] = [
    (key!("soul-pilgrim"), "pilgrim"),
    (key!("soul-cartographer"), "cartographer"),
    (key!("soul-gambler"), "gambler"),
    (key!("soul-widow"), "widow"),
    (key!("soul-knight"), "knight"),
    (key!("soul-stargazer"), "stargazer"),
];

/// How a seat's pawn looks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Look {
    Mortal(SeatId),
    Devil,
}

impl Look {
    pub fn of(seat: SeatId, devil: Option<SeatId>) -> Self {
        if devil == Some(seat) {
            Self::Devil
        } else {
            Self::Mortal(seat)
        }
    }

    /// The same at a table whose players may have brought their souls from other seats.
    pub fn at(players: &[Player], seat: SeatId, devil: Option<SeatId>) -> Self {
        let soul = players.get(seat.index()).and_then(|player| player.soul);
        match Self::of(seat, devil) {
            Self::Mortal(own) => Self::Mortal(soul.unwrap_or(own)),
            Self::Devil => Self::Devil,
        }
    }

    /// One for each seat.
    pub fn all(players: &[Player], devil: Option<SeatId>) -> Vec<Self> {
        let seats = SeatId::zip(players);
        seats
            .map(|(seat, _)| Self::at(players, seat, devil))
            .collect()
    }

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

/// What the seats of a stored game are called.
pub fn seat_names(setup: &Setup) -> Vec<Phrase> {
    let people = setup.seats_of(&Occupant::Person);
    names(setup.players(), setup.rules.seats.devil(), &people)
}

/// A name for every seat, no two alike.
pub fn names(players: &[Player], devil: Option<SeatId>, people: &[SeatId]) -> Vec<Phrase> {
    let is_person = |player: &Player| player.occupant == Occupant::Person;
    let is_host = (people.iter()).any(|own| players.get(own.index()).is_some_and(is_person));
    // A lesson's rival is a person with a given soul, whom the person at the window does not play.
    let is_scripted =
        |seat, player: &Player| is_host && player.soul.is_some() && !people.contains(&seat);
    let name = |(seat, player): (SeatId, &Player)| match &player.occupant {
        Occupant::Bot(strength) if player.name.as_str() == strength.nearest().title() => {
            crate::words::strategy(strength.nearest())
        }
        _ if !player.name.as_str().is_empty() => Phrase::from(&player.name),
        Occupant::Program(_) if devil == Some(seat) => Look::Devil.name(),
        Occupant::Bot(_) => Look::at(players, seat, devil).name(),
        Occupant::Person if is_scripted(seat, player) => Look::at(players, seat, devil).name(),
        Occupant::Person if people == [seat] => phrase!("name-you"),
        Occupant::Program(_) => phrase!("name-program"),
        Occupant::Person | Occupant::Guest => phrase!("name-player", number = seat.0 + 1),
    };
    let plain: Vec<_> = SeatId::zip(players).map(name).collect();
    let distinct = |(seat, name): (SeatId, &Phrase)| {
        let is_alike = |other: &&Phrase| other.to_string() == name.to_string();
        if plain.iter().filter(is_alike).count() > 1 {
            phrase!("name-numbered", name, number = seat.0 + 1)
        } else {
            name.clone()
        }
    };
    SeatId::zip(&plain).map(distinct).collect()
}
