//! For a person who plays the Devil: the mortals' likely walks, and what his tokens would bring.

use ai::{PredictedWalk, Prediction};
use rules::Edge;

use super::board::{BoardScene, LikelyWalk};
use crate::player::play::{Play, Tool};
use crate::words::devil as words;

/// The most walks that are drawn for a mortal, and the least chance of any but its likeliest.
const MAX_WALKS: usize = 3;
const MIN_CHANCE: f32 = 0.1;

/// An illusion or a swap that is worth fewer steps than this is not pointed out.
const MIN_STEPS: f32 = 0.5;

/// Adds the likely walks, and the edges where an illusion would tell.
pub fn add_prediction(scene: &mut BoardScene, prediction: &Prediction) {
    let drawn = |walk: &PredictedWalk| LikelyWalk {
        seat: walk.seat,
        cells: walk.cells.clone(),
        chance: walk.chance,
    };
    for walks in prediction.walks.chunk_by(|a, b| a.seat == b.seat) {
        let likely = walks.partition_point(|walk| walk.chance >= MIN_CHANCE);
        let likely = &walks[..likely.clamp(1, MAX_WALKS)];
        scene.likely_walks.extend(likely.iter().map(drawn));
    }
    let costs = prediction.illusions.iter();
    let telling = costs.filter(|cost| cost.steps >= MIN_STEPS);
    scene.illusion_costs = telling.map(|cost| (cost.edge, cost.steps)).collect();
}

/// What matters this round: who may get out, the best swap and the best illusion.
pub fn summary(play: &Play) -> Option<String> {
    let (prediction, names) = (play.prediction()?, &play.race.names);
    let finisher = prediction
        .finishers
        .iter()
        .max_by(|a, b| a.1.total_cmp(&b.1));
    let swap = prediction
        .swaps
        .first()
        .filter(|swap| swap.steps >= MIN_STEPS);
    let sentences = [
        finisher.map(|&(seat, chance)| words::finisher(seat, chance, names)),
        swap.map(|&swap| words::swap(swap, names))
            .or_else(|| out_of_range(play, prediction)),
        illusions(play, prediction),
    ];
    // A phone shows this right beside the caption, which may say the same.
    let said = choice(play).filter(|_| play.touch);
    let fresh = |sentence: &String| Some(sentence) != said.as_ref();
    let sentences: Vec<_> = sentences.into_iter().flatten().filter(fresh).collect();
    (!sentences.is_empty()).then(|| sentences.join("\n"))
}

fn out_of_range(play: &Play, prediction: &Prediction) -> Option<String> {
    let pawn = play.race.public.turn.pawn(play.seat_at_hand()?);
    let idle = pawn.swaps.get() > 0 && prediction.swaps.is_empty();
    idle.then(|| format!("Your roll of {} reaches no mortal for a swap.", pawn.roll))
}

fn illusions(play: &Play, prediction: &Prediction) -> Option<String> {
    let public = &play.race.public;
    let best = prediction
        .illusions
        .first()
        .filter(|cost| cost.steps >= MIN_STEPS);
    Some(match best {
        _ if public.turn.illusions.get() == 0 => return None,
        _ if !public.may_cast() => "You rest this round, and may cast again in the next.".into(),
        Some(best) => words::illusion(prediction, best.edge, &play.race.names),
        None => "No illusion is likely to hinder a mortal this round.".into(),
    })
}

/// What the edge under the cursor would bring, or else the swap and the illusion in his order.
pub fn choice(play: &Play) -> Option<String> {
    let (prediction, editor) = (play.prediction()?, play.editor.as_ref()?);
    let (race, draft) = (&play.race, &editor.draft);
    if let Tool::Edge(cursor) = editor.tool {
        // A finger has no cursor. The page tells of the edge that it chooses, from the notes.
        let edge = cursor.edge(race.board().size).filter(|_| !play.touch)?;
        return Some(match race.public.check_illusion(edge) {
            Ok(()) => words::illusion(prediction, edge, &race.names) + " Enter chooses it.",
            Err(why) => format!("Not here: {why}."),
        });
    }
    let swap = prediction
        .swaps
        .iter()
        .find(|swap| Some(swap.target) == draft.swap);
    let Some(edge) = draft.illusion else {
        return swap.map(|&swap| words::swap(swap, &race.names));
    };
    Some(match swap {
        Some(swap) if prediction.hinders(edge, swap.target) => format!(
            "Your illusion may stop {}, whose place you are about to take.",
            race.named(swap.target)
        ),
        _ => words::illusion(prediction, edge, &race.names) + " It is cast when you seal.",
    })
}

/// What to say of each edge of the likely walks when it is pointed at.
pub fn edge_notes(play: &Play) -> Vec<(Edge, String)> {
    let Some(prediction) = play.prediction() else {
        return Vec::new();
    };
    let note = |edge| (edge, words::illusion(prediction, edge, &play.race.names));
    prediction
        .illusions
        .iter()
        .map(|cost| note(cost.edge))
        .collect()
}
