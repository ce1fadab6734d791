//! For a person who plays the Devil: how the race stands, and with a hint what he may foresee.

use ai::{PredictedWalk, Prediction};
use itertools::Itertools;
use rules::{Bump, Cell, Edge};

use super::board::{BoardScene, LikelyWalk};
use super::quarry::reach;
use crate::language::Phrase;
use crate::player::draft::true_route;
use crate::player::play::{Play, Tool};
use crate::say;
use crate::words::{devil as words, fault};

/// The most walks that are drawn for a mortal, and the least chance of any but its likeliest.
const MAX_WALKS: usize = 3;
const MIN_CHANCE: f32 = 0.1;
const MAX_SNARES: usize = 3;

/// An illusion or a swap that is worth fewer steps than this is not pointed out.
const MIN_STEPS: f32 = 0.5;

/// Adds the likely walks, and the places where an illusion or a snare would tell.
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
    let best = prediction.snares.iter().take(MAX_SNARES);
    scene.snare_gains = best.map(|gain| (gain.cell, gain.steps)).collect();
}

/// What he is asked to do, or with no snare at the table how the race stands.
pub fn task(play: &Play) -> Option<String> {
    let (race, quarry) = (&play.race, play.quarry()?);
    let (who, steps) = (race.name(quarry), race.public.turn.pawn(quarry).steps.0);
    let has = say!("counsel-has-steps", who, steps);
    let ask = match (race.rules().snare, play.touch) {
        (true, true) => say!("counsel-tap"),
        (true, false) => say!("counsel-click"),
        (false, _) => "",
    };
    Some(Phrase::sentences([&has, ask]).into())
}

/// How far he, his quarry and any mortal ahead of her have to go, and his next round's pace.
pub fn standing(play: &Play) -> Option<String> {
    let (race, devil, quarry) = (&play.race, play.scheme()?.seat, play.quarry()?);
    let (turn, maze) = (&race.public.turn, play.seen().maze()?);
    let left = |seat| true_route(maze, turn.pawn(seat)).len();
    // A mortal who is locked in has no route.
    let rank = |seat| (left(seat) == 0, left(seat), seat != quarry);
    let leader = play.racing_mortals().min_by_key(|&seat| rank(seat))?;
    let (his, hers) = (left(devil), left(quarry));
    let next = race
        .rules()
        .steps(devil, turn.pawn(devil).roll, turn.round.next());
    let who = race.name(quarry);
    let pace = next.0;
    Some(match leader == quarry {
        true => say!("counsel-standing", his, who, hers, pace),
        false => {
            let (leader, leaders) = (race.name(leader), left(leader));
            say!(
                "counsel-standing-and-leader",
                his,
                who,
                hers,
                leader,
                leaders,
                pace
            )
        }
    })
}

/// What matters this round: who may get out, and the best swap, illusion and snare.
pub fn summary(play: &Play) -> Option<String> {
    let (prediction, names) = (play.prediction()?, &play.race.names);
    let finisher = prediction
        .finishers
        .iter()
        .max_by(|a, b| a.1.total_cmp(&b.1));
    let swap = prediction
        .swaps
        .first()
        .filter(|swap| swap.steps >= MIN_STEPS || swap.is_ripe());
    let sentences = [
        finisher.map(|&(seat, chance)| words::finisher(seat, chance, names)),
        swap.map(|&swap| words::swap(swap, names))
            .or_else(|| out_of_range(play, prediction)),
        illusions(play, prediction),
        (prediction.snares.first()).map(|best| words::snare(prediction, best.cell, names)),
    ];
    let sentences: Vec<_> = sentences.into_iter().flatten().collect();
    (!sentences.is_empty()).then(|| sentences.join("\n"))
}

fn out_of_range(play: &Play, prediction: &Prediction) -> Option<String> {
    let pawn = play.race.public.turn.pawn(play.seat_at_hand()?);
    let idle = pawn.swaps.get() > 0 && prediction.swaps.is_empty();
    idle.then(|| say!("counsel-out-of-range", roll = pawn.roll.get()))
}

fn illusions(play: &Play, prediction: &Prediction) -> Option<String> {
    let public = &play.race.public;
    let best = prediction
        .illusions
        .first()
        .filter(|cost| cost.steps >= MIN_STEPS);
    Some(match best {
        _ if public.turn.illusions.get() == 0 => return None,
        _ if !public.may_cast() => say!("counsel-resting").into(),
        Some(best) => words::illusion(prediction, best.edge, &play.race.names),
        None => say!("counsel-no-illusion").into(),
    })
}

/// What he is about to choose, or else the illusion or the snare in his order.
pub fn choice(play: &Play) -> Option<String> {
    let (race, editor) = (&play.race, play.scheme()?);
    let (draft, public) = (&editor.draft, &race.public);
    let then = |first: String, next: &str| Phrase::sentences([&first, next]).to_string();
    let (legal, words) = match editor.tool {
        // A finger has no cursor.
        Tool::Edge(cursor) => {
            let edge = cursor.edge(race.board().size).filter(|_| !play.touch)?;
            (
                public.check_illusion(edge),
                then(illusion(play, edge), say!("counsel-enter-chooses")),
            )
        }
        Tool::Snare(cell) => (
            public.check_snare(cell),
            then(snare(play, cell), say!("counsel-enter-lays")),
        ),
        Tool::Walk | Tool::Swap => {
            let cast = draft
                .illusion
                .map(|edge| then(illusion(play, edge), say!("counsel-cast-on-seal")));
            let laid = draft
                .snare
                .filter(|_| draft.swap.is_none())
                .map(|cell| snare(play, cell));
            return swap(play).or(cast).or(laid);
        }
    };
    Some(legal.map_or_else(
        |why| say!("counsel-not-here", why = fault(&why)),
        |()| words,
    ))
}

fn swap(play: &Play) -> Option<String> {
    let (prediction, draft) = (play.prediction()?, &play.scheme()?.draft);
    let swap = *prediction
        .swaps
        .iter()
        .find(|swap| Some(swap.target) == draft.swap)?;
    Some(match draft.illusion {
        Some(edge) if prediction.hinders(edge, swap.target) => {
            say!("counsel-hinders-target", who = play.race.name(swap.target))
        }
        _ => words::swap(swap, &play.race.names),
    })
}

fn illusion(play: &Play, edge: Edge) -> String {
    let [one, other] = edge.cells();
    match play.prediction() {
        Some(prediction) => words::illusion(prediction, edge, &play.race.names),
        None if play.race.rules().snare => {
            say!("counsel-illusion-no-snare", one, other)
        }
        None => say!("counsel-illusion", one, other),
    }
}

fn snare(play: &Play, cell: Cell) -> String {
    let (race, turn) = (&play.race, &play.race.public.turn);
    if let Some(prediction) = play.prediction() {
        return words::snare(prediction, cell, &race.names);
    }
    let maze = play.seen().maze();
    let restarts = race.rules().bump == Bump::Restart && cell == race.board().start;
    let can_end_there = |&seat: &_| {
        restarts || maze.is_some_and(|maze| reach(maze, turn.pawn(seat)).contains(&cell))
    };
    let prey = Vec::from_iter(play.racing_mortals().filter(can_end_there));
    let who = Phrase::any(prey.iter().map(|&seat| race.name(seat)));
    let prizes = prey.iter().map(|&seat| turn.pawn(seat).roll.prize().0);
    match prizes.minmax().into_option() {
        None => say!("counsel-snare-out-of-reach", cell),
        Some((least, steps)) if least == steps => say!("counsel-snare-prize", cell, who, steps),
        Some((_, steps)) => say!("counsel-snare-best-prize", cell, who, steps),
    }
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
