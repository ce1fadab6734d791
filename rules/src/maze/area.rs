//! Finding room for a race on a board that is not all connected.

use std::cmp::Reverse;

use super::Distances;
use crate::{Cell, CellMap, Edge, Size};

/// The cells of the largest connected area, flooding outwards from its first in reading order.
pub(super) fn largest_area(size: Size, passable: impl Fn(Edge) -> bool) -> Vec<Cell> {
    let mut seen = CellMap::new(size, false);
    let (mut largest, mut area) = (Vec::new(), Vec::new());
    for first in size.cells() {
        if std::mem::replace(&mut seen[first], true) {
            continue;
        }
        area.clear();
        area.push(first);
        let mut flooded = 0;
        while let Some(&cell) = area.get(flooded) {
            flooded += 1;
            for (_, edge, next) in size.crossings(cell) {
                if !seen[next] && passable(edge) {
                    seen[next] = true;
                    area.push(next);
                }
            }
        }
        if area.len() > largest.len() {
            std::mem::swap(&mut area, &mut largest);
        }
    }
    largest
}

/// The cell farthest by walking from `first`, the cell farthest from that, and the steps between.
pub(super) fn far_apart(
    size: Size,
    first: Cell,
    passable: impl Fn(Edge) -> bool,
) -> (Cell, Cell, u32) {
    let beyond = |cell| farthest(&Distances::measure(size, &[cell], &passable));
    let (one, _) = beyond(first);
    let (other, steps) = beyond(one);
    (one, other, steps)
}

/// The first of the cells that lie farthest from the sources, of which there must be one.
pub(super) fn farthest(distances: &Distances) -> (Cell, u32) {
    let found = distances.reached().min_by_key(|&(_, steps)| Reverse(steps));
    found.expect("a source reaches itself")
}
