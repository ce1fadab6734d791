//! The timing of a round being played out. It is the same for every round, so it tells nothing.

use std::ops::Range;

use crate::player::effect::Cue;

const SECONDS: f64 = 1.2;
const WALK: Range<f32> = 0.0..0.5;
const BUMP: Range<f32> = 0.5..0.8;
const SWAP: Range<f32> = 0.6..0.95;
const FLARE: Range<f32> = 0.5..1.0;
const DICE: Range<f32> = 0.65..1.0;

/// How the player likes things to move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Motion {
    /// A factor on the speed of every animation.
    pub speed: f32,
    /// Whether things jump instead of gliding.
    pub reduced: bool,
}

impl Default for Motion {
    fn default() -> Self {
        Self {
            speed: 1.0,
            reduced: false,
        }
    }
}

/// Each sound that a round may call for, and its moment.
const BEATS: [(Cue, f32); 9] = [
    (Cue::Steps, WALK.start),
    (Cue::Illusion, WALK.start),
    (Cue::Bump, BUMP.start),
    (Cue::Key, BUMP.start),
    (Cue::Snare, BUMP.start),
    (Cue::NearMiss, BUMP.start),
    (Cue::Swap, SWAP.start),
    (Cue::Dice, DICE.start),
    (Cue::Rune, DICE.start),
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Playback {
    began: f64,
    pub(super) motion: Motion,
    beats_heard: usize,
    /// Whether the dice are rolled after it.
    rolls: bool,
}

impl Playback {
    /// The beginning of a reveal that stands at its first frame until it is replaced.
    pub const NOT_YET: f64 = f64::INFINITY;

    /// The round's first showing.
    pub fn reveal(began: f64, motion: Motion) -> Self {
        Self {
            began,
            motion,
            beats_heard: 0,
            rolls: true,
        }
    }

    /// The round again, for a player who could not be shown their own walk in front of the others.
    pub fn recap(began: f64, motion: Motion) -> Self {
        Self {
            began,
            motion,
            beats_heard: BEATS.len(),
            rolls: false,
        }
    }

    pub fn is_waiting(self) -> bool {
        self.began == Self::NOT_YET
    }

    pub fn is_done(self, now: f64) -> bool {
        self.share(now) >= 1.0
    }

    pub fn next_beat(&mut self, now: f64) -> Option<Cue> {
        let &(cue, at) = BEATS.get(self.beats_heard)?;
        let due = self.share(now) >= at;
        self.beats_heard += usize::from(due);
        due.then_some(cue)
    }

    fn share(self, now: f64) -> f32 {
        ((now - self.began) / SECONDS) as f32 * self.motion.speed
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

    /// How far the runes that wake have got with it, while they are at it.
    pub fn flare(self, now: f64) -> Option<f32> {
        Some(self.through(FLARE, now)).filter(|_| !self.motion.reduced && !self.is_walking(now))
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
        let done = ((self.share(now) - part.start) / (part.end - part.start)).clamp(0.0, 1.0);
        if self.motion.reduced {
            done.round()
        } else {
            done
        }
    }
}
