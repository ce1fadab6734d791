//! What a game sounds like. Everyone nearby hears it, whoever is looking at the screen.

use super::playback::Beat;
use super::{Play, Sight};
use crate::table::player::effect::Cue;

impl Play {
    /// Whether everyone within earshot may know what the screen shows.
    pub(super) fn may_sound_secrets(&self) -> bool {
        self.race.sole_person().is_some() || self.sight() == Sight::Common
    }

    pub(super) fn sound_playback(&mut self, now: f64) {
        while let Some(beat) = self
            .playback
            .as_mut()
            .and_then(|playback| playback.next_beat(now))
        {
            let round = self.race.public.reveals.len() - 1;
            let (moves, seen) = (
                &self.race.public.reveals[round].moves,
                self.race.seen(self.sight()),
            );
            let mut own = seen
                .private
                .iter()
                .filter_map(|view| seen.walk(round, view.seat));
            let cue = match beat {
                Beat::Walk => Cue::Steps,
                Beat::Bump if self.may_sound_secrets() && own.any(|walk| walk.bumped) => Cue::Bump,
                Beat::Swap if moves.iter().any(|moved| moved.cell != moved.to) => Cue::Swap,
                Beat::Dice if !self.race.public.is_over() => Cue::Dice,
                _ => continue,
            };
            self.cue(cue);
        }
    }

    pub(super) fn sound_ending(&mut self, winners: &[rules::SeatId]) {
        let people: Vec<_> = self.race.people().collect();
        let pleased = people.is_empty() || people.iter().any(|seat| winners.contains(seat));
        self.cue(if pleased { Cue::Win } else { Cue::Loss });
    }
}
