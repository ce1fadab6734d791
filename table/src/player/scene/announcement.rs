//! Words that take the caption's place: a step of a proof, or something for the whole room.

use super::narration::{Caption, Tone};
use crate::player::play::{Interlude, Phase, Play};

pub fn caption(play: &Play) -> Option<Caption> {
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
    } else {
        let public = !matches!(play.phase, Phase::Plan(_));
        (reopened(play).filter(|_| public)?, Tone::Warning)
    };
    Some(Caption { text, tone })
}

fn reopened(play: &Play) -> Option<String> {
    let names: Vec<_> = play
        .reopened()
        .iter()
        .map(|seat| play.race.name(seat))
        .collect();
    (!names.is_empty()).then(|| format!("Reopened this round: {}.", names.join(", ")))
}
