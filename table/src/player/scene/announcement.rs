//! Words that take the caption's place: a step of a proof, or something for the whole room.

use super::narration::{Caption, Tone};
use super::news;
use crate::language::Phrase;
use crate::player::play::{Interlude, Phase, Play};
use crate::say;

pub fn caption(play: &Play, now: f64) -> Option<Caption> {
    let (text, tone) = if let Some(proof) = play.shown_proof() {
        let ((number, count), sentence) = (proof.place(), proof.sentence());
        (say!("race-proof", number, count, sentence), Tone::Tip)
    } else if let Some(seat) = play.reopening() {
        (
            say!("race-reopen-query", who = play.race.name(seat)),
            Tone::Warning,
        )
    } else if play.interlude() == Some(Interlude::Gather) {
        let reopened = reopened(play).unwrap_or(say!("race-all-sealed").into());
        (
            Phrase::sentences([say!("race-look"), &reopened]).into(),
            Tone::News,
        )
    } else if let Some(snared) = news::snare(play, None).filter(|_| holds_the_room(play, now)) {
        (snared, Tone::News)
    } else {
        let public = !matches!(play.phase, Phase::Plan(_));
        (reopened(play).filter(|_| public)?, Tone::Warning)
    };
    Some(Caption { text, tone })
}

/// Whether the walks of a round have just been shown to people who are not yet planning the next.
fn holds_the_room(play: &Play, now: f64) -> bool {
    let looks_on =
        play.is_revealing() || play.interlude().is_some() || play.seat_at_hand().is_none();
    play.phase == Phase::Watch && looks_on && !play.is_walking(now) && play.studied().is_none()
}

fn reopened(play: &Play) -> Option<String> {
    let names: Vec<_> = play
        .reopened()
        .iter()
        .map(|seat| play.race.name(seat))
        .collect();
    (!names.is_empty()).then(|| say!("race-reopened", who = Phrase::commas(names)))
}
