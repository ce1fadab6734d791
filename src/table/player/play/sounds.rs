//! What a game sounds like. Everyone nearby hears it, whoever is looking at the screen.

use rules::Ending;

use super::playback::Beat;
use super::{Fate, Play, Sight};
use crate::table::player::effect::Cue;

impl Play {
    /// Whether everyone within earshot may know what the screen shows.
    pub(super) fn may_sound_secrets(&self) -> bool {
        self.race.sole_person().is_some() || self.sight() == Sight::Common
    }

    pub(super) fn sound_playback(&mut self, now: f64) {
        while let Some(beat) = self.playback.as_mut().and_then(|p| p.next_beat(now)) {
            for (_, cue) in self.cues_at(beat).into_iter().filter(|&(due, _)| due) {
                self.cue(cue);
            }
        }
    }

    /// Each sound that this beat may have, and whether the last round calls for it.
    fn cues_at(&self, beat: Beat) -> Vec<(bool, Cue)> {
        let public = &self.race.public;
        let round = public.reveals.len() - 1;
        let (reveal, seen) = (&public.reveals[round], self.race.seen(self.sight()));
        let mut own = (seen.private.iter()).filter_map(|view| seen.walk(round, view.seat));
        let mut moves = reveal.moves.iter();
        match beat {
            Beat::Walk => vec![(true, Cue::Steps), (reveal.illusion, Cue::Illusion)],
            Beat::Bump => vec![
                (
                    self.may_sound_secrets() && own.any(|walk| walk.bumped),
                    Cue::Bump,
                ),
                (
                    moves.any(|moved| moved.key_gained || moved.key_spent),
                    Cue::Key,
                ),
            ],
            Beat::Swap => vec![(moves.any(|moved| moved.cell != moved.to), Cue::Swap)],
            Beat::Dice if public.is_over() => Vec::new(),
            Beat::Dice => vec![(true, Cue::Dice), (!public.woken().is_empty(), Cue::Rune)],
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
