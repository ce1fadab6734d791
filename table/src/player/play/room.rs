//! The people round a shared screen: gathering them for a reveal, and telling them of a reopened
//! order.

use rules::{Order, SeatId};

use super::{Motion, Phase, Play, Playback};
use crate::player::known_map::SeatSet;

#[derive(Default)]
pub(super) struct Room {
    /// Whether the last round is still the room's to look at.
    looking: bool,
    /// Whether the wish to reopen an order has been queried.
    pub queried: bool,
    /// The seats whose orders were reopened since the room last looked at a round.
    reopened: SeatSet,
}

/// What the screen waits for the whole room to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Interlude {
    /// To turn back to the screen, before the round is played out.
    Gather,
    /// To finish looking at the public board, before this seat takes the screen.
    Linger(SeatId),
}

impl Play {
    /// Plays out the round that has just come, or waits if the room was told to look away.
    pub(super) fn begin_reveal(&mut self, sealed_last: Option<SeatId>, now: f64) {
        let looked_away = sealed_last.is_some_and(|seat| self.needs_cover(seat));
        let began = if looked_away { Playback::NOT_YET } else { now };
        self.playback = (!self.hurry).then(|| Playback::reveal(began, self.reveal_motion()));
        (self.room.looking, self.handed_at) = (true, now);
    }

    /// Those who have left the race see the rest of it quickly.
    pub(super) fn reveal_motion(&self) -> Motion {
        let has_left = self.only_watching() && self.race.people().next().is_some();
        let speed = self.motion.speed * if has_left { 2.5 } else { 1.0 };
        Motion {
            speed,
            ..self.motion
        }
    }

    pub fn interlude(&self) -> Option<Interlude> {
        match self.playback {
            Some(playback) => playback.is_waiting().then_some(Interlude::Gather),
            None if self.room.looking && self.phase == Phase::Watch => {
                let next = self.next_due().filter(|&seat| self.needs_cover(seat));
                next.map(Interlude::Linger)
            }
            None => None,
        }
    }

    pub(super) fn end_interlude(&mut self, now: f64) {
        match self.interlude() {
            Some(Interlude::Gather) => {
                self.playback = Some(Playback::reveal(now, self.motion));
                self.handed_at = now;
            }
            Some(Interlude::Linger(_)) => self.room = Room::default(),
            None => {}
        }
    }

    /// Ends the room's look at the last round, as the next one begins.
    pub(super) fn dismiss_room(&mut self) {
        if self.room.looking {
            self.room = Room::default();
        }
    }

    /// Takes back the last order sealed here, so that no other is played than the one shown.
    pub(super) fn reopen(&mut self, queried: bool) {
        let Some(seat) = self.last_given() else {
            return;
        };
        let alone = self.race.sole_person().is_some();
        if !alone && !queried {
            self.room.queried = true;
            return;
        }
        self.given.pop();
        self.unseal(seat, Order::stand());
        self.room.reopened.set(seat, !alone);
        let planned_here = alone && self.editor.is_some();
        self.enter(if planned_here {
            Phase::Plan(seat)
        } else {
            Phase::Watch
        });
    }

    /// The seat whose order will be reopened if that is asked for once more.
    pub fn reopening(&self) -> Option<SeatId> {
        self.last_given().filter(|_| self.room.queried)
    }

    pub fn reopened(&self) -> SeatSet {
        self.room.reopened
    }
}
