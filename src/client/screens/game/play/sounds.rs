//! What a game sounds like. The whole room hears it, whoever is looking at the screen.

use super::playback::Beat;
use super::{Play, Sight};
use crate::client::sound::{Cue, cue};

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
            match beat {
                Beat::Walk => cue(Cue::Steps),
                Beat::Bump if self.may_sound_secrets() && own.any(|walk| walk.bumped) => {
                    cue(Cue::Bump)
                }
                Beat::Swap if moves.iter().any(|moved| moved.cell != moved.to) => cue(Cue::Swap),
                Beat::Dice if !self.race.public.is_over() => cue(Cue::Dice),
                _ => {}
            }
        }
    }

    pub(super) fn sound_ending(&self, winners: &[rules::SeatId]) {
        let mut people = self.race.people().peekable();
        let pleased = people.peek().is_none() || people.any(|seat| winners.contains(&seat));
        cue(if pleased { Cue::Win } else { Cue::Loss });
    }
}
