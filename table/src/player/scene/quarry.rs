//! The Devil's board as it concerns one mortal: what she knows, and how far she can get.

use rules::{Distances, Maze, SeatId};

use super::board::{BoardScene, Floor, Mark};
use crate::player::draft::lets_through;
use crate::player::play::Play;

pub fn add(scene: &mut BoardScene, play: &Play, quarry: SeatId, maze: &Maze) {
    let (size, pawn) = (scene.size, play.race.public.turn.pawn(quarry));
    let is_wall = |edge| play.known_map().known_to(quarry, edge);
    scene.paved = size
        .edges()
        .filter(|&edge| is_wall(edge) == Some(false))
        .collect();
    for known in scene
        .marks
        .iter_mut()
        .filter(|it| it.mark != Mark::Doubtful)
    {
        let is_hers = known.believers.contains(quarry) || is_wall(known.edge) == Some(true);
        known.mark = if is_hers { Mark::Wall } else { Mark::Hidden };
    }
    // Footprints lie on paving, and she has not seen those of the others.
    scene
        .trails
        .retain(|&(edge, _)| is_wall(edge) == Some(false));
    let distances = Distances::measure(size, &[pawn.cell], |edge| lets_through(maze, pawn, edge));
    let reached = |&cell: &_| {
        distances
            .of(cell)
            .is_some_and(|far| far <= pawn.steps.0.into())
    };
    scene.floor = size
        .cells()
        .filter(reached)
        .map(|cell| (cell, Floor::InReach))
        .collect();
}
