//! Where the Devil casts an illusion: across the walk that he expects of the leading mortal.

use std::collections::BTreeMap;

use rand::RngExt;
use rules::{Edge, Maze, SeatId, Stream, View};

use crate::Knowledge;
use crate::route::{Routes, Stance};
use crate::strategy::a_star_4_toll;

/// How many times he imagines the mortal's walk.
const GUESSES: u32 = 8;

/// The steps that a careful Devil expects an illusion to cost its victim.
const WORTH: u32 = 3;

pub(super) fn choose(
    view: &View,
    maze: &Maze,
    minds: &[Knowledge],
    careful: bool,
    rng: &mut Stream,
) -> Option<Edge> {
    let distances = maze.distances_to_exit();
    let distance = |cell| distances.of(cell).unwrap_or(u32::MAX);
    let mortals = view.public.turn.racers();
    let mortals = mortals.filter(|&(seat, _)| seat != view.seat());
    let (seat, pawn): (SeatId, _) = mortals.min_by_key(|(_, pawn)| distance(pawn.cell))?;

    let toll = |edge| a_star_4_toll(minds[seat.index()].edge(edge), view.rules().bump);
    let routes = Routes::from(Stance::of(pawn), view.board(), toll);
    let mut losses = BTreeMap::new();
    for _ in 0..GUESSES {
        let mut cell = pawn.cell;
        let mut crossed = Vec::new();
        for way in routes.walk(Stance::of(pawn), pawn.steps, rng) {
            let crossing = maze.size().crossing(cell, way);
            let Some((edge, next)) = crossing.filter(|&(e, _)| maze.edges()[e].is_passable())
            else {
                break;
            };
            crossed.push((edge, cell));
            cell = next;
        }
        for (edge, before) in crossed {
            *losses.entry(edge).or_insert(0) += distance(before).saturating_sub(distance(cell));
        }
    }
    losses.retain(|&edge, _| view.public.check_illusion(edge).is_ok());
    let (edge, loss) = losses.into_iter().max_by_key(|&(_, loss)| loss)?;
    let cast = if careful {
        loss >= WORTH * GUESSES
    } else {
        rng.random_ratio(1, 2)
    };
    cast.then_some(edge)
}
