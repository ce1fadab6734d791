//! What the Devil and the souls say, from `assets/voices.toml`. It follows from the public view
//! alone, so every screen at a table shows the same lines, and so does a resumed game.

mod moments;
#[cfg(test)]
mod tests;

use std::collections::{HashMap, HashSet};
use std::sync::LazyLock;

use rules::{Ending, PublicView, SeatId};
use serde::Serialize;

use super::race::Look;
use crate::protocol::GameNumber;
use moments::{Happening, Moment};

/// By a character's sprite, its lines for each moment.
type Script = HashMap<String, HashMap<Moment, Vec<String>>>;

static SCRIPT: LazyLock<Script> =
    LazyLock::new(|| serde_json::from_str(asset!("voices")).expect("the tests read this file"));

/// The Devil as the host of the race, whether or not he runs in it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Speech {
    /// The sprite of his mood.
    pub face: &'static str,
    pub line: Option<String>,
}

impl Default for Speech {
    fn default() -> Self {
        Self {
            face: Look::Devil.sprite(),
            line: None,
        }
    }
}

/// What stands said, and what may not be said again.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Voices {
    pub devil: Speech,
    /// By seat.
    looks: Vec<Look>,
    souls: Vec<(SeatId, Moment, &'static str)>,
    spent: HashSet<&'static str>,
    /// The rounds that have been remarked on.
    rounds: usize,
    /// Varies the lines from game to game.
    salt: usize,
}

impl Voices {
    /// The greetings.
    pub fn new(public: &PublicView, looks: Vec<Look>, game: GameNumber) -> Self {
        let rolls: Vec<_> = match public.reveals.first() {
            Some(first) => first.moves.iter().map(|moved| moved.roll).collect(),
            None => public.turn.pawns.iter().map(|pawn| pawn.roll).collect(),
        };
        // A die may have only one face.
        let board = public.briefing.rune_cells.len() + game.0 as usize;
        let mut voices = Self {
            salt: (rolls.iter()).fold(board, |salt, roll| salt * 7 + usize::from(roll.get())),
            looks,
            ..Self::default()
        };
        voices.remark(&moments::of_opening(public), usize::MAX);
        voices
    }

    /// Remarks on each new round among the first `rounds`.
    pub fn catch_up(&mut self, public: &PublicView, rounds: usize) {
        while self.rounds < rounds {
            let events = moments::of_round(public, self.rounds);
            self.rounds += 1;
            self.remark(&events, 2);
        }
    }

    /// The last words.
    pub fn end(&mut self, public: &PublicView, ending: &Ending) {
        self.catch_up(public, public.reveals.len());
        self.devil = Speech::default();
        self.remark(&moments::of_ending(public, ending), usize::MAX);
    }

    /// The index of the round that was last remarked on.
    pub fn round(&self) -> Option<usize> {
        self.rounds.checked_sub(1)
    }

    /// A soul does not cry out for someone who knows that it `walked_freely`.
    pub fn line_of(&self, seat: SeatId, walked_freely: bool) -> Option<&'static str> {
        let &(_, moment, line) = self.souls.iter().find(|(speaker, ..)| *speaker == seat)?;
        (!walked_freely || moment != Moment::Short).then_some(line)
    }

    /// The Devil takes the first event that he has a line for, but lets a small one pass if he has
    /// only just spoken. Up to `most_souls` speak of their own.
    fn remark(&mut self, events: &[Happening], most_souls: usize) {
        let rested = self.devil.line.is_none();
        let mut worthy = (events.iter()).filter(|(moment, _)| rested || moment.is_pressing());
        let speech = worthy.find_map(|&(moment, seat)| {
            let soul = seat.map_or(String::new(), |seat| self.looks[seat.index()].title());
            let line = self.draw(Look::Devil, moment)?.replace("{soul}", &soul);
            Some(Speech {
                face: moment.face(),
                line: Some(line),
            })
        });
        self.devil = speech.unwrap_or_default();
        self.souls.clear();
        for &(moment, seat) in events {
            let free = |&seat: &SeatId| {
                self.souls.len() < most_souls && self.line_of(seat, false).is_none()
            };
            if let Some(seat) = seat.filter(free)
                && let Some(line) = self.draw(self.looks[seat.index()], moment)
            {
                self.souls.push((seat, moment, line));
            }
        }
    }

    /// Spends one of a character's unsaid lines.
    fn draw(&mut self, speaker: Look, moment: Moment) -> Option<&'static str> {
        let lines = SCRIPT[speaker.sprite()].get(&moment)?;
        let from_salt = lines
            .iter()
            .cycle()
            .skip((self.salt + self.rounds) % lines.len());
        let mut candidates = from_salt.take(lines.len()).map(String::as_str);
        candidates.find(|line| self.spent.insert(line))
    }
}
