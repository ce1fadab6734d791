//! Words that take the caption's place: a step of a proof, or something for the whole room.

use super::narration::{Caption, Tone};
use super::news;
use crate::player::play::{Interlude, Phase, Play};

pub fn caption(play: &Play, now: f64) -> Option<Caption> {
    let (text, tone) = if let Some(proof) = play.shown_proof() {
        let ((number, count), sentence) = (proof.place(), proof.sentence());
        (format!("Proof {number} of {count}: {sentence}"), Tone::Tip)
    } else if let Some(seat) = play.reopening() {
        let name = play.race.name(seat);
        let query =
            format!("Reopen the order of {name}? Everyone will be told. Ask again to do it.");
        (query, Tone::Warning)
    } else if play.interlude() == Some(Interlude::Gather) {
        let reopened = reopened(play).unwrap_or("Every order is sealed.".into());
        (format!("Everyone, look! {reopened}"), Tone::News)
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
        .map(|seat| play.race.name(seat).to_string())
        .collect();
    (!names.is_empty()).then(|| format!("Reopened this round: {}.", names.join(", ")))
}
