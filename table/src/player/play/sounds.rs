//! What a game sounds like. Everyone nearby hears it, whoever is looking at the screen.

use rules::Ending;

use super::{Fate, Play, Sight};
use crate::player::catch::{Catch, Luck};
use crate::player::effect::Cue;

impl Play {
    /// Whether everyone within earshot may know what the screen shows.
    pub(super) fn may_sound_secrets(&self) -> bool {
        self.race.sole_person().is_some() || self.sight() == Sight::Common
    }

    pub(super) fn sound_playback(&mut self, now: f64) {
        while let Some(cue) = self.playback.as_mut().and_then(|p| p.next_beat(now)) {
            if self.last_round_calls_for(cue) {
                self.cue(cue);
            }
        }
    }

    fn last_round_calls_for(&self, cue: Cue) -> bool {
        let public = &self.race.public;
        let round = public.reveals.len() - 1;
        let mut moves = public.reveals[round].moves.iter();
        match cue {
            Cue::Illusion => public.reveals[round].illusion,
            Cue::Snare => matches!(
                Catch::of(public, round),
                Some(Catch {
                    luck: Luck::Caught,
                    ..
                })
            ),
            Cue::NearMiss => matches!(
                Catch::of(public, round),
                Some(Catch {
                    luck: Luck::Near,
                    ..
                })
            ),
            Cue::Bump => self.may_sound_secrets() && self.seen().own_bump(round),
            Cue::Key => moves.any(|moved| moved.key_gained || moved.key_spent),
            Cue::Swap => moves.any(|moved| moved.cell != moved.to),
            Cue::Dice => !public.is_over(),
            Cue::Rune => !public.is_over() && !public.woken().is_empty(),
            _ => true,
        }
    }

    pub(super) fn sound_ending(&mut self, ending: &Ending) {
        self.cue(match Fate::of(&self.race, ending) {
            Fate::Saved | Fate::Reaped => Cue::Win,
            Fate::Outrun => Cue::Loss,
            Fate::Damned => Cue::Damned,
        });
    }
}
