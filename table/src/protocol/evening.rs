//! An evening: a point for each seat beaten, kept by name, and a match in which everyone is the
//! Devil once.

use std::cmp::Reverse;

use rules::{Ending, SeatId};
use serde::{Deserialize, Serialize};

use super::{Name, Occupant, Player, Score};
use crate::language::Phrase;
use crate::phrase;

/// What the games so far add up to. It outlives any change of the table.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Evening {
    pub points: Points,
    /// It stays for its podium until the next game begins.
    pub latest_match: Option<Match>,
}

/// A game with each seat as the Devil. Those who come meanwhile get a turn, and those who go lose
/// theirs.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Match {
    pub points: Points,
    /// Who has been the Devil so far.
    pub devils: Vec<Name>,
    pub over: bool,
}

/// Each name's points, the most first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Points(pub Vec<(Name, u32)>);

/// The most names that a list holds. Beyond that, the lowest of those who have gone is forgotten.
const MOST_NAMES: usize = 32;

/// The name under which each seat's points are kept. One with no name goes by its number.
/// These are stored and sent, so they are the same in every language.
pub fn entrants(players: &[Player]) -> Vec<Name> {
    let mut names = Vec::new();
    for (seat, player) in SeatId::zip(players) {
        let number = player.soul.unwrap_or(seat).index() + 1;
        let name = match player.occupant {
            _ if !player.name.as_str().is_empty() => player.name.clone(),
            Occupant::Person | Occupant::Guest => Name::new(&format!("Player {number}")),
            Occupant::Bot(_) | Occupant::Program(_) => Name::new(&format!("Bot {number}")),
        };
        names.push(name.unlike(&names));
    }
    names
}

/// How one of the [`entrants`] is shown once they have no seat to be named by.
pub fn former_entrant(name: &Name) -> Phrase {
    let number = |kind| name.as_str().strip_prefix(kind)?.parse::<u8>().ok();
    match (number("Player "), number("Bot ")) {
        (Some(number), _) => phrase!("name-player", number),
        (_, Some(number)) => phrase!("status-bot", number),
        _ => name.into(),
    }
}

/// Whether several people play. One alone counts wins, and has no evening.
pub fn is_company(players: &[Player]) -> bool {
    players.iter().filter(|player| player.is_human()).count() > 1
}

/// How many seats were placed behind this one.
pub fn seats_beaten(ending: &Ending, seat: SeatId) -> u32 {
    let own = ending.places.iter().find(|place| place.seat == seat);
    let behind = |rank| ending.places.iter().filter(|p| p.rank > rank).count();
    own.map_or(0, |own| behind(own.rank) as u32)
}

impl Evening {
    /// For a save that holds only wins: each of them beat the rest of the table.
    pub fn from_wins(players: &[Player], score: &Score) -> Self {
        let mut evening = Self::default();
        if is_company(players) && score.0.iter().any(|&wins| wins > 0) {
            let points = |wins: &u32| wins.saturating_mul(players.len() as u32 - 1);
            (evening.points).add(&entrants(players), score.0.iter().map(points));
        }
        evening
    }

    /// Counts a finished game. One with no Devil is no part of a match.
    pub fn count(&mut self, players: &[Player], devil: Option<SeatId>, ending: &Ending) {
        if !is_company(players) {
            return;
        }
        let names = entrants(players);
        let points = || SeatId::zip(players).map(|(seat, _)| seats_beaten(ending, seat));
        self.points.add(&names, points());
        if let (Some(running), Some(devil)) =
            (self.latest_match.as_mut().filter(|m| !m.over), devil)
        {
            running.points.add(&names, points());
            running.devils.push(names[devil.index()].clone());
            running.over =
                running.waiting(players, &[]).is_empty() || running.devils.len() >= MOST_NAMES;
        }
    }

    pub fn running_match(&self) -> Option<&Match> {
        self.latest_match.as_ref().filter(|latest| !latest.over)
    }

    /// In a match: the first seat round the table, from the Devil's, that has yet to be him.
    pub fn next_devil(
        &self,
        players: &[Player],
        empty: &[SeatId],
        devil: Option<SeatId>,
    ) -> Option<SeatId> {
        let (waiting, devil) = (self.running_match()?.waiting(players, empty), devil?);
        waiting.into_iter().min_by_key(|&seat| seat < devil)
    }

    /// Ends a match that has begun and has nothing left to be played without the `empty` seats,
    /// and says whether it did.
    pub fn conclude_match(&mut self, players: &[Player], empty: &[SeatId]) -> bool {
        let people = players.iter().filter(|player| player.is_human()).count();
        let spent = |running: &&mut Match| {
            let begun = !running.over && !running.devils.is_empty();
            begun && (running.waiting(players, empty).is_empty() || people <= empty.len() + 1)
        };
        let spent = self.latest_match.as_mut().filter(spent);
        spent.map(|spent| spent.over = true).is_some()
    }

    /// Whether it is as a host would have kept it. One from a peer or a file may not be.
    pub fn is_sound(&self) -> bool {
        let match_is_sound = |m: &Match| {
            let played = !m.devils.is_empty();
            m.points.is_sound()
                && m.devils.len() + usize::from(!m.over) <= MOST_NAMES
                && m.points.0.is_empty() != played
                && (played || !m.over)
        };
        self.points.is_sound() && self.latest_match.iter().all(match_is_sound)
    }
}

impl Match {
    /// The seats that have yet to be the Devil. The `empty` ones get no turn.
    pub fn waiting(&self, players: &[Player], empty: &[SeatId]) -> Vec<SeatId> {
        let seats = SeatId::zip(entrants(players)).filter(|(_, name)| !self.devils.contains(name));
        seats
            .map(|(seat, _)| seat)
            .filter(|seat| !empty.contains(seat))
            .collect()
    }
}

impl Points {
    pub fn of(&self, name: &Name) -> u32 {
        let entry = self.0.iter().find(|(own, _)| own == name);
        entry.map_or(0, |&(_, points)| points)
    }

    /// The place of someone with this many points, from 1. Level names share one.
    pub fn rank(&self, points: u32) -> usize {
        1 + self.0.iter().filter(|(_, other)| *other > points).count()
    }

    pub fn add(&mut self, seated: &[Name], earned: impl Iterator<Item = u32>) {
        for (name, earned) in seated.iter().zip(earned) {
            match self.0.iter_mut().find(|(own, _)| own == name) {
                Some((_, points)) => *points = points.saturating_add(earned),
                None => self.0.push((name.clone(), earned)),
            }
        }
        tiny_sort::stable::sort_by_key(&mut self.0, |&(_, points)| Reverse(points));
        while self.0.len() > MOST_NAMES
            && let Some(gone) = self.0.iter().rposition(|(name, _)| !seated.contains(name))
        {
            self.0.remove(gone);
        }
    }

    fn is_sound(&self) -> bool {
        let is_new = |(index, (name, _)): (usize, &(Name, u32))| {
            !name.as_str().is_empty() && self.0[..index].iter().all(|(other, _)| other != name)
        };
        self.0.len() <= MOST_NAMES
            && self.0.is_sorted_by_key(|&(_, points)| Reverse(points))
            && self.0.iter().enumerate().all(is_new)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_crowded_evening_forgets_the_lowest_of_those_who_have_gone() {
        let mut points = Points::default();
        for number in (0..40).rev() {
            points.add(
                &[Name::new(&format!("Guest {number}"))],
                [number].into_iter(),
            );
        }
        assert!(points.is_sound());
        assert_eq!(points.of(&Name::new("Guest 39")), 39);
        assert_eq!(points.0.last(), Some(&(Name::new("Guest 0"), 0)));
    }

    #[test]
    fn namesakes_and_the_nameless_are_kept_apart() {
        let named = |name| Player {
            name: Name::new(name),
            ..Player::new(Occupant::Person)
        };
        let names = entrants(&["Zoë", "Zoë", "", "Player 3"].map(named));
        assert_eq!(
            names,
            ["Zoë", "Zoë 2", "Player 3", "Player 3 2"].map(Name::new)
        );
    }
}
