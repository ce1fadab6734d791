//! The Devil's board as it concerns one mortal: what she knows, and how far she can get.

use rules::{Cell, Distances, Edge, Maze, Pawn, SeatId};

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
    let cells = reach(maze, pawn).into_iter();
    scene.floor = cells.map(|cell| (cell, Floor::InReach)).collect();
}

/// The cells that a pawn can walk to this round. No walk goes on beyond a gate.
pub fn reach(maze: &Maze, pawn: &Pawn) -> Vec<Cell> {
    let size = maze.size();
    let reached = |cell: Cell, distances: &Distances| {
        distances
            .of(cell)
            .is_some_and(|far| far <= pawn.steps.0.into())
    };
    let is_gate = |cell: &Cell| maze.exits().contains(cell);
    let open = |edge| lets_through(maze, pawn, edge);
    let inner = |edge: Edge| open(edge) && !edge.cells().iter().any(is_gate);
    let to_gates = Distances::measure(size, &[pawn.cell], open);
    let to_others = Distances::measure(size, &[pawn.cell], inner);
    size.cells()
        .filter(|cell| reached(*cell, if is_gate(cell) { &to_gates } else { &to_others }))
        .collect()
}
