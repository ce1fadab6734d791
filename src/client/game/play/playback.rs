//! The timing of a round being played out. It is the same for every round, so it tells nothing.

use std::ops::Range;

const SECONDS: f64 = 1.2;
const WALK: Range<f32> = 0.0..0.5;
const BUMP: Range<f32> = 0.5..0.8;
const SWAP: Range<f32> = 0.6..0.95;
const DICE: Range<f32> = 0.65..1.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Playback {
    began: f64,
    /// Whether the dice are rolled after it.
    rolls: bool,
}

impl Playback {
    /// The round's first showing.
    pub fn reveal(began: f64) -> Self {
        Self { began, rolls: true }
    }

    /// The round again, for a player who could not be shown their own walk in front of the others.
    pub fn recap(began: f64) -> Self {
        Self {
            began,
            rolls: false,
        }
    }

    pub fn is_done(self, now: f64) -> bool {
        now - self.began >= SECONDS
    }

    pub fn is_walking(self, now: f64) -> bool {
        self.walk(now) < 1.0
    }

    pub fn walk(self, now: f64) -> f32 {
        self.through(WALK, now)
    }

    pub fn bump(self, now: f64) -> f32 {
        self.through(BUMP, now)
    }

    pub fn swap(self, now: f64) -> f32 {
        self.through(SWAP, now)
    }

    pub fn dice(self, now: f64) -> f32 {
        if self.rolls {
            self.through(DICE, now)
        } else {
            1.0
        }
    }

    /// How far a part of the playback has got, from 0 to 1.
    fn through(self, part: Range<f32>, now: f64) -> f32 {
        let share = ((now - self.began) / SECONDS) as f32;
        ((share - part.start) / (part.end - part.start)).clamp(0.0, 1.0)
    }
}
