//! Where the Devil casts an illusion: across the walks that he expects of the leading mortals.

use std::collections::BTreeMap;

use rand::RngExt;
use rand::seq::IteratorRandom;
use rules::{Edge, SeatId, Stream, View};

use super::guess::{Distance, Guess, bumped};

/// The steps that an illusion must cost a lone mortal, and more for each step that the leader has
/// left per illusion in hand, up to a limit.
const MIN_LOSS: f32 = 1.0;
const LOSS_A_STEP: f32 = 0.4;
const MAX_STEPS: f32 = 8.0;

/// He asks this share more for each further mortal, since they give him more chances.
const CROWD: f32 = 0.2;

/// How fast a mortal's threat fades with each step behind the leader.
const FADE: f32 = 0.15;

/// The edge for an illusion, if one is worth it now. The less his skill, the less he asks of one,
/// and the more often he aims at any step of a walk instead of the best.
pub(super) fn choose(
    view: &View,
    guesses: &[Guess],
    swap_target: Option<SeatId>,
    distance: Distance,
    skill: f32,
    rng: &mut Stream,
) -> Option<Edge> {
    let ends = guesses.iter().map(|guess| distance(guess.end));
    let lead = ends.min_by(f32::total_cmp)?;
    let mut losses = BTreeMap::new();
    for guess in guesses {
        let behind = distance(guess.end) - lead;
        // He wants the mortal whose place he takes to get as far as it can.
        let threat = match Some(guess.seat) == swap_target {
            true => -1.0,
            false => 1.0 / (1.0 + FADE * behind),
        };
        for &(edge, before) in &guess.crossings {
            let loss = distance(bumped(view, before)) - distance(guess.end);
            *losses.entry(edge).or_insert(0.0) += guess.chance * threat * loss;
        }
    }
    losses.retain(|&edge, _| view.public.check_illusion(edge).is_ok());
    let (&best, &loss) = losses.iter().max_by(|a, b| a.1.total_cmp(b.1))?;

    // He asks less when few chances remain for the illusions that he still has.
    let spare = f32::from(view.public.turn.illusions.get());
    let mortals = view.rules().seats.mortal_count() as f32;
    let holds_out_for =
        (MIN_LOSS + LOSS_A_STEP * (lead / spare).min(MAX_STEPS)) * (1.0 + CROWD * (mortals - 1.0));
    if loss < skill * holds_out_for {
        None
    } else if rng.random::<f32>() < skill {
        Some(best)
    } else {
        losses.into_keys().choose(rng)
    }
}
