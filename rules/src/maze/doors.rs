//! Doors, cut where they save the longest walk, and the key to the first.

use std::cmp::Reverse;

use super::{BuildStage, BuildStep, Distances, Layout};
use crate::{Cell, CellMap, Doors, Edge, EdgeKind};

/// Cuts up to `wanted` doors, places the key, and says how many it cut.
pub(super) fn cut(layout: &mut Layout, wanted: Doors, watch: &mut impl FnMut(BuildStep)) -> Doors {
    if wanted.get() == 0 {
        return wanted;
    }
    watch(BuildStep::Begin(BuildStage::Doors));
    let mut detours = detours(layout);
    let mut placed = 0;
    while placed < wanted.get() {
        let longest = (0..detours.len()).min_by_key(|&index| Reverse(detours[index].1));
        let Some(index) = longest else { break };
        let (door, _) = detours.remove(index);
        let kind = match placed {
            0 => EdgeKind::LockedDoor,
            _ => EdgeKind::Door,
        };
        layout.set(door, kind, watch);
        placed += 1;

        // Any walk that the door shortens passes its cell, so one search corrects them all.
        let size = layout.edges.size();
        let to_door = Distances::measure(size, &[door.cell()], |e| is_way(layout, e));
        for (wall, steps) in &mut detours {
            if let [Some(one), Some(other)] = wall.cells().map(|cell| to_door.of(cell)) {
                *steps = (*steps).min(one + other);
            }
        }
    }
    layout.key = key_cell(layout);
    if let Some(key) = layout.key {
        watch(BuildStep::Key(key));
    }
    Doors::clamped(placed)
}

fn is_way(layout: &Layout, edge: Edge) -> bool {
    layout.edges[edge] != EdgeKind::Wall
}

/// Each wall that can be walked round, in reading order, with the steps that it takes.
fn detours(layout: &Layout) -> Vec<(Edge, u32)> {
    let size = layout.edges.size();
    let mut ways = CellMap::new(size, Vec::new());
    for (edge, _) in layout.edges.iter().filter(|&(e, _)| is_way(layout, e)) {
        let [one, other] = edge.cells();
        ways[one].push(other);
        ways[other].push(one);
    }
    // Most searches end within a few steps, so they mark their cells instead of clearing a map.
    let mut searched_for = CellMap::new(size, None);
    let mut queue = Vec::new();
    let detour = |wall: Edge| {
        let [from, to] = wall.cells();
        if ways[to].is_empty() {
            return None;
        }
        queue.clear();
        queue.push((from, 0));
        searched_for[from] = Some(wall);
        let mut done = 0;
        while let Some(&(cell, steps)) = queue.get(done) {
            done += 1;
            for &next in &ways[cell] {
                if next == to {
                    return Some((wall, steps + 1));
                }
                if searched_for[next].replace(wall) != Some(wall) {
                    queue.push((next, steps + 1));
                }
            }
        }
        None
    };
    layout.edges_of(EdgeKind::Wall).filter_map(detour).collect()
}

/// Halfway from the start to the first locked door, or the nearest cell that can hold a key.
pub(super) fn key_cell(layout: &Layout) -> Option<Cell> {
    let size = layout.edges.size();
    let door = layout.edges_of(EdgeKind::LockedDoor).next()?;
    let passable = |edge| layout.edges[edge].is_passable();
    let route = layout.distances_from(&door.cells());
    let route = route.route(layout.start, passable);
    let mut first_half = route[..route.len() / 2].iter();
    let halfway = first_half.try_fold(layout.start, |cell, &way| size.neighbour(cell, way))?;

    // A walk ends on an exit, so a key beyond one could never be picked up.
    let is_exit = |cell: &Cell| layout.exits.contains(cell);
    let before_exits = Distances::measure(size, &[layout.start], |edge| {
        passable(edge) && !edge.cells().iter().any(is_exit)
    });
    let around = layout.distances_from(&[halfway]);
    let free = |(cell, _): &(Cell, u32)| *cell != layout.start && !is_exit(cell);
    let cost = |&(cell, steps): &(Cell, u32)| (before_exits.of(cell).is_none(), steps);
    let (cell, _) = around.reached().filter(free).min_by_key(cost)?;
    Some(cell)
}
