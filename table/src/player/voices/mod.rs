//! What the Devil and the souls say, from `voices.ftl`. It follows from the public view alone, so
//! every screen at a table shows the same lines in its own language, and so does a resumed game.

mod moments;
#[cfg(test)]
mod tests;

use std::collections::HashSet;

use rules::{Ending, PublicView, SeatId};
use serde::Serialize;

use crate::entry;
use crate::language::{Key, Phrase};
use crate::protocol::GameNumber;
use crate::soul::Look;
use moments::{Happening, Moment};

/// A character's lines for a moment.
fn lines(speaker: Look, moment: Moment) -> Vec<Key> {
    let line = |number| entry!("voice-{}-{moment}-{number}", speaker.sprite());
    (1..).map_while(line).collect()
}

/// One of the Devil's lines, about this soul if any.
fn addressed(line: Key, soul: Option<Look>) -> String {
    let soul = soul.map(Look::name).unwrap_or_default();
    Phrase::Message(line, vec![("soul", soul)]).to_string()
}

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
    /// The Devil's line, and the soul that it concerns.
    devil: Option<(Moment, Key, Option<Look>)>,
    /// By seat.
    looks: Vec<Look>,
    souls: Vec<(SeatId, Moment, Key)>,
    spent: HashSet<Key>,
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
        self.devil = None;
        self.remark(&moments::of_ending(public, ending), usize::MAX);
    }

    /// The index of the round that was last remarked on.
    pub fn round(&self) -> Option<usize> {
        self.rounds.checked_sub(1)
    }

    pub fn devil(&self) -> Speech {
        let speech = |(moment, line, soul): (Moment, _, _)| Speech {
            face: moment.face(),
            line: Some(addressed(line, soul)),
        };
        self.devil.map(speech).unwrap_or_default()
    }

    /// A soul does not cry out for someone who knows that it `walked_freely`.
    pub fn line_of(&self, seat: SeatId, walked_freely: bool) -> Option<&'static str> {
        let &(_, moment, line) = self.souls.iter().find(|(speaker, ..)| *speaker == seat)?;
        (!walked_freely || moment != Moment::Short).then(|| line.text())
    }

    /// The Devil takes the first event that he has a line for, but lets a small one pass if he has
    /// only just spoken. Up to `most_souls` speak of their own.
    fn remark(&mut self, events: &[Happening], most_souls: usize) {
        let rested = self.devil.is_none();
        let mut worthy = (events.iter()).filter(|(moment, _)| rested || moment.is_pressing());
        self.devil = worthy.find_map(|&(moment, seat)| {
            let soul = seat.map(|seat| self.looks[seat.index()]);
            Some((moment, self.draw(Look::Devil, moment)?, soul))
        });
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
    fn draw(&mut self, speaker: Look, moment: Moment) -> Option<Key> {
        let mut lines = lines(speaker, moment);
        let first = (self.salt + self.rounds).checked_rem(lines.len())?;
        lines.rotate_left(first);
        lines.into_iter().find(|&line| self.spent.insert(line))
    }
}
