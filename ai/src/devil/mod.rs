//! The Devil: he walks a true shortest route, and his skill is in his swap, his illusions and his snare.

mod guess;
mod illusion;
mod mind;
mod prediction;
mod race;
mod situation;
mod snare;
mod swap;

use rules::{Chance, Maze, Order, Stream, View};

use crate::Strength;
use crate::route::Position;
pub use guess::Predictor;
pub use prediction::{IllusionCost, PredictedWalk, Prediction};
pub(crate) use situation::Situation;
pub use snare::SnareGain;
pub use swap::SwapGain;

/// Below this strength he sometimes forgets to walk: at 0, every other round.
const SKIPS_BELOW: u8 = 40;

/// His steps along a true shortest route, unless he forgets to walk.
pub(crate) fn walk(
    view: &View,
    maze: &Maze,
    strength: Strength,
    rng: &mut Stream,
) -> Option<Order> {
    let shortfall = SKIPS_BELOW.saturating_sub(strength.get());
    if rng.happens(shortfall.into(), 2 * u32::from(SKIPS_BELOW)) {
        return None;
    }
    let (truth, pawn) = (situation::true_routes(view, maze), view.pawn());
    Some(Order::walk(truth.walk(Position::of(pawn), pawn.steps, rng)))
}

/// His walk or a swap, with any illusion or snare.
pub(crate) fn order(
    view: &View,
    maze: &Maze,
    strength: Strength,
    predictor: &mut Predictor,
    rng: &mut Stream,
) -> Order {
    let (walk, snares) = (walk(view, maze, strength, rng), view.rules().snare);
    let may_swap = view.public.swap_targets(view.seat()).next().is_some();
    let has_choice = snares || (walk.is_some() && (may_swap || view.public.may_cast()));
    let walk = walk.unwrap_or_else(Order::stand);
    let Some(situation) = has_choice.then(|| predictor.situation(view)).flatten() else {
        return walk;
    };

    // Squared, since even a little patience goes a long way at a full table.
    let share = f32::from(strength.get()) / 100.0;
    let skill = share * share;
    let swaps = situation.swaps().into_iter();
    let swap = match snares && rng.fraction() < skill {
        true => swaps.take(1).find(SwapGain::is_ripe),
        false => (swaps.min_by(|a, b| a.left.total_cmp(&b.left).then(a.target.cmp(&b.target))))
            .filter(|swap| swap.satisfies(skill)),
    };
    let target = swap.map(|swap| swap.target);
    let mut order = target.map_or(walk, Order::swap);
    let is_careful = rng.fraction() < skill;
    order.illusion = match is_careful {
        true => situation.ripe_illusion(target),
        false => situation.careless_illusion(rng),
    };
    if snares && order.illusion.is_none() {
        let best = is_careful
            .then(|| Some(situation.snares().first()?.cell))
            .flatten();
        order.snare = best.or_else(|| situation.careless_snare(rng));
    }
    order
}
